//! The targets that an invocation could have, and choices among them by chance.

use super::*;
use rand::{
    RngExt,
    seq::{IndexedRandom, IteratorRandom},
};

impl Invocation {
    /// A rite for each target that there is, legal or not. For a hex, it offers those of the figures.
    pub fn rites(self, world: &World, invoker: Id) -> Vec<Rite> {
        self.rites_among(world, invoker, &world.all::<Figure>().map(|it| it.0).collect::<Vec<_>>())
    }

    fn rites_among(self, world: &World, invoker: Id, among: &[Id]) -> Vec<Rite> {
        let active = || among.iter().copied().filter(|&id| world.is_active(id));
        let figures = |friendly: bool, rite: fn(Id) -> Rite| {
            active().filter(|&id| world.allied(invoker, id) == friendly).map(rite).collect()
        };
        let fixtures =
            |kind| world.all::<Fixture>().filter(move |it| it.1.kind == kind).map(|it| it.0);
        let foes = || active().filter(|&id| !world.allied(invoker, id) && !is_unseen(world, id));
        match self {
            Self::AbjureMagic => world.all::<Spell>().map(|it| Rite::AbjureMagic(it.0)).collect(),
            Self::AbjureMagician => {
                foes().filter(|&id| world.has::<Magician>(id)).map(Rite::AbjureMagician).collect()
            }
            Self::AbjureMonster => {
                foes().filter_map(|id| world.hex(id)).map(Rite::AbjureMonster).collect()
            }
            Self::AbjureSpirit => figures(false, Rite::AbjureSpirit),
            Self::Anoint => figures(true, Rite::Anoint),
            Self::Bless => figures(true, |id| Rite::Bless(id, None)),
            Self::ConsecrateGround => {
                let most = world
                    .resource::<Tables>()
                    .rings(believer(world, invoker).map_or(0, |it| it.faith));
                (1..=most).rev().map(Rite::ConsecrateGround).collect()
            }
            Self::DiscernDomain => vec![Rite::DiscernDomain],
            Self::DiscernMagic => vec![Rite::DiscernMagic],
            Self::DiscernFaith => figures(false, Rite::DiscernFaith),
            Self::DiscernSanctity => {
                let places = world.all::<Fixture>().map(|it| it.1.at).chain(world.hex(invoker));
                places.map(Rite::DiscernSanctity).collect()
            }
            Self::Initiate => figures(true, Rite::Initiate),
            Self::Proselytize => {
                foes().filter(|&id| world.has::<Bystander>(id)).map(Rite::Proselytize).collect()
            }
            Self::Restore => {
                let friends = among.iter().copied().filter(|&id| world.allied(invoker, id));
                friends.map(Rite::Restore).collect()
            }
            Self::SanctifyAltar => fixtures(Kind::Altar).map(Rite::SanctifyAltar).collect(),
            Self::SanctifyBuilding => vec![Rite::SanctifyBuilding],
            Self::SanctifyIcon => fixtures(Kind::Icon).map(Rite::SanctifyIcon).collect(),
            Self::SanctifyWater => vec![Rite::SanctifyWater],
            Self::SanctifyWeapon => {
                let friends = active().filter(|&id| world.allied(invoker, id));
                let armed = friends.filter_map(|id| Some((id, world.part::<Sheet>(id)?)));
                armed
                    .flat_map(|(id, sheet)| {
                        (0..sheet.weapons.len()).map(move |it| Rite::SanctifyWeapon(id, it))
                    })
                    .collect()
            }
            Self::SeekPortents => Query::all(world).map(Rite::SeekPortents).collect(),
        }
    }
}

pub(super) fn foe(world: &World, actor: Id, generator: &mut Generator) -> Option<Id> {
    any_near(world, actor, |id| !world.allied(actor, id), generator)
}

pub(super) fn rite(
    world: &World,
    invoker: Id,
    invocation: Invocation,
    generator: &mut Generator,
) -> Option<Rite> {
    believer(world, invoker).filter(|it| it.faith > 0)?;
    invocation
        .rites_among(world, invoker, &neighbourhood(world, invoker))
        .into_iter()
        .choose(generator)
}

pub(super) fn devotion(world: &World, actor: Id, generator: &mut Generator) -> Option<Devotion> {
    believer(world, actor)?;
    Some(match generator.random_range(0..40) {
        0 => Devotion::Pray,
        1 => Devotion::LetSpellsPass(false),
        2 => Devotion::KeepBlessingFor(Skill::ALL.choose(generator).copied()),
        _ if chant_of(world, actor).is_some() && generator.random_ratio(1, 2) => Devotion::Sustain,
        _ => {
            let usable = Invocation::ALL.into_iter().filter(|it| !it.is(Notation::Ceremony));
            Devotion::Recite(rite(world, actor, usable.choose(generator)?, generator)?)
        }
    })
}

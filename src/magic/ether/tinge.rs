//! Lasting Antipathy and Sympathy.

use super::*;
use crate::board::Terrain;

/// The part of a lasting spell that makes something more like an element.
#[derive(Component, Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tinge {
    pub on: Object,
    pub elements: Vec<Text>,
    pub sympathetic: bool,
    pub measures: i32,
}

/// When an imbuement ends, if ever. It is apart from the spell because only some sides may know it.
#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lapses {
    pub spell: Id,
    pub after: Option<Slot>,
}

/// An item's own armour, while a sympathy changes it.
#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Untinged(Option<i32>);

impl Object {
    /// The damage that it stands. `None` for what cannot be broken.
    pub fn strength(self, world: &World) -> Option<i32> {
        let tables = world.resource::<Tables>();
        let own = match self {
            Self::Thing(item) => return world.part::<Item>(item)?.armour,
            Self::Terrain(hex) => match world.map().terrain(hex)? {
                Terrain::ShutDoor => tables.terrain.door,
                Terrain::Boulder => tables.terrain.boulder,
                Terrain::Wall => tables.terrain.wall,
                _ => return None,
            },
        };
        Some(own + if Tinge::grants(world, self, Sympathy::Hard) { tables.hardening } else { 0 })
    }

    /// The damage that it stands from an antipathy. `None` if these elements cannot hurt it.
    pub fn stands(self, world: &World, elements: &[Text]) -> Option<i32> {
        self.strength(world).filter(|_| !elements.iter().all(|it| Tinge::protects(world, self, it)))
    }
}

impl Evocation {
    /// Whether it makes terrain incorporeal.
    pub fn opens(&self, world: &World) -> bool {
        matches!(self.shape, Shape::Sympathy(Object::Terrain(_)))
            && self.mix(world).grants(Sympathy::Incorporeal)
    }
}

impl Tinge {
    fn sympathies(world: &World, object: Object) -> impl Iterator<Item = &Self> {
        world.all::<Self>().map(|it| it.1).filter(move |it| it.sympathetic && it.on == object)
    }

    pub fn protects(world: &World, object: Object, element: &Text) -> bool {
        Self::sympathies(world, object)
            .any(|it| Mix::of(world, &it.elements).proofs().contains(&element))
    }

    pub fn grants(world: &World, object: Object, sympathy: Sympathy) -> bool {
        Self::sympathies(world, object).any(|it| Mix::of(world, &it.elements).grants(sympathy))
    }

    /// The SIZ that it reaches: in a wall, the size of the hole.
    pub fn size(&self) -> i32 {
        self.measures * formula::SIZE_A_MEASURE
    }

    /// Makes the lasting spell. Only now is there anything to make permanent, and POW to pay for it.
    pub(super) fn lay(world: &mut World, caster: Id, spell: &Evocation, on: Object) -> Option<()> {
        let (sympathetic, opens) =
            (!matches!(spell.shape, Shape::Antipathy(_)), spell.opens(world));
        let (now, look) = (world.resource::<Clock>().now, spell.mix(world).look());
        let name = if sympathetic {
            format!("Sympathy to {}", listed(&spell.elements))
        } else {
            spell.title()
        };
        let measures = Cost::of(world, caster, spell).ok()?.measures;
        let whole = world.create((Spell { caster, name: name.into(), look }, Strength(measures)));
        let part = world.create((
            PartOf(whole),
            Self { on, elements: spell.elements.clone(), sympathetic, measures },
        ));
        match on {
            Object::Terrain(hex) => world.attach(part, Area([hex].into())),
            Object::Thing(id) if world.has::<Figure>(id) => world.attach(part, Attached(id)),
            Object::Thing(_) => {}
        }
        if opens {
            world.attach(part, Way::Opened);
        }
        let after = if opens && spell.duration == Duration::Instant {
            Some(now)
        } else {
            spell.duration.end(now)
        };
        let private = Private(knowers(world, caster));
        let lapses = world.create((Lapses { spell: whole, after }, private));
        world.attach(whole, spell.magic(world, caster)?);
        if after.is_none() {
            world.attach(lapses, (Enchanted, PartOf(whole)));
            gear::sacrifice_pow(world, caster)?;
        }
        settle(world);
        Some(())
    }
}

fn wears_goggles(world: &World, figure: Id) -> bool {
    carried(world, figure).any(|(id, _)| world.part(id) == Some(&Gear::Goggles))
}

/// The caster's side, and those with someone in goggles.
pub(super) fn knowers(world: &World, caster: Id) -> Sides {
    let goggles = world.all::<Gear>().filter(|it| *it.1 == Gear::Goggles);
    let bearers = goggles.filter_map(|it| world.part::<Item>(it.0)?.bearer());
    let wearers = bearers.filter(|&id| world.is_active(id));
    wearers.filter_map(|id| world.side(id)).fold(world.friends(caster), Sides::with)
}

pub(super) fn look_through_goggles(world: &mut World) {
    let who = world.resource::<Clock>().now.figure;
    let Some(side) = world.side(who).filter(|_| world.any::<Lapses>() && wears_goggles(world, who))
    else {
        return;
    };
    for id in world.all::<Lapses>().map(|it| it.0).collect::<Vec<_>>() {
        if let Some(Private(sides)) = world.part_mut(id) {
            *sides = sides.with(side);
        }
    }
}

pub(super) fn lapse(world: &mut World) {
    let now = world.resource::<Clock>().now;
    let due = world.all::<Lapses>().filter(|it| it.1.after.is_some_and(|after| after <= now));
    for spell in due.map(|it| it.1.spell).filter(|&it| world.has::<Spell>(it)).collect::<Vec<_>>() {
        tell!(world, Cue::Note, "{} passes off.", spell_name(world, spell));
        world.end_spell(spell);
    }
    settle(world);
}

/// Brings items and figures into line with the imbuements that there now are.
pub(super) fn settle(world: &mut World) {
    let is_gone = |on: Object| match on {
        Object::Terrain(_) => on.strength(world).is_none(),
        Object::Thing(id) => world.find(id).is_none(),
    };
    let empty: Vec<Id> =
        world.all::<Tinge>().filter(|it| is_gone(it.1.on)).map(|it| it.0).collect();
    empty.into_iter().for_each(|id| world.end_effect(id));
    let stale = world.all::<Lapses>().filter(|it| !world.has::<Spell>(it.1.spell));
    stale.map(|it| it.0).collect::<Vec<_>>().into_iter().for_each(|id| world.destroy(id));

    let tinged = world.all::<Tinge>().filter_map(|it| match it.1.on {
        Object::Thing(id) => Some(id),
        Object::Terrain(_) => None,
    });
    let changed = world.all::<Untinged>().map(|it| it.0).chain(tinged);
    for id in changed.collect::<Vec<_>>() {
        let Ok(&Item { armour, .. }) = world.need(id) else { continue };
        let own = world.part::<Untinged>(id).map_or(armour, |it| it.0);
        let has = |sympathy| Tinge::grants(world, Object::Thing(id), sympathy);
        let gain = if has(Sympathy::Hard) { world.resource::<Tables>().hardening } else { 0 };
        let tinged = own.map(|own| own + gain).filter(|_| !has(Sympathy::Incorporeal));
        if tinged != armour {
            world.amend(id, |it: &mut Item| it.armour = tinged);
            world.attach(id, Untinged(own));
        }
    }
    for who in Stranded::all(world) {
        passage::eject(world, who);
    }
}

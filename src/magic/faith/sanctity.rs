//! Sanctified places and things.

use super::{believer::*, *};
use crate::board::{Routes, Terrain};
use crate::games::exchange::{self};
use crate::games::percentile::Material;

const MISSILES: u32 = 20;
/// How far an altar or icon raises the Domain: 10 m.
const DOMAIN_REACH: i32 = 10 / METRES_A_HEX;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Kind {
    Altar,
    Icon,
    Water,
    Ground,
    Building,
}

impl Kind {
    pub fn name(self) -> &'static str {
        [
            "sanctified altar",
            "sanctified icon",
            "holy water",
            "consecrated ground",
            "sanctified building",
        ][self as usize]
    }
}

/// An altar or an icon, sanctified or not.
#[derive(Component, Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fixture {
    pub kind: Kind,
    pub name: Text,
    pub at: Hex,
}

/// Beside the [`Area`] that it hallows. Where several overlap, the ground is simply sanctified.
#[derive(Component, Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sanctity {
    pub kind: Kind,
    pub deity: Text,
    /// The altar or icon that it comes from.
    pub source: Option<Hex>,
    /// The actions spent so far on desecrating it.
    pub defiled: u8,
}

/// A sanctified weapon. It is [`Attached`] to its bearer.
#[derive(Component, Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hallowed {
    pub weapon: usize,
    pub deity: Text,
    /// Of a missile weapon's ammunition, how much is not sanctified. That is shot last.
    pub plain: Option<u32>,
}

/// What can be walked to in so many steps, so that its edge can be walked round.
pub(super) fn ground(world: &World, centre: Hex, rings: i32) -> Vec<Hex> {
    let routes = Routes::find(world.map(), centre, rings.clamp(0, RANGE) as u16, |_, _| Some(1));
    let mut hexes = routes.reached().to_vec();
    hexes.sort_unstable();
    hexes
}

/// As far as 30 m, and stopped by walls and other obstructions. A doorway stops it, open or shut.
pub(super) fn presence(world: &World, from: Hex) -> Vec<Hex> {
    let map = world.map();
    let is_doorway = |hex| map.terrain(hex) == Some(Terrain::OpenDoor);
    from.within(RANGE)
        .filter(|&hex| map.is_open(hex) && map.blocker(from, hex, is_doorway).is_none())
        .collect()
}

/// The floor round a hex, if walls and doors close it in.
pub(super) fn interior(world: &World, from: Hex) -> Option<Vec<Hex>> {
    let map = world.map();
    let is_floor = |hex| {
        matches!(map.terrain(hex), Some(Terrain::Flagstones | Terrain::Planks | Terrain::Rubble))
    };
    let closes = |hex| {
        map.terrain(hex)
            .is_some_and(|it| it == Terrain::Wall || it == Terrain::Boulder || it.swung().is_some())
    };
    let mut floor =
        Routes::find(map, from, 0, |_, to| is_floor(to).then_some(0)).reached().to_vec();
    floor.sort_unstable();
    let enclosed =
        floor.iter().flat_map(|hex| hex.neighbours()).all(|hex| is_floor(hex) || closes(hex));
    (is_floor(from) && enclosed).then_some(floor)
}

impl Sanctity {
    /// `hexes` are sorted. It is known to `known` alone.
    pub(crate) fn lay(
        world: &mut World,
        kind: Kind,
        deity: Text,
        source: Option<Hex>,
        hexes: Vec<Hex>,
        known: Sides,
    ) {
        let raised = |hex: &Hex| {
            kind != Kind::Water && source.is_none_or(|it| it.distance(*hex) <= DOMAIN_REACH)
        };
        let raised: Vec<Hex> = hexes.iter().copied().filter(raised).collect();
        let sanctity = Self { kind, deity: deity.clone(), source, defiled: 0 };
        let id = world.create((sanctity, Area(hexes.into()), Private(known)));
        domain::raise(world, id, &deity, &raised, known);
    }

    pub fn at(world: &World, hex: Hex) -> impl Iterator<Item = (Id, &Self)> {
        Lying::of(world).into_iter().flat_map(move |it| it.on(hex))
    }
}

/// Lets more sides know of a hidden sanctity or Domain.
pub(super) fn disclose(world: &mut World, id: Id, to: Sides) {
    // A part that only the sanctity's secret kept hidden comes out with it.
    let before = world.part::<Private>(id).copied();
    for it in world.parts_of(id).into_iter().chain([id]) {
        if let Some(private) = world.part_mut::<Private>(it).filter(|it| Some(**it) == before) {
            private.0 = private.0.or(to);
        }
    }
}

pub(super) fn is_known(world: &World, id: Id, to: Id) -> bool {
    world.part::<Private>(id).is_none_or(|it| Viewer::Seat(world.seat_of(to)).is_among(it.0))
}

fn hallowed(world: &World, bearer: Id, weapon: usize) -> Option<(Id, &Hallowed)> {
    effects_on::<Hallowed>(world, bearer).find(|it| it.1.weapon == weapon)
}

pub(super) fn check(rite: &Rite, world: &World, invoker: Id) -> Result<(), Refusal> {
    let here = world.need::<Position>(invoker)?.0;
    let already = |kind, source, hex| {
        let mut known = Sanctity::at(world, hex).filter(|it| is_known(world, it.0, invoker));
        ensure!(
            !known.any(|it| (it.1.kind, it.1.source) == (kind, source)),
            "It is sanctified already."
        );
        Ok(())
    };
    match *rite {
        Rite::ConsecrateGround(rings) => {
            let most =
                world.resource::<Tables>().rings(believer(world, invoker).map_or(0, |it| it.faith));
            ensure!(
                (1..=most).contains(&rings),
                "This much Faith consecrates up to {}.",
                plural(most, "ring")
            );
            Ok(())
        }
        Rite::SanctifyBuilding => {
            ensure!(
                interior(world, here).is_some(),
                "{} must stand inside a building.",
                world.name(invoker)
            );
            already(Kind::Building, None, here)
        }
        Rite::SanctifyAltar(id) | Rite::SanctifyIcon(id) => {
            let Fixture { kind, name, at } = world.need(id)?;
            ensure!(
                (*kind == Kind::Altar) == matches!(rite, Rite::SanctifyAltar(_)),
                "That takes the other ceremony."
            );
            check_touch(world, invoker, Some(*at), name)?;
            already(*kind, Some(*at), *at)
        }
        Rite::SanctifyWeapon(bearer, place) => {
            ensure!(
                world.has::<Sheet>(bearer),
                "Only a percentile figure’s weapon can be sanctified."
            );
            let weapon = world.need::<Sheet>(bearer)?.weapons.get(place).filter(|it| !it.natural);
            let weapon = weapon
                .filter(|_| world.allied(invoker, bearer))
                .ok_or_else(|| refuse!("Choose a friend’s weapon."))?;
            ensure!(
                !weapon.is_missile() || weapon.ammunition.is_some(),
                "Its missiles are past counting."
            );
            let plain = hallowed(world, bearer, place)
                .map_or(weapon.ammunition.or(Some(1)), |it| it.1.plain);
            ensure!(plain > Some(0), "Nothing of it is left to sanctify.");
            Ok(())
        }
        _ => Ok(()),
    }
}

pub(super) fn grant(rite: &Rite, world: &mut World, invoker: Id) -> Option<()> {
    let (deity, hexes) = (believer(world, invoker)?.deity.clone(), rite.hexes(world, invoker));
    let (kind, source) = match *rite {
        Rite::ConsecrateGround(_) => (Kind::Ground, None),
        Rite::SanctifyBuilding => (Kind::Building, None),
        Rite::SanctifyAltar(id) | Rite::SanctifyIcon(id) => {
            world.part::<Fixture>(id).map(|it| (it.kind, Some(it.at)))?
        }
        Rite::SanctifyWeapon(bearer, weapon) => {
            let (old, ammunition) = (
                hallowed(world, bearer, weapon),
                world.part::<Sheet>(bearer)?.weapons.get(weapon)?.ammunition,
            );
            let (old, plain) = (old.map(|it| it.0), old.map_or(ammunition, |it| it.1.plain));
            old.into_iter().for_each(|id| world.destroy(id));
            let plain = plain.map(|plain| plain.saturating_sub(MISSILES));
            let id = world.create((Hallowed { weapon, deity, plain }, Attached(bearer)));
            if exchange::is_mixed(world) {
                world.attach(id, Material { weapon, name: exchange::HOLY.into(), plain });
            }
            return Some(());
        }
        _ => {
            let vials = world.resource::<Tables>().vials_a_litre;
            tell!(
                world,
                Cue::Note,
                "The litre fills {} with holy water.",
                plural(vials as i32, "vial")
            );
            return amend(world, invoker, |it| it.water += vials);
        }
    };
    Sanctity::lay(world, kind, deity, source, hexes, Sides::ALL);
    Some(())
}

/// Whether the next attack with this weapon would sear the victim, as far as this World knows.
pub fn would_sear(world: &World, attacker: Id, weapon: usize, victim: Id) -> bool {
    let left = || world.part::<Sheet>(attacker)?.weapons.get(weapon)?.ammunition;
    hallowed(world, attacker, weapon).is_some_and(|(_, it)| {
        (it.plain.is_none() || left() > it.plain) && trespass::abhors(world, victim, &it.deity)
    })
}

/// A sanctified weapon sears the unholy. Turned on an innocent, it loses its Sanctity.
pub(super) fn smite(world: &mut World) {
    let mut smite = || {
        let &Blow { attacker, victim, weapon, .. } = world.all::<Blow>().next_back()?.1;
        let left = world.part::<Sheet>(attacker)?.weapons.get(weapon)?.ammunition;
        let (id, Hallowed { deity, .. }) =
            hallowed(world, attacker, weapon).filter(|it| left >= it.1.plain)?;
        if trespass::abhors(world, victim, deity) {
            trespass::sear(world, victim, Some(attacker));
        } else if world.has::<Bystander>(victim) {
            tell!(
                world,
                Cue::Mishap { who: attacker },
                "Innocent blood takes the Sanctity from {}’s weapon.",
                world.name(attacker)
            );
            world.destroy(id);
        }
        Some(())
    };
    smite();
}

/// The test by which a spell cast at a figure simply fails.
pub(super) fn simple_faith(world: &World, figure: Id) -> Test {
    let relics =
        carried(world, figure).filter_map(|it| world.part::<sites::Relic>(it.0)).map(|it| it.0);
    let hallowed = world.hex(figure).is_some_and(|hex| Sanctity::at(world, hex).next().is_some());
    let place = i32::from(hallowed) * world.resource::<Tables>().holy_place;
    faith_test(world, figure, "Simple Faith")
        .with("relic", relics.max().unwrap_or(0))
        .with("holy place", place)
}

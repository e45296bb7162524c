//! Lasting effects on sight, speech and the way. They hold for every game and magic system alike.

use super::prelude::*;
use crate::board::{Floor, Hex, Map, Terrain};

/// Beside an [`Area`]: nobody sees into, out of or through it. The text names it in a sentence.
#[derive(Component, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Obscures(pub Text);

/// Beside an [`Area`]: whether it can be walked through, whatever the terrain.
#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Way {
    Barred,
    Opened,
}

/// The figures that this effect covers cannot see.
#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Blinds;

/// The figures that this effect covers cannot speak.
#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Silences;

/// Whether an effect with this component covers the figure.
pub fn is_under<T: Component>(world: &World, figure: Id) -> bool {
    world.covering::<T>(figure).len() > 0
}

pub fn can_speak(world: &World, figure: Id) -> Result<(), Refusal> {
    insist!(
        world,
        figure,
        !is_under::<Silences>(world, figure),
        "{} cannot speak.",
        world.name(figure)
    );
    Ok(())
}

/// The hex that keeps one hex from being seen from another, and what is there.
pub fn sight_blocker(world: &World, from: Hex, to: Hex) -> Option<(Hex, &str)> {
    blocker(world.map(), Lying::of(world).as_ref(), from, to)
}

fn blocker<'w>(
    map: &Map,
    clouds: Option<&Lying<'w, Obscures>>,
    from: Hex,
    to: Hex,
) -> Option<(Hex, &'w str)> {
    let cloud =
        |hex| clouds.filter(|it| it.may_be_on(hex))?.on(hex).next().map(|(_, name)| &*name.0);
    let at_an_end = [from, to].into_iter().find(|&end| from != to && cloud(end).is_some());
    let hex = at_an_end.or_else(|| map.blocker(from, to, |hex| cloud(hex).is_some()))?;
    let terrain = map.terrain(hex).map_or("the edge of the map", Terrain::name);
    Some((hex, cloud(hex).unwrap_or(terrain)))
}

/// Refuses unless `looker` can see the hex. `what` names it in the reason.
pub fn sees_hex(world: &World, looker: Id, hex: Hex, what: &str) -> Result<(), Refusal> {
    let (name, eye) = (world.name(looker), world.need::<Position>(looker)?.0);
    insist!(world, looker, eye == hex || !is_under::<Blinds>(world, looker), "{name} is blinded.");
    match sight_blocker(world, eye, hex) {
        None => Ok(()),
        Some(_) if is_waived(world, looker) => Ok(()),
        Some((_, thing)) => Err(refuse!("{name} cannot see {what}: {thing} is in the way.")),
    }
}

/// Whether `looker` can see any of these hexes.
pub fn sees_any(world: &World, looker: Id, hexes: impl IntoIterator<Item = Hex>) -> bool {
    let Some(eye) = world.hex(looker) else { return false };
    let blind = is_under::<Blinds>(world, looker);
    let (map, clouds) = (world.map(), Lying::of(world));
    let is_clear = |hex| blocker(map, clouds.as_ref(), eye, hex).is_none();
    hexes.into_iter().any(|hex| hex == eye || (!blind && is_clear(hex))) || is_waived(world, looker)
}

/// The map as feet find it, with every [`Way`] laid over it, the newest on top.
pub struct Footing<'w> {
    map: &'w Map,
    ways: Option<Lying<'w, Way>>,
}

pub fn footing(world: &World) -> Footing<'_> {
    Footing { map: world.map(), ways: Lying::of(world) }
}

impl Footing<'_> {
    pub fn terrain(&self, hex: Hex) -> Option<Terrain> {
        let own = self.map.terrain(hex)?;
        let ways = self.ways.as_ref().filter(|it| it.may_be_on(hex));
        Some(match ways.and_then(|ways| ways.on(hex).last()) {
            Some((_, Way::Barred)) => Terrain::Wall,
            Some((_, Way::Opened)) => Terrain::Flagstones,
            None => own,
        })
    }

    pub fn is_open(&self, hex: Hex) -> bool {
        self.terrain(hex).is_some_and(|terrain| !terrain.blocks_way())
    }
}

impl Floor for Footing<'_> {
    fn size(&self) -> (i32, i32) {
        self.map.0.size()
    }

    fn is_open(&self, hex: Hex) -> bool {
        Self::is_open(self, hex)
    }
}

//! Things that a scenario hides altogether. Until they come out, the rules pass them over, so nothing
//! that a side is told or refused can depend on them.

use super::prelude::*;
use crate::{board::Hex, dice::Generator};
use rand::{RngExt, seq::IteratorRandom};

/// The entity is left out of [`Store::all`] and [`Store::need`], and of the views of all other sides.
#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Offstage(pub Sides);

/// What makes an offstage entity a figure again.
#[derive(Component, Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lurker {
    pub figure: Figure,
    pace: Pace,
    /// Where it lies in wait. With `None` it is somewhere that a magic system knows of.
    pub at: Option<Hex>,
}

impl Lurker {
    /// Takes a figure off the board, known only to its own side.
    pub fn withdraw(world: &mut World, id: Id, at: Option<Hex>) -> Option<()> {
        let (figure, pace) = (world.part::<Figure>(id)?.clone(), *world.part::<Pace>(id)?);
        world.attach(id, (Offstage(Sides::only(figure.side)), Self { figure, pace, at }));
        world.detach::<(Figure, Position, Pace, Preparing)>(id);
        Some(())
    }

    /// Puts it on the free hex nearest to `near`.
    pub fn emerge(world: &mut World, id: Id, near: Hex) -> Option<()> {
        let Self { figure, pace, .. } = world.part::<Self>(id)?.clone();
        let ground = footing(world);
        let free = |&hex: &Hex| ground.is_open(hex) && world.occupant(hex).is_none();
        let hex = (0..8).find_map(|rings| near.within(rings).find(free)).unwrap_or(near);
        world.detach::<(Self, Offstage)>(id);
        world.attach(id, (figure, pace, Position(hex)));
        world.resource_mut::<Chronicle>().irrevocable = true;
        Some(())
    }

    /// Brings out one that lies in wait, and says so.
    pub fn spring(world: &mut World, id: Id) -> Option<()> {
        Self::emerge(world, id, world.part::<Self>(id)?.at?)?;
        tell!(world, Cue::Mishap { who: id }, "{} comes out of hiding.", world.name(id));
        Some(())
    }

    /// Those that lie in wait on a hex.
    pub fn waiting(world: &World) -> impl Iterator<Item = (Id, &Figure, Hex)> {
        world.offstage::<Self>().filter_map(|(id, it)| Some((id, &it.figure, it.at?)))
    }
}

/// A lurker comes out when an enemy is beside it, or when it is the last of its side.
pub(super) fn flush_lurkers(world: &mut World) {
    let found = Lurker::waiting(world).filter(|&(_, lurker, at)| {
        world.active_of(lurker.side).next().is_none()
            || world.near(at, 1).any(|id| world.side(id) != Some(lurker.side))
    });
    for id in found.map(|found| found.0).collect::<Vec<_>>() {
        Lurker::spring(world, id);
    }
}

/// Brings one of the side's own lurkers out. It is free.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Ambush(pub Id);

impl Reply for Ambush {
    type To = Turn;

    fn check(&self, turn: &Turn, world: &World) -> Result<(), Refusal> {
        let mut own = Lurker::waiting(world).filter(|it| Some(it.1.side) == world.side(turn.actor));
        ensure!(own.any(|it| it.0 == self.0), "Nobody of this side lies in wait there.");
        Ok(())
    }

    fn apply(self, _: Turn, world: &mut World) -> Option<()> {
        Lurker::spring(world, self.0)
    }

    fn random(_: &Turn, world: &World, generator: &mut Generator) -> Option<Self> {
        let (lurker, ..) = Lurker::waiting(world).choose(generator)?;
        generator.random_ratio(1, 20).then_some(Self(lurker))
    }
}

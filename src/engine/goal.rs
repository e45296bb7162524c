//! Who has won.

use super::prelude::*;
use crate::board::Hex;

/// What a side plays for. Any side also wins by being the last one left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Goal {
    #[default]
    Defeat,
    /// It wins when time runs out.
    Survive,
    /// The same, but it is beaten if a round ends with an enemy on this hex.
    Hold(Hex),
}

/// A goal other than [`Goal::Defeat`]. It gets [`Out`] once it is lost.
#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Objective {
    pub side: Side,
    pub goal: Goal,
}

/// The figure's side is beaten when it is out.
#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Vital;

/// The figure is no fighter, and does not keep its side in the encounter.
#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bystander;

/// The sides that are not beaten.
fn standing(world: &World) -> impl Iterator<Item = Side> {
    let fighters = world.all_but::<Figure, Out>().filter(|it| !world.has::<Bystander>(it.0));
    let lurkers = world.offstage::<Lurker>().map(|(_, lurker)| lurker.figure.side);
    let present = fighters.map(|it| it.1.side).chain(lurkers).fold(Sides::NONE, Sides::with);
    let fallen =
        world.all::<Vital>().filter(|it| world.has::<Out>(it.0)).filter_map(|it| world.side(it.0));
    let lost = world.all::<Objective>().filter(|it| world.has::<Out>(it.0)).map(|it| it.1.side);
    let beaten = fallen.chain(lost).fold(Sides::NONE, Sides::with);
    present.iter().filter(move |&side| !beaten.has(side))
}

pub(super) fn decided(world: &World) -> Option<Outcome> {
    let mut sides = standing(world);
    match (sides.next(), sides.next()) {
        (None, _) => Some(Outcome::NobodyLeft),
        (Some(last), None) => Some(Outcome::Won(last)),
        _ => None,
    }
}

pub(super) fn on_time(world: &World) -> Outcome {
    let mut waiting =
        standing(world).filter(|&side| world.all::<Objective>().any(|it| it.1.side == side));
    match (waiting.next(), waiting.next()) {
        (Some(only), None) => Outcome::Won(only),
        _ => Outcome::OutOfTime,
    }
}

/// Returns whether a side has lost what it had to hold.
pub(super) fn close_round(world: &mut World) -> bool {
    let overrun = |(id, objective): (Id, &Objective)| {
        let Goal::Hold(hex) = objective.goal else { return None };
        let taker = world.occupant(hex).filter(|&it| world.side(it) != Some(objective.side))?;
        (!world.has::<Out>(id)).then_some((id, objective.side, taker))
    };
    let lost: Vec<_> = world.all::<Objective>().filter_map(overrun).collect();
    for &(id, side, taker) in &lost {
        world.attach(id, Out::TakenOut);
        let holder = world.resource::<SideNames>().of(Seat::Side(side)).to_owned();
        tell!(
            world,
            Cue::Note,
            "{} has taken the place that {holder} had to hold.",
            world.name(taker)
        );
    }
    !lost.is_empty()
}

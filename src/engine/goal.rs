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
    /// The same, but it is beaten if two rounds running end with an enemy on this hex.
    Hold(Hex),
}

/// A goal other than [`Goal::Defeat`]. It gets [`Out`] once it is lost.
#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Objective {
    pub side: Side,
    pub goal: Goal,
    /// The last round ended with an enemy on the hex to be held.
    pub overrun: bool,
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
    let open = world.all_but::<Objective, Out>().map(|(id, objective)| (id, *objective));
    let mut any_lost = false;
    for (id, objective @ Objective { side, goal, overrun }) in open.collect::<Vec<_>>() {
        let Goal::Hold(hex) = goal else { continue };
        let taker = world.occupant(hex).filter(|&it| world.side(it) != Some(side));
        world.attach(id, Objective { overrun: taker.is_some(), ..objective });
        let Some(who) = taker else { continue };
        let how = if overrun { "has taken" } else { "needs one more round on" };
        tell!(world, Cue::Mishap { who }, "{} {how} the place that must be held.", world.name(who));
        if overrun {
            world.attach(id, Out::TakenOut);
            any_lost = true;
        }
    }
    any_lost
}

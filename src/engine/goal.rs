//! What each side plays for, and who has won.

use super::prelude::*;
use crate::board::Hex;

/// What a side plays for. Any side also wins by being the last one left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Goal {
    #[default]
    Defeat,
    /// It wins when time runs out.
    Survive,
    /// The same, but it is beaten if two rounds running end with an enemy on this hex.
    Hold(Hex),
    /// It wins once one of its [`agents`](Objective::agents) is on this hex or beside it.
    Reach(Hex),
    /// It wins once so many rounds have ended with one of its magicians in the circle, which is
    /// this hex and the six round it, able to speak, and with no enemy there.
    Ritual { at: Hex, rounds: u8 },
    /// It wins when time runs out, or once no magician is left who could work a ritual.
    StopRitual,
    /// It wins once every [`Haunting`] figure of the other sides is out.
    Exorcise,
}

impl Goal {
    pub fn name(self) -> &'static str {
        match self {
            Self::Defeat => "Defeat",
            Self::Survive => "Survive",
            Self::Hold(_) => "Hold",
            Self::Reach(_) => "Reach",
            Self::Ritual { .. } => "Work the ritual",
            Self::StopRitual => "Stop the ritual",
            Self::Exorcise => "Exorcise",
        }
    }

    /// The middle of its place on the map.
    pub fn hex(self) -> Option<Hex> {
        match self {
            Self::Hold(at) | Self::Reach(at) | Self::Ritual { at, .. } => Some(at),
            _ => None,
        }
    }

    /// Every hex of its place.
    pub fn hexes(self) -> impl Iterator<Item = Hex> {
        let rings = if matches!(self, Self::Hold(_)) { 0 } else { 1 };
        self.hex().into_iter().flat_map(move |at| at.within(rings))
    }

    /// Whether time is on its side.
    pub fn waits(self) -> bool {
        matches!(self, Self::Survive | Self::Hold(_) | Self::StopRitual)
    }
}

/// A goal other than [`Goal::Defeat`]. It gets [`Out`] once it is lost.
#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Objective {
    pub side: Side,
    pub goal: Goal,
    /// The last round ended with an enemy on the hex to be held.
    pub overrun: bool,
}

/// Beside an [`Objective`]: the rounds that its ritual still needs, or the spirits still at large.
#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Remaining(pub u16);

/// The figure's side is beaten when it is out.
#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Vital;

/// The figure is no fighter, and does not keep its side in the encounter.
#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bystander;

/// The figure is a spirit that an exorcism must be rid of, wherever it hides.
#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Haunting;

/// From a game whose figures can lie senseless and yet not be [`Out`]. They take and hold nothing.
#[derive(Resource, Clone, Copy)]
pub struct Senseless(pub fn(&World, Id) -> bool);

pub(super) fn is_awake(world: &World, figure: Id) -> bool {
    !world.get_resource::<Senseless>().is_some_and(|it| it.0(world, figure))
}

/// The sides of the figures with this component that are not out, on the board or off it.
fn sides_with<T: Component>(world: &World) -> impl Iterator<Item = Side> {
    world.ids_but::<T, Out>().filter_map(|id| world.side(id)).chain(lurking_with::<T>(world))
}

fn lurking_with<T: Component>(world: &World) -> impl Iterator<Item = Side> {
    world.offstage::<T>().filter_map(|it| Some(world.part::<Lurker>(it.0)?.figure.side))
}

impl Objective {
    /// Sets a side its goal, once the figures are placed.
    pub fn set(world: &mut World, side: Side, goal: Goal) {
        let objective = Self { side, goal, overrun: false };
        match (goal, objective.spirits(world)) {
            // The spirits' side may have been left unseated.
            (Goal::Defeat, _) | (Goal::Exorcise, 0) => return,
            (Goal::Exorcise, spirits) => world.create((objective, Remaining(spirits))),
            (Goal::Ritual { rounds, .. }, _) => world.create((objective, Remaining(rounds.into()))),
            _ => world.create(objective),
        };
    }

    pub fn of(world: &World, side: Side) -> Option<(Id, Self)> {
        world.all::<Self>().find(|it| it.1.side == side).map(|(id, it)| (id, *it))
    }

    /// The figures that can win it by where they stand: for a ritual the side's magicians, and
    /// otherwise its vital figures, or with none of those any of its fighters.
    pub fn agents(self, world: &World) -> Vec<Id> {
        world.active_of(self.side).filter(self.is_agent(world)).collect()
    }

    /// Of a figure of its side.
    fn is_agent(self, world: &World) -> impl Fn(&Id) -> bool {
        let has_vital = sides_with::<Vital>(world).any(|side| side == self.side);
        move |&id| match self.goal {
            Goal::Ritual { .. } => world.has::<Magician>(id),
            _ if has_vital => world.has::<Vital>(id),
            _ => !world.has::<Bystander>(id),
        }
    }

    /// Those in its place who are awake.
    fn present(self, world: &World) -> impl Iterator<Item = Id> {
        self.goal.hexes().filter_map(|hex| world.occupant(hex)).filter(|&id| is_awake(world, id))
    }

    /// An agent who is in its place, and for a ritual can speak.
    pub fn agent_in_place(self, world: &World) -> Option<Id> {
        let is_ritual = matches!(self.goal, Goal::Ritual { .. });
        let own = self.present(world).filter(|&id| world.side(id) == Some(self.side));
        own.filter(self.is_agent(world)).find(|&id| !is_ritual || can_speak(world, id).is_ok())
    }

    /// An enemy who is in its place.
    pub fn intruder(self, world: &World) -> Option<Id> {
        self.present(world).find(|&id| world.side(id) != Some(self.side))
    }

    /// An enemy who takes a held hex by staying on it to the end of this round.
    pub fn taker(self, world: &World) -> Option<Id> {
        self.intruder(world).filter(|_| self.overrun)
    }

    fn spirits(self, world: &World) -> u16 {
        sides_with::<Haunting>(world).filter(|&side| side != self.side).count() as u16
    }

    /// How it has been won outright, if it has.
    fn triumph(self, id: Id, world: &World, standing: Sides) -> Option<String> {
        let is_done = world.part(id) == Some(&Remaining(0));
        match self.goal {
            Goal::Defeat | Goal::Survive | Goal::Hold(_) => None,
            Goal::Reach(_) => {
                Some(format!("{} has got through.", world.name(self.agent_in_place(world)?)))
            }
            Goal::Ritual { .. } => is_done.then(|| "The ritual is complete.".into()),
            Goal::Exorcise => is_done.then(|| "The haunting is at an end.".into()),
            Goal::StopRitual => {
                let able = world.sides_with_any(|id| world.has::<Magician>(id));
                let able = lurking_with::<Magician>(world).fold(able, Sides::with);
                let mut rituals = rituals(world).peekable();
                let stopped = rituals.peek().is_some()
                    && rituals.all(|(side, _)| !able.and(standing).has(side));
                stopped.then(|| "Nobody is left to work the ritual.".into())
            }
        }
    }

    /// Returns whether the hex is lost.
    fn close_hold(self, id: Id, world: &mut World) -> bool {
        let taker = self.intruder(world);
        world.attach(id, Self { overrun: taker.is_some(), ..self });
        let Some(who) = taker else { return false };
        let how = if self.overrun { "has taken" } else { "needs one more round on" };
        tell!(world, Cue::Mishap { who }, "{} {how} the place that must be held.", world.name(who));
        if self.overrun {
            world.attach(id, Out::TakenOut);
        }
        self.overrun
    }

    /// Returns whether the ritual has advanced.
    fn close_ritual(self, id: Id, world: &mut World, rounds: u8) -> bool {
        let (Some(who), Some(&Remaining(left))) = (self.agent_in_place(world), world.part(id))
        else {
            return false;
        };
        if let Some(foe) = self.intruder(world) {
            let hindrance = |world: &World| {
                if is_unseen(world, foe) { "Someone unseen" } else { world.name(foe) }.to_owned()
            };
            tell!(world, Cue::Note, "{} in the circle stalls the ritual.", hindrance(world));
            return false;
        }
        let left = left.saturating_sub(1);
        world.attach(id, Remaining(left));
        let done = u16::from(rounds).saturating_sub(left);
        tell!(world, Cue::Note, "{} works the ritual: {done} of {rounds} rounds.", world.name(who));
        true
    }
}

/// Each side that works a ritual, with the rounds that it still needs.
fn rituals(world: &World) -> impl Iterator<Item = (Side, u16)> {
    let rituals = world.all::<Objective>().filter(|it| matches!(it.1.goal, Goal::Ritual { .. }));
    rituals.filter_map(|(id, it)| Some((it.side, world.part::<Remaining>(id)?.0)))
}

/// The sides that are not beaten.
pub(super) fn standing(world: &World) -> Sides {
    let idle = Index::holders::<Bystander>(world, false);
    let fighting = world.sides_with_any(|id| !Index::holds(idle, id));

    let lurkers = world.offstage::<Lurker>().map(|(_, lurker)| lurker.figure.side);
    let present = lurkers.fold(fighting, Sides::with);
    let fallen = world
        .all::<Vital>()
        .ids()
        .filter(|&id| world.has::<Out>(id))
        .filter_map(|id| world.side(id));
    let lost = world.all::<Objective>().filter(|it| world.has::<Out>(it.0)).map(|it| it.1.side);
    fallen.chain(lost).map(Sides::all_but).fold(present, Sides::and)
}

/// Brings the count of an exorcism up to date.
fn count_spirits(world: &mut World, id: Id, objective: Objective) {
    let left = objective.spirits(world);
    if world.part(id) != Some(&Remaining(left)) {
        world.attach(id, Remaining(left));
        if left > 0 {
            tell!(world, Cue::Note, "{} still at large.", plural(left.into(), "spirit"));
        }
    }
}

fn open_objectives(world: &World) -> Vec<(Id, Objective)> {
    world.all_but::<Objective, Out>().map(|(id, objective)| (id, *objective)).collect()
}

/// The outcome, if there is one before time runs out. The log is told how a goal was won.
pub(super) fn decided(world: &mut World) -> Option<Outcome> {
    let standing = standing(world);
    for (id, objective) in open_objectives(world).into_iter().filter(|it| standing.has(it.1.side)) {
        if objective.goal == Goal::Exorcise {
            count_spirits(world, id, objective);
        }
        if let Some(how) = objective.triumph(id, world, standing) {
            tell!(world, Cue::Note, "{how}");
            return Some(Outcome::Won(objective.side));
        }
    }
    match standing.iter().count() {
        0 => Some(Outcome::NobodyLeft),
        _ => only(standing.iter()).map(Outcome::Won),
    }
}

/// The one side that had only to wait wins. With no such side, the ritual nearest its end does.
pub(super) fn on_time(world: &World) -> Outcome {
    let standing = standing(world);
    let waiting = world.all::<Objective>().filter(|it| it.1.goal.waits()).map(|it| it.1.side);
    let mut winners: Vec<Side> = waiting.filter(|&side| standing.has(side)).collect();
    if winners.is_empty() {
        let begun = |&(side, left): &(Side, u16)| {
            let goal = Objective::of(world, side).map(|it| it.1.goal);
            matches!(goal, Some(Goal::Ritual { rounds, .. }) if left < rounds.into())
        };
        let rivals = || rituals(world).filter(|it| standing.has(it.0)).filter(begun);
        let least = rivals().map(|it| it.1).min();
        winners.extend(rivals().filter(|it| Some(it.1) == least).map(|it| it.0));
    }
    only(winners.into_iter()).map_or(Outcome::OutOfTime, Outcome::Won)
}

fn only(mut sides: impl Iterator<Item = Side>) -> Option<Side> {
    sides.next().filter(|_| sides.next().is_none())
}

/// Reckons the goals that go by rounds, and returns the outcome if that decides it.
pub(super) fn close_round(world: &mut World) -> Option<Outcome> {
    let mut changed = false;
    for (id, objective) in open_objectives(world) {
        changed |= match objective.goal {
            Goal::Hold(_) => objective.close_hold(id, world),
            Goal::Ritual { rounds, .. } => objective.close_ritual(id, world, rounds),
            _ => false,
        };
    }
    if changed { decided(world) } else { None }
}

//! The order of play: preparation, the turns of the encounter, and the aftermath.

use super::{goal, prelude::*, spell::expire};
use crate::dice::Generator;

/// The task at the bottom of the agenda.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Proceedings {
    #[default]
    Preparation,
    BetweenTurns,
    InTurn,
}

impl Task for Proceedings {
    fn step(&mut self, _: Id, world: &mut World) -> Option<Flow> {
        if *self == Self::Preparation {
            let unready = world.all::<Preparing>().next().map(|(actor, _)| actor);
            if let Some(actor) = unready {
                world.begin(Prepare { actor });
            } else {
                world.resource_mut::<Clock>().phase = Phase::Encounter;
                *self = Self::BetweenTurns;
                Moment::SegmentBegins.run(world);
            }
            return Some(Flow::Continue);
        }
        // Only here, with every cast finished, can the encounter end.
        if let Some(outcome) = goal::decided(world) {
            close(world, outcome);
            return Some(Flow::Done);
        }
        let Clock { now, turn_open, round_limit, .. } = *world.resource::<Clock>();
        if *self == Self::InTurn {
            if turn_open && world.is_active(now.figure) {
                world.resource_mut::<Clock>().asked += 1;
                world.begin(Turn { actor: now.figure });
            } else {
                world.end_turn();
                Moment::TurnEnds.run(world);
                *self = Self::BetweenTurns;
                world.clear_trackers();
            }
            return Some(Flow::Continue);
        }
        let in_this_segment = Pace::next_in_segment(world, now);
        let next = in_this_segment.unwrap_or(Slot::dawn(now.tick + 1));
        if next.round() > now.round()
            && let Some(outcome) = goal::close_round(world)
        {
            close(world, outcome);
            return Some(Flow::Done);
        }
        if next.round() > round_limit {
            close(world, goal::on_time(world));
            return Some(Flow::Done);
        }
        expire(world, next);
        let mut clock = world.resource_mut::<Clock>();
        (clock.now, clock.asked) = (next, 0);
        if in_this_segment.is_some() {
            clock.turn_open = true;
            *self = Self::InTurn;
            Moment::TurnBegins.run(world);
        } else {
            Moment::SegmentBegins.run(world);
        }
        Some(Flow::Continue)
    }
}

/// Each figure still in the encounter, from the one who acts now.
pub fn turn_order(world: &World) -> Vec<Id> {
    let (now, paces) = (world.resource::<Clock>().now, world.all_but::<Pace, Out>());
    let mut slots: Vec<Slot> = paces.filter_map(|(id, pace)| pace.next(id, now)).collect();
    slots.sort_unstable();
    let acting = Some(now.figure).filter(|&id| world.is_active(id));
    let waiting = slots.into_iter().map(|slot| slot.figure).filter(|&id| Some(id) != acting);
    acting.into_iter().chain(waiting).collect()
}

impl Outcome {
    pub fn sentence(self, names: &SideNames) -> String {
        match self {
            Self::Won(side) => format!("Victory for {}.", names.of(Seat::Side(side))),
            Self::NobodyLeft => "A draw: nobody is left standing.".into(),
            Self::OutOfTime => "A draw: time has run out.".into(),
        }
    }
}

fn close(world: &mut World, outcome: Outcome) {
    world.end_turn();
    world.resource_mut::<Clock>().phase = Phase::Aftermath(outcome);
    tell!(world, Cue::Heading, "{}", outcome.sentence(world.resource()));
    for spell in world.all::<Spell>().map(|(id, _)| id).collect::<Vec<_>>() {
        world.end_spell(spell);
    }
    for (id, hex) in Lurker::waiting(world).map(|it| (it.0, it.2)).collect::<Vec<_>>() {
        Lurker::emerge(world, id, hex);
    }
    Moment::Aftermath.run(world);
}

/// Asks what a figure does with its turn. It is asked again until a reply ends the turn.
#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Turn {
    pub actor: Id,
}

impl Question for Turn {
    fn seat(&self, world: &World) -> Seat {
        world.seat_of(self.actor)
    }

    fn prompt(&self, world: &World) -> String {
        format!("what does {} do?", world.name(self.actor))
    }
}

/// Ends the turn.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pass;

impl Reply for Pass {
    type To = Turn;

    fn check(&self, _: &Turn, _: &World) -> Result<(), Refusal> {
        Ok(())
    }

    fn apply(self, turn: Turn, world: &mut World) -> Option<()> {
        tell!(world, Cue::Note, "{} ends the turn.", world.name(turn.actor));
        world.end_turn();
        Some(())
    }

    fn routine(_: &Turn, _: &World, _: &mut Generator) -> Option<Self> {
        Some(Self)
    }
}

/// The minutes that a figure has left before the encounter. Gone once it is ready.
#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Preparing(pub u32);

/// Asks how a figure spends its time before the encounter, or after it.
#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Prepare {
    pub actor: Id,
}

impl Question for Prepare {
    fn seat(&self, world: &World) -> Seat {
        world.seat_of(self.actor)
    }

    fn prompt(&self, world: &World) -> String {
        let over = world.resource::<Clock>().outcome().is_some();
        let what = if over { "spend the aftermath" } else { "prepare" };
        format!("how does {} {what}?", world.name(self.actor))
    }
}

/// Ends a figure's preparation.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ready;

impl Reply for Ready {
    type To = Prepare;

    fn check(&self, _: &Prepare, _: &World) -> Result<(), Refusal> {
        Ok(())
    }

    fn apply(self, prepare: Prepare, world: &mut World) -> Option<()> {
        tell!(world, Cue::Note, "{} is ready.", world.name(prepare.actor));
        world.detach::<Preparing>(prepare.actor);
        Some(())
    }

    fn routine(_: &Prepare, _: &World, _: &mut Generator) -> Option<Self> {
        Some(Self)
    }
}

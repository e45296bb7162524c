//! What the computer knows of each game and magic system. None needs to know what it is aimed at:
//! the rules themselves show what an idea would do.

mod ether;
mod evocation;
mod faith;
mod fate;
mod hedge;
mod hero;
mod improvised;
mod invocation;
mod percentile;
mod powers;

use super::{
    ideas::Ideas,
    scales::{ACTION, Scales},
    survey::{Arm, Frame, Reach, STRIDE, Seen, Survey},
};
use crate::{
    board::{Hex, Routes},
    dice::Generator,
    engine::prelude::*,
    rulebook::Answer,
};

/// Magic comes first: its ideas are the last to be dropped.
pub const ALL: [&dyn Tactics; 9] = [
    &evocation::Evocation,
    &invocation::Invocation,
    &improvised::Improvised,
    &ether::Ether,
    &faith::Faith,
    &hedge::Hedge,
    &fate::Fate,
    &hero::Hero,
    &percentile::Percentile,
];

/// One way for a figure to move now.
pub struct Gait {
    pub routes: Routes,
    /// The dearest of the routes that it can take.
    pub most: u16,
    /// The worth lost for each point of a route's cost.
    pub price: i32,
    pub to: fn(Hex) -> Answer,
}

/// Each method is asked about every figure, and has nothing to say of those of other systems.
/// Answers need not be legal: the rules sift them.
pub trait Tactics: Sync {
    fn frame(&self, _: &World, _figure: Id) -> Option<Frame> {
        None
    }

    fn arms(&self, _: &World, _figure: Id) -> Vec<Arm> {
        vec![]
    }

    /// Counts all that this system keeps: health, things to spend, and lasting effects.
    fn weigh(&self, _: &mut Scales) {}

    /// The move that leaves the action, or with `hurries` the one that takes it.
    fn gait(&self, _: &World, _actor: Id, _hurries: bool) -> Option<Gait> {
        None
    }

    /// Hexes to avoid, each with how many hexes it is worth going round.
    fn perils(&self, _: &World, _: &Survey) -> Vec<(Hex, u16)> {
        vec![]
    }

    /// What else makes a hex good or bad for the figure to act from.
    fn vantages(&self, _: &World, _: &Survey) -> Vec<(Hex, i32)> {
        vec![]
    }

    /// Hexes where the figure has business that comes before hunting the enemy.
    fn detour(&self, _: &World, _: &Survey) -> Option<Vec<Hex>> {
        None
    }

    /// Whether a bystander is known to hide an enemy.
    fn harbours(&self, _: &World, _figure: Id) -> bool {
        false
    }

    /// Whether the figure has deeds that any move would rule out.
    fn acts_unmoved(&self, _: &World, _actor: Id) -> bool {
        false
    }

    /// What needs no weighing: the first that is legal is done.
    fn chores(&self, _: &World, _: &Survey) -> Vec<Answer> {
        vec![]
    }

    /// Puts forward what the figure might do with its turn.
    fn deeds(&self, _: &World, _: &Survey, _: &mut Ideas) {}

    /// Before the encounter, the first that is legal is done.
    fn preparations(&self, _: &World, _: &Survey) -> Vec<Answer> {
        vec![]
    }

    /// The same, after it.
    fn lessons(&self, _: &World, _actor: Id) -> Vec<Answer> {
        vec![]
    }

    /// The usual answer to a question within a turn. It is also what others are expected to do.
    fn habit(&self, _: &Game) -> Option<Answer> {
        None
    }

    /// Other answers to such a question that are worth trying out.
    fn reactions(&self, _: &Game) -> Vec<Answer> {
        vec![]
    }
}

pub fn habit(game: &Game, generator: &mut Generator) -> Option<Answer> {
    ALL.iter().find_map(|system| system.habit(game)).or_else(|| super::routine(game, generator))
}

/// The lasting spells of other sides, the newest first.
fn hostile_spells(world: &World, survey: &Survey) -> impl Iterator<Item = Id> {
    let me = survey.me;
    world.all::<Spell>().rev().filter(move |it| !world.allied(me, it.1.caster)).map(|it| it.0)
}

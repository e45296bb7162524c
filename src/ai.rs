//! Seats that no person fills. They give the same answers as a person, through the same validator.

mod computer;
mod errand;
mod ground;
mod guess;
mod ideas;
mod luck;
mod scales;
mod survey;
mod systems;
mod trial;

pub use computer::Computer;

use crate::{
    dice::Generator,
    engine::{Game, Turn},
    games::exchange::may_act,
    rulebook::Answer,
};
use rand::seq::IndexedRandom;

/// For each kind of answer. Enough that random play passes only when it has next to nothing else.
const TRIES: usize = 200;

/// A figure that has lost its action may well have nothing, and is not worth the search.
const TRIES_WHEN_HINDERED: usize = 12;

/// A figure with nothing but free actions, such as a door to swing, would never end its turn.
const MOST_IN_A_TURN: u32 = 12;

/// Any legal answer. It never concedes.
pub fn random(game: &Game, generator: &mut Generator) -> Option<Answer> {
    let (kinds, asked) = (Answer::kinds(game), game.clock().asked);
    let tries = match game.asked::<Turn>() {
        Some(_) if asked > MOST_IN_A_TURN => 0,
        Some(turn) if !may_act(game.world(), turn.actor) => TRIES_WHEN_HINDERED,
        _ => TRIES,
    };
    (0..tries * kinds.len())
        .find_map(|_| {
            let answer = (kinds.choose(generator)?.random)(game, generator)?;
            answer.check(game).is_ok().then_some(answer)
        })
        .or_else(|| routine(game, generator))
}

/// The referee's answer from the tables, or a side's that declines all it can.
pub fn routine(game: &Game, generator: &mut Generator) -> Option<Answer> {
    Answer::kinds(game).into_iter().find_map(|kind| (kind.routine)(game, generator))
}

//! One cast on an open board, run by the game's own systems. It holds no rules.

pub mod ether;
pub mod evocation;
pub mod faith;
mod hero;
pub mod improvised;
pub mod invocation;

use crate::{
    ai,
    dice::{Face, Generator, Stream},
    engine::{Event, Game, Refusal, Roll, Thrown, Turn, refuse},
    rulebook::Answer,
};
use std::collections::VecDeque;

/// Gives `first`, then answers until the next turn is asked for.
///
/// `choose` sees every pause first. Where it has no answer, rolls take `faces` in order and then the
/// seed's, and seats decline what is optional.
fn play_out(
    game: &mut Game,
    first: Answer,
    faces: Vec<Face>,
    seed: u64,
    choose: impl FnMut(&Game) -> Option<Answer>,
) -> Result<Vec<Event>, Refusal> {
    play_until(game, first, faces, seed, |game| game.asked::<Turn>().is_some(), choose)
}

/// The same, for a cast that outlasts its turn.
fn play_until(
    game: &mut Game,
    first: Answer,
    faces: Vec<Face>,
    seed: u64,
    is_done: impl Fn(&Game) -> bool,
    mut choose: impl FnMut(&Game) -> Option<Answer>,
) -> Result<Vec<Event>, Refusal> {
    let mut faces = VecDeque::from(faces);
    let generator: &mut Generator = &mut Stream::Dice.at(seed, 0);
    game.chronicle().listening = true;
    first.give(game)?;
    while !is_done(game) {
        let answer = choose(game).or_else(|| match game.asked::<Roll>() {
            Some(roll) => {
                let thrown = roll.dice.throw(generator).into_iter();
                Some(Thrown(thrown.map(|face| faces.pop_front().unwrap_or(face)).collect()).into())
            }
            None => ai::routine(game, generator),
        });
        answer.ok_or_else(|| refuse!("The practice board has no answer here."))?.give(game)?;
    }
    Ok(std::mem::take(&mut game.chronicle().events))
}

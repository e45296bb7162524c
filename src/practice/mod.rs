//! One cast on an open board, run by the game's own systems. It holds no rules.

pub mod ether;
pub mod evocation;
pub mod faith;
pub mod hero;
pub mod improvised;
pub mod invocation;

use crate::{
    ai,
    content::{self, Scenario, ScenarioFile},
    dice::{Face, Generator, Stream},
    engine::{Event, Figures, Game, Id, Pass, Refusal, Roll, Sides, Thrown, Turn, refuse},
    magic::faith::Sites,
    rulebook::Answer,
};
use std::collections::VecDeque;

/// A game that waits for one cast.
pub struct Board {
    pub game: Game,
    /// The first figure of the scenario.
    pub caster: Id,
    /// The last.
    pub target: Id,
    /// The answer that begins the cast.
    first: Answer,
}

impl Board {
    /// Places the figures of a practice scenario, once `equip` has filled in their sheets.
    fn new(text: &str, equip: impl FnOnce(&mut ScenarioFile)) -> Result<Self, Refusal> {
        let scenario = content::parse("practice", text).and_then(|mut file| {
            equip(&mut file);
            Scenario::checked(file, "practice", "")
        });
        let scenario = scenario.map_err(|faults| refuse!("{faults}"))?;
        let mut game = scenario.rules().finish();
        scenario.populate(&mut game, Sides::ALL);
        let [caster, .., target] = game.world().active().collect::<Vec<_>>()[..] else {
            return Err(refuse!("The practice board needs a caster and a target."));
        };
        Ok(Self { game, caster, target, first: Pass.into() })
    }

    /// Lets turns go by until this figure's.
    fn wait_for(&mut self, figure: Id) -> Result<(), Refusal> {
        while self.game.asked::<Turn>().is_some_and(|turn| turn.actor != figure) {
            self.game.answer(Pass)?;
        }
        Ok(())
    }

    /// Sets the cast, if the rules allow it.
    fn casting(self, first: impl Into<Answer>) -> Result<Self, Refusal> {
        let first = first.into();
        first.check(&self.game)?;
        Ok(Self { first, ..self })
    }

    /// Begins the cast, then answers until the next turn is asked for.
    ///
    /// `choose` sees every pause first. Where it has no answer, rolls take `faces` in order and then
    /// the seed's, and seats decline what is optional.
    fn play_out(
        &mut self,
        faces: Vec<Face>,
        seed: u64,
        choose: impl FnMut(&Game) -> Option<Answer>,
    ) -> Result<Vec<Event>, Refusal> {
        self.play_until(faces, seed, |game| game.asked::<Turn>().is_some(), choose)
    }

    /// The same, for a cast that outlasts its turn.
    fn play_until(
        &mut self,
        faces: Vec<Face>,
        seed: u64,
        is_done: impl Fn(&Game) -> bool,
        mut choose: impl FnMut(&Game) -> Option<Answer>,
    ) -> Result<Vec<Event>, Refusal> {
        let (game, mut faces) = (&mut self.game, VecDeque::from(faces));
        let generator: &mut Generator = &mut Stream::Dice.at(seed, 0);
        game.chronicle().listening = true;
        self.first.clone().give(game)?;
        while !is_done(game) {
            let answer = choose(game).or_else(|| match game.asked::<Roll>() {
                Some(roll) => Some(throw(roll, &mut faces, generator)),
                None => ai::routine(game, generator),
            });
            answer.ok_or_else(|| refuse!("The practice board has no answer here."))?.give(game)?;
        }
        Ok(std::mem::take(&mut game.chronicle().events))
    }
}

/// Lays a Domain of this Strength, if it has any, on the first figure.
fn lay_domain(file: &mut ScenarioFile, strength: i32) {
    let at = file.placements().next().filter(|_| strength > 0).map(|caster| caster.at);
    let sites = at.map(|at| Sites::with_domain("a deity", strength as u8, at, 1));
    file.sites = sites.unwrap_or_default();
}

/// The faces that are left, and then the generator's.
fn throw(roll: &Roll, faces: &mut VecDeque<Face>, generator: &mut Generator) -> Answer {
    let thrown = roll.dice.throw(generator).into_iter();
    Thrown(thrown.map(|face| faces.pop_front().unwrap_or(face)).collect()).into()
}

//! The legal answers that are put forward for one question.

use super::survey::{Seen, Survey};
use crate::{
    dice::Generator,
    engine::{Bystander, Game, Store},
    rulebook::Answer,
};
use rand::RngExt;

/// The most that are tried out for one question.
const MOST: usize = 16;

/// A deed that costs nothing is worth trying, though no imagined roll should come off. It is worth
/// more than standing guard, and less than getting nearer.
const BOLDNESS: i32 = 11;

pub struct Idea {
    pub answer: Answer,
    /// Its worth beyond what a trial shows.
    pub hunch: i32,
    pub is_tried: bool,
}

pub struct Ideas<'a> {
    game: &'a Game,
    all: Vec<Idea>,
}

impl<'a> Ideas<'a> {
    pub fn new(game: &'a Game) -> Self {
        Self { game, all: Vec::new() }
    }

    /// An answer to be judged by trying it.
    pub fn test(&mut self, answer: impl Into<Answer>) {
        self.lean(answer, 0);
    }

    pub fn test_each(&mut self, answers: impl IntoIterator<Item = impl Into<Answer>>) {
        for answer in answers {
            self.test(answer);
        }
    }

    /// An answer to be tried, with something added for what a trial cannot show.
    pub fn lean(&mut self, answer: impl Into<Answer>, hunch: i32) -> bool {
        self.add(Idea { answer: answer.into(), hunch, is_tried: true })
    }

    /// An answer that pays off too late for a trial to show, with what it is thought to be worth.
    pub fn guess(&mut self, answer: impl Into<Answer>, hunch: i32) -> bool {
        self.add(Idea { answer: answer.into(), hunch, is_tried: false })
    }

    /// One attack for each of the best few enemies that it can be made on.
    pub fn attack<A: Into<Answer>>(
        &mut self,
        survey: &Survey,
        most: usize,
        on: impl Fn(&Seen) -> Option<A>,
    ) {
        let world = self.game.world();
        let foes = survey.quarry().filter(|it| !world.has::<Bystander>(it.id));
        let attacks = foes.filter_map(|foe| Some((on(foe)?.into(), foe.appeal)));
        let mut made = 0;
        for (attack, appeal) in attacks {
            made += usize::from(self.lean(attack, BOLDNESS + appeal / 100));
            if made == most {
                break;
            }
        }
    }

    fn add(&mut self, idea: Idea) -> bool {
        let is_legal = idea.answer.check(self.game).is_ok();
        if is_legal && self.all.iter().all(|other| other.answer != idea.answer) {
            self.all.push(idea);
        }
        is_legal
    }

    /// Of too many to try, the first half are kept and the rest are drawn by lot.
    pub fn finish(self, generator: &mut Generator) -> Vec<Idea> {
        let (mut tried, guessed): (Vec<_>, Vec<_>) =
            self.all.into_iter().partition(|it| it.is_tried);
        while tried.len() > MOST {
            tried.remove(generator.random_range(MOST / 2..tried.len()));
        }
        tried.extend(guessed);
        tried
    }
}

//! Judges ideas by playing each out on the view, with imagined dice, as far as the next turn.

use super::{ideas::Idea, luck::Luck, scales::Scales, survey::Survey, systems};
use crate::{
    dice::Generator,
    engine::prelude::*,
    rulebook::{Answer, Bookmark},
};
use rand::RngExt;
use std::cmp::Reverse;

/// After so many samples of each, so many ideas go on, unless they trail the best by so much.
const HEATS: [(u16, usize, i32); 3] = [(3, 6, 250), (7, 3, 80), (13, 1, 0)];

/// Far past the rolls and questions that one deed leads to.
const MOST_STEPS: usize = 200;

/// What the rest of a turn is worth, after a useful deed that leaves it open.
const FOLLOW_UP: i32 = 60;
const USEFUL: i32 = 25;

#[derive(Clone, Copy, PartialEq)]
pub enum Aim {
    Win(Side),
    /// The referee's: that no side pulls far ahead.
    Suspense,
}

struct Runner {
    idea: Idea,
    gains: i32,
    samples: u16,
    /// More samples would show nothing new.
    is_settled: bool,
}

impl Runner {
    fn worth(&self) -> i32 {
        self.idea.hunch + self.gains / i32::from(self.samples.max(1))
    }
}

/// The best idea. Of equals, the first. `game` is left in disorder.
pub fn best(
    game: &mut Game,
    survey: &Survey,
    aim: Aim,
    ideas: Vec<Idea>,
    generator: &mut Generator,
) -> Option<Answer> {
    let runner = |idea: Idea| Runner { is_settled: !idea.is_tried, idea, gains: 0, samples: 0 };
    let mut runners: Vec<Runner> = ideas.into_iter().map(runner).collect();
    let mut trial = runners.iter().any(|it| !it.is_settled).then(|| Trial::new(game, survey, aim));
    let seed = generator.random();
    for (samples, places, margin) in HEATS {
        for runner in &mut runners {
            while let Some(trial) =
                trial.as_mut().filter(|_| !runner.is_settled && runner.samples < samples)
            {
                let mut luck = Luck::new(seed, runner.samples);
                runner.gains += trial.gain(&runner.idea.answer, &mut luck);
                runner.samples += 1;
                runner.is_settled = !luck.has_rolled();
            }
        }
        runners.sort_by_key(|it| Reverse(it.worth()));
        let least = runners.first()?.worth() - margin;
        runners.truncate(places);
        runners.retain(|it| it.worth() >= least);
        if runners.len() == 1 {
            break;
        }
    }
    runners.into_iter().next().map(|winner| winner.idea.answer)
}

struct Trial<'a> {
    game: &'a mut Game,
    survey: &'a Survey,
    aim: Aim,
    start: Bookmark,
    before: i32,
    is_turn: bool,
}

impl<'a> Trial<'a> {
    fn new(game: &'a mut Game, survey: &'a Survey, aim: Aim) -> Self {
        // With nothing to move the clock on, play stops as soon as the deed is done.
        let clockwork = game.world().all::<Proceedings>().next().map(|it| it.0);
        clockwork.into_iter().for_each(|id| game.world_mut().destroy(id));
        let (before, is_turn) = (judge(game, survey, aim), game.asked::<Turn>().is_some());
        Self { start: Bookmark::of(game), game, survey, aim, before, is_turn }
    }

    fn gain(&mut self, answer: &Answer, luck: &mut Luck) -> i32 {
        self.start.restore(self.game);
        let mut next = Some(answer.clone());
        for _ in 0..MOST_STEPS {
            if next.is_none_or(|answer| answer.give(self.game).is_err()) {
                break;
            }
            next = match self.game.asked::<Roll>() {
                Some(roll) => Some(Thrown(luck.throw(roll.dice)).into()),
                None if self.game.seat().is_none() || self.game.asked::<Turn>().is_some() => None,
                None => systems::habit(self.game, &mut luck.generator),
            };
        }
        let gain = judge(self.game, self.survey, self.aim) - self.before;
        let goes_on = self.is_turn && self.game.clock().turn_open && gain > USEFUL;
        gain + if goes_on { FOLLOW_UP } else { 0 }
    }
}

fn judge(game: &Game, survey: &Survey, aim: Aim) -> i32 {
    let scales = Scales::of(game.world(), survey);
    match aim {
        Aim::Win(side) => scales.lead(side),
        Aim::Suspense => -scales.gap(),
    }
}

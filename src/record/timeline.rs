//! A recorded game, laid out so that any point of it can be reached at once.

use super::{Record, Seating};
use crate::{
    engine::{Event, Game, Seat, Viewer},
    rulebook::Snapshot,
};

/// Answers between two kept positions, and so the most that a seek has to play.
const STRIDE: usize = 32;

/// A point of it is the number of answers given so far.
pub struct Timeline {
    /// The game played again, as far as the present rules go along with it.
    again: Record,
    kept: Vec<Snapshot>,
    /// At each point, the length of the log.
    told: Vec<usize>,
    is_whole: bool,
}

impl Timeline {
    pub fn of(record: &Record) -> Self {
        let mut again = record.beginning();
        let (mut kept, mut told) = (vec![Snapshot::of(&again.game)], vec![again.log.len()]);
        for answer in &record.answers {
            if again.take(answer.clone()).is_err() {
                break;
            }
            told.push(again.log.len());
            if again.answers.len().is_multiple_of(STRIDE) {
                kept.push(Snapshot::of(&again.game));
            }
        }
        let is_whole = again.answers.len() == record.answers.len()
            && again.game.clock() == record.game.clock();
        Self { again, kept, told, is_whole }
    }

    /// Whether it reaches the position that was saved. One played under other rules may not.
    pub fn is_whole(&self) -> bool {
        self.is_whole
    }

    /// The game at its last point.
    pub fn record(&self) -> &Record {
        &self.again
    }

    pub fn last(&self) -> usize {
        self.again.answers.len()
    }

    /// The log as it was at a point.
    pub fn log(&self, point: usize) -> &[Event] {
        &self.again.log[..self.told[point.min(self.last())]]
    }

    /// What the answer that led to a point added to the log.
    pub fn news(&self, point: usize) -> &[Event] {
        &self.log(point)[point.checked_sub(1).map_or(0, |before| self.log(before).len())..]
    }

    /// The first point, the last, and those at which this viewer learns something.
    pub fn stops(&self, viewer: Viewer) -> Vec<usize> {
        let tells = |point| self.news(point).iter().any(|it| it.audience.includes(viewer));
        (0..=self.last()).filter(|&it| it == 0 || it == self.last() || tells(it)).collect()
    }

    /// Makes `game`, one of the same scenario, hold the whole truth at a point.
    pub fn seek(&self, point: usize, game: &mut Game) {
        let point = point.min(self.last());
        self.kept[point / STRIDE].restore(game);
        for answer in &self.again.answers[point - point % STRIDE..point] {
            // It was accepted in this very position.
            answer.clone().give(game).ok();
        }
        let chronicle = game.chronicle();
        (chronicle.events, chronicle.irrevocable) = (Vec::new(), false);
    }

    /// A new game that goes on from a point. With a `seed`, the dice to come are new ones.
    pub fn take_over(&self, point: usize, seating: Seating, seed: Option<u64>) -> Record {
        let mut record = self.again.beginning();
        let answers = self.again.answers[..point.min(self.last())].to_vec();
        self.seek(point, &mut record.game);
        record.resume(answers, self.log(point).to_vec());
        record.seed = seed.unwrap_or(record.seed);
        // Who is on the board was settled when the game began.
        if seating.playing() == record.seating.playing() {
            record.seating = seating;
        }
        record
    }
}

impl Record {
    /// Whose eyes a replay or an export uses unless told otherwise. A game that is still going keeps
    /// its secrets from the people who play it.
    pub fn safe_viewer(&self) -> Viewer {
        match self.seating.people().collect::<Vec<_>>()[..] {
            _ if self.game.seat().is_none() => Viewer::Seat(Seat::Referee),
            [only] => Viewer::Seat(only),
            _ => Viewer::Onlooker,
        }
    }
}

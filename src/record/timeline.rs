//! A recorded game, laid out so that any point of it can be reached at once.

use super::{Record, Seating, Struck};
use crate::{
    engine::{Event, Game, Seat, Viewer},
    rulebook::{Answer, Overrule, Past, Snapshot},
};

/// Answers between two kept positions, and so the most that a seek has to play.
const STRIDE: usize = 32;

/// A point of it is the number of answers given so far.
pub struct Timeline {
    /// The game played again, as far as the present rules go along with it.
    again: Record,
    /// The earliest point that it holds.
    first: usize,
    kept: Vec<Snapshot>,
    /// At each point from the first, the length of the log.
    told: Vec<usize>,
    is_whole: bool,
}

impl Timeline {
    /// From the beginning.
    pub fn of(record: &Record) -> Self {
        Self::playing(record.beginning(), record)
    }

    /// Up to the present position. For a save from other rules, that is from where it was loaded.
    pub fn to_present(record: &Record) -> Self {
        let whole = Self::of(record);
        let Some((answers, past)) = record.resumed.as_ref().filter(|_| !whole.is_whole) else {
            return whole;
        };
        let mut again = record.beginning();
        past.position.restore(&mut again.game);
        again.resume(record.answers[..*answers].to_vec(), record.log[..past.told].to_vec());
        Self::playing(again, record)
    }

    fn playing(mut again: Record, record: &Record) -> Self {
        let first = again.answers.len();
        let (mut kept, mut told) = (vec![Snapshot::of(&again.game)], vec![again.log.len()]);
        for answer in &record.answers[first..] {
            if again.take(answer.clone()).is_err() {
                break;
            }
            told.push(again.log.len());
            if (again.answers.len() - first).is_multiple_of(STRIDE) {
                kept.push(Snapshot::of(&again.game));
            }
        }
        let end = |it: &Record| (it.answers.len(), it.log.len(), Snapshot::of(&it.game));
        Self { is_whole: end(&again) == end(record), again, first, kept, told }
    }

    /// Whether it reaches the position that was saved. One played under other rules may not.
    pub fn is_whole(&self) -> bool {
        self.is_whole
    }

    /// The game at its last point.
    pub fn record(&self) -> &Record {
        &self.again
    }

    pub fn first(&self) -> usize {
        self.first
    }

    pub fn last(&self) -> usize {
        self.again.answers.len()
    }

    /// The log as it was at a point.
    pub fn log(&self, point: usize) -> &[Event] {
        &self.again.log[..self.told[point.clamp(self.first, self.last()) - self.first]]
    }

    /// What the answer that led to a point added to the log.
    pub fn news(&self, point: usize) -> &[Event] {
        &self.log(point)[point.checked_sub(1).map_or(0, |before| self.log(before).len())..]
    }

    /// The first point, the last, and those at which this viewer learns something.
    pub fn stops(&self, viewer: Viewer) -> Vec<usize> {
        let tells = |point| self.news(point).iter().any(|it| it.audience.includes(viewer));
        (self.first..=self.last())
            .filter(|&it| it == self.first || it == self.last() || tells(it))
            .collect()
    }

    /// Makes `game`, one of the same scenario, hold the whole truth at a point.
    pub fn seek(&self, point: usize, game: &mut Game) {
        let point = point.clamp(self.first, self.last());
        self.kept[(point - self.first) / STRIDE].restore(game);
        for answer in &self.again.answers[point - (point - self.first) % STRIDE..point] {
            // It was accepted in this very position.
            answer.clone().give(game).ok();
        }
        let chronicle = game.chronicle();
        (chronicle.events, chronicle.irrevocable) = (Vec::new(), false);
    }

    /// A point, as the referee's overrides name it.
    pub fn past(&self, point: usize) -> Past {
        let mut game = self.again.scenario.rules().finish();
        self.seek(point, &mut game);
        Past::of(&game, self.log(point).len())
    }

    /// Each answer that still stands and told this viewer something, the last first: the point just
    /// before it, and what it told.
    pub fn deeds(&self, viewer: Viewer) -> Vec<(usize, Vec<&Event>)> {
        let struck = Struck::of(&self.again.log);
        let deed = |before: usize| {
            let news = (self.log(before).len()..).zip(self.news(before + 1));
            let seen = news.filter(|it| it.1.audience.includes(viewer) && !struck.has(it.0));
            (before, seen.map(|it| it.1).collect::<Vec<_>>())
        };
        (self.first..self.last()).rev().map(deed).filter(|it| !it.1.is_empty()).collect()
    }

    /// The point that an answer's dice were asked for at, if it gave any.
    pub fn roll(&self, before: usize) -> Option<Past> {
        match self.again.answers.get(before)? {
            Answer::Overrule(it) => match &**it {
                Overrule::SetDice(past, _) => past.clone().or_else(|| Some(self.past(before))),
                _ => None,
            },
            answer => answer.is_dice().then(|| self.past(before)),
        }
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

//! Casting again and again in one World.

use super::{Exact, Experiment, Outcome, Seen};
use crate::{dice::Stream, engine::Refusal, practice::Board, rulebook::Snapshot};
use std::collections::BTreeMap;

/// A practice board that is set up afresh for each cast.
pub struct Bench {
    experiment: Experiment,
    board: Board,
    opening: Snapshot,
    pub observed: Observed,
    pub last: Option<Seen>,
}

/// The sums over some casts.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Observed {
    pub casts: u64,
    outcomes: BTreeMap<i32, u64>,
    lands: u64,
    harm: i64,
    costs: Vec<i64>,
}

impl Bench {
    pub fn new(experiment: &Experiment) -> Result<Self, Refusal> {
        let board = experiment.subject().open()?;
        let (opening, observed) = (Snapshot::of(&board.game), Observed::default());
        Ok(Self { experiment: experiment.clone(), board, opening, observed, last: None })
    }

    /// As the last cast left it.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Casts once more. The nth cast from one seed always has the same dice.
    pub fn cast(&mut self, seed: u64) -> Result<(), Refusal> {
        self.opening.restore(&mut self.board.game);
        let sums = &mut self.observed;
        let seed = Stream::Runs.seed(seed, sums.casts);
        let seen = self.experiment.subject().observe(&mut self.board, seed)?;
        sums.casts += 1;
        *sums.outcomes.entry(seen.key).or_default() += 1;
        sums.lands += u64::from(seen.lands);
        sums.harm += i64::from(seen.harm);
        sums.costs.resize(seen.costs.len(), 0);
        sums.costs.iter_mut().zip(&seen.costs).for_each(|(sum, &cost)| *sum += i64::from(cost));
        self.last = Some(seen);
        Ok(())
    }
}

impl Observed {
    /// The frequencies and averages, in the shape of the odds that they are held against.
    pub fn beside(&self, exact: &Exact) -> Option<Exact> {
        let mean = |sum: f64| sum / self.casts as f64;
        let outcome = |it: &Outcome| {
            let count = self.outcomes.get(&it.key).copied().unwrap_or(0);
            Outcome { chance: mean(count as f64), ..it.clone() }
        };
        (self.casts > 0).then(|| Exact {
            outcomes: exact.outcomes.iter().map(outcome).collect(),
            lands: mean(self.lands as f64),
            harm: mean(self.harm as f64),
            costs: self.costs.iter().map(|&sum| mean(sum as f64)).collect(),
        })
    }
}

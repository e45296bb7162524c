//! Plays a scenario out many times, on many threads, and sums up what came of it.
//!
//! ```
//! use hexcast::{content, record::{Player, Seating}, simulation::Simulation};
//!
//! let scenario = content::built_in("duel").unwrap();
//! let seating = Seating::all(&scenario, Player::Random);
//! let simulation = Simulation { scenario, seating, runs: 4, seed: 1, threads: None };
//! let summary = simulation.run(|| true).unwrap();
//! assert_eq!(summary.wins.iter().sum::<u32>() + summary.draws, 4);
//! ```

mod census;
mod summary;

pub use census::{Class, Kind};
pub use summary::{Share, Summary};

use crate::{
    content::Scenario,
    dice::Stream,
    engine::{Outcome, Refusal, ensure, refuse},
    record::{Record, Seating},
};
use rayon::prelude::*;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

/// Far more rolls and questions than any one turn takes.
const MOST_IN_A_TURN: u32 = 100_000;

pub struct Simulation {
    pub scenario: Scenario,
    /// With no person in it.
    pub seating: Seating,
    pub runs: u32,
    /// A run depends on this and its number alone.
    pub seed: u64,
    /// All cores, if none is given.
    pub threads: Option<usize>,
}

impl Simulation {
    /// `goes_on` is called after each run, on any thread. Once it returns false no more are begun,
    /// and the summary is of those that were played. A run that cannot go on is an error.
    pub fn run(&self, goes_on: impl Fn() -> bool + Sync) -> Result<Summary, Refusal> {
        self.seating.check()?;
        let pool = rayon::ThreadPoolBuilder::new().num_threads(self.threads.unwrap_or(0)).build();
        let pool = pool.map_err(|error| refuse!("The threads could not start: {error}"))?;
        let stopped = AtomicBool::new(false);
        let play = |record: &mut Record, run| {
            let summary = self.play(record, run, false);
            stopped.fetch_or(!goes_on(), Relaxed);
            summary
        };
        let runs = (0..self.runs).into_par_iter().filter(|_| !stopped.load(Relaxed));
        let summaries = runs.map_init(|| self.table(), play);
        let summary =
            pool.install(|| summaries.try_reduce(Summary::default, |a, b| Ok(a.plus(b))))?;
        Ok(summary.plus(Summary::blank(&self.scenario)))
    }

    /// One of the runs, with its log.
    pub fn narrate(&self, run: u32) -> Result<Record, Refusal> {
        let mut record = self.table();
        self.play(&mut record, run, true).map(|_| record)
    }

    fn table(&self) -> Record {
        Record::new(self.scenario.clone(), self.seating.clone(), self.seed)
    }

    fn play(&self, record: &mut Record, run: u32, narrated: bool) -> Result<Summary, Refusal> {
        record.restart(Stream::Runs.seed(self.seed, run.into()), narrated);
        let mut summary = Summary { runs: 1, ..Summary::default() };
        let (mut turn, mut answers) = (record.game().clock().now, 0);
        while record.game().seat().is_some() {
            let stuck = |record: &Record, why: &str| {
                let asked = record.game().prompt().unwrap_or_default();
                refuse!("Run {run} of seed {} stopped at “{asked}”: {why}", self.seed)
            };
            let answer = record.automatic().ok_or_else(|| stuck(record, "it has no answer."))?;
            if let Some(kind) = census::notice(record.game(), &answer) {
                *summary.kinds.entry(kind).or_default() += 1;
            }
            record.take(answer).map_err(|refusal| stuck(record, &refusal.0))?;
            let now = record.game().clock().now;
            answers = if std::mem::replace(&mut turn, now) == now { answers + 1 } else { 0 };
            ensure!(answers < MOST_IN_A_TURN, "{}", stuck(record, "the turn does not end."));
        }
        let clock = record.game().clock();
        match clock.outcome().ok_or_else(|| refuse!("Run {run} ended with no outcome."))? {
            Outcome::Won(side) => summary.wins[usize::from(side.0)] = 1,
            Outcome::NobodyLeft => summary.draws = 1,
            Outcome::OutOfTime => (summary.draws, summary.out_of_time) = (1, 1),
        }
        summary.lengths.insert(clock.now.round(), 1);
        Ok(Summary { decisions: record.decisions(), checksum: record.checksum(), ..summary })
    }
}

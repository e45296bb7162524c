use super::{Failure, Report, files::guard, open};
use crate::{
    content::Faults,
    dice::Stream,
    engine::{MAX_SIDES, Outcome, Refusal, refuse},
    record::{self, Opened, Player, Record, Seating},
};
use indicatif::ProgressBar;
use rayon::prelude::*;
use serde_json::json;
use std::{path::PathBuf, time::Instant};

#[derive(clap::Args)]
pub(super) struct Options {
    #[arg(value_name = "ID|FILE")]
    source: PathBuf,
    #[arg(long, default_value_t = 1000, value_parser = clap::value_parser!(u32).range(1..=100_000_000))]
    runs: u32,
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// One for all sides, or one per side
    #[arg(long, value_delimiter = ',', default_value = "random")]
    policy: Vec<Policy>,
    /// All cores if left out. The results do not depend on it
    #[arg(long, value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
    /// Keep the first run as a save
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Policy {
    /// Any legal answer. It never concedes, and passes only when it must
    Random,
}

/// Sums, so that the order of the runs does not matter.
#[derive(Clone, Copy, Default)]
struct Totals {
    wins: [u32; MAX_SIDES],
    draws: u32,
    decisions: u64,
    rounds: u64,
    checksum: u64,
}

impl Totals {
    fn of(record: &Record) -> Result<Self, Refusal> {
        let clock = record.game().clock();
        let (decisions, rounds) = (record.decisions(), clock.now.round().into());
        let mut totals = Self { decisions, rounds, checksum: record.checksum(), ..Self::default() };
        match clock
            .outcome()
            .ok_or_else(|| refuse!("A run stopped at a question with no answer."))?
        {
            Outcome::Won(side) => totals.wins[usize::from(side.0)] = 1,
            Outcome::NobodyLeft | Outcome::OutOfTime => totals.draws = 1,
        }
        Ok(totals)
    }

    fn plus(self, other: Self) -> Self {
        Self {
            wins: std::array::from_fn(|side| self.wins[side] + other.wins[side]),
            draws: self.draws + other.draws,
            decisions: self.decisions + other.decisions,
            rounds: self.rounds + other.rounds,
            checksum: self.checksum.wrapping_add(other.checksum),
        }
    }
}

pub(super) fn run(options: &Options) -> Result<Report, Failure> {
    let &Options { runs, seed, .. } = options;
    let Opened::Scenario(scenario) = open(&options.source)? else {
        return Err(
            Faults::one(options.source.display(), None, "is a save: give a scenario").into()
        );
    };
    let sides = scenario.sides.len();
    if ![1, sides].contains(&options.policy.len()) {
        return Err(Failure::Usage(format!(
            "--policy takes one policy, or one for each of the {sides} sides."
        )));
    }
    let fresh = || Record::new(scenario.clone(), Seating::all(&scenario, Player::Random), seed);
    let play = |record: &mut Record, run: u32, narrated: bool| {
        record.restart(Stream::Runs.seed(seed, run.into()), narrated);
        while record.advance() {}
    };
    if let Some(path) = &options.save {
        guard(path, record::is_save)?;
        let mut first = fresh();
        play(&mut first, 0, true);
        first.save(path)?;
    }

    let (started, progress) = (Instant::now(), ProgressBar::new(runs.into()));
    let pool =
        rayon::ThreadPoolBuilder::new().num_threads(options.threads.map_or(0, usize::from)).build();
    let totals =
        pool.map_err(|error| refuse!("The threads could not start: {error}"))?.install(|| {
            let each = (0..runs).into_par_iter().map_init(fresh, |record, run| {
                play(record, run, false);
                progress.inc(1);
                Totals::of(record)
            });
            each.try_reduce(Totals::default, |a, b| Ok(a.plus(b)))
        })?;
    progress.finish_and_clear();

    let Totals { wins, draws, decisions, rounds, checksum } = totals;
    let (seconds, checksum) = (started.elapsed().as_secs_f64(), format!("{checksum:016x}"));
    let mean_rounds = rounds as f64 / f64::from(runs);
    let mut text = format!("{}: {runs} runs\n", scenario.title);
    let names = scenario.sides.iter().map(|side| &*side.name);
    for (name, count) in names.zip(wins).chain([("Draws", draws)]) {
        text += &format!(
            "  {name:<24}{count:>9}  {:5.1}%\n",
            100.0 * f64::from(count) / f64::from(runs)
        );
    }
    text += &format!(
        "{mean_rounds:.1} rounds a run; {decisions} decisions in {seconds:.2} s; checksum {checksum}"
    );
    let json = json!({
        "runs": runs, "wins": wins[..sides], "draws": draws, "decisions": decisions,
        "mean_rounds": mean_rounds, "seconds": seconds, "checksum": checksum,
    });
    Ok(Report::new(text, json))
}

use super::{Failure, Report, files::guard, open};
use crate::{
    content::{Faults, Scenario},
    engine::listed,
    record::{self, Opened, Player, Seating},
    simulation::{Class, Share, Simulation, Summary},
};
use indicatif::{ProgressBar, ProgressStyle};
use serde_json::{Map, Value, json};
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
    #[arg(long, value_delimiter = ',', default_value = "ai")]
    policy: Vec<Policy>,
    /// Who rules on mishaps and compels
    #[arg(long, default_value = "tables")]
    referee: Referee,
    /// All cores if left out. The results do not depend on it
    #[arg(long, value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
    /// Keep the first run as a save
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Policy {
    /// The computer player
    Ai,
    /// Any legal answer. It never concedes, and passes only when it must
    Random,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Referee {
    /// The tables, which favour nobody
    Tables,
    /// The computer, which leans towards a close contest
    Ai,
}

impl Options {
    fn seating(&self, scenario: &Scenario) -> Result<Seating, Failure> {
        let sides = scenario.sides.len();
        if ![1, sides].contains(&self.policy.len()) {
            return Err(Failure::Usage(format!(
                "--policy takes one policy, or one for each of the {sides} sides."
            )));
        }
        let player = |policy: &Policy| match policy {
            Policy::Ai => Some(Player::Computer),
            Policy::Random => Some(Player::Random),
        };
        let referee = match self.referee {
            Referee::Tables => Player::Tables,
            Referee::Ai => Player::Computer,
        };
        let sides = self.policy.iter().cycle().take(sides).map(player).collect();
        Ok(Seating { sides, referee, ..Seating::all(scenario, Player::Computer) })
    }
}

pub(super) fn run(options: &Options) -> Result<Report, Failure> {
    let &Options { runs, seed, threads, .. } = options;
    let Opened::Scenario(scenario) = open(&options.source)? else {
        return Err(
            Faults::one(options.source.display(), None, "is a save: give a scenario").into()
        );
    };
    let (seating, threads) = (options.seating(&scenario)?, threads.map(usize::from));
    let simulation = Simulation { scenario, seating, runs, seed, threads };
    if let Some(path) = &options.save {
        guard(path, record::is_save)?;
        simulation.narrate(0)?.save(path)?;
    }

    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} runs, {eta} left");
    let progress =
        ProgressBar::new(runs.into()).with_style(style.unwrap_or(ProgressStyle::default_bar()));
    let started = Instant::now();
    let summary = simulation.run(|| {
        progress.inc(1);
        true
    });
    progress.finish_and_clear();
    let (scenario, summary, seconds) =
        (&simulation.scenario, summary?, started.elapsed().as_secs_f64());
    Ok(Report::new(in_words(scenario, &summary, seconds), in_json(scenario, &summary, seconds)))
}

fn in_words(scenario: &Scenario, summary: &Summary, seconds: f64) -> String {
    let &Summary { runs, wins, draws, out_of_time, decisions, checksum, .. } = summary;
    let names = scenario.sides.iter().map(|side| &*side.name);
    let width = names.clone().map(|name| name.chars().count()).fold(20, usize::max);
    let mut lines = vec![
        format!("{}: {runs} runs\n", scenario.title),
        format!("  {:width$}{:>9}{:>9}   95% interval", "", "Wins", "Share"),
    ];
    for (name, count) in names.zip(wins).chain([("Draws", draws), ("  out of time", out_of_time)]) {
        let Share { share, low, high } = summary.share(count);
        let [share, low, high] = [share, low, high].map(|it| 100.0 * it);
        lines.push(format!("  {name:width$}{count:>9}{share:>8.1}%   {low:.1} to {high:.1}%"));
    }
    let ([least, median, most], mean) =
        ([0, 50, 100].map(|it| summary.over_by(it)), summary.mean_rounds());
    lines.push(format!("\n  Rounds: mean {mean:.1}, median {median}, from {least} to {most}"));

    let systems = summary.systems();
    if !systems.is_empty() {
        lines.push(format!(
            "\n  {:width$}{:>9}{:>9}   Kinds reached",
            "In each run", "Casts", "Mishaps"
        ));
    }
    for system in systems {
        let [casts, mishaps] =
            [Class::Cast, Class::Mishap].map(|it| summary.each(summary.total(system, it)));
        let reached = CLASSES.into_iter().filter_map(|(class, word)| {
            let (all, seen) = (
                summary.counts(system, class).count(),
                summary.counts(system, class).filter(|it| it.1 > 0),
            );
            (all > 0).then(|| format!("{} of {all} {word}", seen.count()))
        });
        lines.push(format!("  {system:width$}{casts:>9.1}{mishaps:>9.1}   {}", listed(reached)));
    }
    lines.push(format!("\n{decisions} decisions in {seconds:.2} s; checksum {checksum:016x}"));
    lines.join("\n")
}

const CLASSES: [(Class, &str); 3] =
    [(Class::Cast, "casts"), (Class::Mishap, "mishaps"), (Class::Upshot, "upshots")];

fn in_json(scenario: &Scenario, summary: &Summary, seconds: f64) -> Value {
    let wins = &summary.wins[..scenario.sides.len()];
    let interval = |&count: &u32| [summary.share(count).low, summary.share(count).high];
    let system = |id: &str| {
        let kinds = CLASSES.map(|(class, word)| {
            let counts =
                summary.counts(id, class).map(|(name, count)| (name.to_owned(), count.into()));
            (word.to_owned(), Value::Object(counts.collect()))
        });
        let [casts, mishaps] = [Class::Cast, Class::Mishap].map(|it| summary.total(id, it));
        (id.to_owned(), json!({"casts": casts, "mishaps": mishaps, "kinds": Map::from_iter(kinds)}))
    };
    json!({
        "runs": summary.runs, "wins": wins, "win_intervals": wins.iter().map(interval).collect::<Vec<_>>(),
        "draws": summary.draws, "draw_interval": interval(&summary.draws), "out_of_time": summary.out_of_time,
        "decisions": summary.decisions, "mean_rounds": summary.mean_rounds(),
        "median_rounds": summary.over_by(50), "rounds": summary.lengths,
        "systems": summary.systems().into_iter().map(system).collect::<Map<_, _>>(),
        "seconds": seconds, "checksum": format!("{:016x}", summary.checksum),
    })
}

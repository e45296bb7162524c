//! The command line. Exit 0: done. 1: refused, with the cause. 2: wrong usage.

mod files;
mod practice;
mod simulate;

use crate::{
    content::{self, Faults},
    engine::Refusal,
    record::{self, Opened},
};
use clap::{Parser, Subcommand};
use std::{
    io::Write,
    path::{Path, PathBuf},
    process::ExitCode,
};

/// A tabletop game on a hex map. With no command, it opens the start screen.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    /// Print one JSON object instead of text
    #[arg(long, global = true)]
    json: bool,
}

#[derive(Subcommand)]
enum Command {
    /// Open a built-in scenario, a scenario file or a save
    Play {
        #[arg(value_name = "ID|FILE")]
        source: PathBuf,
        /// Fixes the dice of a new game. A save keeps its own
        #[arg(long)]
        seed: Option<u64>,
    },
    /// List the built-in scenarios
    Scenarios,
    /// Write a built-in scenario as one editable file
    Export { id: String, file: PathBuf },
    /// Report each fault in scenario files or saves
    Check {
        #[arg(required = true)]
        files: Vec<PathBuf>,
    },
    /// Play a scenario out many times
    Simulate(simulate::Options),
    /// Replay a save and tell its story
    Replay { file: PathBuf },
    /// Cast one spell on a practice board and show the working
    Cast {
        #[command(subcommand)]
        system: practice::System,
        /// Faces for the rolls, in order. Fate dice are -, 0 and +
        #[arg(
            long,
            global = true,
            value_name = "FACES",
            value_delimiter = ',',
            allow_hyphen_values = true
        )]
        dice: Vec<String>,
        /// Fixes the dice that --dice does not give
        #[arg(long, global = true)]
        seed: Option<u64>,
    },
    /// The exact chances of a cast
    Odds {
        #[command(subcommand)]
        system: practice::System,
    },
}

/// One result, for people and for programs.
struct Report {
    text: String,
    json: serde_json::Value,
    /// What makes the exit status 1 although there is a report.
    faults: Option<Faults>,
}

impl Report {
    fn new(text: String, json: serde_json::Value) -> Self {
        Self { text, json, faults: None }
    }
}

#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error(transparent)]
    File(#[from] Faults),
    #[error(transparent)]
    Rules(#[from] Refusal),
    #[error("{0}")]
    Usage(String),
    #[error(
        "hexcast cannot open a window: {0}.\n\
         These commands need none: scenarios, export, check, simulate, replay, cast, odds. See `hexcast --help`."
    )]
    NoWindow(String),
}

pub fn run() -> ExitCode {
    let Arguments { command, json } = Arguments::parse();
    let printed = execute(command).and_then(|report| {
        let Some(report) = report else { return Ok(()) };
        let output = if json { report.json.to_string() } else { report.text };
        if !output.is_empty() {
            // A reader that has closed the pipe wants no more, and no complaint either.
            writeln!(std::io::stdout(), "{output}").ok();
        }
        report.faults.map_or(Ok(()), |faults| Err(faults.into()))
    });
    match printed {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => {
            eprintln!("{failure}");
            ExitCode::from(if matches!(failure, Failure::Usage(_)) { 2 } else { 1 })
        }
    }
}

fn execute(command: Option<Command>) -> Result<Option<Report>, Failure> {
    Ok(Some(match command {
        None => return window(None, None).map(|()| None),
        Some(Command::Play { source, seed }) => {
            return window(Some((open(&source)?, source)), seed).map(|()| None);
        }
        Some(Command::Scenarios) => files::scenarios()?,
        Some(Command::Export { id, file }) => files::export(&id, &file)?,
        Some(Command::Check { files }) => files::check(&files),
        Some(Command::Simulate(options)) => simulate::run(&options)?,
        Some(Command::Replay { file }) => files::replay(&file)?,
        Some(Command::Cast { system, dice, seed }) => {
            system.cast(&dice, seed.unwrap_or_else(rand::random))?
        }
        Some(Command::Odds { system }) => system.odds()?,
    }))
}

/// A built-in id wins over a file of the same name, which `./name` still reaches.
fn open(source: &Path) -> Result<Opened, Faults> {
    let name = source.to_string_lossy();
    let is_built_in = content::SCENARIOS.iter().any(|entry| entry.0 == name);
    if is_built_in || !(source.exists() || name.contains(['.', '/', '\\'])) {
        content::built_in(&name).map(Opened::Scenario)
    } else {
        record::open(source)
    }
}

#[cfg(feature = "gui")]
fn window(opened: Option<(Opened, PathBuf)>, seed: Option<u64>) -> Result<(), Failure> {
    crate::app::run(opened, seed).map_err(Failure::NoWindow)
}

#[cfg(not(feature = "gui"))]
fn window(_: Option<(Opened, PathBuf)>, _: Option<u64>) -> Result<(), Failure> {
    Err(Failure::NoWindow("this build has no display, as it lacks the `gui` feature".into()))
}

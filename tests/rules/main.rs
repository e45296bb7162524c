//! The rules, the files and the command line, tested through the game's own systems.

#![allow(clippy::unwrap_used, clippy::expect_used, reason = "a helper fails its test by panicking")]

mod battlemaps;
mod built_in;
mod cli;
mod computer;
mod documents;
mod durability;
mod ether;
mod evocation;
mod exchange;
mod faith;
mod fate;
mod goals;
mod hero;
mod kept;
mod laboratory;
mod other_systems;
mod overruling;
mod percentile;
mod random_games;
mod real_dice;
mod reference;
mod released;
mod replays;
mod saves;
mod scenarios;
mod secrets;
mod simulation;
mod skirmish;
mod support;
mod tidy;
mod typed;
mod undo;

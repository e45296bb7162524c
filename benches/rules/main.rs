//! What the rules cost: `cargo bench --no-default-features`.

#![allow(clippy::unwrap_used, reason = "a benchmark that cannot be set up should stop")]

mod field;
mod odds;
mod scale;

use divan::{Bencher, black_box};
use hexcast::{
    content,
    laboratory::{Bench, Experiment},
    record::{Player, Record, Seating, Timeline},
};

fn main() {
    divan::main();
}

fn ids() -> impl Iterator<Item = &'static str> {
    content::SCENARIOS.iter().map(|entry| entry.0)
}

fn new_game(id: &str) -> Record {
    let scenario = content::built_in(id).unwrap();
    Record::new(scenario.clone(), Seating::all(&scenario, Player::Random), 0)
}

/// A save is at its largest here, with every answer and the whole log.
fn finished_game(id: &str) -> Record {
    let mut record = new_game(id);
    while record.advance() {}
    record
}

/// One choice with the dice that lead to it, as `simulate` plays. Each sample spans many games.
#[divan::bench(args = ids(), sample_size = 2000, sample_count = 20)]
fn random_decision(bencher: Bencher, id: &str) {
    decide(bencher, new_game(id));
}

fn decide(bencher: Bencher, mut record: Record) {
    let mut seed = 0;
    record.restart(seed, false);
    bencher.bench_local(|| {
        loop {
            let before = record.decisions();
            if !record.advance() {
                seed += 1;
                record.restart(seed, false);
            } else if record.decisions() > before {
                break;
            }
        }
    });
}

/// A choice of the computer's, with the dice that lead to it. Each sample is one, so that the median
/// and the slowest can be read.
#[divan::bench(args = ids(), sample_size = 1, sample_count = 300)]
fn computer_decision(bencher: Bencher, id: &str) {
    let scenario = content::built_in(id).unwrap();
    decide(bencher, Record::new(scenario.clone(), Seating::all(&scenario, Player::Computer), 0));
}

const SYSTEMS: [&str; 5] = ["Invocation", "Improvised", "Ether", "Faith", "Evocation"];

fn experiment(system: &str) -> Experiment {
    let all = hexcast::laboratory::stock_casters().into_iter();
    all.map(|it| it.1).find(|it| it.words().system == system).unwrap()
}

/// The laboratory's odds of one cast with nothing cached: its board is built, and then its
/// outcomes, harm and costs are worked out.
#[divan::bench(args = SYSTEMS)]
fn exact_odds(bencher: Bencher, system: &str) {
    let experiment = experiment(system);
    bencher.bench_local(|| black_box(&experiment).exact().unwrap());
}

/// The same at every power: all that the laboratory does when a figure is changed.
#[divan::bench(args = SYSTEMS, sample_count = 20)]
fn odds_across_powers(bencher: Bencher, system: &str) {
    let experiment = experiment(system);
    bencher.bench_local(|| black_box(&experiment).across_powers());
}

/// One cast through the game's systems, log and all, in a World that is used again.
#[divan::bench(args = SYSTEMS, sample_size = 1000, sample_count = 20)]
fn practice_cast(bencher: Bencher, system: &str) {
    let mut bench = Bench::new(&experiment(system)).unwrap();
    bencher.bench_local(|| bench.cast(0).unwrap());
}

/// To text: the disk is left out.
#[divan::bench(args = ids())]
fn save(bencher: Bencher, id: &str) {
    let record = finished_game(id);
    bencher.bench_local(|| record.to_text().unwrap());
}

/// From text, into a fresh World.
#[divan::bench(args = ids())]
fn load(bencher: Bencher, id: &str) {
    let text = finished_game(id).to_text().unwrap();
    bencher.bench_local(|| Record::from_text(id, black_box(&text)).unwrap());
}

/// Playing a whole game again, as a replay does when it opens.
#[divan::bench(args = ids(), sample_count = 20)]
fn open_replay(bencher: Bencher, id: &str) {
    let record = finished_game(id);
    bencher.bench_local(|| Timeline::of(black_box(&record)));
}

/// One jump of a replay's slider, to each point in turn.
#[divan::bench(args = ids())]
fn scrub(bencher: Bencher, id: &str) {
    let record = finished_game(id);
    let (timeline, mut game) = (Timeline::of(&record), record.scenario().rules().finish());
    let mut points = (0..=timeline.last()).rev().cycle();
    bencher.bench_local(|| timeline.seek(points.next().unwrap(), &mut game));
}

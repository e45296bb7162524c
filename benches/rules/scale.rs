//! Ten times the map with its figures, and ten times the length of the game.

use crate::field::{GAMES, field, played};
use divan::{Bencher, black_box};
use hexcast::{content::Scenario, record::Record};

const FIGURES: [usize; 2] = [50, 500];

/// Each sample has another seed.
fn play(bencher: Bencher, scenario: &Scenario) {
    let (mut record, mut seeds) = (played(scenario), 1..);
    bencher.bench_local(|| {
        record.restart(seeds.next().unwrap(), false);
        while record.advance() {}
    });
}

#[divan::bench(args = FIGURES, sample_count = 50)]
fn a_round(bencher: Bencher, figures: usize) {
    play(bencher, &field(figures, 1, false));
}

#[divan::bench(args = FIGURES, sample_count = 50)]
fn a_round_among_walls(bencher: Bencher, figures: usize) {
    play(bencher, &field(figures, 1, true));
}

#[divan::bench(args = FIGURES, sample_count = 10)]
fn ten_rounds(bencher: Bencher, figures: usize) {
    play(bencher, &field(figures, 10, false));
}

#[divan::bench(args = GAMES, sample_count = 10)]
fn save(bencher: Bencher, (figures, rounds): (usize, u32)) {
    let record = played(&field(figures, rounds, false));
    bencher.bench_local(|| record.to_text().unwrap());
}

#[divan::bench(args = GAMES, sample_count = 10)]
fn load(bencher: Bencher, (figures, rounds): (usize, u32)) {
    let text = played(&field(figures, rounds, false)).to_text().unwrap();
    bencher.bench_local(|| Record::from_text("field", black_box(&text)).unwrap());
}

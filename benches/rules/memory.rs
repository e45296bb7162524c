//! How memory grows with a game: `cargo bench --no-default-features --bench memory`. The peak is under
//! "max alloc". Counting slows every allocation, so this is a program apart from the timed benchmarks.

#![allow(clippy::unwrap_used, reason = "a benchmark that cannot be set up should stop")]

mod field;

use divan::{AllocProfiler, Bencher};
use field::{GAMES, field, played};
use hexcast::record::Record;

#[global_allocator]
static ALLOCATOR: AllocProfiler = AllocProfiler::system();

fn main() {
    divan::main();
}

/// The World, the answers and the log, and all that playing needs besides.
#[divan::bench(args = GAMES, sample_count = 1, sample_size = 1)]
fn play(bencher: Bencher, (figures, rounds): (usize, u32)) {
    let scenario = field(figures, rounds, false);
    bencher.bench_local(|| played(&scenario));
}

#[divan::bench(args = GAMES, sample_count = 1, sample_size = 1)]
fn save(bencher: Bencher, (figures, rounds): (usize, u32)) {
    let record = played(&field(figures, rounds, false));
    bencher.bench_local(|| record.to_text().unwrap());
}

#[divan::bench(args = GAMES, sample_count = 1, sample_size = 1)]
fn load(bencher: Bencher, (figures, rounds): (usize, u32)) {
    let text = played(&field(figures, rounds, false)).to_text().unwrap();
    bencher.bench_local(|| Record::from_text("field", &text).unwrap());
}

//! Ten times the map with its figures, and ten times the length of the game.

use divan::{Bencher, black_box};
use hexcast::{
    board::Hex,
    content::{self, Scenario},
    dice::Stream,
    record::{Player, Record, Seating},
};
use rand::{RngExt, seq::SliceRandom};

const FIGURES: [usize; 2] = [50, 500];

/// The characters of `crossroads`, scattered over 80 hexes each, in zones of 14 × 14.
fn field(figures: usize, rounds: u32) -> Scenario {
    let (side, generator) = ((80 * figures).isqrt() as i32, &mut Stream::Choices.at(1, 0));
    let grid = |sign: &mut dyn FnMut(i32, i32) -> char| -> Vec<String> {
        (0..side).map(|row| (0..side).map(|column| sign(column, row)).collect()).collect()
    };
    let map = grid(&mut |_, _| if generator.random_ratio(1, 12) { 'T' } else { '.' });
    let zone = |column: i32, row: i32| {
        char::from_u32(0x400 + (row / 14 * 15 + column / 14) as u32).unwrap()
    };
    let rows = grid(&mut |column, row| zone(column, row));
    let names: std::collections::BTreeMap<char, &str> =
        rows.concat().chars().map(|it| (it, "Field")).collect();
    let all = (0..side).flat_map(|row| (0..side).map(move |column| Hex::at(column, row)));
    let mut open: Vec<Hex> =
        all.filter(|it| map[it.row() as usize].as_bytes()[it.column() as usize] == b'.').collect();
    open.shuffle(generator);
    let crossroads = content::built_in("crossroads").unwrap();
    let cast = crossroads.placements().collect::<Vec<_>>().into_iter().cycle();
    let placed: Vec<String> = cast
        .zip(&open[..figures])
        .map(|(it, at)| format!("(character: {:?}, at: {at})", it.character))
        .collect();
    let [first, second] = [&placed[..figures / 2], &placed[figures / 2..]].map(|it| it.join(","));
    let text = format!(
        r#"(title: "Field", rounds: {rounds}, map: {map:?}, zones: (rows: {rows:?}, names: {names:?}),
        sides: [(name: "A", figures: [{first}]), (name: "B", figures: [{second}])])"#
    );
    Scenario::read("field", &text).unwrap()
}

fn played(figures: usize, rounds: u32) -> Record {
    let scenario = field(figures, rounds);
    let mut record = Record::new(scenario.clone(), Seating::all(&scenario, Player::Random), 0);
    while record.advance() {}
    record
}

#[divan::bench(args = FIGURES, sample_count = 5)]
fn a_round(bencher: Bencher, figures: usize) {
    let (mut record, mut seeds) = (played(figures, 1), 1..);
    bencher.bench_local(|| {
        record.restart(seeds.next().unwrap(), false);
        while record.advance() {}
    });
}

/// Figures and rounds.
const GAMES: [(usize, u32); 3] = [(50, 1), (500, 1), (50, 10)];

#[divan::bench(args = GAMES, sample_count = 10)]
fn save(bencher: Bencher, (figures, rounds): (usize, u32)) {
    let record = played(figures, rounds);
    bencher.bench_local(|| record.to_text().unwrap());
}

#[divan::bench(args = GAMES, sample_count = 10)]
fn load(bencher: Bencher, (figures, rounds): (usize, u32)) {
    let text = played(figures, rounds).to_text().unwrap();
    bencher.bench_local(|| Record::from_text("field", black_box(&text)).unwrap());
}

//! A game of any size.

use hexcast::{
    board::Hex,
    content::{self, Scenario},
    dice::Stream,
    record::{Player, Record, Seating},
};
use rand::{RngExt, seq::SliceRandom};

/// Figures and rounds: a game, one ten times as large, and one ten times as long.
pub const GAMES: [(usize, u32); 3] = [(50, 1), (500, 1), (50, 10)];

/// The characters of `crossroads`, scattered over 80 hexes each, in zones of 14 × 14. Walls make each
/// zone a room, with two gaps on a side.
pub fn field(figures: usize, rounds: u32, is_walled: bool) -> Scenario {
    let (side, generator) = ((80 * figures).isqrt() as i32, &mut Stream::Choices.at(1, 0));
    let grid = |sign: &mut dyn FnMut(i32, i32) -> char| -> Vec<String> {
        (0..side).map(|row| (0..side).map(|column| sign(column, row)).collect()).collect()
    };
    let is_wall = |across: i32, along: i32| is_walled && across % 14 == 0 && along % 7 != 3;
    let map = grid(&mut |column, row| match is_wall(column, row) || is_wall(row, column) {
        true => '#',
        false if generator.random_ratio(1, 12) => 'T',
        false => '.',
    });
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

pub fn played(scenario: &Scenario) -> Record {
    let mut record = Record::new(scenario.clone(), Seating::all(scenario, Player::Random), 0);
    while record.advance() {}
    record
}

//! What the tests of every game share. It names no game and no magic system.

mod setup;
mod table;

pub use setup::Setup;
pub use table::Table;

use hexcast::{
    board::{Hex, Map, Routes},
    content,
    engine::{Seat, Side, Viewer},
    record::{Player, Record, Seating},
};

pub const REFEREE: Viewer = Viewer::Seat(Seat::Referee);

/// A new game of a built-in scenario, with every side left to chance.
pub fn random_game(id: &str, seed: u64) -> Record {
    let scenario = content::built_in(id).unwrap();
    let seating = Seating::all(&scenario, Player::Random);
    Record::new(scenario, seating, seed)
}

/// The same, played to its end.
pub fn finished_game(id: &str, seed: u64) -> Record {
    let mut record = random_game(id, seed);
    while record.advance() {}
    record
}

pub fn seat(side: u8) -> Seat {
    Seat::Side(Side(side))
}

pub fn viewer(side: u8) -> Viewer {
    Viewer::Seat(seat(side))
}

#[track_caller]
pub fn assert_mentions(text: impl ToString, words: &str) {
    let text = text.to_string();
    assert!(text.contains(words), "expected {words:?} in:\n{text}");
}

#[track_caller]
pub fn assert_close(found: f64, expected: f64) {
    assert!((found - expected).abs() < 1e-9, "{found} is not {expected}");
}

/// The ways on foot from a hex, opening doors on the way.
pub fn walks(map: &Map, from: Hex) -> Routes {
    Routes::find(&map.with_doors_open(), from, 1000, |_, _| Some(1))
}

//! What the tests of every game share. It names no game and no magic system.

mod setup;
mod table;

pub use setup::Setup;
pub use table::Table;

use hexcast::engine::{Seat, Side, Viewer};

pub const REFEREE: Viewer = Viewer::Seat(Seat::Referee);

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

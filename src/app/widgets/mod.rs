//! The pieces that panels are made of.

mod buttons;
mod choosers;
mod dice;
mod layout;
mod list;
mod scroll;

pub use buttons::*;
pub use choosers::*;
pub use dice::*;
pub use layout::*;
pub use list::*;
pub use scroll::*;

/// A chance for people. It never rounds to certainty.
pub fn percent(chance: f64) -> String {
    match chance * 100.0 {
        ..=0.0 => "0%".into(),
        ..0.05 => "under 0.1%".into(),
        99.999_999.. => "100%".into(),
        99.95.. => "over 99.9%".into(),
        share => format!("{share:.1}%"),
    }
}

/// The colour of a chance to succeed.
pub fn hope(chance: f64) -> egui::Color32 {
    match chance {
        ..0.1 => super::theme::RED,
        ..0.35 => super::theme::GOLD,
        _ => super::theme::GREEN,
    }
}

pub fn capitalised(word: impl ToString) -> String {
    let word = word.to_string();
    word.chars().take(1).flat_map(char::to_uppercase).chain(word.chars().skip(1)).collect()
}

//! The lists that name every game and magic system: all answers, and all that a save holds.

mod answer;
mod overrule;
mod snapshot;

pub use answer::Answer;
pub use overrule::{
    Affliction, Entry, Field, Imposition, Lasting, Newcomer, Overrule, Past, Score, effects,
    entries, everyone, last_resort,
};
pub(crate) use snapshot::Additions;
pub use snapshot::{Bookmark, Snapshot};

//! The lists that name every game and magic system: all answers, and all that a save holds.

mod answer;
mod snapshot;

pub use answer::Answer;
pub use snapshot::{Bookmark, Snapshot};

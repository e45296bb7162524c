//! Scenarios and characters: the built-in ones, and reading and checking those that people write.

pub mod battlemap;
mod built_in;
mod character;
mod check;
mod edit;
mod fault;
mod file;
mod goals;
mod scenario;
mod shape;
mod sketch;
pub mod skirmish;
mod spent;
mod syntax;
mod tidy;

pub use built_in::{SCENARIOS, built_in, export};
pub use character::Character;
pub use fault::{Fault, Faults};
pub use file::{read_text, write_bytes, write_text};
pub use scenario::{Placement, Scenario, ScenarioFile, SideFile};
pub use shape::{Field, Shape};
pub use sketch::{Sketch, stock_characters};
pub use spent::Spent;
pub use syntax::parse;
pub use tidy::tidy;

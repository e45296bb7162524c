//! A tabletop game on a hex map, with exact rules and exact odds for its magic.
//!
//! Each module imports only those listed after it: `cli`, `app`, `lesson`, `laboratory`, `practice`,
//! `simulation`, `record`, `ai`, `reference`, `content`, `rulebook`, `magic`, `games`, `engine`,
//! `board`, `dice`, `markdown`.
//!
//! ```
//! use hexcast::{content, record::{Player, Record, Seating}};
//!
//! let duel = content::built_in("duel").unwrap();
//! let seating = Seating::all(&duel, Player::Random);
//! let mut record = Record::new(duel, seating, 7);
//! while record.advance() {}
//! assert!(record.game().clock().outcome().is_some());
//! ```

pub mod ai;
#[cfg(feature = "gui")]
pub mod app;
pub mod board;
pub mod cli;
pub mod content;
pub mod dice;
pub mod engine;
pub mod games;
pub mod laboratory;
pub mod lesson;
pub mod magic;
pub mod markdown;
pub mod practice;
pub mod record;
pub mod reference;
pub mod rulebook;
pub mod simulation;

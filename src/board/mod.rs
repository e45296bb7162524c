//! Hex geometry in integers: the map, sight and paths.

mod hex;
mod map;
mod patch;
mod path;
mod shape;
mod sight;
mod terrain;

pub use hex::Hex;
pub use map::{Grid, GridFault, MAX_SIDE, Map};
pub use path::{Floor, Routes, Ties};
pub use terrain::Terrain;

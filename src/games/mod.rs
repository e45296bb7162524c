//! The tabletop games that the magic systems assume.

pub mod fate;
pub mod hero;
pub mod percentile;

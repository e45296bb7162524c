//! The tabletop games that the magic systems assume.

pub mod exchange;
pub mod fate;
pub mod hero;
pub mod percentile;

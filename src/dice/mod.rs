//! Dice, their exact distributions, and the generator that throws them.

mod generator;
mod spread;

pub use generator::{Generator, Stream};
pub use spread::Spread;

use rand::RngExt;
use serde::{Deserialize, Serialize};
use std::{fmt, ops::RangeInclusive};

/// What one die shows.
pub type Face = i8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Die {
    /// Two faces each of −1, 0 and +1.
    Fate,
    /// Numbered from 1 up to this.
    Sided(Face),
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{die} has no face \"{typed}\": its faces are {}", die.faces_in_words())]
pub struct NoSuchFace {
    pub die: Die,
    pub typed: String,
}

impl Die {
    pub fn faces(self) -> RangeInclusive<Face> {
        match self {
            Self::Fate => -1..=1,
            Self::Sided(sides) => 1..=sides,
        }
    }

    /// Reads a face as it is printed on a real die.
    ///
    /// ```
    /// use hexcast::dice::Die;
    /// assert_eq!(Die::Fate.read("-"), Ok(-1));
    /// assert_eq!(Die::Sided(10).read("0"), Ok(10));
    /// assert_eq!(Die::Sided(100).read("00"), Ok(100));
    /// assert!(Die::Sided(6).read("7").is_err());
    /// ```
    pub fn read(self, typed: &str) -> Result<Face, NoSuchFace> {
        let face = match (self, typed.trim()) {
            (Self::Fate, "-" | "−") => Some(-1),
            (Self::Fate, "+") => Some(1),
            (Self::Sided(10), "0") => Some(10),
            (Self::Sided(100), "00") => Some(100),
            (_, number) => number.parse().ok(),
        };
        face.filter(|face| self.faces().contains(face))
            .ok_or_else(|| NoSuchFace { die: self, typed: typed.to_owned() })
    }

    pub fn show(self, face: Face) -> String {
        match (self, face) {
            (Self::Fate, -1) => "−".into(),
            (Self::Fate, 1) => "+".into(),
            _ => face.to_string(),
        }
    }

    fn faces_in_words(self) -> String {
        match self {
            Self::Fate => "-, 0 and +".into(),
            Self::Sided(sides) => format!("1 to {sides}"),
        }
    }
}

impl fmt::Display for Die {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Fate => write!(f, "a Fate die"),
            Self::Sided(sides) => write!(f, "a d{sides}"),
        }
    }
}

/// Several dice of one kind, thrown together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Dice {
    pub count: u8,
    pub die: Die,
}

impl Dice {
    pub const FATE: Self = Self { count: 4, die: Die::Fate };

    pub fn throw(self, generator: &mut Generator) -> Vec<Face> {
        (0..self.count).map(|_| generator.random_range(self.die.faces())).collect()
    }

    pub fn show(self, faces: &[Face]) -> String {
        faces.iter().map(|&face| self.die.show(face)).collect::<Vec<_>>().join(" ")
    }
}

pub fn sum(faces: &[Face]) -> i32 {
    faces.iter().map(|&face| i32::from(face)).sum()
}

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
            // A file may say anything, and a die with no face could not be thrown.
            Self::Sided(sides) => 1..=sides.max(1),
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
            (_, number) => number.replace('−', "-").parse().ok(),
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

    /// Reads the faces typed so far, which may be fewer or more than the dice. Spaces or commas part
    /// them, but dice of one digit need neither. A d100 may be typed as its two dice.
    ///
    /// ```
    /// use hexcast::dice::{Dice, Die};
    /// assert_eq!(Dice::FATE.read("+-0 +"), Ok(vec![1, -1, 0, 1]));
    /// assert_eq!(Dice { count: 1, die: Die::Sided(100) }.read("00 7"), Ok(vec![7]));
    /// ```
    pub fn read(self, typed: &str) -> Result<Vec<Face>, NoSuchFace> {
        let words = typed.split(|it: char| it.is_whitespace() || it == ',');
        let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
        if let (1, Die::Sided(100), [tens, units]) = (self.count, self.die, &words[..])
            && let ([tens] | [tens, b'0'], [units]) = (tens.as_bytes(), units.as_bytes())
        {
            return self
                .die
                .read(&String::from_utf8_lossy(&[*tens, *units]))
                .map(|face| vec![face]);
        }
        // "+1" is one Fate die, and "10" is one d10.
        let is_one = |word: &str| match self.die {
            Die::Fate => word.ends_with('1'),
            Die::Sided(sides) => sides > 10 || (sides == 10 && word == "10"),
        };
        let parts = words.into_iter().flat_map(|word| word.split_inclusive(move |_| !is_one(word)));
        parts.map(|part| self.die.read(part)).collect()
    }

    pub fn show(self, faces: &[Face]) -> String {
        faces.iter().map(|&face| self.die.show(face)).collect::<Vec<_>>().join(" ")
    }
}

/// "3d6", or "4 Fate dice".
impl fmt::Display for Dice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.die {
            Die::Fate => write!(f, "{} Fate dice", self.count),
            Die::Sided(sides) => write!(f, "{}d{sides}", self.count),
        }
    }
}

pub fn sum(faces: &[Face]) -> i32 {
    faces.iter().map(|&face| i32::from(face)).sum()
}

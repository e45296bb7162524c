//! What a d100 means.

use super::*;
use std::cmp::Ordering;

/// Worst first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Grade {
    Fumble,
    Failure,
    Success,
    /// Only Basic Roleplaying has it.
    Special,
    Critical,
}

impl Grade {
    pub const ALL: [Self; 5] =
        [Self::Critical, Self::Special, Self::Success, Self::Failure, Self::Fumble];

    pub fn succeeds(self) -> bool {
        self >= Self::Success
    }

    pub fn name(self) -> &'static str {
        ["fumble", "failure", "success", "special", "critical"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Grading {
    /// A twentieth of the rating is critical and a fifth special. 01–05 succeeds; 96–00 fails.
    Basic,
    /// Doubles make a success critical and a failure a fumble.
    OpenQuest,
}

impl Grading {
    /// `roll` is from 1 to 100.
    ///
    /// ```
    /// use hexcast::games::percentile::{Grade, Grading};
    /// assert_eq!(Grading::Basic.grade(60, 12), Grade::Special);
    /// assert_eq!(Grading::OpenQuest.grade(60, 66), Grade::Fumble);
    /// ```
    pub fn grade(self, rating: i32, roll: i32) -> Grade {
        let share = |parts: i32| ((2 * rating + parts) / (2 * parts)).max(1);
        match self {
            Self::Basic if roll >= (96 + (rating + 9).max(0) / 20).min(100) => Grade::Fumble,
            Self::Basic if roll > rating.clamp(5, 95) => Grade::Failure,
            Self::Basic if roll <= share(20) => Grade::Critical,
            Self::Basic if roll <= share(5) => Grade::Special,
            Self::Basic => Grade::Success,
            Self::OpenQuest => match (roll <= rating, roll % 11 == 0 || roll == 100) {
                (true, true) => Grade::Critical,
                (true, false) => Grade::Success,
                (false, false) => Grade::Failure,
                (false, true) => Grade::Fumble,
            },
        }
    }

    pub fn score(self, rating: i32, roll: i32) -> Score {
        Score { grade: self.grade(rating, roll), roll }
    }

    pub fn chance(self, rating: i32, holds: impl Fn(Grade) -> bool) -> f64 {
        (1..=100).filter(|&roll| holds(self.grade(rating, roll))).count() as f64 / 100.0
    }

    /// The chance that the first rating gets this verdict against the second.
    pub fn opposed_chance(self, first: i32, second: i32, verdict: Verdict) -> f64 {
        let scores =
            |rating| -> Vec<Score> { (1..=100).map(|roll| self.score(rating, roll)).collect() };
        let (firsts, seconds) = (scores(first), scores(second));
        let against_all =
            |&a: &Score| seconds.iter().filter(|&&b| opposed(a, b) == verdict).count();
        firsts.iter().map(against_all).sum::<usize>() as f64 / 10_000.0
    }
}

/// A roll and its grade.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    pub grade: Grade,
    pub roll: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    Win,
    Tie,
    Lose,
}

/// How the first of two opposed rolls fares. A failed roll can win.
pub fn opposed(first: Score, second: Score) -> Verdict {
    let by_roll = match first.grade {
        Grade::Fumble => Ordering::Equal,
        Grade::Failure => second.roll.cmp(&first.roll),
        _ => first.roll.cmp(&second.roll),
    };
    match first.grade.cmp(&second.grade).then(by_roll) {
        Ordering::Greater => Verdict::Win,
        Ordering::Equal => Verdict::Tie,
        Ordering::Less => Verdict::Lose,
    }
}

/// The resistance table: the rating with which one force overcomes another.
pub fn resistance(active: i32, passive: i32) -> i32 {
    50 + 5 * (active - passive)
}

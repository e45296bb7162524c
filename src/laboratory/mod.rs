//! The exact odds of a practice cast in full, beside what casting it again and again comes to.
//!
//! Both halves come from the game: the odds fold its forecasts and formulas, and the casts run its
//! systems. Nothing here is a rule.

mod bench;
mod chart;

mod compare;
mod ether;
mod evocation;
mod faith;
mod hero;
mod improvised;
mod invocation;
mod study;

pub use bench::{Bench, Observed};
pub use chart::{Chart, Ink, Mark, Series};
pub use compare::{Contender, Measure, comparison};
pub use study::Study;

use crate::{
    content::{self, Character},
    engine::{Refusal, Text},
    practice::{self, Board},
};

/// One system's cast, with every figure that bears on it.
#[derive(Clone, Debug, PartialEq)]
pub enum Experiment {
    Invocation(practice::invocation::Trial),
    Improvised(practice::improvised::Trial),
    Ether(practice::ether::Trial),
    Faith(practice::faith::Trial),
    Evocation(practice::evocation::Trial),
}

/// What a system supplies to be studied.
trait Subject {
    fn words(&self) -> Words;

    /// The figure that is varied across the charts.
    fn power(&mut self) -> &mut i32;

    /// The step between values of it, and the least and most that are worth charting.
    fn powers(&self) -> (i32, i32, i32);

    fn exact(&self) -> Result<Exact, Refusal>;

    fn open(&self) -> Result<Board, Refusal>;

    fn observe(&self, board: &mut Board, seed: u64) -> Result<Seen, Refusal>;
}

/// What a system calls the things that are measured.
#[derive(Clone, Debug, PartialEq)]
pub struct Words {
    pub system: &'static str,
    pub power: &'static str,
    /// What tells one outcome from another.
    pub outcome: &'static str,
    pub success: &'static str,
    pub failure: &'static str,
    pub mishap: &'static str,
    pub lands: &'static str,
    /// The unit, if the cast does harm.
    pub harm: Option<&'static str>,
    pub costs: Vec<&'static str>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    Success,
    Failure,
    Mishap,
}

/// One way in which the deciding roll can end.
#[derive(Clone, Debug, PartialEq)]
pub struct Outcome {
    /// Tells it from the others, and orders them.
    pub key: i32,
    pub name: String,
    pub class: Class,
    pub chance: f64,
}

/// The chances and the means of one cast, whether exact or observed.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Exact {
    pub outcomes: Vec<Outcome>,
    /// The chance that it reaches its target.
    pub lands: f64,
    pub harm: f64,
    /// In the order of [`Words::costs`].
    pub costs: Vec<f64>,
}

impl Exact {
    pub fn chance(&self, class: Class) -> f64 {
        self.outcomes.iter().filter(|it| it.class == class).fold(0.0, |sum, it| sum + it.chance)
    }

    /// Adds to the chance of an outcome, which takes its place in the order if it is new.
    fn add(&mut self, key: i32, name: impl ToString, class: Class, chance: f64) {
        match self.outcomes.binary_search_by_key(&key, |it| it.key) {
            Ok(place) => self.outcomes[place].chance += chance,
            Err(place) => {
                self.outcomes.insert(place, Outcome { key, name: name.to_string(), class, chance })
            }
        }
    }
}

/// What came of one cast on the board.
pub struct Seen {
    /// That of its [`Outcome`].
    pub key: i32,
    pub lands: bool,
    pub harm: i32,
    pub costs: Vec<i32>,
    pub story: Vec<String>,
}

/// The built-in casters, each by name.
pub fn stock_casters() -> Vec<(Text, Experiment)> {
    let casts = |character: &'static Character| {
        Experiment::all_of(character).map(|it| (character.name.clone(), it))
    };
    content::stock_characters().iter().flat_map(casts).collect()
}

impl Experiment {
    /// A typical attack or invocation in each system that this character can make one in.
    pub fn all_of(character: &Character) -> impl Iterator<Item = Self> + use<> {
        let each = [
            invocation::typical(character).map(Self::Invocation),
            improvised::typical(character).map(Self::Improvised),
            ether::typical(character).map(Self::Ether),
            faith::typical(character).map(Self::Faith),
            evocation::typical(character).map(Self::Evocation),
        ];
        each.into_iter().flatten()
    }

    fn subject(&self) -> &dyn Subject {
        match self {
            Self::Invocation(trial) => trial,
            Self::Improvised(trial) => trial,
            Self::Ether(trial) => trial,
            Self::Faith(trial) => trial,
            Self::Evocation(trial) => trial,
        }
    }

    fn power_mut(&mut self) -> &mut i32 {
        match self {
            Self::Invocation(trial) => trial.power(),
            Self::Improvised(trial) => trial.power(),
            Self::Ether(trial) => trial.power(),
            Self::Faith(trial) => trial.power(),
            Self::Evocation(trial) => trial.power(),
        }
    }

    pub fn words(&self) -> Words {
        self.subject().words()
    }

    pub fn power(&self) -> i32 {
        *self.clone().power_mut()
    }

    /// The error says why the rules refuse the cast.
    pub fn exact(&self) -> Result<Exact, Refusal> {
        self.subject().exact()
    }

    /// The same cast at each power worth charting, its own among them, that the rules allow.
    pub fn across_powers(&self) -> Vec<(i32, Exact)> {
        let (step, least, most) = self.subject().powers();
        let mut powers: Vec<i32> =
            (least..=most.max(self.power())).step_by(step as usize).collect();
        powers.push(self.power());
        powers.sort_unstable();
        powers.dedup();
        let at = |power| {
            let mut varied = self.clone();
            *varied.power_mut() = power;
            Some((power, varied.exact().ok()?))
        };
        powers.into_iter().filter_map(at).collect()
    }
}

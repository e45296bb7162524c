use super::{Class, Kind, census};
use crate::{content::Scenario, engine::MAX_SIDES};
use std::collections::BTreeMap;

/// What came of some runs. It holds only sums, so their order does not matter.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Summary {
    pub runs: u32,
    /// In the order of the sides.
    pub wins: [u32; MAX_SIDES],
    pub draws: u32,
    /// The draws in which time ran out.
    pub out_of_time: u32,
    pub decisions: u64,
    /// For each round, the runs that ended in it.
    pub lengths: BTreeMap<u32, u32>,
    /// Every kind that the scenario's systems have, with how often it came about.
    pub kinds: BTreeMap<Kind, u64>,
    pub checksum: u64,
}

/// A part of the runs, from 0 to 1, with its 95% confidence interval.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Share {
    pub share: f64,
    pub low: f64,
    pub high: f64,
}

impl Share {
    /// By Wilson's score method, which holds for few runs and for shares near 0 or 1.
    pub fn of(count: u32, runs: u32) -> Self {
        const Z: f64 = 1.959_964;
        let (count, runs) = (f64::from(count), f64::from(runs));
        let share = count / runs.max(1.0);
        let middle = (count + Z * Z / 2.0) / (runs + Z * Z);
        let reach = Z * (count * (1.0 - share) + Z * Z / 4.0).sqrt() / (runs + Z * Z);
        Self {
            share,
            low: (middle - reach).clamp(0.0, share),
            high: (middle + reach).clamp(share, 1.0),
        }
    }
}

impl Summary {
    /// Of no runs.
    pub(super) fn blank(scenario: &Scenario) -> Self {
        Self { kinds: census::all(scenario).map(|kind| (kind, 0)).collect(), ..Self::default() }
    }

    pub(super) fn plus(mut self, other: Self) -> Self {
        other
            .lengths
            .into_iter()
            .for_each(|(round, runs)| *self.lengths.entry(round).or_default() += runs);
        other
            .kinds
            .into_iter()
            .for_each(|(kind, count)| *self.kinds.entry(kind).or_default() += count);
        Self {
            runs: self.runs + other.runs,
            wins: std::array::from_fn(|side| self.wins[side] + other.wins[side]),
            draws: self.draws + other.draws,
            out_of_time: self.out_of_time + other.out_of_time,
            decisions: self.decisions + other.decisions,
            checksum: self.checksum.wrapping_add(other.checksum),
            ..self
        }
    }

    pub fn share(&self, count: u32) -> Share {
        Share::of(count, self.runs)
    }

    /// The mean of a total over the runs.
    pub fn each(&self, total: u64) -> f64 {
        total as f64 / f64::from(self.runs.max(1))
    }

    pub fn mean_rounds(&self) -> f64 {
        self.each(
            self.lengths.iter().map(|(&round, &runs)| u64::from(round) * u64::from(runs)).sum(),
        )
    }

    /// The round by which so many runs in a hundred were over.
    pub fn over_by(&self, percent: u32) -> u32 {
        let mut over = 0;
        let is_enough = |(_, runs): &(&u32, &u32)| {
            over += u64::from(**runs);
            100 * over >= u64::from(percent) * u64::from(self.runs)
        };
        self.lengths.iter().find(is_enough).map_or(0, |it| *it.0)
    }

    /// The magic systems in play, by id.
    pub fn systems(&self) -> Vec<&'static str> {
        let mut systems: Vec<_> = self.kinds.keys().map(|kind| kind.system).collect();
        systems.dedup();
        systems
    }

    /// One system's kinds of a class, each with its count.
    pub fn counts(&self, system: &str, class: Class) -> impl Iterator<Item = (&str, u64)> {
        let kinds =
            self.kinds.iter().filter(move |it| it.0.system == system && it.0.class == class);
        kinds.map(|(kind, &count)| (&*kind.name, count))
    }

    pub fn total(&self, system: &str, class: Class) -> u64 {
        self.counts(system, class).map(|it| it.1).sum()
    }
}

//! The arithmetic of Invocation. Rules, previews and odds all call these.

use crate::{dice::Face, games::hero::formula::TURN};
use std::collections::BTreeMap;

/// What each face of a die is worth, from 1 to 6.
pub type Chart = [i32; 6];

pub fn worth(chart: &Chart, face: Face) -> i32 {
    chart.get((face - 1) as usize).copied().unwrap_or(0)
}

pub fn effect(chart: &Chart, faces: &[Face]) -> i32 {
    faces.iter().map(|&face| worth(chart, face)).sum()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Upshot {
    /// With the effect to spare.
    Success(i32),
    Fizzle,
    /// With how far below zero it fell.
    Blunder(i32),
}

pub fn upshot(effect: i32, active_points: i32) -> Upshot {
    match effect {
        ..0 => Upshot::Blunder(-effect),
        _ if effect >= active_points => Upshot::Success(effect - active_points),
        _ => Upshot::Fizzle,
    }
}

/// Segments for which a spell stays granted: the surplus, or if it lasts, that many Turns.
pub fn duration(surplus: i32, lasting: bool) -> u32 {
    if lasting { surplus.max(1) as u32 * TURN } else { surplus as u32 }
}

/// The dice of Unluck in a blunder, or its Long Term END at 5:1.
pub fn fives(depth: i32) -> i32 {
    depth / 5
}

/// Each effect that so many dice can give, with its chance.
pub fn chances(chart: &Chart, dice: i32) -> BTreeMap<i32, f64> {
    (0..dice).fold(BTreeMap::from([(0, 1.0)]), |so_far, _| {
        let mut next = BTreeMap::new();
        for ((sum, chance), worth) in so_far.iter().flat_map(|entry| chart.map(|it| (entry, it))) {
            *next.entry(sum + worth).or_default() += chance / 6.0;
        }
        next
    })
}

#[derive(Clone, Copy, Debug, Default, PartialEq, serde::Serialize)]
pub struct Odds {
    pub success: f64,
    pub fizzle: f64,
    pub blunder: f64,
}

pub fn odds(chart: &Chart, dice: i32, active_points: i32) -> Odds {
    hindered_odds(chart, dice, active_points, 0)
}

/// With `modifier` added to the effect.
pub fn hindered_odds(chart: &Chart, dice: i32, active_points: i32, modifier: i32) -> Odds {
    let mut odds = Odds::default();
    for (effect, chance) in chances(chart, dice) {
        *match upshot(effect + modifier, active_points) {
            Upshot::Success(_) => &mut odds.success,
            Upshot::Fizzle => &mut odds.fizzle,
            Upshot::Blunder(_) => &mut odds.blunder,
        } += chance;
    }
    odds
}

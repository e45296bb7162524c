//! The arithmetic of Improvised magic. Rules, previews and odds all call these.

use crate::{dice::Spread, games::hero::d6};
use std::collections::BTreeMap;

/// Active Points of Side Effect for each Fumble Point.
pub const POINTS_A_FUMBLE: i32 = 5;

/// The most Active Points in a spell, and the most Real Points kept going.
pub fn ego_limit(ego: i32) -> i32 {
    3 * ego
}

pub fn size_penalty(base_points: i32) -> i32 {
    -(base_points / 10)
}

/// For limitations that always apply: half as much again, a half rounding up.
pub fn always_bonus(quarters: i32) -> i32 {
    (3 * quarters + 1) / 2
}

pub fn skill_bonus(skill: i32, roll: i32) -> i32 {
    (skill - roll).max(0) / 2
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Upshot {
    Success,
    /// Each with the Fumble Points that the roll adds.
    Failure(i32),
    Fumble(i32),
}

/// A casting or a study that rolls more goes badly wrong, whatever it needed.
pub const HIGHEST_SOUND: i32 = 16;

/// `risked` points have been gained already. A fumble adds twice as many again.
pub fn upshot(roll: i32, target: i32, risked: i32) -> Upshot {
    let failed_by = (roll - target).max(1);
    match roll {
        _ if roll > HIGHEST_SOUND => Upshot::Fumble(failed_by + 2 * risked),
        _ if roll == 3 || roll <= target => Upshot::Success,
        _ => Upshot::Failure(failed_by),
    }
}

pub fn unluck_levels(fumble_points: i32) -> i32 {
    fumble_points / 3
}

/// The minutes of each step of Extra Time, and its name. The first is no extra time at all.
pub const TIME_CHART: [(u32, &str); 7] = [
    (1, "One Phase"),
    (1, "An extra Phase"),
    (1, "A Turn"),
    (1, "A minute"),
    (5, "5 minutes"),
    (20, "20 minutes"),
    (60, "An hour"),
];

/// The Phases spent before the one in which the dice are rolled. `None` if it is too slow for a fight.
pub fn extra_phases(steps: usize, speed: i32) -> Option<i32> {
    [0, 1, speed.max(2), 5 * speed].get(steps).copied()
}

pub fn daily_study_hours(ego: i32) -> i32 {
    10 + ego / 5
}

#[derive(Clone, Copy, Debug, Default, PartialEq, serde::Serialize)]
pub struct Odds {
    pub success: f64,
    pub failure: f64,
    pub fumble: f64,
}

/// Each way in which the casting roll can end once the skills are rolled, with its chance.
pub fn upshots(modifier: i32, skills: &[i32], risked: i32) -> Vec<(Upshot, f64)> {
    let dice = Spread::of(d6(3));
    let targets = skills.iter().fold(BTreeMap::from([(modifier, 1.0)]), |so_far, &skill| {
        let mut next = BTreeMap::new();
        for (target, chance) in so_far {
            for (roll, share) in dice.chances() {
                *next.entry(target + skill_bonus(skill, roll)).or_default() += chance * share;
            }
        }
        next
    });
    let ways = |(target, chance): (i32, f64)| {
        dice.chances().map(move |(roll, share)| (upshot(roll, target, risked), chance * share))
    };
    targets.into_iter().flat_map(ways).collect()
}

/// `required` is the roll of a skill that must be made first. Missing it counts as a failure.
pub fn odds(modifier: i32, skills: &[i32], required: Option<i32>) -> Odds {
    let begun = required.map_or(1.0, crate::games::hero::formula::chance);
    let mut odds = Odds { failure: 1.0 - begun, ..Odds::default() };
    for (upshot, chance) in upshots(modifier, skills, 0) {
        *match upshot {
            Upshot::Success => &mut odds.success,
            Upshot::Failure(_) => &mut odds.failure,
            Upshot::Fumble(_) => &mut odds.fumble,
        } += begun * chance;
    }
    odds
}

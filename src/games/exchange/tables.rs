use super::nearest;
use crate::engine::prelude::*;

tables! {
    "exchange.ron",
    percent: Line,
    combat_value: Line,
    roll: Line,
    characteristic: Line,
    harm: HarmRates,
    armour: ArmourRates,
    strength: StrengthRates,
    step: StepRates,
    conditions: Conditions,
    stride: u16,
}

/// A scale on which a Fate rating of +r is `base + step × r`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Line {
    pub base: i32,
    pub step: i32,
}

impl Line {
    pub const LADDER: Self = Self { base: 0, step: 1 };

    pub fn at(self, rating: i32) -> i32 {
        self.base + self.step * rating
    }

    pub fn rating(self, value: i32) -> i32 {
        nearest((value - self.base).into(), self.step.into())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HarmRates {
    pub shifts: i32,
    pub hp: i32,
    pub body: i32,
    pub stun: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ArmourRates {
    pub shifts: i32,
    pub hp: i32,
    pub defence: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StrengthRates {
    pub shifts: i32,
    pub measures: i32,
    pub active_points: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StepRates {
    pub percent: i32,
    pub effect: i32,
    pub adjustment: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Conditions {
    pub floored: i32,
    pub held: i32,
    pub warped: i32,
    pub blinded: i32,
}

impl Tables {
    pub fn check(&self, flaws: &mut Flaws) {
        for (name, Line { base, step }) in [
            ("percent", self.percent),
            ("combat_value", self.combat_value),
            ("roll", self.roll),
            ("characteristic", self.characteristic),
        ] {
            flaws.within(name, |flaws| {
                flaws.range("base", base, 0..=100);
                flaws.range("step", step, 1..=100);
            });
        }
        let Self { harm, armour, strength, step, conditions, .. } = *self;
        let mut row = |name, rates: &[(&str, i32)], range: std::ops::RangeInclusive<i32>| {
            flaws.within(name, |flaws| {
                rates.iter().for_each(|&(field, rate)| flaws.range(field, rate, range.clone()));
            });
        };
        let HarmRates { shifts, hp, body, stun } = harm;
        row("harm", &[("shifts", shifts), ("hp", hp), ("body", body), ("stun", stun)], 1..=100);
        let ArmourRates { shifts, hp, defence } = armour;
        row("armour", &[("shifts", shifts), ("hp", hp), ("defence", defence)], 1..=100);
        let StrengthRates { shifts, measures, active_points } = strength;
        let rates = [("shifts", shifts), ("measures", measures), ("active_points", active_points)];
        row("strength", &rates, 1..=100);
        let StepRates { percent, effect, adjustment } = step;
        row(
            "step",
            &[("percent", percent), ("effect", effect), ("adjustment", adjustment)],
            1..=100,
        );
        let Conditions { floored, held, warped, blinded } = conditions;
        let rates =
            [("floored", floored), ("held", held), ("warped", warped), ("blinded", blinded)];
        row("conditions", &rates, -10..=0);
        flaws.range("stride", self.stride, 1..=50);
    }
}

//! The five systems at equal spell strength, by the rates of the exchange.

use super::*;
use crate::{games::exchange::Tables, practice::ether::Form};

/// In shifts.
const STRENGTHS: std::ops::RangeInclusive<i32> = 1..=10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    Success,
    Lands,
    Mishap,
    Harm,
}

impl Measure {
    pub const ALL: [Self; 4] = [Self::Success, Self::Lands, Self::Mishap, Self::Harm];

    pub fn name(self) -> &'static str {
        ["Success", "Reaches its target", "Mishap", "Expected harm"][self as usize]
    }
}

/// One caster's attack on one target at each strength that the rules allow.
pub struct Contender {
    pub caster: String,
    pub words: Words,
    /// The harm is in shifts.
    pub odds: Vec<(i32, Exact)>,
    /// Why the line stops short, if it does.
    pub refusal: Option<Refusal>,
}

impl Contender {
    pub fn new(caster: &str, experiment: &Experiment, rates: &Tables) -> Self {
        let (mut odds, mut refusal) = (Vec::new(), None);
        for shifts in STRENGTHS {
            let (equal, shifts_a_point) = at_strength(experiment.clone(), shifts, rates);
            match equal.exact() {
                Ok(it) => odds.push((shifts, Exact { harm: it.harm * shifts_a_point, ..it })),
                Err(why) => refusal = refusal.or(Some(why)),
            }
        }
        Self { caster: caster.into(), words: experiment.words(), odds, refusal }
    }
}

/// The plainest attack of this strength, and what a point of its harm is in shifts. Faith has no
/// strength, and stays as it is.
fn at_strength(mut experiment: Experiment, shifts: i32, rates: &Tables) -> (Experiment, f64) {
    let Tables { strength, harm, .. } = rates;
    let points = shifts * strength.active_points / strength.shifts;
    let plain = |it: &mut practice::hero::Blast| (it.piercing, it.half_end) = (false, false);
    let unit = match &mut experiment {
        Experiment::Invocation(trial) => {
            trial.points = points;
            trial.blast.iter_mut().for_each(plain);
            harm.stun
        }
        Experiment::Improvised(trial) => {
            trial.base = points;
            trial.blast.iter_mut().for_each(plain);
            harm.stun
        }
        Experiment::Ether(trial) => {
            (trial.form, trial.intensity) =
                (Form::Bolt, shifts * strength.measures / strength.shifts);
            harm.hp
        }
        Experiment::Evocation(trial) => {
            (trial.zone, trial.power) = (false, shifts);
            harm.shifts
        }
        Experiment::Faith(_) => harm.shifts,
    };
    (experiment, f64::from(harm.shifts) / f64::from(unit))
}

pub fn comparison(contenders: &[Contender], measure: Measure) -> Chart {
    let line = |(place, contender): (usize, &Contender)| {
        let Contender { caster, words, odds, .. } = contender;
        let read = |it: &Exact| match measure {
            Measure::Success => it.chance(Class::Success),
            Measure::Lands => it.lands,
            Measure::Mishap => it.chance(Class::Mishap),
            Measure::Harm => it.harm,
        };
        let what = match (measure, words.harm) {
            (Measure::Success, _) => words.success.to_lowercase(),
            (Measure::Lands, _) => words.lands.to_lowercase(),
            (Measure::Mishap, _) => words.mishap.to_lowercase(),
            (Measure::Harm, unit) => unit.map_or("none".into(), |unit| format!("from {unit}")),
        };
        let level = if words.harm.is_none() { " (it has no spell strength)" } else { "" };
        Series {
            caster: caster.clone(),
            name: format!("{}: {what}{level}", words.system),
            mark: Mark::Line,
            ink: Ink::Nth(place),
            points: odds.iter().map(|(shifts, it)| [(*shifts).into(), read(it)]).collect(),
        }
    };
    let x = "Spell strength in shifts";
    let chart = match measure {
        Measure::Harm => Chart::new("Expected harm, in shifts", x, "Mean harm in shifts"),
        _ => Chart::of_chances(measure.name(), x),
    };
    Chart { series: contenders.iter().enumerate().map(line).collect(), ..chart }
}

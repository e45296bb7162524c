//! `cast` and `odds`.

use super::{Failure, Report};
use crate::{
    engine::refuse,
    games::percentile::Grade,
    practice::{ether, evocation, faith, improvised, invocation},
};
use serde_json::{Value, json};

#[derive(clap::Subcommand)]
pub(super) enum System {
    /// A Fate evocation that attacks. Dice: control, then defence
    Evocation(evocation::Trial),
    /// A free-form HERO power by Invocation. Dice: the pool
    Invocation(invocation::Trial),
    /// A free-form HERO power by Improvised magic. Dice: each skill, then the casting
    Improvised(improvised::Trial),
    /// An Ether evocation of Fire. Dice: the evocation, the throw if there is one, then damage
    Ether(ether::Trial),
    /// A Faith test, or Abjure Monster. Dice: the invoker, then the monster
    Faith(faith::Trial),
}

impl System {
    pub fn cast(&self, dice: &[String], seed: u64) -> Result<Report, Failure> {
        let json = match self {
            Self::Evocation(trial) => json!(trial.cast(dice, seed)?),
            Self::Invocation(trial) => json!(trial.cast(dice, seed)?),
            Self::Improvised(trial) => json!(trial.cast(dice, seed)?),
            Self::Ether(trial) => json!(trial.cast(dice, seed)?),
            Self::Faith(trial) => json!(trial.cast(dice, seed)?),
        };
        let story = json["story"].as_array().into_iter().flatten().filter_map(Value::as_str);
        Ok(Report::new(story.collect::<Vec<_>>().join("\n"), json))
    }

    pub fn odds(&self) -> Result<Report, Failure> {
        let json = match self {
            Self::Evocation(trial) => {
                let forecast = trial.odds()?;
                let odds = forecast
                    .marks
                    .first()
                    .ok_or_else(|| refuse!("The spell strikes nobody."))?
                    .odds;
                json!({
                    "casting_stress": forecast.cost.stress, "controlled": forecast.controlled,
                    "mean_uncontrolled": forecast.loose, "hit": odds.hit, "mean_stress": odds.stress,
                })
            }
            Self::Invocation(trial) => json!(trial.odds()?),
            Self::Improvised(trial) => {
                let (modifier, odds) = trial.odds()?;
                json!({"modifier": modifier, "success": odds.success, "failure": odds.failure, "fumble": odds.fumble})
            }
            Self::Ether(trial) => {
                let forecast = trial.odds()?;
                json!({
                    "measures": forecast.cost.measures, "mp": forecast.cost.mp(), "damage": forecast.dice,
                    "hexes": forecast.footprint.hexes().len(), "success": forecast.test.success(),
                    "fumble": forecast.test.chance(|grade| grade == Grade::Fumble), "on_target": forecast.arrives,
                })
            }
            Self::Faith(trial) => json!(trial.odds()?),
        };
        let lines: Vec<String> = json.as_object().into_iter().flatten().map(line).collect();
        Ok(Report::new(lines.join("\n"), json))
    }
}

/// One figure of the JSON, for people.
fn line((key, value): (&String, &Value)) -> String {
    let figure = match value {
        Value::String(words) => words.clone(),
        Value::Number(number) if number.is_f64() => {
            format!("{:.4}", number.as_f64().unwrap_or(0.0))
        }
        other => other.to_string(),
    };
    format!("{:<19}{figure}", key.replace('_', " "))
}

//! `cast` and `odds`.

use super::{Failure, Report};
use crate::{
    engine::refuse,
    practice::{evocation, improvised, invocation},
};
use serde_json::json;

#[derive(clap::Subcommand)]
pub(super) enum System {
    /// A Fate evocation that attacks. Dice: control, then defence
    Evocation(evocation::Trial),
    /// A free-form HERO power by Invocation. Dice: the pool
    Invocation(invocation::Trial),
    /// A free-form HERO power by Improvised magic. Dice: each skill, then the casting
    Improvised(improvised::Trial),
}

impl System {
    pub fn cast(&self, dice: &[String], seed: u64) -> Result<Report, Failure> {
        let json = match self {
            Self::Evocation(trial) => json!(trial.cast(dice, seed)?),
            Self::Invocation(trial) => json!(trial.cast(dice, seed)?),
            Self::Improvised(trial) => json!(trial.cast(dice, seed)?),
        };
        let story = json["story"].as_array().into_iter().flatten().filter_map(|it| it.as_str());
        Ok(Report::new(story.collect::<Vec<_>>().join("\n"), json))
    }

    pub fn odds(&self) -> Result<Report, Failure> {
        match self {
            Self::Evocation(trial) => Self::evocation_odds(trial),
            Self::Invocation(trial) => {
                let odds = trial.odds()?;
                let text = format!(
                    "Success  {:.4}\nFizzle   {:.4}\nBlunder  {:.4}",
                    odds.success, odds.fizzle, odds.blunder
                );
                Ok(Report::new(text, json!(odds)))
            }
            Self::Improvised(trial) => {
                let (modifier, odds) = trial.odds()?;
                let text = format!(
                    "Roll before skills  {modifier}\n\
                     Success             {:.4}\n\
                     Failure             {:.4}\n\
                     Fumble              {:.4}",
                    odds.success, odds.failure, odds.fumble
                );
                let mut json = json!(odds);
                json["modifier"] = modifier.into();
                Ok(Report::new(text, json))
            }
        }
    }

    fn evocation_odds(trial: &evocation::Trial) -> Result<Report, Failure> {
        let forecast = trial.odds()?;
        let odds = forecast.marks.first().ok_or_else(|| refuse!("The spell strikes nobody."))?.odds;
        let (cost, controlled, loose) = (forecast.cost.stress, forecast.controlled, forecast.loose);
        let text = format!(
            "Casting stress  {cost}\n\
             Controlled      {controlled:.4}\n\
             Loose shifts    {loose:.2} on average\n\
             Hit             {:.4}, with loose shifts taken as backlash\n\
             Stress dealt    {:.2} on average",
            odds.hit, odds.stress
        );
        let json = json!({
            "casting_stress": cost, "controlled": controlled, "mean_uncontrolled": loose,
            "hit": odds.hit, "mean_stress": odds.stress,
        });
        Ok(Report::new(text, json))
    }
}

//! `cast` and `odds`.

use super::{Failure, Report};
use crate::{engine::refuse, practice::evocation};
use serde_json::json;

#[derive(clap::Subcommand)]
pub(super) enum System {
    /// A Fate evocation that attacks. Dice: control, then defence
    Evocation(evocation::Trial),
}

impl System {
    pub fn cast(&self, dice: &[String], seed: u64) -> Result<Report, Failure> {
        let Self::Evocation(trial) = self;
        let working = trial.cast(dice, seed)?;
        Ok(Report::new(working.story.join("\n"), json!(working)))
    }

    pub fn odds(&self) -> Result<Report, Failure> {
        let Self::Evocation(trial) = self;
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

//! `cast` and `odds`.

use super::{Failure, Report};
use crate::{
    engine::refuse,
    games::percentile::Grade,
    practice::{ether, evocation, faith},
};
use serde_json::json;

#[derive(clap::Subcommand)]
pub(super) enum System {
    /// A Fate evocation that attacks. Dice: control, then defence
    Evocation(evocation::Trial),
    /// An Ether evocation of Fire. Dice: the evocation, the throw if there is one, then damage
    Ether(ether::Trial),
    /// A Faith test, or Abjure Monster. Dice: the invoker, then the monster
    Faith(faith::Trial),
}

impl System {
    pub fn cast(&self, dice: &[String], seed: u64) -> Result<Report, Failure> {
        Ok(match self {
            Self::Evocation(trial) => {
                let working = trial.cast(dice, seed)?;
                Report::new(working.story.join("\n"), json!(working))
            }
            Self::Faith(trial) => {
                let working = trial.cast(dice, seed)?;
                Report::new(working.story.join("\n"), json!(working))
            }
            Self::Ether(trial) => {
                let working = trial.cast(dice, seed)?;
                Report::new(working.story.join("\n"), json!(working))
            }
        })
    }

    pub fn odds(&self) -> Result<Report, Failure> {
        match self {
            Self::Evocation(trial) => Self::evocation_odds(trial),
            Self::Ether(trial) => Self::ether_odds(trial),
            Self::Faith(trial) => Self::faith_odds(trial),
        }
    }

    fn faith_odds(trial: &faith::Trial) -> Result<Report, Failure> {
        let json = json!(trial.odds()?);
        let chances = json.as_object().into_iter().flatten();
        let line = |(name, chance): (&String, &serde_json::Value)| {
            format!("{name:<14}{:.4}", chance.as_f64().unwrap_or(0.0))
        };
        Ok(Report::new(chances.map(line).collect::<Vec<_>>().join("\n"), json))
    }

    fn ether_odds(trial: &ether::Trial) -> Result<Report, Failure> {
        let forecast = trial.odds()?;
        let (measures, mp, dice) = (forecast.cost.measures, forecast.cost.mp(), forecast.dice);
        let (hexes, success) = (forecast.footprint.hexes().len(), forecast.test.success());
        let fumble = forecast.test.chance(|grade| grade == Grade::Fumble);
        let text = format!(
            "Measures   {measures}\n\
             MP         {mp}\n\
             Damage     {dice}\n\
             Hexes      {hexes}\n\
             Success    {success:.4}\n\
             Fumble     {fumble:.4}\n\
             On target  {:.4}",
            forecast.arrives
        );
        let json = json!({
            "measures": measures, "mp": mp, "damage": dice, "hexes": hexes, "success": success,
            "fumble": fumble, "on_target": forecast.arrives,
        });
        Ok(Report::new(text, json))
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

use super::hero::{Board, faces, free_form, side_effect, story};
use crate::{
    engine::prelude::*,
    games::hero::{self, Aim, Power},
    magic::improvised::{formula::*, *},
};

/// A free-form power on one target.
#[derive(Clone, Debug, clap::Args)]
pub struct Trial {
    #[arg(long, value_parser = clap::value_parser!(i32).range(1..=200))]
    pub ego: i32,
    /// The power's base points
    #[arg(long)]
    pub base: i32,
    /// The rolls of the verb, the noun and Magical Theory
    #[arg(long, required = true, value_delimiter = ',', value_name = "A,B,C", value_parser = clap::value_parser!(i32).range(0..=40))]
    pub skills: Vec<i32>,
    /// Their total, such as 1.25
    #[arg(long, default_value = "0", value_parser = quarters)]
    pub advantages: i32,
    /// The total of those taken for this casting alone
    #[arg(long, default_value = "0", value_parser = quarters)]
    pub limitations: i32,
    /// The total of the limitations required at every casting
    #[arg(long, default_value = "0", value_parser = quarters)]
    pub always: i32,
    /// Fumble Points taken for +1 each
    #[arg(long, default_value_t = 0)]
    pub risk: i32,
    /// Fumble Points already held
    #[arg(long, default_value_t = 0, value_parser = clap::value_parser!(i32).range(0..=10_000))]
    pub fumble_points: i32,
}

fn quarters(typed: &str) -> Result<i32, String> {
    let count = typed.parse::<f64>().map(|total| total * 4.0).ok();
    let count = count.filter(|count| count.fract() == 0.0 && (0.0..=40.0).contains(count));
    count
        .map(|count| count as i32)
        .ok_or_else(|| "a total is from 0 to 10, in steps of 0.25".into())
}

/// What came of one cast.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Working {
    pub modifier: i32,
    pub target: i32,
    pub outcome: &'static str,
    pub fumble_points: i32,
    pub side_effect_points: i32,
    pub unluck_levels: i32,
    pub story: Vec<String>,
}

impl Trial {
    fn board(&self) -> Result<(Board, Weave, Ledger), Refusal> {
        let (&[verb, noun] | &[verb, noun, _]) = &self.skills[..] else {
            return Err(refuse!("Give the rolls of a verb, a noun and, if known, Magical Theory."));
        };
        let board = Board::new(|file| {
            let caster = &mut file.characters[0];
            caster.hero.iter_mut().for_each(|sheet| sheet.ego = self.ego);
            caster.improvised = Some(Mage {
                verbs: [(Verb::Conjure, verb)].into(),
                nouns: [(Noun::Fire, noun)].into(),
                theory: self.skills.get(2).copied(),
                always: Limits { other: self.always, ..Limits::default() },
                fumble_points: self.fumble_points,
                ..Mage::default()
            });
        })?;
        let recipe = Recipe {
            power: Power { other_advantages: self.advantages, ..free_form(self.base) },
            noun: Noun::Fire,
            limits: Limits { other: self.limitations, ..Limits::default() },
            risk: self.risk,
        };
        let aim = Some(Aim::Figure(board.target));
        let weave = Weave::Cast { recipe: recipe.clone(), aim };
        board.game.check(&weave)?;
        let ledger = Ledger::of(board.game.world(), board.caster, &recipe, aim);
        Ok((board, weave, ledger.ok_or_else(|| refuse!("The caster cannot improvise."))?))
    }

    /// With the roll before skills.
    pub fn odds(&self) -> Result<(i32, Odds), Refusal> {
        self.board().map(|(_, _, ledger)| (ledger.modifier(), ledger.odds()))
    }

    /// `typed` holds the faces of each skill and then of the casting, as far as it goes.
    pub fn cast(&self, typed: &[String], seed: u64) -> Result<Working, Refusal> {
        let (Board { mut game, caster, .. }, weave, ledger) = self.board()?;
        let faces = faces(typed, 3 * (ledger.skills.len() + 1))?;
        let mut working = Working { modifier: ledger.modifier(), ..Working::default() };
        let events = super::play_out(&mut game, weave.into(), faces, seed, |game| {
            working.side_effect_points += side_effect(game).unwrap_or(0);
            working.unluck_levels =
                game.asked::<hero::Misfortune>()?.levels.max(working.unluck_levels);
            None
        })?;
        let casting = events.iter().find_map(|event| match &event.cue {
            Cue::Rolled(tally) if tally.purpose == CASTING => Some((tally.total(), tally.needed?)),
            _ => None,
        });
        let (roll, target) = casting.ok_or_else(|| refuse!("The spell was never rolled."))?;
        let outcome = match upshot(roll, target, self.risk) {
            Upshot::Success => "success",
            Upshot::Failure(_) => "failure",
            Upshot::Fumble(_) => "fumble",
        };
        let fumble_points = game.world().need::<Mage>(caster)?.fumble_points;
        Ok(Working { target, outcome, fumble_points, story: story(events), ..working })
    }
}

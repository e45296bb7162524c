use super::{
    Board,
    hero::{self as shared, Blast, EndMeter, Impact, faces, side_effect, story},
};
use crate::{
    dice::Face,
    engine::prelude::*,
    games::hero::{self, Aim, Power},
    magic::improvised::{formula::*, *},
};

/// A free-form power on one target.
#[derive(Clone, Debug, PartialEq, clap::Args)]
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
    /// Limitations by name, which are all that a Blast takes.
    #[arg(skip)]
    pub named: Limits,
    /// What the mage's focus is worth.
    #[arg(skip = 1)]
    pub focus: i32,
    #[arg(skip)]
    pub rules: Tables,
    #[arg(skip)]
    pub blast: Option<Blast>,
    /// The Strength of a Domain that lies on the caster.
    #[arg(skip)]
    pub domain: i32,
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
    #[serde(skip)]
    pub impact: Impact,
    pub story: Vec<String>,
}

impl Trial {
    pub(crate) fn board(&self) -> Result<(Board, Power, Ledger), Refusal> {
        let (&[verb, noun] | &[verb, noun, _]) = &self.skills[..] else {
            return Err(refuse!("Give the rolls of a verb, a noun and, if known, Magical Theory."));
        };
        let board = shared::board(self.blast, self.domain, |file| {
            file.improvised_rules = self.rules.clone();
            let caster = &mut file.characters[0];
            caster.hero.iter_mut().for_each(|sheet| sheet.ego = self.ego);
            caster.improvised = Some(Mage {
                verbs: [(Verb::Conjure, verb)].into(),
                nouns: [(Noun::Fire, noun)].into(),
                theory: self.skills.get(2).copied(),
                always: Limits { other: self.always, ..Limits::default() },
                fumble_points: self.fumble_points,
                focus: Some(Focus { name: "focus".into(), quarters: self.focus }),
                languages: self.named.tongue.iter().cloned().collect(),
                ..Mage::default()
            });
        })?;
        let power = shared::power(&board, self.blast, self.base)?;
        let recipe = Recipe {
            power: Power { other_advantages: self.advantages, ..power },
            noun: Noun::Fire,
            limits: Limits { other: self.limitations, ..self.named.clone() },
            risk: self.risk,
        };
        let aim = Some(Aim::Figure(board.target));
        let board = board.casting(Weave::Cast { recipe: recipe.clone(), aim })?;
        let ledger = Ledger::of(board.game.world(), board.caster, &recipe, aim);
        Ok((board, recipe.power, ledger.ok_or_else(|| refuse!("The caster cannot improvise."))?))
    }

    /// With the roll before skills.
    pub fn odds(&self) -> Result<(i32, Odds), Refusal> {
        self.board().map(|(_, _, ledger)| (ledger.modifier(), ledger.odds()))
    }

    /// `typed` holds the faces of each skill and then of the casting, as far as it goes.
    pub fn cast(&self, typed: &[String], seed: u64) -> Result<Working, Refusal> {
        let (mut board, _, ledger) = self.board()?;
        let working = self.play(&mut board, faces(typed, 3 * (ledger.skills.len() + 1))?, seed)?;
        Ok(Working { modifier: ledger.modifier(), ..working })
    }

    pub(crate) fn play(
        &self,
        board: &mut Board,
        faces: Vec<Face>,
        seed: u64,
    ) -> Result<Working, Refusal> {
        let (caster, mut working) = (board.caster, Working::default());
        let mut end = EndMeter::new(board);
        let events = board.play_out(faces, seed, |game| {
            // END is paid before the first roll, and Unluck may take more after the last.
            if game.asked::<Roll>().is_some() {
                end.read(game);
            }
            working.side_effect_points += side_effect(game).unwrap_or(0);
            working.unluck_levels =
                game.asked::<hero::Misfortune>()?.levels.max(working.unluck_levels);
            None
        })?;
        let casting = events.iter().find_map(|event| match &event.cue {
            Cue::Rolled(tally) if tally.purpose == CASTING => {
                Some((tally.total(), Term::sum(&tally.terms)))
            }
            _ => None,
        });
        let (roll, target) = casting.ok_or_else(|| refuse!("The spell was never rolled."))?;
        let outcome = match upshot(roll, target, self.risk) {
            Upshot::Success => "success",
            Upshot::Failure(_) => "failure",
            Upshot::Fumble(_) => "fumble",
        };
        let struck = if outcome == "success" { &events[..] } else { &[] };
        working.impact = Impact::of(struck, board.target, end.spent.unwrap_or(0));
        let fumble_points = board.game.world().need::<Mage>(caster)?.fumble_points;
        Ok(Working { target, outcome, fumble_points, story: story(events), ..working })
    }
}

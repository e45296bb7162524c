use crate::{
    content::{self, Scenario, ScenarioFile},
    dice::Face,
    engine::prelude::*,
    games::percentile::*,
    magic::faith::*,
};

/// Bless, or with `against`, Abjure Monster.
#[derive(Clone, Debug, clap::Args)]
pub struct Trial {
    #[arg(long, value_parser = 1..=100)]
    pub faith: i64,
    /// The Persistence of a monster to abjure
    #[arg(long, value_parser = 0..=200)]
    pub against: Option<i64>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Working {
    pub grade: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub outcome: Option<&'static str>,
    pub story: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Chances {
    /// Criticals are among these.
    pub success: f64,
    pub critical: f64,
    pub fumble: f64,
    pub intervention: f64,
    #[serde(flatten)]
    pub opposed: Option<Opposed>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Opposed {
    pub win: f64,
    pub tie: f64,
    pub lose: f64,
}

struct Board {
    game: Game,
    invoker: Id,
    monster: Id,
    rite: Rite,
}

impl Trial {
    fn scenario(&self) -> Result<Scenario, content::Faults> {
        let mut file: ScenarioFile =
            content::parse("practice", include_str!("../../assets/scenarios/faith-practice.ron"))?;
        for character in &mut file.characters {
            character.faith.iter_mut().for_each(|it| it.faith = self.faith as i32);
            let monster = character.percentile.as_mut().filter(|it| it.is(Trait::Unholy));
            let persistence = self.against.map(|it| (Skill::Persistence, it as i32));
            monster.into_iter().for_each(|it| it.skills.extend(persistence));
        }
        Scenario::checked(file, "practice", "")
    }

    fn board(&self) -> Result<Board, Refusal> {
        let scenario = self.scenario().map_err(|faults| refuse!("{faults}"))?;
        let mut game = scenario.rules().finish();
        scenario.populate(&mut game, Sides::ALL);
        game.open();
        let world = game.world();
        let [invoker, friend, monster] = world.active().collect::<Vec<_>>()[..] else {
            return Err(refuse!("The practice board needs an invoker, a friend and a monster."));
        };
        let rite = match self.against {
            Some(_) => Rite::AbjureMonster(world.need::<Position>(monster)?.0),
            None => Rite::Bless(friend, None),
        };
        Ok(Board { game, invoker, monster, rite })
    }

    pub fn odds(&self) -> Result<Chances, Refusal> {
        let Board { game, invoker, monster, rite } = self.board()?;
        let (test, against) =
            (rite.test(game.world(), invoker), persistence(game.world(), monster, ""));
        let chance =
            |verdict| test.grading.opposed_chance(test.rating(), against.rating(), verdict);
        let opposed = |_| Opposed {
            win: chance(Verdict::Win),
            tie: chance(Verdict::Tie),
            lose: chance(Verdict::Lose),
        };
        Ok(Chances {
            success: test.success(),
            critical: test.chance(|grade| grade == Grade::Critical),
            fumble: test.chance(|grade| grade == Grade::Fumble),
            intervention: intervention_chance(game.world(), invoker),
            opposed: self.against.map(opposed),
        })
    }

    /// `typed` holds the invoker's d100 and then the monster's, as far as it goes.
    pub fn cast(&self, typed: &[String], seed: u64) -> Result<Working, Refusal> {
        let faces: Result<Vec<Face>, _> = typed.iter().map(|face| D100.die.read(face)).collect();
        let faces = faces.map_err(|fault| refuse!("Among the dice, {fault}."))?;
        let most = 1 + usize::from(self.against.is_some());
        ensure!(
            faces.len() <= most,
            "This invocation takes at most {most} dice, not {}.",
            faces.len()
        );

        let Board { mut game, rite, .. } = self.board()?;
        // It takes effect as the next round begins, so the others let theirs go by.
        let is_done = |game: &Game| game.asked::<Turn>().is_some() && game.clock().now.round() > 1;
        let events = super::play_until(
            &mut game,
            Devotion::Recite(rite).into(),
            faces,
            seed,
            is_done,
            |_| None,
        )?;
        let rolled = events.iter().find_map(|event| match &event.cue {
            Cue::Rolled(tally) => Some(Grading::OpenQuest.grade(tally.needed?, tally.total())),
            _ => None,
        });
        let verdict = game.world().all::<Rebuked>().next().map(|it| it.1.verdict);
        Ok(Working {
            grade: rolled.map_or("", Grade::name),
            outcome: verdict.map(|it| ["win", "tie", "lose"][it as usize]),
            story: events.into_iter().map(|event| event.text).collect(),
        })
    }
}

use super::Board;
use crate::{
    content::{self, ScenarioFile},
    dice::Face,
    engine::prelude::*,
    games::percentile::*,
    magic::{
        faith::*,
        hedge::{Conjure, Hedge},
    },
};

/// Bless, or with `against`, Abjure Monster.
#[derive(Clone, Debug, PartialEq, clap::Args)]
pub struct Trial {
    #[arg(long, value_parser = clap::value_parser!(i32).range(1..=100))]
    pub faith: i32,
    /// The Persistence of a monster to abjure
    #[arg(long, value_parser = clap::value_parser!(i32).range(0..=200))]
    pub against: Option<i32>,
    /// In place of either invocation, the answer to a spell.
    #[arg(skip)]
    pub spell: Option<Hostile>,
}

/// A spell that has just been cast at the believer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hostile {
    pub casting: i32,
    /// Simple Faith stands against it, and not Abjure Magic.
    pub simple: bool,
    /// The believer stands on sanctified ground, which adds this much to Simple Faith.
    pub holy_place: Option<i32>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Working {
    pub grade: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub outcome: Option<&'static str>,
    /// The blessing is given, the monster retreats or the spell is stopped.
    #[serde(skip)]
    pub prevails: bool,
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

const SPELL: &str = "Muddle";

impl Trial {
    fn equip(&self, file: &mut ScenarioFile, holy_ground: Sites) {
        for character in &mut file.characters {
            character.faith.iter_mut().for_each(|it| it.faith = self.faith);
            let monster = character.percentile.as_mut().filter(|it| it.is(Trait::Unholy));
            let persistence = self.against.map(|it| (Skill::Persistence, it));
            monster.into_iter().for_each(|it| it.skills.extend(persistence));
        }
        if let (Some(spell), Some(foe)) = (self.spell, file.characters.last_mut()) {
            let Hostile { casting, simple, holy_place } = spell;
            foe.hedge = Some(Hedge { casting, spells: vec![SPELL.into()], ..Hedge::default() });
            file.faith_rules.simple = simple;
            if let Some(bonus) = holy_place {
                (file.sites, file.faith_rules.holy_place) = (holy_ground, bonus);
            }
        }
    }

    pub(crate) fn board(&self) -> Result<Board, Refusal> {
        let ground = r#"(places: [(kind: Ground, at: (1, 1), rings: 1, deity: "a deity")])"#;
        let ground = content::parse("practice", ground).map_err(|faults| refuse!("{faults}"))?;
        let text = include_str!("../../assets/scenarios/faith-practice.ron");
        let mut board = Board::new(text, |file| self.equip(file, ground))?;
        board.game.open();
        if self.spell.is_some() {
            board.wait_for(board.target)?;
            board.game.answer(Conjure { spell: SPELL.into(), target: board.caster })?;
            // Faith has nothing to answer unless the spell's own test is passed.
            return board.casting(Thrown(vec![1]));
        }
        let rite = self.rite(&board)?;
        board.casting(Devotion::Recite(rite))
    }

    fn rite(&self, board: &Board) -> Result<Rite, Refusal> {
        let world = board.game.world();
        let friend = world.active().nth(1).ok_or_else(|| refuse!("There is nobody to bless."))?;
        Ok(match self.against {
            Some(_) => Rite::AbjureMonster(world.need::<Position>(board.target)?.0),
            None => Rite::Bless(friend, None),
        })
    }

    /// The Faith test, and any that opposes it.
    fn tests(&self, board: &mut Board) -> Result<(Test, Option<Test>), Refusal> {
        if self.spell.is_none() {
            let world = board.game.world();
            let against = self.against.map(|_| persistence(world, board.target, ""));
            return Ok((self.rite(board)?.test(world, board.caster), against));
        }
        board.first.clone().give(&mut board.game)?;
        let world = board.game.world();
        let tests = match board.game.asked::<Witness>() {
            Some(it) => Abjuring::tests(world, it.invoker, it.cast).map(|it| (it.0, Some(it.1))),
            None => world.all::<Test>().next_back().map(|(_, test)| (test.clone(), None)),
        };
        tests.ok_or_else(|| refuse!("Faith has no answer to the spell."))
    }

    pub fn odds(&self) -> Result<Chances, Refusal> {
        let mut board = self.board()?;
        let (test, against) = self.tests(&mut board)?;
        let opposed = |against: Test| {
            let chance = |it| test.grading.opposed_chance(test.rating(), against.rating(), it);
            Opposed {
                win: chance(Verdict::Win),
                tie: chance(Verdict::Tie),
                lose: chance(Verdict::Lose),
            }
        };
        Ok(Chances {
            success: test.success(),
            critical: test.chance(|grade| grade == Grade::Critical),
            fumble: test.chance(|grade| grade == Grade::Fumble),
            intervention: intervention_chance(board.game.world(), board.caster),
            opposed: against.map(opposed),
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
        self.play(&mut self.board()?, faces, seed)
    }

    pub(crate) fn play(
        &self,
        board: &mut Board,
        faces: Vec<Face>,
        seed: u64,
    ) -> Result<Working, Refusal> {
        let (believer, mut spell_struck) = (board.caster, false);
        // An invocation takes effect as the next round begins, so the others let theirs go by.
        let is_done = |game: &Game| game.asked::<Turn>().is_some() && game.clock().now.round() > 1;
        let events = board.play_until(faces, seed, is_done, |game| {
            spell_struck |=
                game.asked::<Roll>().is_some_and(|it| it.purpose == "Resisting the spell");
            game.asked::<Witness>().map(|_| Retort::Abjure.into())
        })?;
        let rolled = events.iter().find_map(|event| match &event.cue {
            Cue::Rolled(tally) if tally.who == believer => {
                Some(Grading::OpenQuest.grade(tally.needed?, tally.total()))
            }
            _ => None,
        });
        let world = board.game.world();
        let verdict = world.all::<Rebuked>().next().map(|it| it.1.verdict);
        Ok(Working {
            grade: rolled.map_or("", Grade::name),
            outcome: verdict.map(|it| ["win", "tie", "lose"][it as usize]),
            prevails: match (self.spell, self.against) {
                (Some(_), _) => !spell_struck,
                (None, Some(_)) => verdict == Some(Verdict::Win),
                (None, None) => world.active().any(|it| blessed_for(world, it).is_some()),
            },
            story: events.into_iter().map(|event| event.text).collect(),
        })
    }
}

use crate::{
    board::Hex,
    content::{self, Scenario, ScenarioFile},
    dice::Face,
    engine::prelude::*,
    games::percentile::*,
    magic::ether::{Tables, formula::*, *},
};
use std::collections::VecDeque;

#[derive(Clone, Copy, Debug, PartialEq, clap::ValueEnum)]
pub enum Form {
    Bolt,
    Beam,
    Ball,
    Emanation,
}

/// Fire, alone or in a compound, against one target.
#[derive(Clone, Debug, clap::Args)]
pub struct Trial {
    #[arg(long)]
    pub form: Form,
    /// The row of the Bolt Table
    #[arg(long, value_parser = 1..=i64::from(MAX_INTENSITY))]
    pub intensity: i64,
    /// The hexes that a beam crosses
    #[arg(long, default_value_t = 1, value_parser = 1..=100)]
    pub length: i64,
    /// The rings round the centre of a ball or an emanation
    #[arg(long, default_value_t = 1, value_parser = 0..=i64::from(MAX_RADIUS))]
    pub radius: i64,
    /// How many elements are compounded
    #[arg(long, default_value_t = 1, value_parser = 1..=16)]
    pub elements: i64,
    /// Evoke a specific substance
    #[arg(long)]
    pub specific: bool,
    /// The lowest of the element and form skills
    #[arg(long, value_parser = 0..=200)]
    pub skill: i64,
    /// The Throw skill, for a bolt or a ball
    #[arg(long, default_value_t = 50, value_parser = 0..=200)]
    pub throw: i64,
}

/// What came of one cast.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Working {
    pub outcome: &'static str,
    pub measures_spent: i32,
    pub mp_spent: i32,
    pub hit: bool,
    pub harm: i32,
    pub story: Vec<String>,
}

/// More MP, HP and ether than any flags can ask for.
const AMPLE: i32 = 1_000_000;

struct Board {
    game: Game,
    caster: Id,
    target: Id,
    spell: Evocation,
}

impl Trial {
    /// The scenario, and its elements with Fire first.
    fn scenario(&self) -> Result<(Scenario, Vec<Text>), content::Faults> {
        let mut file: ScenarioFile =
            content::parse("practice", include_str!("../../assets/scenarios/ether-practice.ron"))?;
        let (radius, margin) = (self.radius as i32, self.radius as i32 + 4);
        let apart = match self.form {
            Form::Bolt => 3,
            Form::Beam => self.length as i32,
            Form::Ball => radius + 4,
            Form::Emanation => 1,
        };
        file.map = vec![".".repeat((2 * margin + apart + 1) as usize); 2 * margin as usize + 1];
        for (side, column) in file.sides.iter_mut().zip([margin, margin + apart]) {
            side.figures.iter_mut().for_each(|figure| figure.at = Hex::at(column, margin));
        }
        let mut elements: Vec<Text> = file.ether_rules.element_names().map(Text::from).collect();
        elements.sort_by_key(|name| name != "Fire");
        elements.truncate(self.elements as usize);
        let skill = self.skill as i32;
        if let Some(caster) = file.characters.first_mut() {
            caster
                .percentile
                .iter_mut()
                .for_each(|it| it.skills.extend([(Skill::Throw, self.throw as i32)]));
            for evoker in caster.ether.iter_mut() {
                evoker.elements.extend(elements.iter().map(|name| (name.clone(), skill)));
                evoker.forms.extend(Art::ALL.map(|art| (art, skill)));
            }
        }
        Ok((Scenario::checked(file, "practice", "")?, elements))
    }

    fn board(&self) -> Result<Board, Refusal> {
        let (scenario, elements) = self.scenario().map_err(|faults| refuse!("{faults}"))?;
        let mut game = scenario.rules().finish();
        scenario.populate(&mut game, Sides::ALL);
        let world = game.world_mut();
        let source = world.all::<Gear>().next().map(|it| it.0);
        let (&[caster, target], Some(source)) = (&world.active().collect::<Vec<_>>()[..], source)
        else {
            return Err(refuse!("The practice board needs a caster, a vessel and a target."));
        };
        world.attach(source, Gear::Vessel { capacity: AMPLE, measures: AMPLE });
        for figure in [caster, target] {
            world.attach(figure, Vitals { hp: Some(AMPLE), mp: AMPLE, ..*world.need(figure)? });
        }
        let (at, radius) = (world.need::<Position>(target)?.0, self.radius as i32);
        let known = world.resource::<Tables>().element("Fire").and_then(|it| it.substances.first());
        let spell = Evocation {
            elements,
            substance: known.cloned().filter(|_| self.specific),
            shape: match self.form {
                Form::Bolt => Shape::Bolt(target),
                Form::Beam => Shape::Beam(at),
                Form::Ball => Shape::Ball { at, radius },
                Form::Emanation => Shape::Emanation { radius },
            },
            intensity: self.intensity as i32,
            duration: Duration::Instant,
            source,
            convert: 0,
        };
        game.open();
        game.check(&Evoke::Spell(spell.clone()))?;
        Ok(Board { game, caster, target, spell })
    }

    pub fn odds(&self) -> Result<Forecast, Refusal> {
        let Board { game, caster, spell, .. } = self.board()?;
        Forecast::of(game.world(), caster, &spell)
            .ok_or_else(|| refuse!("The caster cannot evoke."))
    }

    /// The typed faces, each read as the die that it stands for.
    fn faces(&self, typed: &[String]) -> Result<VecDeque<Face>, Refusal> {
        let Forecast { delivery, dice, .. } = self.odds()?;
        let throws = [D100].into_iter().chain(delivery.map(|_| D100)).chain(dice.throws());
        let dice: Vec<_> = throws.flat_map(|it| (0..it.count).map(move |_| it.die)).collect();
        ensure!(
            typed.len() <= dice.len(),
            "This cast takes at most {} dice, not {}.",
            dice.len(),
            typed.len()
        );
        let faces = dice.into_iter().zip(typed).map(|(die, face)| die.read(face));
        faces.collect::<Result<_, _>>().map_err(|fault| refuse!("Among the dice, {fault}."))
    }

    /// `typed` holds the faces of the evocation, the throw and the damage, as far as it goes.
    pub fn cast(&self, typed: &[String], seed: u64) -> Result<Working, Refusal> {
        let mut faces = self.faces(typed)?;
        let Board { mut game, caster, target, spell } = self.board()?;
        let (source, mut working) = (spell.source, Working::default());
        let generator = &mut crate::dice::Stream::Dice.at(seed, 1);
        let events =
            super::play_out(&mut game, Evoke::Spell(spell).into(), vec![], seed, |game| {
                if game.asked::<Catastrophe>().is_some() {
                    return Some(Calamity::Fog("Smoke".into()).into());
                }
                let roll = game
                    .asked::<Roll>()
                    .filter(|it| ["Evocation", "Throw", "Intensity"].contains(&&*it.purpose))?;
                let thrown = roll.dice.throw(generator).into_iter();
                Some(Thrown(thrown.map(|face| faces.pop_front().unwrap_or(face)).collect()).into())
            })?;
        let world = game.world();
        working.measures_spent = AMPLE - world.need::<Gear>(source)?.level().map_or(0, |it| it.0);
        working.mp_spent = AMPLE - world.need::<Vitals>(caster)?.mp;
        for event in events {
            match event.cue {
                Cue::Rolled(tally) if tally.purpose == "Evocation" => {
                    let grading = world.resource::<crate::games::percentile::Tables>().grading;
                    working.outcome = grading
                        .grade(Term::sum(&tally.terms), tally.total())
                        .min(Grade::Success)
                        .name();
                }
                // Later harm is from burning or a collision, not from the evocation itself.
                Cue::Harmed { who, amount, .. } if who == target && !working.hit => {
                    (working.hit, working.harm) = (true, amount)
                }
                _ => {}
            }
            working.story.push(event.text);
        }
        Ok(working)
    }
}

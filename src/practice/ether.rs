use super::Board;
use crate::{
    board::Hex,
    content::ScenarioFile,
    dice::Face,
    engine::prelude::*,
    games::percentile::{self, *},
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
#[derive(Clone, Debug, PartialEq, clap::Args)]
pub struct Trial {
    #[arg(long)]
    pub form: Form,
    /// The row of the Bolt Table
    #[arg(long, value_parser = clap::value_parser!(i32).range(1..=i64::from(MAX_INTENSITY)))]
    pub intensity: i32,
    /// The hexes that a beam crosses
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(i32).range(1..=100))]
    pub length: i32,
    /// The rings round the centre of a ball or an emanation
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(i32).range(0..=i64::from(MAX_RADIUS)))]
    pub radius: i32,
    /// How many elements are compounded
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(i32).range(1..=16))]
    pub elements: i32,
    /// Evoke a specific substance
    #[arg(long)]
    pub specific: bool,
    /// The lowest of the element and form skills
    #[arg(long, value_parser = clap::value_parser!(i32).range(0..=200))]
    pub skill: i32,
    /// The Throw skill, for a bolt or a ball
    #[arg(long, default_value_t = 50, value_parser = clap::value_parser!(i32).range(0..=200))]
    pub throw: i32,
    #[arg(skip)]
    pub setting: Setting,
}

/// The target's defences, the Strength of any Domain, and the tables that bear on a cast.
#[derive(Clone, Debug, PartialEq)]
pub struct Setting {
    pub dodge: i32,
    pub armour: i32,
    pub domain: i32,
    pub grading: Grading,
    pub bolt: Vec<Pool>,
}

impl Default for Setting {
    fn default() -> Self {
        let grading = percentile::Tables::default().grading;
        Self { dodge: 0, armour: 0, domain: 0, grading, bolt: Tables::default().bolt }
    }
}

/// What came of one cast.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Working {
    pub outcome: &'static str,
    pub measures_spent: i32,
    pub mp_spent: i32,
    pub hit: bool,
    pub harm: i32,
    #[serde(skip)]
    pub grade: Option<Grade>,
    /// It struck where it was aimed, whether or not it did harm.
    #[serde(skip)]
    pub arrived: bool,
    pub story: Vec<String>,
}

/// More MP, HP and ether than any flags can ask for.
const AMPLE: i32 = 1_000_000;

impl Trial {
    /// Returns the elements, with Fire first.
    fn equip(&self, file: &mut ScenarioFile) -> Vec<Text> {
        let (radius, margin) = (self.radius, self.radius + 4);
        let apart = match self.form {
            Form::Bolt => 3,
            Form::Beam => self.length,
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
        let skill = self.skill;
        if let Some(caster) = file.characters.first_mut() {
            caster
                .percentile
                .iter_mut()
                .for_each(|it| it.skills.extend([(Skill::Throw, self.throw)]));
            for evoker in caster.ether.iter_mut() {
                evoker.elements.extend(elements.iter().map(|name| (name.clone(), skill)));
                evoker.forms.extend(Art::ALL.map(|art| (art, skill)));
            }
        }
        let Setting { dodge, armour, domain, grading, bolt } = self.setting.clone();
        super::lay_domain(file, domain);
        if let Some(target) = file.characters.last_mut().and_then(|it| it.percentile.as_mut()) {
            target.skills.insert(Skill::Dodge, dodge);
            target.armour = armour;
        }
        (file.percentile_rules.grading, file.ether_rules.bolt) = (grading, bolt);
        elements
    }

    pub(crate) fn board(&self) -> Result<(Board, Forecast), Refusal> {
        let (text, mut elements) =
            (include_str!("../../assets/scenarios/ether-practice.ron"), vec![]);
        let mut board = Board::new(text, |file| elements = self.equip(file))?;
        let (caster, target, world) = (board.caster, board.target, board.game.world_mut());
        let source = vessel(world)?;
        world.attach(source, Gear::Vessel { capacity: AMPLE, measures: AMPLE });
        for figure in [caster, target] {
            world.attach(figure, Vitals { hp: Some(AMPLE), mp: AMPLE, ..*world.need(figure)? });
        }
        let (at, radius) = (world.need::<Position>(target)?.0, self.radius);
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
            intensity: self.intensity,
            duration: Duration::Instant,
            source,
            convert: 0,
        };
        board.game.open();
        let board = board.casting(Evoke::Spell(spell.clone()))?;
        let forecast = Forecast::of(board.game.world(), caster, &spell);
        Ok((board, forecast.ok_or_else(|| refuse!("The caster cannot evoke."))?))
    }

    pub fn odds(&self) -> Result<Forecast, Refusal> {
        self.board().map(|it| it.1)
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
        play(&mut self.board()?.0, self.faces(typed)?, seed)
    }
}

fn vessel(world: &World) -> Result<Id, Refusal> {
    let first = world.all::<Gear>().next();
    first.map(|it| it.0).ok_or_else(|| refuse!("The practice board needs a vessel."))
}

pub(crate) fn play(
    board: &mut Board,
    mut faces: VecDeque<Face>,
    seed: u64,
) -> Result<Working, Refusal> {
    let generator = &mut crate::dice::Stream::Dice.at(seed, 1);
    let events = board.play_out(vec![], seed, |game| {
        if game.asked::<Catastrophe>().is_some() {
            return Some(Calamity::Fog("Smoke".into()).into());
        }
        if let Some(Threatened { threat, .. }) = game.asked() {
            return Some(threat.best(game.world())?.0.into());
        }
        let roll = game.asked::<Roll>();
        let roll = roll.filter(|it| ["Evocation", "Throw", "Intensity"].contains(&&*it.purpose))?;
        Some(super::throw(roll, &mut faces, generator))
    })?;
    let world = board.game.world();
    let mut working = Working {
        measures_spent: AMPLE - world.need::<Gear>(vessel(world)?)?.level().map_or(0, |it| it.0),
        mp_spent: AMPLE - world.need::<Vitals>(board.caster)?.mp,
        ..Working::default()
    };
    let (mut strayed, mut striking) = (false, false);
    for event in events {
        match event.cue {
            Cue::Rolled(tally) if tally.purpose == "Evocation" => {
                let grading = world.resource::<percentile::Tables>().grading;
                let grade = grading.grade(Term::sum(&tally.terms), tally.total());
                (working.grade, working.outcome) = (Some(grade), grade.min(Grade::Success).name());
            }
            Cue::Rolled(tally) => {
                strayed |= tally.purpose == "Scatter";
                striking = tally.purpose == "Intensity";
                working.arrived |= striking && !strayed;
            }
            // Later harm is from burning or a collision, not from the evocation itself.
            Cue::Harmed { who, amount, .. } if who == board.target && striking && !working.hit => {
                (working.hit, working.harm) = (true, amount)
            }
            _ => {}
        }
        working.story.push(event.text);
    }
    Ok(working)
}

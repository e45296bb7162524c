//! "Something else": the player describes it, and the referee sets the roll and the result.

use super::*;
use rand::seq::IndexedRandom;
use std::ops::RangeInclusive;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Venture {
    pub description: Text,
    /// What the player hopes to roll. The referee may choose another.
    pub stat: Stat,
    pub on: Id,
}

impl Venture {
    pub(super) fn check(&self, world: &World, actor: Id) -> Result<(), Refusal> {
        check_text("The description", &self.description)?;
        Terms { stat: self.stat, modifier: 0 }.check_form()?;
        ensure!(world.is_active(self.on), "Choose someone who is still in the fight.");
        sees(world, actor, self.on)
    }
}

/// Asks the referee for the roll.
#[derive(Component, Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setting {
    pub actor: Id,
    pub venture: Venture,
}

impl Question for Setting {
    fn seat(&self, _: &World) -> Seat {
        Seat::Referee
    }

    fn prompt(&self, world: &World) -> String {
        format!("what must {} roll?", world.name(self.actor))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Terms {
    pub stat: Stat,
    pub modifier: i32,
}

impl Terms {
    pub const STATS: [Stat; 5] = [Stat::Str, Stat::Dex, Stat::Con, Stat::Int, Stat::Ego];
    pub const MODIFIERS: RangeInclusive<i32> = -10..=5;

    pub fn ledger(self, world: &World, actor: Id) -> Vec<Term> {
        let roll = characteristic_roll(stat(world, actor, self.stat));
        vec![
            Term(format!("{} roll", self.stat.name()).into(), roll),
            Term("difficulty".into(), self.modifier),
        ]
    }

    fn check_form(self) -> Result<(), Refusal> {
        ensure!(Self::STATS.contains(&self.stat), "Nobody rolls against {}.", self.stat.name());
        ensure!(Self::MODIFIERS.contains(&self.modifier), "A modifier is from −10 to +5.");
        Ok(())
    }
}

impl Reply for Terms {
    type To = Setting;

    fn check(&self, _: &Setting, _: &World) -> Result<(), Refusal> {
        self.check_form()
    }

    fn apply(self, Setting { actor, venture }: Setting, world: &mut World) -> Option<()> {
        world.begin(Venturing { actor, venture, terms: self });
        ask_dice(world, actor, 3, "the attempt");
        Some(())
    }

    fn routine(setting: &Setting, world: &World, generator: &mut Generator) -> Option<Self> {
        let modifier = *world.resource::<Tables>().venture_modifiers.choose(generator)?;
        Some(Self { stat: setting.venture.stat, modifier })
    }
}

#[derive(Component, Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Venturing {
    actor: Id,
    venture: Venture,
    terms: Terms,
}

impl Task for Venturing {
    /// A success is worth 10 Active Points, and 5 more for each 2 that it is made by.
    fn step(&mut self, _: Id, world: &mut World) -> Option<Flow> {
        let Self { actor, venture, terms } = self.clone();
        let (roll, needed) = read_test(world, actor, "the attempt", terms.ledger(world, actor))?;
        if succeeds(roll, needed) {
            let points = 10 + 5 * ((needed - roll).max(0) / 2);
            world.begin(Ruling {
                actor,
                on: venture.on,
                points,
                occasion: Occasion::Venture(venture.description),
            });
        } else {
            tell!(world, Cue::Note, "Nothing comes of it.");
        }
        Some(Flow::Done)
    }
}

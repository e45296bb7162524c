//! Divine Intervention, which always looks like chance.

use super::*;
use crate::dice::{Dice, Die};
use crate::games::exchange::{self};
use rand::seq::IndexedRandom;

/// At or below this, no roll of a d100 is critical, so three d10 must all show 0.
const FAINT_FAITH: i32 = 10;
const FAINT_DICE: Dice = Dice { count: 3, die: Die::Sided(10) };

fn is_faint(world: &World, believer_id: Id) -> bool {
    believer(world, believer_id).is_none_or(|it| it.faith <= FAINT_FAITH)
}

fn is_heard(sum_of_three: i32) -> bool {
    sum_of_three == 30
}

pub fn intervention_chance(world: &World, who: Id) -> f64 {
    if is_faint(world, who) {
        crate::dice::Spread::of(FAINT_DICE).chance(is_heard)
    } else {
        faith_test(world, who, "").chance(|grade| grade == Grade::Critical)
    }
}

pub(super) fn pray(world: &mut World, who: Id) -> Option<()> {
    take_action(world, who);
    tell!(world, Cue::Declared { who, look: look() }, "{} prays for help.", world.name(who));
    world.begin(Praying { who, roll: None });
    Some(())
}

#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Praying {
    who: Id,
    roll: Option<Id>,
}

impl Task for Praying {
    fn step(&mut self, _: Id, world: &mut World) -> Option<Flow> {
        let (who, faint) = (self.who, is_faint(world, self.who));
        let heard = match self.roll {
            None => {
                let test = faith_test(world, who, "Prayer");
                let dice = Pool::dice(FAINT_DICE.count.into(), 10);
                self.roll = Some(if faint {
                    dice.roll(world, who, "Prayer, heard only on 30")
                } else {
                    world.begin(test)
                });
                return Some(Flow::Continue);
            }
            Some(roll) if faint => is_heard(Rolling::total(world, roll)?),
            Some(roll) => Test::grade(world, roll)? == Grade::Critical,
        };
        if heard {
            world.begin(Answering { who });
        } else {
            tell!(
                world,
                Cue::Note,
                "No help comes: only {} is heard.",
                if faint { "a 10 on all three dice" } else { "a critical" }
            );
        }
        Some(Flow::Done)
    }
}

/// Asks the referee how a prayer is answered.
#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Answering {
    pub who: Id,
}

impl Question for Answering {
    fn seat(&self, _: &World) -> Seat {
        Seat::Referee
    }

    fn prompt(&self, world: &World) -> String {
        format!("what chance event answers {}’s prayer?", world.name(self.who))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Coincidence {
    /// Something falls on this figure, past its armour.
    Mishap(Id),
    /// This figure loses its next turn.
    Distraction(Id),
    /// This figure's wounds are not as bad as they looked.
    Mercy(Id),
    /// This lasting spell happens to fail.
    Guttering(Id),
}

impl Coincidence {
    /// All that would help the one who prayed.
    pub fn options(world: &World, who: Id) -> Vec<Self> {
        let is_hurt = |id| {
            let savable = world.is_active(id) || matches!(world.part(id), Some(Fallen::Dying(_)));
            savable && exchange::is_hurt(world, id)
        };
        let foes = world.active().filter(|&id| !world.allied(who, id));
        let foes = foes.filter(|&id| !world.has::<Bystander>(id) || is_unholy(world, id));
        let mut all: Vec<Self> =
            foes.flat_map(|id| [Self::Mishap(id), Self::Distraction(id)]).collect();
        all.extend(
            world
                .all::<Figure>()
                .map(|it| it.0)
                .filter(|&id| world.allied(who, id) && is_hurt(id))
                .map(Self::Mercy),
        );
        all.extend(
            world
                .all::<Spell>()
                .filter(|it| !world.allied(who, it.1.caster))
                .map(|it| Self::Guttering(it.0)),
        );
        if all.is_empty() {
            all.push(Self::Mercy(who));
        }
        all
    }

    pub fn words(self, world: &World) -> String {
        match self {
            Self::Mishap(id) => format!("Something heavy happens to fall on {}", world.name(id)),
            Self::Distraction(id) => {
                format!("A startled bird flies in the face of {}", world.name(id))
            }
            Self::Mercy(id) => format!("{}’s wounds are not as bad as they looked", world.name(id)),
            Self::Guttering(id) => format!("Of itself, {} gutters out", spell_name(world, id)),
        }
    }
}

impl Reply for Coincidence {
    type To = Answering;

    fn check(&self, answering: &Answering, world: &World) -> Result<(), Refusal> {
        ensure!(Self::options(world, answering.who).contains(self), "That would be no help.");
        Ok(())
    }

    fn apply(self, Answering { who }: Answering, world: &mut World) -> Option<()> {
        tell!(world, Cue::Declared { who, look: look() }, "{}.", self.words(world));
        let dice = world.resource::<Tables>().providence.clone();
        match self {
            Self::Mishap(victim) => {
                let harm =
                    Harm { piercing: Piercing::All, magical: true, ..Harm::new(victim, None) };
                world.begin(Hurt::new(harm, dice, "Mishap"));
            }
            Self::Distraction(victim) => {
                afflict(
                    world,
                    victim,
                    "Distracted",
                    1,
                    Hinders { why: "is distracted".into(), action: true, movement: true },
                );
            }
            Self::Mercy(friend) => heal(world, friend, dice.most())?,
            Self::Guttering(spell) => exchange::end_spell(world, spell),
        }
        Some(())
    }

    fn routine(answering: &Answering, world: &World, generator: &mut Generator) -> Option<Self> {
        Self::options(world, answering.who).choose(generator).copied()
    }
}

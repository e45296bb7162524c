//! "Something else": the player describes it, and the referee sets the roll and the result.

use super::*;
use crate::games::exchange::{self};
use crate::{board::Hex, dice::Generator};
use rand::seq::IndexedRandom;
use std::ops::RangeInclusive;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Venture {
    pub description: Text,
    /// What the player hopes to roll. The referee may choose another.
    pub skill: Skill,
    pub on: Holder,
}

impl Venture {
    pub(super) fn check(&self, world: &World, actor: Id) -> Result<(), Refusal> {
        check_text("The description", &self.description)?;
        self.on.check_sight(world, actor)
    }

    pub(super) fn propose(self, world: &mut World, actor: Id) {
        tell!(
            world,
            Cue::Note,
            "{} tries something else: “{}”",
            world.name(actor),
            self.description
        );
        if self.on.resister(world, actor).is_some() {
            exchange::give_away(world, actor);
        }
        world.begin(Setting { actor, venture: self });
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
    pub skill: Skill,
    pub difficulty: i32,
}

impl Terms {
    pub const DIFFICULTIES: RangeInclusive<i32> = -2..=12;
}

impl Reply for Terms {
    type To = Setting;

    fn check(&self, _: &Setting, _: &World) -> Result<(), Refusal> {
        ensure!(Self::DIFFICULTIES.contains(&self.difficulty), "A difficulty is from −2 to +12.");
        Ok(())
    }

    fn apply(self, Setting { actor, venture }: Setting, world: &mut World) -> Option<()> {
        let Self { skill, difficulty } = self;
        tell!(world, Cue::Note, "The referee calls for {skill} against {}.", ladder(difficulty));
        let check = Check::new(actor, "The attempt", main_terms(world, actor, skill)?)
            .needing(Some(difficulty))
            .open_ended(true)
            .against(venture.on.resister(world, actor));
        world.chain(check, |roll| Venturing { actor, venture, difficulty, roll });
        Some(())
    }

    fn routine(setting: &Setting, world: &World, generator: &mut Generator) -> Option<Self> {
        let difficulty = *world.resource::<Tables>().venture_difficulties.choose(generator)?;
        Some(Self { skill: setting.venture.skill, difficulty })
    }
}

#[derive(Component, Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Venturing {
    actor: Id,
    venture: Venture,
    difficulty: i32,
    roll: Id,
}

impl Task for Venturing {
    fn step(&mut self, _: Id, world: &mut World) -> Option<Flow> {
        let total = Check::total(world, self.roll)?;
        if breaks_free(world, self.actor, total) {
            let (actor, venture) = (self.actor, self.venture.clone());
            world.begin(Judging { actor, venture, shifts: total - self.difficulty });
        }
        Some(Flow::Done)
    }
}

/// Asks the referee what comes of the roll.
#[derive(Component, Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Judging {
    pub actor: Id,
    pub venture: Venture,
    /// Below zero, the roll failed.
    pub shifts: i32,
}

impl Question for Judging {
    fn seat(&self, _: &World) -> Seat {
        Seat::Referee
    }

    fn prompt(&self, world: &World) -> String {
        format!("what comes of {}’s attempt?", world.name(self.actor))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ruling {
    pub upshot: Upshot,
    /// The referee's own telling.
    pub words: Option<Text>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Upshot {
    Nothing,
    /// The tag goes to the actor's side after a success, and to their foes after a failure.
    Aspect {
        name: Text,
        on: Holder,
    },
    Remove(Id),
    Stress {
        victim: Id,
        track: Track,
        amount: i32,
    },
    Move {
        figure: Id,
        to: Hex,
    },
}

impl Upshot {
    pub const STRESS: RangeInclusive<i32> = 1..=20;
}

impl Reply for Ruling {
    type To = Judging;

    fn check(&self, _: &Judging, world: &World) -> Result<(), Refusal> {
        self.words.iter().try_for_each(|words| check_text("The telling", words))?;
        match &self.upshot {
            Upshot::Nothing => Ok(()),
            Upshot::Aspect { name, on } => check_text("The aspect", name).and(on.check(world)),
            Upshot::Remove(aspect) => {
                let aspect = world.need::<Aspect>(*aspect)?;
                ensure!(aspect.is_temporary(), "“{}” is not a passing aspect.", aspect.name);
                Ok(())
            }
            Upshot::Stress { victim, amount, .. } => {
                ensure!(Upshot::STRESS.contains(amount), "A hit is from 1 to 20 stress.");
                Holder::Figure(*victim).check(world)
            }
            Upshot::Move { figure, to } => {
                let free = world.map().is_open(*to) && world.occupant(*to).is_none();
                ensure!(free, "Choose a hex where a figure can stand.");
                Holder::Figure(*figure).check(world)
            }
        }
    }

    fn apply(self, Judging { actor, shifts, .. }: Judging, world: &mut World) -> Option<()> {
        let verdict = if shifts >= 0 { "succeeds" } else { "fails" };
        let words = self.words.map_or(".".into(), |words| format!(": “{words}”"));
        tell!(world, Cue::Note, "{} {verdict} by {}{words}", world.name(actor), shifts.abs());
        let tag = if shifts >= 0 { world.friends(actor) } else { world.foes(actor) };
        match self.upshot {
            Upshot::Nothing => {}
            Upshot::Aspect { name, on } => {
                let kind = AspectKind::of_margin(shifts);
                place_aspect(world, Aspect { name, holder: on, kind, tag });
            }
            Upshot::Remove(aspect) => remove_aspect(world, aspect)?,
            Upshot::Stress { victim, track, amount } => {
                Hit::own(world, victim, amount, track, Cause::Attack).inflict(world)?;
            }
            Upshot::Move { figure, to } => {
                let was_unseen = is_unseen(world, figure);
                world.attach(figure, Position(to));
                let zone = zone_of(world, figure)?;
                tell_move(world, figure, &[to], was_unseen, |world| {
                    format!("ends up in {}", world.resource::<Zones>().name(zone))
                });
            }
        }
        Some(())
    }

    /// A success makes the description an aspect. A bad failure hands the foes one instead.
    fn routine(judging: &Judging, world: &World, generator: &mut Generator) -> Option<Self> {
        let Judging { actor, venture, shifts } = judging;
        let upshot = match shifts {
            0.. => Upshot::Aspect { name: venture.description.clone(), on: venture.on },
            -2..0 => Upshot::Nothing,
            _ => {
                let name = world.resource::<Tables>().setbacks.choose(generator)?.clone();
                Upshot::Aspect { name, on: Holder::Figure(*actor) }
            }
        };
        Some(Self { upshot, words: None })
    }
}

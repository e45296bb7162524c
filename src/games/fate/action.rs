//! What any Fate character can do with a turn.

use super::{movement::travel, *};
use crate::games::exchange::{self, Aptitude};
use crate::{board::Hex, dice::Generator};

/// How a figure stands in this exchange.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Stance {
    /// It has crossed a border this turn, as a supplemental action.
    pub crossed: bool,
    /// Full defence, until its next turn.
    pub guarding: bool,
    /// Until the end of the exchange.
    pub complication: Option<Complication>,
}

impl Stance {
    /// Refuses when the figure may not take the turn's main action.
    pub fn check_action(world: &World, actor: Id) -> Result<(), Refusal> {
        let hesitates = world.need::<Self>(actor)?.complication == Some(Complication::Hesitates);
        insist!(
            world,
            actor,
            !hesitates,
            "{} is compelled to hesitate, and can only walk.",
            world.name(actor)
        );
        Ok(())
    }
}

/// The skill and modifiers of the turn's main roll.
pub fn main_terms(world: &World, actor: Id, skill: Skill) -> Option<Vec<Term>> {
    terms_for(world, actor, skill, Aptitude::Attack)
}

/// The same, where the roll works magic.
pub fn casting_terms(world: &World, actor: Id, skill: Skill) -> Option<Vec<Term>> {
    terms_for(world, actor, skill, Aptitude::Magic)
}

fn terms_for(world: &World, actor: Id, skill: Skill, aptitude: Aptitude) -> Option<Vec<Term>> {
    let stance = world.part::<Stance>(actor)?;
    let mut terms = vec![world.part::<Sheet>(actor)?.term(skill)];
    terms.extend(stance.crossed.then(|| Term("moving".into(), -1)));
    terms.extend(stance.complication.and_then(Complication::on_action));
    terms.extend(exchange::steps(world, actor, aptitude));
    Some(terms)
}

/// Walking leaves the turn open. All the rest end it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Action {
    Walk(Hex),
    Sprint(Hex),
    /// `weapon` is a place in [`Sheet::arms`].
    Attack {
        weapon: usize,
        target: Id,
    },
    Maneuver {
        skill: Skill,
        aspect: Text,
        on: Holder,
    },
    Remove {
        skill: Skill,
        aspect: Id,
    },
    FullDefence,
    /// With the player's words on how they lose.
    Concede(Option<Text>),
    SomethingElse(Venture),
}

impl Action {
    /// Refuses a target that this weapon cannot reach.
    fn check_attack(world: &World, actor: Id, weapon: usize, target: Id) -> Result<(), Refusal> {
        let weapon = world.need::<Sheet>(actor)?.arms(world.resource()).nth(weapon);
        let weapon = weapon.ok_or_else(|| refuse!("There is no such weapon."))?;
        ensure!(!world.allied(actor, target), "{} is no enemy.", world.name(target));
        Holder::Figure(target).check_sight(world, actor)?;
        if weapon.range == 0 && weapon.track == super::Track::Physical {
            exchange::check_reach(world, actor, target)?;
        }
        let beside =
            world.hex(actor).zip(world.hex(target)).is_some_and(|(a, b)| a.distance(b) <= 1);
        let zones = zone_of(world, actor).zip(zone_of(world, target));
        let apart = zones.and_then(|(a, b)| world.resource::<Zones>().apart(a, b));
        ensure!(
            beside || apart.is_some_and(|apart| apart <= weapon.range),
            "{} is out of reach: {} carries {}.",
            world.name(target),
            weapon.name,
            match weapon.range {
                0 => "only within a zone".into(),
                zones => plural(zones.into(), "zone"),
            }
        );
        Ok(())
    }
}

impl Reply for Action {
    type To = Turn;

    fn check(&self, &Turn { actor }: &Turn, world: &World) -> Result<(), Refusal> {
        world.need::<Sheet>(actor)?;
        if !matches!(self, Self::Walk(_) | Self::Concede(_)) {
            Stance::check_action(world, actor)?;
        }
        match self {
            Self::Walk(to) => Gait::Walk.check(world, actor, *to),
            Self::Sprint(to) => Gait::Sprint.check(world, actor, *to),

            Self::Attack { weapon, target } => Self::check_attack(world, actor, *weapon, *target),
            Self::Maneuver { aspect, on, .. } => {
                on.check_sight(world, actor)?;
                check_text("The aspect", aspect)
            }
            Self::Remove { aspect, .. } => Aspect::removable(world, actor, *aspect).map(drop),
            Self::FullDefence | Self::Concede(None) => Ok(()),
            Self::Concede(Some(words)) => check_text("The concession", words),
            Self::SomethingElse(venture) => venture.check(world, actor),
        }
    }

    fn apply(self, Turn { actor }: Turn, world: &mut World) -> Option<()> {
        if !matches!(self, Self::Walk(_)) {
            world.end_turn();
        }
        match self {
            Self::Walk(to) => {
                let path = Gait::Walk.path(world, actor, to).ok()?;
                let spent = travel(world, actor, &path, 1)?;
                world.part_mut::<Stance>(actor)?.crossed |= spent > 0;
            }

            Self::FullDefence => {
                world.part_mut::<Stance>(actor)?.guarding = true;
                tell!(
                    world,
                    Cue::Note,
                    "{} takes full defence: +2 until next turn.",
                    world.name(actor)
                );
            }
            Self::Concede(words) => {
                world.attach(actor, Out::Conceded);
                let words = words.map_or(".".into(), |words| format!(": “{words}”"));
                tell!(world, Cue::Left { who: actor }, "{} concedes{words}", world.name(actor));
            }
            Self::SomethingElse(venture) => venture.propose(world, actor),
            rolled => Attempt::begin(world, actor, rolled)?,
        }
        Some(())
    }

    fn random(turn: &Turn, world: &World, generator: &mut Generator) -> Option<Self> {
        random::action(world, turn.actor, generator)
    }
}

//! The mundane actions that take a roll: sprints, attacks and maneuvers.

use super::{movement::travel, *};
use crate::games::exchange::{self};

/// What stands against an action's roll.
#[derive(Clone, Debug, PartialEq)]
pub enum Opposition {
    Defender {
        target: Id,
        delivery: Delivery,
        harm: Option<Harm>,
    },
    /// `None` where this view does not know it.
    Difficulty(Option<i32>),
}

impl Action {
    /// The skill that a rolled action uses and what opposes it. The rules and the odds both read this.
    pub fn contest(&self, world: &World, actor: Id) -> Option<(Skill, Opposition)> {
        let tables = world.resource::<Tables>();
        let maneuver = |skill: Skill, holder: Holder, difficulty| {
            let Some(target) = holder.resister(world, actor) else {
                return Opposition::Difficulty(difficulty);
            };
            let mental = tables.mental_skills.contains(&skill);
            let track = if mental { Track::Mental } else { Track::Physical };
            let melee = tables.defences(Delivery::Melee).contains(&skill);
            Opposition::Defender { target, delivery: Delivery::of(track, melee), harm: None }
        };
        let usual = Some(tables.maneuver_difficulty);
        Some(match *self {
            Self::Sprint(to) => {
                let path = Gait::Sprint.path(world, actor, to).ok()?;
                (Skill::Athletics, Opposition::Difficulty(Gait::price(world, &path)))
            }
            Self::Attack { weapon, target } => {
                let weapon = world.part::<Sheet>(actor)?.arms(tables).nth(weapon)?;
                let (material, tag) = (weapon.material.clone(), world.friends(actor));
                let harm = Some(Harm {
                    weapon: weapon.rating,
                    material,
                    cause: Cause::Attack,
                    tag,
                    magical: false,
                });
                let delivery = Delivery::of(weapon.track, weapon.range == 0);
                (weapon.skill, Opposition::Defender { target, delivery, harm })
            }
            Self::Maneuver { skill, on, .. } => (skill, maneuver(skill, on, usual)),
            Self::Remove { skill, aspect } => {
                let hold = if world.has::<PartOf>(aspect) { world.strength(aspect) } else { usual };
                (skill, maneuver(skill, world.part::<Aspect>(aspect)?.holder, hold))
            }
            _ => return None,
        })
    }

    /// Whether the difficulty may rest on a spell's strength or on a veiled figure's way, which the
    /// log must not give away.
    fn hides_difficulty(&self, world: &World, actor: Id) -> bool {
        match *self {
            Self::Remove { aspect, .. } => world.has::<PartOf>(aspect),
            Self::Sprint(_) => world.all::<Border>().len() > 0 || is_unseen(world, actor),
            _ => false,
        }
    }

    fn announce(&self, world: &World, actor: Id) -> Option<String> {
        Some(match self {
            Self::Attack { weapon, target } => {
                let weapon = world.part::<Sheet>(actor)?.arms(world.resource()).nth(*weapon)?;
                format!("attacks {} with {}", world.name(*target), weapon.name)
            }
            Self::Maneuver { aspect, on, .. } if *on == Holder::Figure(actor) => {
                format!("tries to gain “{aspect}”")
            }
            Self::Maneuver { aspect, on, .. } => {
                format!("tries to put “{aspect}” on {}", on.name(world))
            }
            Self::Remove { aspect, .. } => {
                format!("tries to remove “{}”", world.part::<Aspect>(*aspect)?.name)
            }
            _ => "sprints".into(),
        })
    }
}

#[derive(Component, Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Attempt {
    actor: Id,
    action: Action,
    awaits: Awaits,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum Awaits {
    Roll(Id),
    Defence { strike: Id, total: i32 },
}

impl Attempt {
    pub(super) fn begin(world: &mut World, actor: Id, action: Action) -> Option<()> {
        let (skill, opposition) = action.contest(world, actor)?;
        tell!(world, Cue::Note, "{} {}.", world.name(actor), action.announce(world, actor)?);
        let purpose = match action {
            Action::Sprint(_) => "Speed",
            Action::Attack { .. } => "Attack",
            _ => "Maneuver",
        };
        let check = Check::new(actor, purpose, main_terms(world, actor, skill)?);
        let check = match opposition {
            Opposition::Defender { target, .. } => {
                exchange::give_away(world, actor);
                check.against([target])
            }
            Opposition::Difficulty(_) if action.hides_difficulty(world, actor) => check,
            Opposition::Difficulty(needed) => {
                let bound = blocks_on(world, actor, Ward::Bind).next().is_some();
                check.needing(needed).open_ended(bound || matches!(action, Action::Maneuver { .. }))
            }
        };
        // Where a veiled figure is running to is its own side's business.
        let private =
            Private(if is_unseen(world, actor) { world.friends(actor) } else { Sides::ALL });
        world.chain(check, |roll| (Self { actor, action, awaits: Awaits::Roll(roll) }, private));
        Some(())
    }

    /// Finishes a maneuver that beat its opposition by `margin`, or did not.
    fn settle(&self, world: &mut World, total: i32, margin: Option<i32>) -> Option<Flow> {
        match (&self.action, margin) {
            (Action::Maneuver { aspect, on, .. }, Some(margin)) => {
                let (kind, tag) = (AspectKind::of_margin(margin), world.friends(self.actor));
                place_aspect(world, Aspect { name: aspect.clone(), holder: *on, kind, tag });
            }
            (Action::Remove { aspect, .. }, Some(_)) if world.strength(*aspect) <= Some(total) => {
                remove_aspect(world, *aspect);
            }
            _ => tell!(world, Cue::Note, "{}’s maneuver fails.", world.name(self.actor)),
        }
        Some(Flow::Done)
    }
}

impl Task for Attempt {
    fn step(&mut self, _: Id, world: &mut World) -> Option<Flow> {
        let actor = self.actor;
        let total = match self.awaits {
            Awaits::Roll(roll) => Check::total(world, roll)?,
            Awaits::Defence { strike, total } => {
                let margin = Strike::margin(world, strike);
                return self.settle(world, total, margin);
            }
        };
        if !breaks_free(world, actor, total) {
            return Some(Flow::Done);
        }
        if let Action::Sprint(to) = self.action {
            let path = Gait::Sprint.path(world, actor, to).ok()?;
            travel(world, actor, &path, total);
            return Some(Flow::Done);
        }
        match self.action.contest(world, actor)?.1 {
            Opposition::Difficulty(needed) => {
                let margin = Some(total - needed?).filter(|&margin| margin >= 0);
                self.settle(world, total, margin)
            }
            Opposition::Defender { target, delivery, harm } => {
                let strike = Strike::new(Some(actor), target, total, delivery);
                if let Some(harm) = harm {
                    world.begin(strike.harming(harm));
                    return Some(Flow::Done);
                }
                self.awaits = Awaits::Defence { strike: world.begin(strike), total };
                Some(Flow::Continue)
            }
        }
    }
}

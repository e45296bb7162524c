//! What a mage can do with a Phase, and the spells set up before the encounter.

use super::*;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Weave {
    /// With no aim, the finished spell is held.
    Cast { recipe: Recipe, aim: Option<Aim> },
    /// Goes on with a casting that takes more than one Phase.
    Continue,
    /// Lets a held spell fly.
    Loose(Aim),
    /// Gives up a casting before its roll. What was paid stays paid.
    Abandon,
}

impl Reply for Weave {
    type To = Turn;

    fn check(&self, &Turn { actor }: &Turn, world: &World) -> Result<(), Refusal> {
        let (mage, name) = (world.need::<Mage>(actor)?, world.name(actor));
        match (self, Weaving::of(world, actor).map(|it| it.1)) {
            (Self::Cast { .. }, Some(_)) => Err(refuse!("{name} already has a spell in mind.")),
            (Self::Cast { recipe, aim }, None) => {
                recipe.check(world, actor)?;
                let steps = recipe.all_limits(mage).extra_time;
                ensure!(
                    extra_phases(steps, 1).is_some(),
                    "In a fight, a casting can take a minute at most."
                );
                if steps > 0 || !world.resource::<Tables>().half_phase_rolls {
                    hero::Stance::check_full(world, actor, "Casting")?;
                }
                aim.map_or(Ok(()), |aim| recipe.check_aim(world, actor, aim))
            }
            (_, None) => Err(refuse!("{name} has no spell in mind.")),
            (Self::Loose(aim), Some(weaving)) => {
                ensure!(weaving.is_held(), "The spell is not finished.");
                Mage::check_powers(world, actor)?;
                weaving.recipe.check_aim(world, actor, *aim)
            }
            (_, Some(weaving)) if weaving.is_held() => {
                Err(refuse!("The spell is finished, and must be loosed."))
            }
            (Self::Continue, Some(weaving)) => {
                Mage::check_powers(world, actor)?;
                let limits = Limits { material: None, ..weaving.recipe.all_limits(mage) };
                limits.check(world, actor, mage)?;
                let by_halves = weaving.phases == 0 && world.resource::<Tables>().half_phase_rolls;
                if by_halves { Ok(()) } else { hero::Stance::check_full(world, actor, "Casting") }
            }
            (Self::Abandon, Some(_)) => Ok(()),
        }
    }

    fn apply(self, Turn { actor }: Turn, world: &mut World) -> Option<()> {
        let current = Weaving::of(world, actor).map(|it| it.0);
        match self {
            Self::Cast { recipe, aim } => Weaving::declare(world, actor, recipe, aim)?,
            Self::Continue => world.resource_mut::<Agenda>().0.push(current?),
            Self::Loose(aim) => {
                let weaving = world.collect::<Weaving>(current?)?;
                hero::Stance::spend(
                    world,
                    actor,
                    if weaving.recipe.power.is_attack() { 2 } else { 1 },
                );
                weaving.release(world, aim)?;
            }
            Self::Abandon => {
                world.destroy(current?);
                tell!(world, Cue::Note, "{} lets the unfinished spell go.", world.name(actor));
            }
        }
        Some(())
    }

    fn random(turn: &Turn, world: &World, generator: &mut Generator) -> Option<Self> {
        random::weave(world, turn.actor, generator)
    }
}

/// Casts a spell with a Trigger during preparation, on the mage or on a friend.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Charm {
    pub recipe: Recipe,
    pub on: Id,
}

impl Charm {
    pub fn minutes(&self, mage: &Mage) -> u32 {
        TIME_CHART.get(self.recipe.all_limits(mage).extra_time).map_or(u32::MAX, |step| step.0)
    }
}

impl Reply for Charm {
    type To = Prepare;

    fn check(&self, &Prepare { actor }: &Prepare, world: &World) -> Result<(), Refusal> {
        ensure!(
            world.resource::<Clock>().phase == Phase::Preparation,
            "A spell set now would not last."
        );
        ensure!(
            self.recipe.power.trigger.is_some(),
            "Only a spell with a Trigger can wait for the fight."
        );
        ensure!(
            world.need::<hero::Vitals>(actor)?.can_act(),
            "{} is in no state to cast.",
            world.name(actor)
        );
        self.recipe.check(world, actor)?;
        let (minutes, left) = (self.minutes(world.need(actor)?), world.need::<Preparing>(actor)?.0);
        ensure!(minutes <= left, "That takes {minutes} minutes, and {left} are left.");
        self.recipe.check_aim(world, actor, Aim::Figure(self.on))
    }

    fn apply(self, Prepare { actor }: Prepare, world: &mut World) -> Option<()> {
        Weaving::declare(world, actor, self.recipe, Some(Aim::Figure(self.on)))
    }

    fn random(
        &Prepare { actor }: &Prepare,
        world: &World,
        generator: &mut Generator,
    ) -> Option<Self> {
        random::ready(world, actor, generator)
    }
}

//! What an invoker can do with a Phase.

use super::*;
use crate::dice::Generator;
use crate::games::exchange::{self, Aptitude, Rating, Scale};
use rand::{RngExt, seq::IteratorRandom};

/// A power has no place for limitations, so none can be invoked.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Invocation {
    pub power: Power,
    pub aim: Aim,
    pub dice: i32,
    /// A place in [`Invoker::entities`].
    pub entity: Option<usize>,
}

impl Invocation {
    pub fn patron<'a>(&self, world: &'a World, invoker: Id) -> Option<&'a Patron> {
        world.part::<Invoker>(invoker)?.entities.get(self.entity?)
    }

    pub fn blunder(&self, world: &World, invoker: Id) -> Blunder {
        let own = self.patron(world, invoker).and_then(|patron| patron.blunder);
        own.unwrap_or(world.resource::<Tables>().blunder)
    }

    /// What other games add to this invoker's effect, or take from it.
    pub fn modifiers(world: &World, invoker: Id) -> Vec<Term> {
        let each = world.resource::<exchange::Tables>().step.effect;
        let steps = exchange::steps(world, invoker, Aptitude::Magic).into_iter();
        steps.map(|Term(name, steps)| Term(name, steps * each)).collect()
    }

    /// What those who oppose magic meet in it: its rating is the number of dice.
    pub(super) fn magic(&self, world: &World) -> Option<Magic> {
        let rating = Rating::new("Invocation", self.dice, Scale::Ladder);
        exchange::magic(world, &rating, self.aim.figure().into_iter().collect())
    }

    /// The roll that a Stressed invoker must make for a spell that is still granted.
    pub fn renewing(world: &World, boon: &Boon, aim: Aim) -> Option<Self> {
        let invoker = world.part::<Invoker>(boon.invoker)?;
        let entity = invoker.entities.iter().position(|it| Some(&it.look) == boon.look.as_ref());
        is_under::<Stresses>(world, boon.invoker).then(|| Self {
            power: boon.power.clone(),
            aim,
            dice: invoker.dice(),
            entity,
        })
    }

    pub fn odds_for(&self, world: &World, invoker: Id) -> formula::Odds {
        let (points, chart) =
            (self.power.cost(world.resource()).active, &world.resource::<Tables>().chart);
        formula::hindered_odds(
            chart,
            self.dice,
            points,
            Term::sum(&Self::modifiers(world, invoker)),
        )
    }

    /// For an invoker whom nothing hinders.
    pub fn odds(&self, world: &World) -> formula::Odds {
        let points = self.power.cost(world.resource()).active;
        formula::odds(&world.resource::<Tables>().chart, self.dice, points)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Plea {
    Invoke(Invocation),
    /// Uses a spell that is still granted, or switches it on again.
    Reuse {
        boon: Id,
        aim: Aim,
    },
}

impl Reply for Plea {
    type To = Turn;

    fn check(&self, &Turn { actor }: &Turn, world: &World) -> Result<(), Refusal> {
        let (owned, name) = (world.need::<Invoker>(actor)?.dice(), world.name(actor));
        match self {
            Self::Invoke(invocation @ Invocation { power, aim, dice, entity }) => {
                can_speak(world, actor)
                    .map_err(|why| refuse!("Invocation needs speech, and {why}"))?;
                ensure!(
                    (1..=owned).contains(dice),
                    "{name} can roll from 1 to {owned} dice, not {dice}."
                );
                let known = entity.is_none() || invocation.patron(world, actor).is_some();
                ensure!(known, "{name} knows no such entity.");
                hero::Reviewed::check(world, actor, power)?;
                power.check_aim(world, actor, *aim)
            }
            Self::Reuse { boon, aim } => {
                // One refusal for both, since another's boon may be a secret.
                let own = world.need::<Boon>(*boon).ok().filter(|it| it.invoker == actor);
                let boon = own.ok_or_else(|| refuse!("{name} has been granted no such power."))?;
                ensure!(
                    boon.running(world).is_none(),
                    "{} is already on.",
                    boon.power.title(world.resource())
                );
                match Invocation::renewing(world, boon, *aim) {
                    Some(again) => Self::Invoke(again).check(&Turn { actor }, world),
                    None => boon.power.check_aim(world, actor, *aim),
                }
            }
        }
    }

    fn apply(self, Turn { actor }: Turn, world: &mut World) -> Option<()> {
        match self {
            Self::Invoke(invocation) => Cast::declare(world, actor, invocation),
            Self::Reuse { boon, aim } => {
                let boon = world.part::<Boon>(boon)?.clone();
                if let Some(again) = Invocation::renewing(world, &boon, aim) {
                    tell!(
                        world,
                        Cue::Note,
                        "{} is Stressed, and must roll for it again.",
                        world.name(actor)
                    );
                    Cast::declare(world, actor, again);
                    return Some(());
                }
                hero::Stance::spend(world, actor, boon.halves());
                let (name, title) =
                    (world.name(actor).to_owned(), boon.power.title(world.resource()));
                boon.power.confide(world, actor, |world| {
                    tell!(
                        world,
                        Cue::Note,
                        "{name} uses {title} again, with no roll to invoke it."
                    );
                });
                boon.power.hint(world, actor, "uses an Invisible spell again");
                Reusing::begin(world, boon, aim);
            }
        }
        Some(())
    }

    fn random(&Turn { actor }: &Turn, world: &World, generator: &mut Generator) -> Option<Self> {
        let invoker = world.part::<Invoker>(actor)?;
        let granted = world.by::<Boon>(actor).choose(generator);
        if let Some((boon, granted)) = granted.filter(|_| generator.random_ratio(1, 2)) {
            return Some(Self::Reuse {
                boon,
                aim: hero::any_aim(world, actor, &granted.power, generator)?,
            });
        }
        let power = hero::any_power(world, actor, 10 * invoker.dice(), generator)?;
        Some(Self::Invoke(Invocation {
            aim: hero::any_aim(world, actor, &power, generator)?,
            power,
            dice: invoker.dice() - i32::from(generator.random_ratio(1, 4)),
            entity: (0..invoker.entities.len()).choose(generator),
        }))
    }
}

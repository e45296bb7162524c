//! The referee's right to veto a power.

use super::*;

/// The approvals remembered for each figure.
const REMEMBERED: usize = 12;

/// What the referee has said of this figure's powers.
#[derive(Component, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Reviewed {
    approved: Vec<Power>,
    vetoed: Vec<Power>,
}

impl Reviewed {
    /// Refuses a power that cannot be built, or that the referee has vetoed.
    pub fn check(world: &World, user: Id, power: &Power) -> Result<(), Refusal> {
        power.check(world.resource())?;
        insist!(
            world,
            user,
            !world.need::<Self>(user)?.vetoed.contains(power),
            "The referee has vetoed this power."
        );
        Ok(())
    }
}

/// Asks the referee whether a power may be used.
#[derive(Component, Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Review {
    pub user: Id,
    pub power: Power,
    /// None for a spell that will be held.
    #[serde(default)]
    pub aim: Option<Aim>,
}

impl Review {
    /// Asks, unless the referee has lately allowed the very same power.
    pub fn request(world: &mut World, user: Id, power: &Power, aim: Option<Aim>) {
        if world.part::<Reviewed>(user).is_some_and(|it| !it.approved.contains(power)) {
            world.begin(Self { user, power: power.clone(), aim });
        }
    }
}

impl Question for Review {
    fn seat(&self, _: &World) -> Seat {
        Seat::Referee
    }

    fn prompt(&self, world: &World) -> String {
        format!("may {} use this power?", world.name(self.user))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Verdict {
    Allow,
    Veto,
}

impl Reply for Verdict {
    type To = Review;

    fn check(&self, _: &Review, _: &World) -> Result<(), Refusal> {
        Ok(())
    }

    fn apply(self, Review { user, power, .. }: Review, world: &mut World) -> Option<()> {
        if self == Self::Veto {
            let title = power.title(world.resource());
            tell!(
                world,
                Cue::Note,
                "The referee vetoes {}. Nothing is spent.",
                power.in_public(&title)
            );
        }
        let Reviewed { approved, vetoed } = world.part_mut(user)?;
        if self == Self::Veto { &mut *vetoed } else { &mut *approved }.push(power);
        approved.drain(..approved.len().saturating_sub(REMEMBERED));
        Some(())
    }

    fn random(_: &Review, _: &World, generator: &mut Generator) -> Option<Self> {
        Some(if rand::RngExt::random_ratio(generator, 1, 10) { Self::Veto } else { Self::Allow })
    }

    fn routine(_: &Review, _: &World, _: &mut Generator) -> Option<Self> {
        Some(Self::Allow)
    }
}

//! HERO's side of the exchange.

use super::{Kind, Mode, Power, Source, Trigger, effect, formula::Damage, harm, lasting, trigger};
use crate::{
    engine::prelude::*,
    games::{
        exchange::{self, Amount, Parent},
        percentile::Piercing,
    },
};

/// The points of Transform that a figure of another game has taken so far.
#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Warped(pub i32);

/// Takes another game's harm, which is already converted and past defences.
pub fn take_foreign(world: &mut World, victim: Id, by: Option<Id>, damage: Damage, cause: Cause) {
    harm::take_blow(world, victim, damage, cause);
    if let Some(foe) = by.filter(|&by| !world.allied(by, victim)) {
        trigger::spring(world, victim, Trigger::Struck, foe);
    }
    lasting::settle(world, false);
}

/// Ends the figure's Invisibility.
pub fn unmask(world: &mut World, figure: Id) {
    effect::expose(world, |_, hider, _| hider == figure);
}

impl Power {
    /// Whether its dice are STUN and BODY.
    pub fn damages(&self) -> bool {
        matches!(
            self.kind,
            Kind::Blast | Kind::KillingAttack | Kind::MentalBlast | Kind::Telekinesis
        ) && self.mode != Mode::Grab
    }

    /// What the other games see of its damage.
    pub fn abroad(&self, user: Id, victim: Id, source: &Source) -> exchange::Harm {
        let pierces = self.has(super::Advantage::ArmorPiercing);
        exchange::Harm {
            cause: if source.wild { Cause::Mishap } else { Cause::Attack },
            mind: self.kind.is_mental(),
            piercing: match (source.wild, pierces) {
                (true, _) => Piercing::All,
                (_, true) => Piercing::Half,
                _ => Piercing::None,
            },
            magical: source.wild || source.magic.is_some(),
            indirect: self.has(super::Advantage::Indirect),
            made_of: Vec::from_iter(source.college.clone()),
            ..exchange::Harm::new(Parent::Hero, Some(user), victim)
        }
    }

    /// The same before it is used, when all but the user's weapons count as spells.
    pub(super) fn foreseen_abroad(
        &self,
        world: &World,
        user: Id,
        victim: Id,
        college: Option<&str>,
    ) -> exchange::Harm {
        let magical = world.part::<super::Sheet>(user).is_some_and(|it| !it.arms().contains(self));
        let source = Source { college: college.map(Text::from), ..Source::default() };
        exchange::Harm { magical, ..self.abroad(user, victim, &source) }
    }

    pub(super) fn amount(&self, rolled: Damage) -> Amount {
        if self.kind.is_mental() { Amount::Stun(rolled.stun) } else { Amount::Damage(rolled) }
    }

    /// Refuses what only a HERO sheet can make use of.
    pub(super) fn check_recipient(&self, world: &World, figure: Id) -> Result<(), Refusal> {
        let (name, foreign) = (world.name(figure), Parent::Hero.is_foreign(world, figure));
        ensure!(
            !foreign || self.trigger.is_none(),
            "{name} is of another game, and cannot carry a Trigger."
        );
        ensure!(
            !foreign || self.kind != Kind::Flight,
            "{name} is of another game, and cannot use Flight."
        );
        Ok(())
    }
}

//! Powers that work on other spells.

use super::*;
use crate::games::exchange::{self, Parent};

impl Unleash {
    /// Dispel, Suppress, strengthening and capture.
    pub(super) fn work_on(&mut self, world: &mut World, spell: Id, rolled: i32) -> Option<()> {
        let (name, strength) = (spell_name(world, spell), potency(world, spell));
        exchange::announce_strength(world, spell, Parent::Hero);
        // A Fate spell keeps its strength from those who have not read it.
        let knowers = world.part::<Secret>(spell).filter(|_| !world.has::<super::Working>(spell));
        let knowers = knowers.map_or(Sides::ALL, |it| it.0);
        let points = match self.power.kind {
            Kind::Suppress => -rolled,
            Kind::Aid => {
                rolled.min((6 * self.power.size - strength + world.strength(spell)?).max(0))
            }
            _ if rolled < strength => {
                confide(
                    world,
                    knowers,
                    format!("{rolled} is short of the {strength} points of {name}."),
                    format!("{rolled} is not enough: {name} stands."),
                );
                return Some(());
            }
            Kind::Dispel => {
                let who = world.part::<Spell>(spell)?.caster;
                tell!(world, Cue::Upset { who, upset: Upset::Dispelled }, "{name} is dispelled.");
                exchange::end_spell(world, spell);
                return Some(());
            }
            _ => {
                tell!(world, Cue::Note, "{} captures {name}.", world.name(self.user));
                return capture(world, spell, self.user);
            }
        };
        self.wear(world, Effect::Swayed { spell, points }, self.user);
        let left = potency(world, spell);
        let vague = format!(
            "{name} {}.",
            if left == 0 { "is suppressed" } else { "is weakened, and still works" }
        );
        confide(world, knowers, format!("{name} goes from {strength} to {left} points."), vague);
        Some(())
    }
}

/// What the spell gave its caster, it now gives the captor.
fn capture(world: &mut World, spell: Id, captor: Id) -> Option<()> {
    let loser = world.amend(spell, |it: &mut Spell| std::mem::replace(&mut it.caster, captor))?;
    let side = world.side(captor)?;
    for part in world.parts_of(spell) {
        let adjusts = matches!(world.part(part), Some(Effect::Adjusted { .. }));
        if !adjusts && world.part::<Attached>(part) == Some(&Attached(loser)) {
            world.attach(part, Attached(captor));
        }
        world.amend(part, |creature: &mut Figure| creature.side = side);
    }
    Some(())
}

fn confide(world: &mut World, knowers: Sides, whole: String, vague: String) {
    if knowers == Sides::ALL {
        return tell!(world, Cue::Note, "{whole}");
    }
    tell!(world, to Audience::Only(knowers), Cue::Note, "{whole}");
    tell!(world, to Audience::Except(knowers), Cue::Note, "{vague}");
}

//! Powers that work on other spells.

use super::*;

impl Unleash {
    /// Dispel, Suppress, strengthening and capture.
    pub(super) fn work_on(&mut self, world: &mut World, spell: Id, rolled: i32) -> Option<()> {
        let (name, strength) = (spell_name(world, spell), potency(world, spell));
        let points = match self.power.kind {
            Kind::Suppress => -rolled,
            Kind::Aid => {
                rolled.min((6 * self.power.size - strength + world.strength(spell)?).max(0))
            }
            _ if rolled < strength => {
                tell!(world, Cue::Note, "{rolled} is short of the {strength} points of {name}.");
                return Some(());
            }
            Kind::Dispel => {
                tell!(world, Cue::Note, "{name} is dispelled.");
                lasting::undo(world, spell);
                return Some(());
            }
            _ => {
                tell!(world, Cue::Note, "{} captures {name}.", world.name(self.user));
                return capture(world, spell, self.user);
            }
        };
        self.wear(world, Effect::Swayed { spell, points }, self.user);
        tell!(world, Cue::Note, "{name} goes from {strength} to {} points.", potency(world, spell));
        Some(())
    }
}

/// What the spell gave its caster, it now gives the captor.
fn capture(world: &mut World, spell: Id, captor: Id) -> Option<()> {
    let loser = std::mem::replace(&mut world.part_mut::<Spell>(spell)?.caster, captor);
    let side = world.side(captor)?;
    for part in world.parts_of(spell) {
        let adjusts = matches!(world.part(part), Some(Effect::Adjusted { .. }));
        if !adjusts && world.part::<Attached>(part) == Some(&Attached(loser)) {
            world.attach(part, Attached(captor));
        }
        if let Some(creature) = world.part_mut::<Figure>(part) {
            creature.side = side;
        }
    }
    Some(())
}

//! Imbuing the living: MP against POW, then Luck, then Integrity.

use super::{blast::Blast, *};
use crate::games::percentile::characteristics;

#[derive(Component, Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Imbuing {
    caster: Id,
    target: Id,
    spell: Evocation,
    step: Step,
    test: Id,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum Step {
    Overcoming,
    Luck,
    Integrity,
}

/// The caster's own MP against the target's POW.
pub(super) fn overcoming(world: &World, caster: Id, target: Id, will: i32) -> Option<Test> {
    let passive = Term("POW".into(), characteristics(world, target)?.pow);
    let basis = Basis::Resistance { active: Term("MP".into(), will), passive };
    Some(element::sheltered(world, Test::new(world, caster, "Imbuing", basis), target))
}

/// The dice and the hexes of a figure's explosion.
pub(super) fn explosion(world: &World, target: Id) -> Option<(Pool, Footprint)> {
    let size = characteristics(world, target)?.siz;
    let footprint =
        Footprint::rings(world, world.hex(target)?, formula::explosion_radius(size), false);
    Some((formula::explosion_dice(&world.resource::<Tables>().bolt, size), footprint))
}

impl Imbuing {
    pub fn begin(
        world: &mut World,
        caster: Id,
        target: Id,
        will: i32,
        spell: Evocation,
    ) -> Option<()> {
        let test = overcoming(world, caster, target, will)?;
        world.chain(test, |test| Self { caster, target, spell, step: Step::Overcoming, test });
        Some(())
    }

    fn explode(&self, world: &mut World) -> Option<()> {
        let (who, (dice, footprint)) = (self.target, explosion(world, self.target)?);
        let cue =
            Cue::Released { who, look: self.spell.mix(world).look(), hexes: footprint.hexes() };
        tell!(world, cue, "{} explodes.", world.name(who));
        fell(world, who, Fallen::Dead);
        let victims = footprint.victims(world);
        Blast::new(self.caster, &self.spell.elements, dice, footprint.origin, victims)
            .explosive()
            .begin(world);
        Some(())
    }
}

impl Task for Imbuing {
    fn step(&mut self, _: Id, world: &mut World) -> Option<Flow> {
        let (who, passed) = (self.target, Test::grade(world, self.test)?.succeeds());
        let next = match (self.step, passed) {
            (Step::Overcoming, true) => Some((Step::Luck, Skill::Luck)),
            (Step::Luck, false) => Some((Step::Integrity, Skill::Integrity)),
            (Step::Overcoming, false) | (Step::Integrity, true) => {
                tell!(world, Cue::Spared { who }, "{} is unchanged.", world.name(who));
                None
            }
            (Step::Luck, true) => {
                tell!(
                    world,
                    Cue::Note,
                    "{} is attuned to {}.",
                    world.name(who),
                    listed(&self.spell.elements)
                );
                Tinge::lay(world, self.caster, &self.spell, Object::Thing(who));
                None
            }
            (Step::Integrity, false) => {
                self.explode(world);
                None
            }
        };
        let Some((step, skill)) = next else { return Some(Flow::Done) };
        (self.step, self.test) = (step, world.begin(Test::of(world, who, skill)));
        Some(Flow::Continue)
    }
}

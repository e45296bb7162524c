//! Touching an object to imbue it, and the damage that an antipathy does.

use super::{tinge::settle, *};
use crate::board::Terrain;

/// Lays a hand on the object, against its bearer if need be, and imbues it.
#[derive(Component, Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Touching {
    caster: Id,
    spell: Evocation,
    test: Option<Id>,
}

impl Touching {
    pub fn begin(world: &mut World, caster: Id, spell: Evocation) {
        match spell.delivery(world, caster) {
            Some(test) => world.chain(test, |test| Self { caster, spell, test: Some(test) }),
            None => _ = world.begin(Self { caster, spell, test: None }),
        }
    }
}

impl Task for Touching {
    fn step(&mut self, _: Id, world: &mut World) -> Option<Flow> {
        let (caster, spell) = (self.caster, &self.spell);
        let (Shape::Sympathy(on) | Shape::Antipathy(on)) = spell.shape else { return None };
        if self.test.is_some_and(|test| Test::grade(world, test) < Some(Grade::Success)) {
            tell!(
                world,
                Cue::Note,
                "{} cannot lay a hand on {}.",
                world.name(caster),
                on.name(world)
            );
            return Some(Flow::Done);
        }
        let cue = Cue::Released {
            who: caster,
            look: spell.mix(world).look(),
            hexes: vec![on.hex(world)?],
        };
        let opening = if spell.opens(world) { ": it can be walked through" } else { "" };
        tell!(world, cue, "{} takes hold of {}{opening}.", spell.title(), on.name(world));
        let sympathetic = matches!(spell.shape, Shape::Sympathy(_));
        if sympathetic || spell.duration != Duration::Instant {
            Tinge::lay(world, caster, spell, on);
        }
        if !sympathetic {
            Gnawing::begin(world, caster, on, &spell.elements, spell.intensity);
        }
        Some(Flow::Done)
    }
}

/// One roll of an antipathy against its object.
#[derive(Component, Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Gnawing {
    caster: Id,
    on: Object,
    dice: Pool,
    roll: Option<Id>,
}

impl Gnawing {
    fn begin(world: &mut World, caster: Id, on: Object, elements: &[Text], measures: i32) {
        if on.stands(world, elements).is_some() {
            world.begin(Self {
                caster,
                on,
                dice: world.resource::<Tables>().dice(measures),
                roll: None,
            });
        } else {
            tell!(world, Cue::Note, "The antipathy gets no purchase on {}.", on.name(world));
        }
    }
}

impl Task for Gnawing {
    fn step(&mut self, _: Id, world: &mut World) -> Option<Flow> {
        let Some(roll) = self.roll else {
            self.roll = Some(self.dice.roll(world, self.caster, "Antipathy"));
            return Some(Flow::Continue);
        };
        let damage = Rolling::total(world, roll)?;
        match self.on {
            Object::Thing(item) => batter(world, item, self.caster, damage)?,
            Object::Terrain(hex) if damage > self.on.strength(world)? => {
                tell!(world, Cue::Note, "What was {} is rubble.", self.on.name(world));
                world.resource_mut::<Board>().0.0.set(hex, Terrain::Rubble);
                let formed = world.all::<Formed>().find(|it| it.1.at == hex).map(|it| it.0);
                formed.into_iter().for_each(|id| world.destroy(id));
            }
            Object::Terrain(_) => {
                tell!(world, Cue::Note, "{damage} damage does not bring it down.")
            }
        }
        settle(world);
        Some(Flow::Done)
    }
}

/// A lasting antipathy rolls again as each of its caster's turns begins.
pub(super) fn gnaw(world: &mut World) {
    let who = world.resource::<Clock>().now.figure;
    let own = |id| world.part::<Spell>(world.spell_of(id)).is_some_and(|it| it.caster == who);
    let bites = |it: &Tinge| !it.sympathetic && it.on.stands(world, &it.elements).is_some();
    let lasting = world.all::<Tinge>().filter(|&(id, it)| bites(it) && own(id));
    for Tinge { on, elements, measures, .. } in lasting.map(|it| it.1.clone()).collect::<Vec<_>>() {
        Gnawing::begin(world, who, on, &elements, measures);
    }
}

//! Bolts, beams, balls and emanations, from the hand to where they burst.

use super::{blast::Blast, *};

#[derive(Component, Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Flight {
    caster: Id,
    spell: Evocation,
    step: Step,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum Step {
    Loosed,
    Aiming(Id),
    Dodging(Id),
    Veering(Id),
    /// With a place in [`Hex::STEPS`].
    Straying(usize, Id),
}

impl Evocation {
    /// What a bolt's target, or whoever carries it, has to dodge.
    pub(super) fn threat(&self, world: &World, caster: Id) -> Option<Threat> {
        let Shape::Bolt(target) = self.shape else { return None };
        let defender =
            world.part::<Item>(target).map_or(Some(target), |it| it.guardian(world, caster))?;
        Some(Threat {
            attacker: caster,
            defender,
            what: format!("a {}", self.title()).into(),
            grade: Grade::Success,
            damage: self.dice(world),
            dodgeable: true,
            parriable: false,
        })
    }
}

impl Flight {
    pub fn begin(world: &mut World, caster: Id, spell: Evocation) {
        world.begin(Self { caster, spell, step: Step::Loosed });
    }

    fn burst(&self, world: &mut World) -> Option<Flow> {
        let (caster, spell) = (self.caster, &self.spell);
        let footprint = spell.footprint(world, caster)?;
        let victims = match spell.shape {
            Shape::Bolt(target) => vec![(target, false)],
            _ => footprint.victims(world),
        };
        let cue =
            Cue::Released { who: caster, look: spell.mix(world).look(), hexes: footprint.hexes() };
        match &victims[..] {
            [] => tell!(world, cue, "The {} touches nobody.", spell.title()),
            all => tell!(
                world,
                cue,
                "The {} reaches {}.",
                spell.title(),
                listed(all.iter().map(|it| Object::Thing(it.0).name(world)))
            ),
        }
        Zone::leave(world, caster, spell, &footprint, &victims);
        Blast::new(caster, &spell.elements, spell.dice(world), footprint.origin, victims)
            .begin(world);
        Some(Flow::Done)
    }

    fn after_throw(&mut self, world: &mut World, grade: Grade) -> Option<Flow> {
        self.step = match (grade.succeeds(), self.spell.threat(world, self.caster)) {
            (true, None) => return self.burst(world),
            (true, Some(threat)) => Step::Dodging(world.begin(Defending::new(threat))),
            (false, _) if matches!(self.spell.shape, Shape::Ball { .. }) => {
                Step::Veering(Pool::dice(1, 6).roll(world, self.caster, "Direction"))
            }
            (false, threat) => {
                let cue = threat.map_or(Cue::Note, |it| Cue::Missed { who: it.defender });
                tell!(world, cue, "The {} goes wide.", self.spell.title());
                return Some(Flow::Done);
            }
        };
        Some(Flow::Continue)
    }

    fn stray(&mut self, world: &mut World, direction: usize, hexes: i32) -> Option<Flow> {
        let Shape::Ball { at, .. } = &mut self.spell.shape else { return None };
        let clear = |hex: &Hex| world.map().terrain(*hex).is_some_and(|it| !it.blocks_sight());
        let aimed = *at;
        let line = aimed.ray(aimed + *Hex::STEPS.get(direction)?, hexes);
        *at = line.into_iter().take_while(clear).last().unwrap_or(aimed);
        let heading = Hex::HEADINGS[direction];
        let stopped = if at.distance(aimed) < hexes { ", and can go no further" } else { "" };
        tell!(
            world,
            Cue::Note,
            "The ball strays {} m to the {heading}{stopped}.",
            at.distance(aimed) * METRES_A_HEX
        );
        self.burst(world)
    }
}

impl Task for Flight {
    fn step(&mut self, _: Id, world: &mut World) -> Option<Flow> {
        self.step = match self.step {
            Step::Loosed => match self.spell.delivery(world, self.caster) {
                Some(test) => Step::Aiming(world.begin(test)),
                None => return self.burst(world),
            },
            Step::Aiming(test) => {
                let grade = Test::grade(world, test)?;
                return self.after_throw(world, grade);
            }
            Step::Dodging(defence) => {
                return Defending::lands(world, defence)
                    .map_or(Some(Flow::Done), |_| self.burst(world));
            }
            Step::Veering(roll) => {
                let direction = Rolling::total(world, roll)? as usize - 1;
                let scatter = world.resource::<Tables>().scatter.clone();
                Step::Straying(direction, scatter.roll(world, self.caster, "Scatter"))
            }
            Step::Straying(direction, roll) => {
                let hexes = Rolling::total(world, roll)?;
                return self.stray(world, direction, hexes);
            }
        };
        Some(Flow::Continue)
    }
}

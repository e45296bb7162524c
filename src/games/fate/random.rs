//! Choices by chance, for random play and the referee's tables.

use super::*;
use crate::dice::Generator;
use rand::{
    RngExt,
    seq::{IndexedRandom, IteratorRandom},
};

pub fn any_figure(world: &World, generator: &mut Generator) -> Option<Id> {
    world.active().collect::<Vec<_>>().choose(generator).copied()
}

pub fn any_track(generator: &mut Generator) -> Track {
    if generator.random_ratio(1, 3) { Track::Mental } else { Track::Physical }
}

pub fn any_holder(world: &World, generator: &mut Generator) -> Option<Holder> {
    Some(match generator.random_range(0..4) {
        0 => Holder::Scene,
        1 => Holder::Zone(world.resource::<Zones>().all().choose(generator)?.0),
        _ => Holder::Figure(any_figure(world, generator)?),
    })
}

/// Any action but conceding.
pub(super) fn action(world: &World, actor: Id, generator: &mut Generator) -> Option<Action> {
    let (tables, zones) = (world.resource::<Tables>(), world.resource::<Zones>());
    let here = world.hex(actor)?;
    Some(match generator.random_range(0..20) {
        0..=1 => {
            let zone = zones.at(here)?;
            let near = zones.get(zone)?.neighbours.keys().chain([&zone]).choose(generator)?;
            Action::Walk(*zones.get(*near)?.area.0.choose(generator)?)
        }
        2 => {
            // A roll seldom pays for more borders than this.
            let onward = |zone, _| {
                Some(*zones.get(zone)?.neighbours.keys().choose(generator).unwrap_or(&zone))
            };
            let far = (0..3).try_fold(zones.at(here)?, onward)?;
            Action::Sprint(*zones.get(far)?.area.0.choose(generator)?)
        }
        3..=5 => {
            let Preparation { skill, aspect } = tables.maneuvers.choose(generator)?.clone();
            Action::Maneuver { skill, aspect, on: any_holder(world, generator)? }
        }
        6 => {
            let passing = world.all::<Aspect>().filter(|(_, aspect)| aspect.is_temporary());
            Action::Remove {
                aspect: passing.choose(generator)?.0,
                skill: *Skill::ALL.choose(generator)?,
            }
        }
        7 => Action::FullDefence,
        8 => {
            let Preparation { skill, aspect } = tables.maneuvers.choose(generator)?.clone();
            Action::SomethingElse(Venture {
                description: aspect,
                skill,
                on: any_holder(world, generator)?,
            })
        }
        _ => {
            let weapon = world.part::<Sheet>(actor)?.arms(tables).enumerate().choose(generator)?.0;
            let target = any_near(world, actor, |id| !world.allied(actor, id), generator)?;
            Action::Attack { weapon, target }
        }
    })
}

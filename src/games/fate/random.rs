//! Choices by chance, for random play and the referee's tables.

use super::*;
use crate::dice::Generator;
use rand::{
    RngExt,
    seq::{IndexedRandom, IteratorRandom},
};

pub(super) fn any_figure(world: &World, generator: &mut Generator) -> Option<Id> {
    world.active().collect::<Vec<_>>().choose(generator).copied()
}

pub fn any_track(generator: &mut Generator) -> Track {
    if generator.random_ratio(1, 3) { Track::Mental } else { Track::Physical }
}

/// A zone at most two borders from the figure. A roll seldom pays for more, and few are seen from farther.
pub fn any_zone(world: &World, actor: Id, generator: &mut Generator) -> Option<ZoneId> {
    let zones = world.resource::<Zones>();
    (0..2).try_fold(zone_of(world, actor)?, |zone, _| {
        zones.get(zone)?.neighbours.keys().chain([&zone]).choose(generator).copied()
    })
}

pub fn any_holder(world: &World, actor: Id, generator: &mut Generator) -> Option<Holder> {
    Some(match generator.random_range(0..4) {
        0 => Holder::Scene,
        1 => Holder::Zone(any_zone(world, actor, generator)?),
        _ => Holder::Figure(any_near(world, actor, |_| true, generator)?),
    })
}

/// An aspect that a maneuver can remove, on something near the figure.
pub fn any_passing_aspect(world: &World, actor: Id, generator: &mut Generator) -> Option<Id> {
    (0..4).find_map(|_| {
        let all = world.by::<Aspect>(any_holder(world, actor, generator)?);
        all.filter(|it| it.1.is_temporary()).choose(generator).map(|it| it.0)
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
            let far = any_zone(world, actor, generator)?;
            Action::Sprint(*zones.get(far)?.area.0.choose(generator)?)
        }
        3..=5 => {
            let Preparation { skill, aspect } = tables.maneuvers.choose(generator)?.clone();
            Action::Maneuver { skill, aspect, on: any_holder(world, actor, generator)? }
        }
        6 => Action::Remove {
            aspect: any_passing_aspect(world, actor, generator)?,
            skill: *Skill::ALL.choose(generator)?,
        },
        7 => Action::FullDefence,
        8 => {
            let Preparation { skill, aspect } = tables.maneuvers.choose(generator)?.clone();
            Action::SomethingElse(Venture {
                description: aspect,
                skill,
                on: any_holder(world, actor, generator)?,
            })
        }
        _ => {
            let weapon = world.part::<Sheet>(actor)?.arms(tables).enumerate().choose(generator)?.0;
            let target = any_near(world, actor, |id| !world.allied(actor, id), generator)?;
            Action::Attack { weapon, target }
        }
    })
}

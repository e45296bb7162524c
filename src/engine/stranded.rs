//! Who is where the map has no room for them, such as inside a wall that a spell had opened.

use super::{prelude::*, reverse::Reverse};
use crate::board::Map;
use bevy_ecs::{lifecycle::HookContext, world::DeferredWorld};

/// This is asked after every turn, so it is kept up as figures are placed rather than found by a scan.
#[derive(Resource)]
pub struct Stranded {
    /// The map as it was when last asked.
    map: Map,
    /// All who are on its closed hexes, and some who have since left them.
    suspects: Vec<Id>,
}

impl Stranded {
    pub(super) fn install(world: &mut World) {
        world.insert_resource(Self { map: world.map().clone(), suspects: Vec::new() });
        Reverse::<Position>::install(world, |mut world, context| {
            Self::note(&mut world, context);
            Reverse::<Position>::enter(world, context);
        });
    }

    fn note(world: &mut DeferredWorld, context: HookContext) {
        let (entity, map) = (world.entity(context.entity), &world.resource::<Self>().map);
        let is_closed = entity.get::<Position>().is_some_and(|at| !map.is_open(at.0));
        if let Some(&id) = entity.get::<Id>().filter(|_| is_closed) {
            world.resource_mut::<Self>().suspects.push(id);
        }
    }

    /// Those still in the encounter, oldest first.
    pub fn all(world: &mut World) -> Vec<Id> {
        let (map, known) = (world.map().clone(), world.resource::<Self>());
        // Copies of a map share their cells, and so compare at once.
        let mut suspects = if map == known.map {
            known.suspects.clone()
        } else {
            world.resource::<Reverse<Position>>().all().iter().map(|it| it.1).collect()
        };
        suspects.retain(|&id| world.hex(id).is_some_and(|hex| !map.is_open(hex)));
        suspects.sort_unstable();
        suspects.dedup();
        let active = suspects.iter().copied().filter(|&id| world.is_active(id)).collect();
        *world.resource_mut::<Self>() = Self { map, suspects };
        active
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        board::{Hex, Terrain},
        content,
    };
    use rand::{RngExt, SeedableRng, seq::IndexedRandom};

    #[test]
    fn it_agrees_with_a_scan_as_figures_move_and_fall_and_the_map_changes() {
        let scenario = content::built_in("crossroads").unwrap();
        let (mut game, dice) = (scenario.rules().finish(), &mut rand_pcg::Pcg32::seed_from_u64(1));
        scenario.populate(&mut game, Sides::ALL);
        let world = game.world_mut();
        let figures: Vec<Id> = world.active().collect();
        for _ in 0..1000 {
            let (figure, hex) =
                (*figures.choose(dice).unwrap(), Hex::at(dice.random_range(0..4), 3));
            match dice.random_range(0..6) {
                0 => world.resource_mut::<Board>().0.0.set(hex, Terrain::Wall),
                1 => world.resource_mut::<Board>().0.0.set(hex, Terrain::Grass),
                2 => world.attach(figure, Out::TakenOut),
                3 => world.detach::<Out>(figure),
                _ => world.attach(figure, Position(hex)),
            }
            let is_closed = |&id: &Id| world.hex(id).is_some_and(|hex| !world.map().is_open(hex));
            let scanned: Vec<Id> = world.active().filter(is_closed).collect();
            if dice.random() {
                assert_eq!(Stranded::all(world), scanned);
            }
        }
    }
}

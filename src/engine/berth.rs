//! Where in the World an [`Id`] lives. Nearly every step of the rules goes from an id to its entity,
//! so an entity is spawned at an index that its id gives, and finding it takes no table.

use super::{Id, Index};
use bevy_ecs::{entity::EntityIndex, prelude::*};

/// The indices below this are left to Bevy, whose resources are entities too.
const FIRST: u32 = 1024;

/// Ids from here on share their berths, or a long game would have one for every roll ever made.
const OWN: u32 = 1 << 16;

/// About how many berths they share.
const SHARED: u32 = 4096;

#[inline]
fn at(world: &World, berth: u32) -> Option<Entity> {
    Some(world.entities().resolve_from_index(EntityIndex::from_raw_u32(FIRST + berth)?))
}

#[inline]
pub(super) fn find(world: &World, id: Id) -> Option<EntityRef<'_>> {
    let entity = if id.0 < OWN { at(world, id.0) } else { look_up(world, id) };
    world.get_entity(entity?).ok()
}

#[cold]
fn look_up(world: &World, id: Id) -> Option<Entity> {
    world.resource::<Index>().get(id)
}

/// `None` if the id is taken.
pub(super) fn spawn(world: &mut World, id: Id, bundle: impl Bundle) -> Option<EntityWorldMut<'_>> {
    let entity = if id.0 < OWN {
        at(world, id.0)
    } else {
        let mut shared = (OWN + id.0 % SHARED..).map_while(|berth| at(world, berth));
        shared.find(|&it| world.get_entity(it).is_err()).filter(|_| look_up(world, id).is_none())
    };
    world.spawn_at(entity?, (id, bundle)).ok()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        content,
        engine::{Store, Strength},
    };

    #[test]
    fn an_id_is_found_whether_its_berth_is_its_own_or_shared() {
        let mut game = content::built_in("duel").unwrap().rules().finish();
        let world = game.world_mut();
        assert!(world.entities().count_spawned() < FIRST / 4, "the resources have room");
        let ids = [1, OWN - 1, OWN, OWN + SHARED, OWN + 1, u32::MAX].map(Id);
        for (strength, id) in (0..).zip(ids) {
            world.recreate(id, |entity| _ = entity.insert(Strength(strength)));
        }
        world.destroy(Id(OWN));
        let found = ids.map(|id| world.part::<Strength>(id).map(|it| it.0));
        assert_eq!(found, [Some(0), Some(1), None, Some(3), Some(4), Some(5)]);
    }
}

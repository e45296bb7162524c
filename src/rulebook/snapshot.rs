use crate::{
    board::Map,
    engine::{self, Agenda, Board, Clock, Game, Id, Index, Store},
    games::{exchange, fate, hero, percentile},
    magic::{ether, evocation, faith, hedge, improvised, invocation},
};
use serde::{Deserialize, Serialize};

macro_rules! things {
    ($($module:ident),*) => {
        /// One entity, with its components by module.
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        #[serde(deny_unknown_fields)]
        struct Thing {
            id: Id,
            $(#[serde(default, skip_serializing_if = "is_default")] $module: $module::Parts,)*
        }

        impl Thing {
            fn of(id: Id, entity: bevy_ecs::world::EntityRef) -> Self {
                Self { id, $($module: $module::Parts::of(entity),)* }
            }

            fn put(&self, entity: &mut bevy_ecs::world::EntityWorldMut) {
                $(self.$module.put(entity);)*
            }
        }
    };
}

things!(
    engine, exchange, fate, evocation, hero, invocation, improvised, percentile, ether, faith,
    hedge
);

fn is_default<T: Default + PartialEq>(parts: &T) -> bool {
    *parts == T::default()
}

/// Everything that changes in play, as plain data.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Snapshot {
    clock: Clock,
    agenda: Agenda,
    last_id: Id,
    map: Map,
    things: Vec<Thing>,
}

impl Snapshot {
    pub fn of(game: &Game) -> Self {
        let world = game.world();
        let index = world.resource::<Index>();
        let thing = |&(id, entity): &(Id, _)| Thing::of(id, world.entity(entity));
        Self {
            clock: game.clock().clone(),
            agenda: world.resource::<Agenda>().clone(),
            last_id: index.last,
            map: world.resource::<Board>().0.clone(),
            things: index.entities().iter().map(thing).collect(),
        }
    }

    /// Replaces the state of a game that was made from the same scenario.
    pub fn restore(&self, game: &mut Game) {
        let world = game.world_mut();
        world.destroy_all();
        world.insert_resource(self.clock.clone());
        world.insert_resource(self.agenda.clone());
        world.insert_resource(Board(self.map.clone()));
        world.resource_mut::<Index>().last = self.last_id;
        for thing in &self.things {
            thing.put(&mut world.recreate(thing.id));
        }
    }

    pub fn checksum(&self) -> u64 {
        xxhash_rust::xxh3::xxh3_64(&serde_json::to_vec(self).unwrap_or_default())
    }
}

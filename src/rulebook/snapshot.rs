use crate::{
    board::Map,
    engine::{self, Agenda, Board, Clock, Game, Id, Index, Store},
    games::{exchange, fate, hero, percentile},
    magic::{ether, evocation, faith, hedge, improvised, invocation},
};
use bevy_ecs::{archetype::ArchetypeId, change_detection::Tick, world::World};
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
        self.restore_resources(world);
        for thing in &self.things {
            world.recreate(thing.id, |entity| thing.put(entity));
        }
    }

    fn restore_resources(&self, world: &mut World) {
        world.insert_resource(self.clock.clone());
        world.insert_resource(self.agenda.clone());
        world.insert_resource(Board(self.map.clone()));
        world.resource_mut::<Index>().last = self.last_id;
    }

    pub fn checksum(&self) -> u64 {
        xxhash_rust::xxh3::xxh3_64(&serde_json::to_vec(self).unwrap_or_default())
    }
}

/// The newest entities of one World, to be put into another that is the same up to them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Additions(Vec<Thing>);

impl Additions {
    pub fn since(world: &World, first: Id) -> Self {
        let newest = world.resource::<Index>().entities().iter().filter(|entry| entry.0 >= first);
        Self(newest.map(|&(id, entity)| Thing::of(id, world.entity(entity))).collect())
    }

    pub fn put(&self, world: &mut World) {
        for thing in &self.0 {
            world.recreate(thing.id, |entity| thing.put(entity));
            world.resource_mut::<Index>().last = thing.id;
        }
    }
}

/// A place in one game to go back to many times. Only what has changed is put back.
pub struct Bookmark {
    snapshot: Snapshot,
    /// For each of the snapshot's things, which components it has.
    kinds: Vec<ArchetypeId>,
    unchanged_since: Tick,
}

impl Bookmark {
    pub fn of(game: &mut Game) -> Self {
        let (snapshot, world) = (Snapshot::of(game), game.world_mut());
        let entities = world.resource::<Index>().entities().iter();
        let kinds = entities.map(|entry| world.entity(entry.1).archetype().id()).collect();
        Self { snapshot, kinds, unchanged_since: world.increment_change_tick() }
    }

    /// `game` is the one that it was taken from.
    pub fn restore(&mut self, game: &mut Game) {
        let world = game.world_mut();
        let newest = |world: &World| Some(world.resource::<Index>().entities().last()?.0);
        while let Some(id) = newest(world).filter(|&id| id > self.snapshot.last_id) {
            world.destroy(id);
        }
        let (then, now) = (self.unchanged_since, world.change_tick());
        for (thing, kind) in self.snapshot.things.iter().zip(&mut self.kinds) {
            let entity = world.find(thing.id).map(|it| world.entity(it));
            let Some(entity) = entity.filter(|it| it.archetype().id() == *kind) else {
                world.destroy(thing.id);
                world.recreate(thing.id, |entity| {
                    thing.put(entity);
                    *kind = entity.archetype().id();
                });
                continue;
            };
            let parts = entity.archetype().iter_components();
            let mut ticks = parts.filter_map(|part| entity.get_change_ticks_by_id(part));
            let changed = ticks.any(|ticks| ticks.is_changed(then, now));
            drop(ticks);
            if changed {
                world.edit(thing.id, |entity| thing.put(entity));
            }
        }
        self.snapshot.restore_resources(world);
        world.clear_trackers();
        self.unchanged_since = world.increment_change_tick();
    }
}

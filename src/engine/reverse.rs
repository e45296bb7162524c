//! Finding entities by a component's value: who stands on a hex, or what a figure carries.

use super::Id;
use bevy_ecs::{
    lifecycle::{ComponentHook, HookContext},
    prelude::*,
    world::DeferredWorld,
};

/// A component that is looked up by its value, once [`Rules::keyed`](super::Rules::keyed) names it.
///
/// Its keys are read as it is inserted, so it must be immutable, or else keyed by what play never changes.
pub trait Keyed: Component {
    type Key: Copy + Ord + Send + Sync;

    /// Each at most once. With none, it cannot be looked up.
    fn keys(&self) -> impl IntoIterator<Item = Self::Key>;
}

/// Every key of every `T`, sorted, offstage or not. The component's hooks keep it in step.
#[derive(Resource)]
pub(super) struct Reverse<T: Keyed>(Vec<(T::Key, Id)>);

impl<T: Keyed> Reverse<T> {
    /// `on_insert` is [`enter`](Self::enter), or calls it.
    pub fn install(world: &mut World, on_insert: ComponentHook) {
        world.insert_resource(Self(Vec::new()));
        world.register_component_hooks::<T>().on_insert(on_insert).on_discard(Self::leave);
    }

    pub fn all(&self) -> &[(T::Key, Id)] {
        &self.0
    }

    /// Oldest first.
    pub fn with(&self, key: T::Key) -> impl Iterator<Item = Id> {
        self.between(key, key).map(|it| it.1)
    }

    /// Both ends included.
    pub fn between(&self, first: T::Key, last: T::Key) -> impl Iterator<Item = (T::Key, Id)> {
        let start = self.0.partition_point(|it| it.0 < first);
        self.0[start..].iter().copied().take_while(move |it| it.0 <= last)
    }

    pub fn enter(world: DeferredWorld, context: HookContext) {
        Self::change(world, context, |list, entry| {
            list.insert(list.partition_point(|it| *it < entry), entry);
        });
    }

    fn leave(world: DeferredWorld, context: HookContext) {
        Self::change(world, context, |list, entry| {
            let place = list.binary_search(&entry);
            debug_assert!(
                place.is_ok(),
                "a key of {} changed in place",
                std::any::type_name::<T>()
            );
            place.into_iter().for_each(|place| _ = list.remove(place));
        });
    }

    fn change(
        mut world: DeferredWorld,
        context: HookContext,
        change: impl Fn(&mut Vec<(T::Key, Id)>, (T::Key, Id)),
    ) {
        let entity = world.entity(context.entity);
        let Some((part, &id)) = entity.get::<T>().zip(entity.get::<Id>()) else { return };
        let keys: Vec<T::Key> = part.keys().into_iter().collect();
        for key in keys {
            change(&mut world.resource_mut::<Self>().0, (key, id));
        }
    }
}

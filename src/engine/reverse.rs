//! Finding entities by a component's value: who stands on a hex, and what is attached to a figure.

use super::Id;
use bevy_ecs::{lifecycle::HookContext, prelude::*, world::DeferredWorld};
use std::collections::BTreeSet;

/// Every `T` with its entity. The component's hooks keep it in step.
#[derive(Resource)]
pub(super) struct Reverse<T: Component>(BTreeSet<(T, Id)>);

impl<T: Component> Default for Reverse<T> {
    fn default() -> Self {
        Self(BTreeSet::new())
    }
}

impl<T: Component + Copy + Ord> Reverse<T> {
    /// Oldest first.
    pub fn with(&self, value: T) -> impl Iterator<Item = Id> {
        self.0.range((value, Id::default())..).take_while(move |it| it.0 == value).map(|it| it.1)
    }

    /// Both ends included.
    pub fn between(&self, first: T, last: T) -> impl Iterator<Item = (T, Id)> {
        self.0.range((first, Id::default())..=(last, Id(u32::MAX))).copied()
    }

    fn entry(world: &DeferredWorld, context: HookContext) -> Option<(T, Id)> {
        Some((*world.get(context.entity)?, *world.get(context.entity)?))
    }

    pub fn enter(mut world: DeferredWorld, context: HookContext) {
        let entry = Self::entry(&world, context);
        world.resource_mut::<Self>().0.extend(entry);
    }

    pub fn leave(mut world: DeferredWorld, context: HookContext) {
        if let Some(entry) = Self::entry(&world, context) {
            world.resource_mut::<Self>().0.remove(&entry);
        }
    }
}

use super::{
    Agenda, Keyed, Offstage, Refusal, berth,
    index::{Holders, Index},
    refuse,
    reverse::Reverse,
};
use bevy_ecs::{component::Mutable, prelude::*};
use serde::{Deserialize, Serialize};

/// Names an entity in saves and orderings. Unlike `Entity`, it is the same in every World.
#[derive(
    Component,
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
)]
#[serde(transparent)]
pub struct Id(pub u32);

/// The World, addressed by [`Id`].
pub trait Store {
    fn find(&self, id: Id) -> Option<Entity>;
    fn part<T: Component>(&self, id: Id) -> Option<&T>;
    fn part_mut<T: Component<Mutability = Mutable>>(&mut self, id: Id) -> Option<&mut T>;
    /// Changes a component that cannot be changed in place.
    fn amend<T: Component + Clone, R>(
        &mut self,
        id: Id,
        change: impl FnOnce(&mut T) -> R,
    ) -> Option<R>;
    /// Everything with this component that is [`Offstage`], oldest first.
    fn offstage<T: Component>(&self) -> Holders<'_, T>;
    /// Everything else with this component, oldest first.
    fn all<T: Component>(&self) -> Holders<'_, T>;
    /// The same, less those that also have `Not`.
    fn all_but<T: Component, Not: Component>(&self) -> impl Iterator<Item = (Id, &T)>;
    /// The same without the component, which saves fetching it.
    fn ids_but<T: Component, Not: Component>(&self) -> impl Iterator<Item = Id>;
    /// Those of [`all`](Self::all) that have this key.
    fn by<T: Keyed>(&self, key: T::Key) -> impl Iterator<Item = (Id, &T)> {
        self.by_range(key, key)
    }
    /// The same for several keys, both ends included, in the order of their keys.
    fn by_range<T: Keyed>(&self, first: T::Key, last: T::Key) -> impl Iterator<Item = (Id, &T)>;
    /// Whether anything has this component, [`Offstage`] or not.
    fn any<T: Component>(&self) -> bool;
    fn create(&mut self, bundle: impl Bundle) -> Id;
    /// Makes an entity under the id that a save gave it.
    fn recreate(&mut self, id: Id, fill: impl FnOnce(&mut EntityWorldMut));
    /// Adds and removes components of an entity.
    fn edit(&mut self, id: Id, change: impl FnOnce(&mut EntityWorldMut));
    fn attach(&mut self, id: Id, bundle: impl Bundle);
    fn detach<T: Bundle>(&mut self, id: Id);
    fn destroy(&mut self, id: Id);
    fn destroy_all(&mut self);
    /// Puts a task or a question on top of the agenda.
    fn begin(&mut self, bundle: impl Bundle) -> Id;
    /// Begins `first`, and beneath it a task that knows its id and so can collect its result.
    fn chain<B: Bundle>(&mut self, first: impl Bundle, then: impl FnOnce(Id) -> B);
    /// Takes the result of a finished task, and destroys it.
    fn collect<T: Component + Clone>(&mut self, id: Id) -> Option<T>;

    fn has<T: Component>(&self, id: Id) -> bool;
    /// For validators: an id in an answer may name anything.
    fn need<T: Component>(&self, id: Id) -> Result<&T, Refusal>;
}

fn on_stage<T: Component>(world: &World, id: Id) -> Option<&T> {
    berth::find(world, id).filter(|it| !it.contains::<Offstage>())?.get()
}

impl Store for World {
    fn has<T: Component>(&self, id: Id) -> bool {
        berth::find(self, id).is_some_and(|it| it.contains::<T>())
    }

    fn need<T: Component>(&self, id: Id) -> Result<&T, Refusal> {
        on_stage(self, id).ok_or_else(|| refuse!("That cannot be chosen here."))
    }

    fn amend<T: Component + Clone, R>(
        &mut self,
        id: Id,
        change: impl FnOnce(&mut T) -> R,
    ) -> Option<R> {
        let mut part = self.part::<T>(id)?.clone();
        let result = change(&mut part);
        self.attach(id, part);
        Some(result)
    }

    fn by_range<T: Keyed>(&self, first: T::Key, last: T::Key) -> impl Iterator<Item = (Id, &T)> {
        let found = self.resource::<Reverse<T>>().between(first, last);
        found.filter_map(|(_, id)| Some((id, on_stage(self, id)?)))
    }

    fn find(&self, id: Id) -> Option<Entity> {
        berth::find(self, id).map(|it| it.id())
    }

    fn part<T: Component>(&self, id: Id) -> Option<&T> {
        berth::find(self, id)?.get()
    }

    fn part_mut<T: Component<Mutability = Mutable>>(&mut self, id: Id) -> Option<&mut T> {
        self.get_mut(self.find(id)?).map(Mut::into_inner)
    }

    fn all<T: Component>(&self) -> Holders<'_, T> {
        Holders::of(self, false)
    }

    fn offstage<T: Component>(&self) -> Holders<'_, T> {
        Holders::of(self, true)
    }

    fn all_but<T: Component, Not: Component>(&self) -> impl Iterator<Item = (Id, &T)> {
        let excluded = Index::holders::<Not>(self, false);
        self.all().filter(move |it| !Index::holds(excluded, it.0))
    }

    fn ids_but<T: Component, Not: Component>(&self) -> impl Iterator<Item = Id> {
        let (all, excluded) =
            (Index::holders::<T>(self, false), Index::holders::<Not>(self, false));
        all.iter().map(|it| it.0).filter(move |&id| !Index::holds(excluded, id))
    }

    fn any<T: Component>(&self) -> bool {
        Index::both::<T>(self).iter().any(|list| !list.is_empty())
    }

    fn create(&mut self, bundle: impl Bundle) -> Id {
        let last = &mut self.resource_mut::<Index>().into_inner().last;
        last.0 += 1;
        let id = *last;
        if let Some(made) = berth::spawn(self, id, bundle) {
            let (entity, kind) = (made.id(), made.archetype().id());
            Index::moved(self, (id, entity), None, Some(kind));
        }
        id
    }

    fn recreate(&mut self, id: Id, fill: impl FnOnce(&mut EntityWorldMut)) {
        let Some(mut made) = berth::spawn(self, id, ()) else { return };
        fill(&mut made);
        let (entity, kind) = (made.id(), made.archetype().id());
        Index::moved(self, (id, entity), None, Some(kind));
    }

    fn edit(&mut self, id: Id, change: impl FnOnce(&mut EntityWorldMut)) {
        if let Some(entity) = self.find(id) {
            let mut held = self.entity_mut(entity);
            let before = held.archetype().id();
            change(&mut held);
            let after = held.archetype().id();
            Index::moved(self, (id, entity), Some(before), Some(after));
        }
    }

    fn attach(&mut self, id: Id, bundle: impl Bundle) {
        self.edit(id, |entity| _ = entity.insert(bundle));
    }

    fn detach<T: Bundle>(&mut self, id: Id) {
        self.edit(id, |entity| _ = entity.remove::<T>());
    }

    fn destroy(&mut self, id: Id) {
        if let Some(entity) = self.find(id) {
            let held = self.entity_mut(entity);
            let kind = held.archetype().id();
            held.despawn_no_free();
            Index::moved(self, (id, entity), Some(kind), None);
        }
    }

    fn destroy_all(&mut self) {
        // Newest first, so that little has to close up in the sorted lists.
        for (_, entity) in self.resource_mut::<Index>().clear().into_iter().rev() {
            self.despawn_no_free(entity);
        }
        self.clear_trackers();
    }

    fn begin(&mut self, bundle: impl Bundle) -> Id {
        let id = self.create(bundle);
        self.resource_mut::<Agenda>().0.push(id);
        id
    }

    fn chain<B: Bundle>(&mut self, first: impl Bundle, then: impl FnOnce(Id) -> B) {
        let first = self.create(first);
        self.begin(then(first));
        self.resource_mut::<Agenda>().0.push(first);
    }

    fn collect<T: Component + Clone>(&mut self, id: Id) -> Option<T> {
        let result = self.part::<T>(id).cloned();
        self.destroy(id);
        result
    }
}

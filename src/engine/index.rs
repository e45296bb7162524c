//! What the rules look up by: entities by id, and the holders of each component, oldest first.
//!
//! Rules ask "is there any such effect?" far more often than they change an entity. Bevy's own tables
//! are in no set order, so each answer from them would need a sort.

use super::{Id, Offstage};
use bevy_ecs::{archetype::ArchetypeId, prelude::*};
use std::{marker::PhantomData, slice};

pub(super) type Entry = (Id, Entity);

/// Kept in step by [`Store`](super::Store), through which every change of components goes.
#[derive(Resource, Default)]
pub struct Index {
    pub last: Id,
    /// Sorted, as are all the lists.
    entities: Vec<Entry>,
    /// Two for each component: those on stage, and those [`Offstage`].
    lists: Vec<Vec<Entry>>,
    /// For each archetype that has been met, the places in `lists` where its entities belong.
    kinds: Vec<Option<Vec<usize>>>,
}

fn place(list: &[Entry], id: Id) -> Result<usize, usize> {
    list.binary_search_by_key(&id, |entry| entry.0)
}

fn enter(list: &mut Vec<Entry>, entry: Entry) {
    // Tasks and questions come and go at the end.
    if list.last().is_none_or(|last| last.0 < entry.0) {
        list.push(entry);
    } else if let Err(place) = place(list, entry.0) {
        list.insert(place, entry);
    }
}

fn leave(list: &mut Vec<Entry>, id: Id) {
    if list.pop_if(|last| last.0 == id).is_none()
        && let Ok(place) = place(list, id)
    {
        list.remove(place);
    }
}

impl Index {
    pub fn entities(&self) -> &[Entry] {
        &self.entities
    }

    pub(super) fn get(&self, id: Id) -> Option<Entity> {
        place(&self.entities, id).ok().map(|place| self.entities[place].1)
    }

    /// Those on stage, and those off it.
    #[inline]
    pub(super) fn both<T: Component>(world: &World) -> [&[Entry]; 2] {
        let part = world.components().valid_component_id::<T>();
        let Some(first) = part.map(|it| 2 * it.index()) else { return [&[]; 2] };
        let lists = &world.resource::<Self>().lists;
        [first, first + 1].map(|place| lists.get(place).map_or(&[][..], |it| it))
    }

    pub(super) fn holders<T: Component>(world: &World, offstage: bool) -> &[Entry] {
        Self::both::<T>(world)[usize::from(offstage)]
    }

    pub(super) fn holds(list: &[Entry], id: Id) -> bool {
        place(list, id).is_ok()
    }

    /// Notes that an entity has gone from one archetype to another. `None` is not existing.
    pub(super) fn moved(
        world: &mut World,
        entry: Entry,
        from: Option<ArchetypeId>,
        to: Option<ArchetypeId>,
    ) {
        if from == to {
            return;
        }
        let mut index = world.resource_mut::<Self>().into_inner();
        if let Some(new) =
            to.filter(|kind| index.kinds.get(kind.index()).is_none_or(Option::is_none))
        {
            index = Self::meet(world, new);
        }
        let Self { entities, lists, kinds, .. } = index;
        let places = |kind: Option<ArchetypeId>| {
            kind.and_then(|kind| kinds.get(kind.index())?.as_deref()).unwrap_or_default()
        };
        let (before, after) = (places(from), places(to));
        before
            .iter()
            .filter(|it| !after.contains(it))
            .for_each(|&it| leave(&mut lists[it], entry.0));
        after.iter().filter(|it| !before.contains(it)).for_each(|&it| enter(&mut lists[it], entry));
        match (from, to) {
            (None, _) => enter(entities, entry),
            (_, None) => leave(entities, entry.0),
            _ => {}
        }
    }

    fn meet(world: &mut World, kind: ArchetypeId) -> &mut Self {
        let (archetype, id) = (&world.archetypes()[kind], world.component_id::<Id>());
        let offstage = world.component_id::<Offstage>().is_some_and(|it| archetype.contains(it));
        let parts = archetype.iter_components().filter(|&part| Some(part) != id);
        let places: Vec<usize> =
            parts.map(|part| 2 * part.index() + usize::from(offstage)).collect();
        let index = world.resource_mut::<Self>().into_inner();
        let lists = places.iter().map(|place| place + 1).fold(index.lists.len(), usize::max);
        index.lists.resize_with(lists, Vec::new);
        index.kinds.resize(index.kinds.len().max(kind.index() + 1), None);
        index.kinds[kind.index()] = Some(places);
        index
    }

    /// Forgets every entity, and returns them.
    pub(super) fn clear(&mut self) -> Vec<Entry> {
        self.lists.iter_mut().for_each(Vec::clear);
        std::mem::take(&mut self.entities)
    }
}

/// The entities that have a component, oldest first, each with it.
pub struct Holders<'w, T> {
    world: &'w World,
    entries: slice::Iter<'w, Entry>,
    part: PhantomData<&'w T>,
}

impl<'w, T: Component> Holders<'w, T> {
    pub(super) fn of(world: &'w World, offstage: bool) -> Self {
        Self { world, entries: Index::holders::<T>(world, offstage).iter(), part: PhantomData }
    }

    /// Without the component, which saves fetching it.
    pub fn ids(self) -> impl Iterator<Item = Id> + use<'w, T> {
        self.entries.map(|entry| entry.0)
    }

    fn fetch(&self, &(id, entity): &Entry) -> Option<(Id, &'w T)> {
        Some((id, self.world.get(entity)?))
    }
}

impl<T> Clone for Holders<'_, T> {
    fn clone(&self) -> Self {
        Self { entries: self.entries.clone(), ..*self }
    }
}

impl<'w, T: Component> Iterator for Holders<'w, T> {
    type Item = (Id, &'w T);

    fn next(&mut self) -> Option<Self::Item> {
        self.entries.next().and_then(|entry| self.fetch(entry))
    }

    fn nth(&mut self, n: usize) -> Option<Self::Item> {
        self.entries.nth(n).and_then(|entry| self.fetch(entry))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.entries.size_hint()
    }
}

impl<T: Component> DoubleEndedIterator for Holders<'_, T> {
    fn next_back(&mut self) -> Option<Self::Item> {
        self.entries.next_back().and_then(|entry| self.fetch(entry))
    }
}

impl<T: Component> ExactSizeIterator for Holders<'_, T> {}

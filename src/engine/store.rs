use super::{Agenda, Offstage, Refusal, refuse};
use bevy_ecs::{archetype::Archetype, component::Mutable, prelude::*};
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

/// Finds entities by id.
#[derive(Resource, Default)]
pub struct Index {
    pub last: Id,
    /// Sorted, because ids only grow.
    entities: Vec<(Id, Entity)>,
}

impl Index {
    pub fn entities(&self) -> &[(Id, Entity)] {
        &self.entities
    }

    pub fn get(&self, id: Id) -> Option<Entity> {
        self.place(id).map(|place| self.entities[place].1)
    }

    fn place(&self, id: Id) -> Option<usize> {
        self.entities.binary_search_by_key(&id, |entry| entry.0).ok()
    }
}

/// The World, addressed by [`Id`].
pub trait Store {
    fn find(&self, id: Id) -> Option<Entity>;
    fn part<T: Component>(&self, id: Id) -> Option<&T>;
    fn part_mut<T: Component<Mutability = Mutable>>(&mut self, id: Id) -> Option<&mut T>;
    /// Everything with this component that is [`Offstage`], oldest first.
    fn offstage<T: Component>(&self) -> std::vec::IntoIter<(Id, &T)>;
    /// Everything else with this component, oldest first.
    fn all<T: Component>(&self) -> std::vec::IntoIter<(Id, &T)>;
    /// The same, less those that also have `Not`.
    fn all_but<T: Component, Not: Component>(&self) -> std::vec::IntoIter<(Id, &T)>;
    /// Whether anything has this component, [`Offstage`] or not.
    fn any<T: Component>(&self) -> bool;
    fn create(&mut self, bundle: impl Bundle) -> Id;
    /// Makes an entity under the id that a save gave it.
    fn recreate(&mut self, id: Id) -> EntityWorldMut<'_>;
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

    fn has<T: Component>(&self, id: Id) -> bool {
        self.part::<T>(id).is_some()
    }

    /// For validators: an id in an answer may name anything.
    fn need<T: Component>(&self, id: Id) -> Result<&T, Refusal> {
        self.part(id)
            .filter(|_| !self.has::<Offstage>(id))
            .ok_or_else(|| refuse!("That cannot be chosen here."))
    }
}

impl Store for World {
    fn find(&self, id: Id) -> Option<Entity> {
        self.resource::<Index>().get(id)
    }

    fn part<T: Component>(&self, id: Id) -> Option<&T> {
        self.get(self.find(id)?)
    }

    fn part_mut<T: Component<Mutability = Mutable>>(&mut self, id: Id) -> Option<&mut T> {
        self.get_mut(self.find(id)?).map(Mut::into_inner)
    }

    fn all<T: Component>(&self) -> std::vec::IntoIter<(Id, &T)> {
        gather(self, |kind| !holds::<Offstage>(self, kind))
    }

    fn offstage<T: Component>(&self) -> std::vec::IntoIter<(Id, &T)> {
        gather(self, |kind| holds::<Offstage>(self, kind))
    }

    fn all_but<T: Component, Not: Component>(&self) -> std::vec::IntoIter<(Id, &T)> {
        gather(self, |kind| !holds::<Not>(self, kind) && !holds::<Offstage>(self, kind))
    }

    fn any<T: Component>(&self) -> bool {
        kinds_with::<T>(self).next().is_some()
    }

    fn create(&mut self, bundle: impl Bundle) -> Id {
        let id = Id(self.resource::<Index>().last.0 + 1);
        let entity = self.spawn((id, bundle)).id();
        let mut index = self.resource_mut::<Index>();
        index.last = id;
        index.entities.push((id, entity));
        id
    }

    fn recreate(&mut self, id: Id) -> EntityWorldMut<'_> {
        let entity = self.spawn(id).id();
        let entities = &mut self.resource_mut::<Index>().into_inner().entities;
        entities.insert(entities.partition_point(|entry| entry.0 < id), (id, entity));
        self.entity_mut(entity)
    }

    fn attach(&mut self, id: Id, bundle: impl Bundle) {
        if let Some(entity) = self.find(id) {
            self.entity_mut(entity).insert(bundle);
        }
    }

    fn detach<T: Bundle>(&mut self, id: Id) {
        if let Some(entity) = self.find(id) {
            self.entity_mut(entity).remove::<T>();
        }
    }

    fn destroy(&mut self, id: Id) {
        let mut index = self.resource_mut::<Index>();
        if let Some(place) = index.place(id) {
            let (_, entity) = index.entities.remove(place);
            self.despawn(entity);
        }
    }

    fn destroy_all(&mut self) {
        for (_, entity) in std::mem::take(&mut self.resource_mut::<Index>().entities) {
            self.despawn(entity);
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

/// Everything with `T` in the archetypes that `wanted` accepts, oldest first.
fn gather<T: Component>(
    world: &World,
    wanted: impl Fn(&Archetype) -> bool,
) -> std::vec::IntoIter<(Id, &T)> {
    let mut found = Vec::new();
    for kind in kinds_with::<T>(world).filter(|kind| wanted(kind)) {
        let entities = kind.entities().iter().map(|entry| world.entity(entry.id()));
        found.reserve(entities.len());
        found.extend(entities.filter_map(|it| Some((*it.get::<Id>()?, it.get::<T>()?))));
    }
    found.sort_unstable_by_key(|entry| entry.0);
    found.into_iter()
}

/// The archetypes with `T` that are not empty. They come from a hash table, in no set order.
fn kinds_with<T: Component>(world: &World) -> impl Iterator<Item = &Archetype> {
    let kinds = world.archetypes();
    let with_it = world.component_id::<T>().and_then(|it| kinds.component_index().get(&it));
    with_it
        .into_iter()
        .flat_map(|it| it.keys())
        .map(|&kind| &kinds[kind])
        .filter(|it| !it.is_empty())
}

fn holds<T: Component>(world: &World, kind: &Archetype) -> bool {
    world.component_id::<T>().is_some_and(|it| kind.contains(it))
}

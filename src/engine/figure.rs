use super::prelude::*;
use crate::board::{Hex, Map};
use bevy_ecs::{lifecycle::HookContext, world::DeferredWorld};
use std::collections::BTreeSet;

#[derive(Resource, Clone, Debug, PartialEq)]
pub struct Board(pub Map);

/// A character on the board, of whichever game.
#[derive(Component, Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Figure {
    pub name: Text,
    pub role: Text,
    pub icon: Text,
    pub side: Side,
}

/// Absent from the view of a side that cannot see the figure.
#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
#[component(immutable, on_insert = Occupancy::enter, on_discard = Occupancy::leave)]
pub struct Position(pub Hex);

/// Every [`Position`], by hex.
#[derive(Resource, Default)]
pub struct Occupancy(BTreeSet<(Hex, Id)>);

impl Occupancy {
    /// Those who stand or lie on a hex, oldest first.
    pub fn on(&self, hex: Hex) -> impl Iterator<Item = Id> {
        self.0.range((hex, Id::default())..).take_while(move |it| it.0 == hex).map(|it| it.1)
    }

    fn entry(world: &DeferredWorld, context: HookContext) -> Option<(Hex, Id)> {
        Some((world.get::<Position>(context.entity)?.0, *world.get(context.entity)?))
    }

    fn enter(mut world: DeferredWorld, context: HookContext) {
        let entry = Self::entry(&world, context);
        world.resource_mut::<Self>().0.extend(entry);
    }

    fn leave(mut world: DeferredWorld, context: HookContext) {
        if let Some(entry) = Self::entry(&world, context) {
            world.resource_mut::<Self>().0.remove(&entry);
        }
    }
}

/// The figure takes no more part in the encounter.
#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Out {
    TakenOut,
    Conceded,
}

/// Common look-ups about figures.
pub trait Figures {
    fn map(&self) -> &Map;
    fn name(&self, figure: Id) -> &str;
    fn side(&self, figure: Id) -> Option<Side>;
    fn hex(&self, figure: Id) -> Option<Hex>;
    fn is_active(&self, figure: Id) -> bool;
    /// The figures still in the encounter.
    fn active(&self) -> impl Iterator<Item = Id>;
    fn occupant(&self, hex: Hex) -> Option<Id>;
    fn end_turn(&mut self);

    fn seat_of(&self, figure: Id) -> Seat {
        self.side(figure).map_or(Seat::Referee, Seat::Side)
    }

    fn allied(&self, a: Id, b: Id) -> bool {
        self.side(a) == self.side(b)
    }

    /// The figure's side as a set.
    fn friends(&self, figure: Id) -> Sides {
        self.side(figure).map_or(Sides::NONE, Sides::only)
    }

    fn foes(&self, figure: Id) -> Sides {
        self.side(figure).map_or(Sides::ALL, Sides::all_but)
    }
}

impl Figures for World {
    fn map(&self) -> &Map {
        &self.resource::<Board>().0
    }

    fn name(&self, figure: Id) -> &str {
        self.part::<Figure>(figure).map_or("someone", |figure| &figure.name)
    }

    fn side(&self, figure: Id) -> Option<Side> {
        self.part::<Figure>(figure).map(|figure| figure.side)
    }

    fn hex(&self, figure: Id) -> Option<Hex> {
        self.part::<Position>(figure).map(|position| position.0)
    }

    fn is_active(&self, figure: Id) -> bool {
        let entity = self.find(figure).map(|it| self.entity(it));
        entity.is_some_and(|it| it.contains::<Figure>() && !it.contains::<Out>())
    }

    fn active(&self) -> impl Iterator<Item = Id> {
        self.ids_but::<Figure, Out>()
    }

    fn occupant(&self, hex: Hex) -> Option<Id> {
        self.resource::<Occupancy>()
            .on(hex)
            .find(|&id| !self.has::<Out>(id) && !self.has::<Offstage>(id))
    }

    fn end_turn(&mut self) {
        self.resource_mut::<Clock>().turn_open = false;
    }
}

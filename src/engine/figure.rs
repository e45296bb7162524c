use super::prelude::*;
use super::reverse::Reverse;
use crate::board::{Hex, Map};
use crate::dice::Generator;
use rand::seq::IteratorRandom;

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
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
#[component(immutable, on_insert = Reverse::<Position>::enter, on_discard = Reverse::<Position>::leave)]
pub struct Position(pub Hex);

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
    /// The figures still in the encounter within so many hexes, row by row.
    fn near(&self, centre: Hex, rings: i32) -> impl Iterator<Item = Id>;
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
        self.resource::<Reverse<Position>>().with(Position(hex)).find(|&id| self.is_active(id))
    }

    fn near(&self, centre: Hex, rings: i32) -> impl Iterator<Item = Id> {
        // Hexes sort by row, so this is a band across the map.
        let [first, last] = [-rings, rings].map(|by| Position(centre + Hex { r: by, q: by }));
        let band = self.resource::<Reverse<Position>>().between(first, last);
        band.filter(move |(at, id)| at.0.distance(centre) <= rings && self.is_active(*id))
            .map(|it| it.1)
    }

    fn end_turn(&mut self) {
        self.resource_mut::<Clock>().turn_open = false;
    }
}

/// A figure that `fits`, by chance, from those near enough to `actor` to matter on a large map.
pub fn any_near(
    world: &World,
    actor: Id,
    fits: impl Fn(Id) -> bool,
    generator: &mut Generator,
) -> Option<Id> {
    const NEAR: i32 = 24;
    world.near(world.hex(actor)?, NEAR).filter(|&id| fits(id)).choose(generator)
}

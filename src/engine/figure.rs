use super::prelude::*;
use super::{berth, reverse::Reverse};
use crate::board::{Hex, Map};

#[derive(Resource, Clone, Debug, PartialEq)]
pub struct Board(pub Map);

/// A character on the board, of whichever game.
#[derive(Component, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[component(immutable)]
pub struct Figure {
    pub name: Text,
    pub role: Text,
    pub icon: Text,
    pub side: Side,
}

impl Keyed for Figure {
    type Key = Side;

    fn keys(&self) -> impl IntoIterator<Item = Side> {
        [self.side]
    }
}

/// Absent from the view of a side that cannot see the figure.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
#[component(immutable)]
pub struct Position(pub Hex);

impl Keyed for Position {
    type Key = Hex;

    fn keys(&self) -> impl IntoIterator<Item = Hex> {
        [self.0]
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
    /// Those of one side.
    fn active_of(&self, side: Side) -> impl Iterator<Item = Id>;
    /// The sides that have such a figure that `fits`.
    fn sides_with_any(&self, fits: impl Fn(Id) -> bool) -> Sides;
    fn occupant(&self, hex: Hex) -> Option<Id>;
    /// Where everyone is within so many hexes, row by row, whether or not they are out.
    fn placed(&self, centre: Hex, rings: i32) -> impl Iterator<Item = (Hex, Id)>;
    /// The figures still in the encounter on these hexes, which are sorted. Oldest first.
    fn active_on(&self, hexes: &[Hex]) -> Vec<Id>;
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
        berth::find(self, figure).is_some_and(|it| it.contains::<Figure>() && !it.contains::<Out>())
    }

    fn active(&self) -> impl Iterator<Item = Id> {
        self.ids_but::<Figure, Out>()
    }

    fn active_of(&self, side: Side) -> impl Iterator<Item = Id> {
        self.resource::<Reverse<Figure>>().with(side).filter(is_in_play(self))
    }

    fn sides_with_any(&self, fits: impl Fn(Id) -> bool) -> Sides {
        let (figures, is_in_play) = (self.resource::<Reverse<Figure>>(), is_in_play(self));
        let has_one = |&side: &Side| figures.with(side).filter(&is_in_play).any(&fits);
        Sides::ALL.iter().filter(has_one).fold(Sides::NONE, Sides::with)
    }

    fn occupant(&self, hex: Hex) -> Option<Id> {
        self.resource::<Reverse<Position>>().with(hex).find(|&id| self.is_active(id))
    }

    fn placed(&self, centre: Hex, rings: i32) -> impl Iterator<Item = (Hex, Id)> {
        // Hexes sort by row, so this is a band across the map.
        let [first, last] = [-rings, rings].map(|by| centre + Hex { r: by, q: by });
        let band = self.resource::<Reverse<Position>>().between(first, last);
        band.filter(move |it| it.0.distance(centre) <= rings)
    }

    fn active_on(&self, hexes: &[Hex]) -> Vec<Id> {
        let Some((&first, &last)) = hexes.first().zip(hexes.last()) else { return vec![] };
        let band = self.resource::<Reverse<Position>>().between(first, last);
        let inside = band.filter(|it| hexes.binary_search(&it.0).is_ok()).map(|it| it.1);
        let mut found: Vec<Id> =
            inside.filter(|&id| self.is_active(id) && !self.has::<Offstage>(id)).collect();
        found.sort_unstable();
        found
    }

    fn near(&self, centre: Hex, rings: i32) -> impl Iterator<Item = Id> {
        self.placed(centre, rings).map(|it| it.1).filter(|&id| self.is_active(id))
    }

    fn end_turn(&mut self) {
        self.resource_mut::<Clock>().turn_open = false;
    }
}

/// Of a figure.
fn is_in_play(world: &World) -> impl Fn(&Id) -> bool {
    let (out, offstage) =
        (Index::holders::<Out>(world, false), Index::holders::<Figure>(world, true));
    move |&id| !Index::holds(out, id) && !Index::holds(offstage, id)
}

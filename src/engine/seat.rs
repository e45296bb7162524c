use super::prelude::*;

pub const MAX_SIDES: usize = 6;

/// A team of figures, by its place in the scenario.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Side(pub u8);

/// A set of sides.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Sides(u8);

impl Sides {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self((1 << MAX_SIDES) - 1);

    pub fn only(side: Side) -> Self {
        Self(1u8.unbounded_shl(side.0.into()))
    }

    pub fn all_but(side: Side) -> Self {
        Self(Self::ALL.0 & !Self::only(side).0)
    }

    pub fn with(self, side: Side) -> Self {
        Self(self.0 | Self::only(side).0)
    }

    pub fn or(self, others: Self) -> Self {
        Self(self.0 | others.0)
    }

    pub fn and(self, others: Self) -> Self {
        Self(self.0 & others.0)
    }

    pub fn has(self, side: Side) -> bool {
        self.0 & Self::only(side).0 != 0
    }

    pub fn iter(self) -> impl Iterator<Item = Side> {
        (0..MAX_SIDES as u8).map(Side).filter(move |&side| self.has(side))
    }
}

/// Whoever answers a question.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Seat {
    Side(Side),
    Referee,
}

/// Whoever looks at the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Viewer {
    Seat(Seat),
    /// Knows only what every side knows.
    Onlooker,
}

impl Viewer {
    /// Whether this viewer shares a secret of these sides. The referee shares them all.
    pub fn is_among(self, sides: Sides) -> bool {
        match self {
            Self::Seat(Seat::Referee) => true,
            Self::Seat(Seat::Side(side)) => sides.has(side),
            Self::Onlooker => sides == Sides::ALL,
        }
    }
}

#[derive(Resource, Clone, Debug)]
pub struct SideNames(pub Vec<Text>);

impl SideNames {
    pub fn of(&self, seat: Seat) -> &str {
        match seat {
            Seat::Side(side) => self.0.get(usize::from(side.0)).map_or("Nobody", |name| name),
            Seat::Referee => "The referee",
        }
    }
}

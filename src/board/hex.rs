use serde::{Deserialize, Serialize};
use std::{fmt, ops::Add};

/// A pointy-topped hex in axial coordinates. Files write it as `(column, row)`.
///
/// ```
/// use hexcast::board::Hex;
/// assert_eq!(Hex::at(0, 0).distance(Hex::at(2, 2)), 3);
/// assert_eq!(Hex::at(5, 5).within(2).count(), 19);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "(i16, i16)", into = "(i16, i16)")]
pub struct Hex {
    pub r: i32,
    pub q: i32,
}

impl Hex {
    /// The six steps, clockwise from east.
    pub const STEPS: [Self; 6] = [
        Self { q: 1, r: 0 },
        Self { q: 0, r: 1 },
        Self { q: -1, r: 1 },
        Self { q: -1, r: 0 },
        Self { q: 0, r: -1 },
        Self { q: 1, r: -1 },
    ];

    /// The names of [`STEPS`](Self::STEPS).
    pub const HEADINGS: [&str; 6] =
        ["east", "south-east", "south-west", "west", "north-west", "north-east"];

    /// Odd rows are set half a hex to the right.
    pub const fn at(column: i32, row: i32) -> Self {
        Self { q: column - row.div_euclid(2), r: row }
    }

    pub const fn column(self) -> i32 {
        self.q + self.r.div_euclid(2)
    }

    pub const fn row(self) -> i32 {
        self.r
    }

    pub fn distance(self, other: Self) -> i32 {
        let (q, r) = (self.q - other.q, self.r - other.r);
        (q.abs() + r.abs() + (q + r).abs()) / 2
    }

    pub fn neighbours(self) -> [Self; 6] {
        Self::STEPS.map(|step| self + step)
    }

    /// This hex and `rings` rings around it, row by row.
    pub fn within(self, rings: i32) -> impl Iterator<Item = Self> {
        (-rings..=rings).flat_map(move |r| {
            ((-rings).max(-r - rings)..=rings.min(rings - r)).map(move |q| self + Self { q, r })
        })
    }

    /// The hex that holds the point `(q / scale, r / scale)`.
    pub fn nearest(q: i32, r: i32, scale: i32) -> Self {
        let exact = [q, r, -q - r];
        let [q, r, s] = exact.map(|part| (2 * part + scale).div_euclid(2 * scale));
        let off = |rounded: i32, axis: usize| (rounded * scale - exact[axis]).abs();
        if off(q, 0) > off(r, 1).max(off(s, 2)) {
            Self { q: -r - s, r }
        } else if off(r, 1) > off(s, 2) {
            Self { q, r: -q - s }
        } else {
            Self { q, r }
        }
    }
}

impl Add for Hex {
    type Output = Self;

    fn add(self, step: Self) -> Self {
        Self { q: self.q + step.q, r: self.r + step.r }
    }
}

impl From<(i16, i16)> for Hex {
    fn from((column, row): (i16, i16)) -> Self {
        Self::at(column.into(), row.into())
    }
}

impl From<Hex> for (i16, i16) {
    fn from(hex: Hex) -> Self {
        (hex.column() as i16, hex.row() as i16)
    }
}

impl fmt::Display for Hex {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.column(), self.row())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn areas_are_whole_hexes_by_integer_distance() {
        let centre = Hex::at(4, 7);
        for (rings, count) in [(0, 1), (1, 7), (2, 19), (3, 37)] {
            assert_eq!(centre.within(rings).count(), count);
            assert!(centre.within(rings).all(|hex| hex.distance(centre) <= rings));
        }
    }
}

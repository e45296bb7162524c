use super::{Hex, Map, Terrain};

impl Hex {
    /// The hexes strictly between two, on the straight line from centre to centre.
    ///
    /// A line along an edge touches two hexes; `lean`, 1 or −1, picks the side. The lean is the same
    /// from either end, so the line from A to B is the line from B to A.
    pub fn between(self, other: Self, lean: i32) -> impl Iterator<Item = Self> {
        // Fine enough that the lean only ever breaks ties.
        const FINE: i32 = 16;
        let length = self.distance(other);
        let (q, r) = ((other.q - self.q) * FINE, (other.r - self.r) * FINE);
        (1..length).map(move |step| {
            self + Self::nearest(q * step + lean, r * step + 2 * lean, length * FINE)
        })
    }
}

impl Map {
    /// What stands in the way of sight, if anything. Grazing one side of an obstacle is seeing.
    /// `clouded` adds hexes to those that the terrain blocks.
    pub fn blocker(&self, from: Hex, to: Hex, clouded: impl Fn(Hex) -> bool) -> Option<Hex> {
        let opaque =
            |hex: &Hex| self.terrain(*hex).is_none_or(Terrain::blocks_sight) || clouded(*hex);
        from.between(to, 1).find(opaque)?;
        from.between(to, -1).find(opaque)
    }

    pub fn sees(&self, from: Hex, to: Hex) -> bool {
        self.blocker(from, to, |_| false).is_none()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn map(rows: &[&str]) -> Map {
        Map::try_from(rows.iter().map(|row| row.to_string()).collect::<Vec<_>>()).unwrap()
    }

    #[test]
    fn sight_is_symmetric() {
        let map = map(&["..#....T", ".T...#..", "....#...", "#..T...#", "..#..+..", ".....T.."]);
        for (a, _) in map.0.cells() {
            for (b, _) in map.0.cells() {
                assert_eq!(map.sees(a, b), map.sees(b, a), "{a} and {b}");
            }
        }
    }

    #[test]
    fn a_line_is_unbroken_and_the_same_anywhere() {
        let (origin, shift) = (Hex::at(0, 0), Hex::at(37, 91));
        for (end, lean) in origin.within(9).flat_map(|end| [(end, 1), (end, -1)]) {
            let line: Vec<_> = origin.between(end, lean).collect();
            let moved: Vec<_> = shift.between(end + shift, lean).collect();
            assert_eq!(line.iter().map(|&hex| hex + shift).collect::<Vec<_>>(), moved);
            let whole = [&[origin], &line[..], &[end]].concat();
            assert!(end == origin || whole.windows(2).all(|pair| pair[0].distance(pair[1]) == 1));
        }
    }

    #[test]
    fn the_blocker_is_named_and_an_open_door_is_none() {
        assert_eq!(
            map(&["..+.."]).blocker(Hex::at(0, 0), Hex::at(4, 0), |_| false),
            Some(Hex::at(2, 0))
        );
        assert!(map(&[".o/W."]).sees(Hex::at(0, 0), Hex::at(4, 0)));
    }

    #[test]
    fn sight_grazes_one_pillar_but_not_two() {
        let (above, below) = (Hex::at(1, 0), Hex::at(1, 2));
        assert!(map(&["...", "#..", "..."]).sees(above, below));
        assert!(!map(&["...", "##.", "..."]).sees(above, below));
    }
}

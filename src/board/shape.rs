//! Areas that have a direction. Each leaves out the hex that it starts from.

use super::Hex;

impl Hex {
    /// The line through `towards`, so many hexes long.
    pub fn ray(self, towards: Self, length: i32) -> Vec<Self> {
        let (distance, q, r) = (self.distance(towards), towards.q - self.q, towards.r - self.r);
        let stretch = length / distance.max(1) + 1;
        let beyond = self + Self { q: q * stretch, r: r * stretch };
        self.between(beyond, 1).take(length.max(0) as usize).collect()
    }

    /// The hexes whose centres are within 30° of the line through `towards`, sorted.
    pub fn cone(self, towards: Self, length: i32) -> Vec<Self> {
        // Twice the dot product of two axial vectors.
        let dot = |a: Self, b: Self| {
            let [aq, ar, bq, br] =
                [a.q - self.q, a.r - self.r, b.q - self.q, b.r - self.r].map(i64::from);
            2 * (aq * bq + ar * br) + aq * br + ar * bq
        };
        let inside = |&hex: &Self| {
            let along = dot(hex, towards);
            along > 0 && 4 * along * along >= 3 * dot(hex, hex) * dot(towards, towards)
        };
        self.within(length).filter(inside).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_ray_runs_on_past_its_target() {
        let ray = Hex::at(0, 0).ray(Hex::at(2, 0), 4);
        assert_eq!(ray, [1, 2, 3, 4].map(|column| Hex::at(column, 0)));
    }

    #[test]
    fn a_cone_is_a_sixth_of_each_ring() {
        let origin = Hex::at(9, 9);
        // Along a row of hexes the rings give 1, 3, 3 and 5; between two rows, 2, 3, 4 and 5.
        assert_eq!(origin.cone(origin + Hex { q: 1, r: 0 }, 4).len(), 12);
        assert_eq!(origin.cone(origin + Hex { q: 1, r: 1 }, 4).len(), 14);
    }
}

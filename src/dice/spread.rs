use super::Dice;

/// How many ways each sum of some dice can come up.
///
/// ```
/// use hexcast::dice::{Dice, Spread};
/// let fate = Spread::of(Dice::FATE);
/// assert_eq!(fate.chance(|sum| sum >= 2), 15.0 / 81.0);
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Spread {
    least: i32,
    /// Whole numbers, held as floats because large pools overflow any integer.
    ways: Vec<f64>,
    all_ways: f64,
}

impl Spread {
    pub fn of(dice: Dice) -> Self {
        let faces = dice.die.faces();
        let mut ways = vec![1.0];
        for _ in 0..dice.count {
            let mut next = vec![0.0; ways.len() + faces.len().saturating_sub(1)];
            for (sum, count) in ways.iter().enumerate() {
                next[sum..sum + faces.len()].iter_mut().for_each(|slot| *slot += count);
            }
            ways = next;
        }
        let least = i32::from(*faces.start()) * i32::from(dice.count);
        Self { least, all_ways: ways.iter().sum(), ways }
    }

    /// Each sum with its chance, lowest first.
    pub fn chances(&self) -> impl Iterator<Item = (i32, f64)> + '_ {
        (self.least..).zip(self.ways.iter().map(|ways| ways / self.all_ways))
    }

    /// The average of `value` over all throws.
    pub fn mean(&self, mut value: impl FnMut(i32) -> f64) -> f64 {
        let weighted = (self.least..).zip(&self.ways).map(|(sum, ways)| value(sum) * ways);
        weighted.sum::<f64>() / self.all_ways
    }

    pub fn chance(&self, mut holds: impl FnMut(i32) -> bool) -> f64 {
        self.mean(|sum| f64::from(u8::from(holds(sum))))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn four_fate_dice_fall_in_81_ways() {
        assert_eq!(Spread::of(Dice::FATE).ways, [1., 4., 10., 16., 19., 16., 10., 4., 1.]);
    }
}

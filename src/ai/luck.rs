//! Imagined dice. A few throws that are spread evenly tell as much as many that fall by chance.

use crate::dice::{self, Dice, Face, Generator, Stream};
use rand::RngExt;

/// Irrational parts of a full circle. Multiples of one are spread evenly round it.
const STRIDES: [u16; 6] = [40_503, 27_146, 47_976, 15_471, 19_843, 53_595];

/// The middles of sixteen equally likely slices of the bell curve, in hundredths of a deviation.
const BELL: [i32; 16] =
    [-186, -132, -101, -78, -58, -40, -24, -8, 8, 24, 40, 58, 78, 101, 132, 186];

/// The dice of one sample. Every idea meets the same, so that they are compared fairly.
pub struct Luck {
    seed: u64,
    sample: u16,
    rolls: usize,
    pub generator: Generator,
}

impl Luck {
    pub fn new(seed: u64, sample: u16) -> Self {
        Self { seed, sample, rolls: 0, generator: Stream::Choices.at(seed, sample.into()) }
    }

    pub fn has_rolled(&self) -> bool {
        self.rolls > 0
    }

    pub fn throw(&mut self, dice: Dice) -> Vec<Face> {
        let start = Stream::Runs.seed(self.seed, self.rolls as u64) as u16;
        let stride = STRIDES[self.rolls % STRIDES.len()];
        self.rolls += 1;
        let total = total(dice, start.wrapping_add(stride.wrapping_mul(self.sample)));
        if dice.count == 1 {
            return vec![total as Face];
        }
        let mut faces = dice.throw(&mut self.generator);
        let mut short = total - dice::sum(&faces);
        while short != 0 {
            let face = &mut faces[self.generator.random_range(0..usize::from(dice.count))];
            let nudged = *face + short.signum() as Face;
            if dice.die.faces().contains(&nudged) {
                (*face, short) = (nudged, short - short.signum());
            }
        }
        faces
    }
}

/// The total that so large a share of all throws, out of 65,536, does not pass.
fn total(dice: Dice, share: u16) -> i32 {
    let faces = dice.die.faces();
    let (low, high, count) =
        (i32::from(*faces.start()), i32::from(*faces.end()), i32::from(dice.count));
    let sides = high - low + 1;
    if count == 1 {
        return low + ((sides * i32::from(share)) >> 16);
    }
    let deviation = (i64::from(count * (sides * sides - 1)) * 10_000 / 12).isqrt() as i32;
    let hundredths = 50 * count * (low + high) + BELL[usize::from(share >> 12)] * deviation / 100;
    (hundredths + 50).div_euclid(100).clamp(count * low, count * high)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dice::Die;

    #[test]
    fn a_dozen_imagined_throws_are_legal_and_stray_half_as_far_from_the_mean_as_real_ones() {
        let d = |count, sides| Dice { count, die: Die::Sided(sides) };
        for (dice, mean, variance) in
            [(Dice::FATE, 0.0, 8.0 / 3.0), (d(3, 6), 10.5, 8.75), (d(1, 100), 50.5, 833.25)]
        {
            let miss = |seed| {
                let throws: Vec<_> = (0..12).map(|it| Luck::new(seed, it).throw(dice)).collect();
                assert!(throws.iter().flatten().all(|face| dice.die.faces().contains(face)));
                f64::from(throws.iter().map(|faces| dice::sum(faces)).sum::<i32>()) / 12.0 - mean
            };
            let spread = (0..50).map(|seed| miss(seed).powi(2)).sum::<f64>() / 50.0;
            assert!(spread < variance / 12.0 / 4.0, "{dice:?}: {spread}");
        }
    }
}

use rand::SeedableRng;
use xxhash_rust::xxh3::xxh3_64_with_seed;

/// Named, because the library's default generator may change in any release.
pub type Generator = rand_pcg::Pcg64Mcg;

/// Separate sequences from one seed, so that a choice never disturbs the dice.
#[derive(Clone, Copy)]
pub enum Stream {
    Dice,
    Choices,
    Runs,
}

impl Stream {
    /// The seed of this stream's `step`th draw.
    pub fn seed(self, seed: u64, step: u64) -> u64 {
        xxh3_64_with_seed(&(step << 2 | self as u64).to_le_bytes(), seed)
    }

    /// A generator for one draw. It depends on nothing else, so saves hold no generator state.
    pub fn at(self, seed: u64, step: u64) -> Generator {
        Generator::seed_from_u64(self.seed(seed, step))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dice::{Dice, Die};

    #[test]
    fn a_die_that_a_file_gives_no_faces_shows_1() {
        let dice = Dice { count: 2, die: Die::Sided(-1) };
        assert_eq!(dice.throw(&mut Stream::Dice.at(0, 0)), [1, 1]);
    }

    #[test]
    fn a_d100_is_fair_along_one_game_and_across_neighbouring_seeds() {
        let d100 = Dice { count: 1, die: Die::Sided(100) };
        let mut counts = [0.0_f64; 100];
        for (seed, step) in (0..100).flat_map(|seed| (0..500).map(move |step| (seed, step))) {
            counts[d100.throw(&mut Stream::Dice.at(seed, step))[0] as usize - 1] += 1.0;
        }
        // Chi-square with 99 degrees of freedom passes 148.2 one time in a thousand.
        let chi_square: f64 = counts.iter().map(|count| (count - 500.0).powi(2) / 500.0).sum();
        assert!(chi_square < 148.2, "{chi_square}");
    }
}

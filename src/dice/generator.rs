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

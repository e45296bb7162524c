//! Sharing a spray's targeting total among its targets.

use super::{formula::even_share, *};
use crate::dice::Generator;
use rand::seq::IndexedMutRandom;

#[derive(Component, Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Spray {
    pub caster: Id,
    pub cast: Id,
    pub total: i32,
    /// The places of the targets that the spell still reaches.
    pub places: Vec<usize>,
}

impl Question for Spray {
    fn seat(&self, world: &World) -> Seat {
        world.seat_of(self.caster)
    }

    fn prompt(&self, world: &World) -> String {
        format!("how does {} share out an aim of {}?", world.name(self.caster), self.total)
    }
}

/// One aim for each of [`Spray::places`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Aims(pub Vec<i32>);

impl Aims {
    pub fn even(spray: &Spray) -> Self {
        let count = spray.places.len();
        Self((0..count).map(|place| even_share(spray.total, count, place)).collect())
    }
}

impl Reply for Aims {
    type To = Spray;

    fn check(&self, spray: &Spray, _: &World) -> Result<(), Refusal> {
        let total = spray.total;
        let sound = self.0.len() == spray.places.len()
            && self.0.iter().all(|aim| (0..=total).contains(aim));
        ensure!(sound, "Each target needs an aim from 0 to {total}.");
        let sum: i32 = self.0.iter().sum();
        ensure!(sum == total, "The aims come to {sum}, and must come to {total}.");
        Ok(())
    }

    fn apply(self, spray: Spray, world: &mut World) -> Option<()> {
        tell!(
            world,
            Cue::Note,
            "{} shares the aim out as {}.",
            world.name(spray.caster),
            listed(&self.0)
        );
        let cast = world.part_mut::<Cast>(spray.cast)?;
        for (place, aim) in spray.places.into_iter().zip(self.0) {
            *cast.aims.get_mut(place)? = aim;
        }
        Some(())
    }

    fn random(spray: &Spray, _: &World, generator: &mut Generator) -> Option<Self> {
        let mut aims = vec![0; spray.places.len()];
        for _ in 0..spray.total {
            *aims.choose_mut(generator)? += 1;
        }
        Some(Self(aims))
    }

    fn routine(spray: &Spray, _: &World, _: &mut Generator) -> Option<Self> {
        Some(Self::even(spray))
    }
}

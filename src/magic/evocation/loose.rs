//! The caster's choice between backlash and fallout.

use super::*;
use crate::dice::Generator;
use rand::RngExt;

/// Asks where the uncontrolled shifts go.
#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Loose {
    pub caster: Id,
    pub cast: Id,
    pub shifts: i32,
}

impl Question for Loose {
    fn seat(&self, world: &World) -> Seat {
        world.seat_of(self.caster)
    }

    fn prompt(&self, world: &World) -> String {
        let (verb, shifts) =
            (if self.shifts == 1 { "does" } else { "do" }, plural(self.shifts, "loose shift"));
        format!("where {verb} {}’s {shifts} go?", world.name(self.caster))
    }
}

/// So many shifts as backlash, on one track. The rest are fallout.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Split {
    pub backlash: i32,
    pub track: Track,
}

impl Split {
    pub fn hit(self, world: &World, caster: Id) -> Hit {
        Hit::own(world, caster, self.backlash, self.track, Cause::Mishap)
    }
}

impl Reply for Split {
    type To = Loose;

    fn check(&self, loose: &Loose, _: &World) -> Result<(), Refusal> {
        let shifts = loose.shifts;
        ensure!((0..=shifts).contains(&self.backlash), "Backlash here is from 0 to {shifts}.");
        Ok(())
    }

    fn apply(self, Loose { caster, cast, shifts }: Loose, world: &mut World) -> Option<()> {
        let (backlash, fallout) = (self.backlash, shifts - self.backlash);
        world.part_mut::<Cast>(cast)?.fallout = fallout;
        tell!(
            world,
            Cue::Upset {
                who: caster,
                upset: if backlash > 0 { Upset::Backlash } else { Upset::Fallout }
            },
            "{} {}.",
            world.name(caster),
            match (backlash, fallout) {
                (0, _) => format!("lets {fallout} go as fallout"),
                (_, 0) => format!("takes {backlash} as backlash"),
                _ => format!("takes {backlash} as backlash and lets {fallout} go as fallout"),
            }
        );
        self.hit(world, caster).inflict(world)
    }

    fn random(loose: &Loose, _: &World, generator: &mut Generator) -> Option<Self> {
        Some(Self {
            backlash: generator.random_range(0..=loose.shifts),
            track: any_track(generator),
        })
    }

    fn routine(_: &Loose, _: &World, _: &mut Generator) -> Option<Self> {
        Some(Self::default())
    }
}

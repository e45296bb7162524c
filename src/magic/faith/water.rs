//! Holy water: poured on the ground, or thrown.

use super::{believer::*, *};
use rand::{RngExt, seq::IndexedRandom};

/// A line is 10 m long.
const LINE: i32 = 10 / METRES_A_HEX;
const THROW: i32 = 10;

/// Each takes a vial and the action.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Water {
    /// Centred on a hex within reach, and running towards another.
    Line {
        middle: Hex,
        towards: Hex,
    },
    /// 3 m across, which is one hex.
    Patch(Hex),
    Throw(Id),
}

impl Water {
    /// The hexes that it wets, sorted. A line stops at whatever is in its way.
    pub fn hexes(self, world: &World) -> Vec<Hex> {
        let open = |hex: &Hex| world.map().is_open(*hex);
        let mut hexes = match self {
            Self::Line { middle, towards } => {
                let back = Hex { q: 2 * middle.q - towards.q, r: 2 * middle.r - towards.r };
                let arms = [towards, back]
                    .into_iter()
                    .flat_map(|it| middle.ray(it, LINE / 2).into_iter().take_while(open));
                arms.chain([middle]).collect()
            }
            Self::Patch(hex) => vec![hex],
            Self::Throw(target) => Vec::from_iter(world.hex(target)),
        };
        hexes.sort_unstable();
        hexes
    }

    /// The test to hit with a thrown vial, and what the target would then face.
    pub fn throw(world: &World, thrower: Id, target: Id, grade: Grade) -> (Test, Threat) {
        let threat = Threat {
            attacker: thrower,
            defender: target,
            what: "a vial of holy water".into(),
            grade,
            damage: world.resource::<Tables>().searing.clone(),
            dodgeable: true,
            parriable: false,
        };
        (Test::of(world, thrower, Skill::Throw), threat)
    }
}

impl Reply for Water {
    type To = Turn;

    fn check(&self, &Turn { actor }: &Turn, world: &World) -> Result<(), Refusal> {
        ensure!(
            believer(world, actor).is_some_and(|it| it.water > 0),
            "{} has no holy water.",
            world.name(actor)
        );
        check_action(world, actor)?;
        match *self {
            Self::Line { middle, towards }
                if middle == towards || world.map().terrain(towards).is_none() =>
            {
                Err(refuse!("Choose the way that the line runs."))
            }
            Self::Line { middle: hex, .. } | Self::Patch(hex) => {
                ensure!(world.map().is_open(hex), "It cannot be poured there.");
                check_touch(world, actor, Some(hex), "the place")
            }
            Self::Throw(target) => {
                ensure!(world.is_active(target) && target != actor, "Choose someone else.");
                sees(world, actor, target)?;
                let hexes =
                    world.need::<Position>(actor)?.0.distance(world.need::<Position>(target)?.0);
                ensure!(hexes <= THROW, "A vial can be thrown {} m.", THROW * METRES_A_HEX);
                Ok(())
            }
        }
    }

    fn apply(self, Turn { actor }: Turn, world: &mut World) -> Option<()> {
        take_action(world, actor);
        amend(world, actor, |it| it.water -= 1);
        let (deity, hexes) = (believer(world, actor)?.deity.clone(), self.hexes(world));
        let cue = Cue::Released { who: actor, look: look(), hexes: hexes.clone() };
        if let Self::Throw(target) = self {
            tell!(world, cue, "{} throws holy water at {}.", world.name(actor), world.name(target));
            let (test, _) = Self::throw(world, actor, target, Grade::Success);
            world.chain(test, |awaited| Splashing {
                thrower: actor,
                target,
                deity,
                awaited,
                thrown: false,
            });
        } else {
            tell!(world, cue, "{} pours holy water on the ground.", world.name(actor));
            Sanctity::lay(world, Kind::Water, deity, None, hexes, Sides::ALL);
        }
        Some(())
    }

    fn random(&Turn { actor }: &Turn, world: &World, generator: &mut Generator) -> Option<Self> {
        believer(world, actor).filter(|it| it.water > 0)?;
        let middle = *world.hex(actor)?.neighbours().choose(generator)?;
        match generator.random_range(0..16) {
            0 => Some(Self::Patch(middle)),
            1 => Some(Self::Line { middle, towards: *middle.neighbours().choose(generator)? }),
            2..8 => random::foe(world, actor, generator).map(Self::Throw),
            _ => None,
        }
    }
}

#[derive(Component, Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Splashing {
    thrower: Id,
    target: Id,
    deity: Text,
    /// The Throw test, and then the defence.
    awaited: Id,
    thrown: bool,
}

impl Task for Splashing {
    fn step(&mut self, _: Id, world: &mut World) -> Option<Flow> {
        let Self { thrower, target, awaited, .. } = *self;
        if !std::mem::replace(&mut self.thrown, true) {
            let grade = Test::grade(world, awaited)?;
            if grade.succeeds() {
                let (_, threat) = Water::throw(world, thrower, target, grade);
                self.awaited = world.begin(Defending::new(threat));
                return Some(Flow::Continue);
            }
            tell!(world, Cue::Missed { who: target }, "The vial misses.");
        } else if Defending::lands(world, awaited).is_some() {
            if trespass::abhors(world, target, &self.deity) {
                trespass::sear(world, target, Some(thrower));
            } else {
                tell!(world, Cue::Spared { who: target }, "{} is only wet.", world.name(target));
            }
        }
        Some(Flow::Done)
    }
}

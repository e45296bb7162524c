//! A broken vessel: its ether turns to random amounts of random elements.

use super::*;
use crate::dice::Face;

#[derive(Component, Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Spill {
    /// Whose Luck it tests: the bearer, or else the breaker.
    who: Id,
    at: Hex,
    measures: i32,
    /// Two elements, and then the measures that become the first.
    rolls: Vec<i32>,
    rolling: Option<Id>,
    luck: Option<Id>,
}

pub(super) fn begin(world: &mut World) {
    let spill = |(id, broken): (Id, &Broken)| {
        let (item, &Gear::Vessel { measures: measures @ 1.., .. }) =
            (world.part::<Item>(id)?, world.part(id)?)
        else {
            return None;
        };
        let who = item.bearer().filter(|&it| world.is_active(it)).unwrap_or(broken.by);
        Some(Spill {
            who,
            at: item.hex(world)?,
            measures,
            rolls: vec![],
            rolling: None,
            luck: None,
        })
    };
    if let Some(spill) = world.all::<Broken>().find_map(spill) {
        world.begin(spill);
    }
}

impl Spill {
    /// Each element that came of it, with its measures.
    fn yields(&self, world: &World) -> Vec<(Text, i32)> {
        let (elements, &[first, second, share]) =
            (&world.resource::<Tables>().elements, &self.rolls[..])
        else {
            return vec![];
        };
        let share = if first == second { self.measures } else { share };
        let parts =
            [(first, share), (second, self.measures - share)].into_iter().filter(|it| it.1 > 0);
        parts
            .filter_map(|(roll, share)| {
                Some((elements.get(roll as usize - 1)?.name.clone(), share))
            })
            .collect()
    }

    fn pour(&self, world: &mut World) -> Option<()> {
        let yields = self.yields(world);
        let elements: Vec<Text> = yields.iter().map(|it| it.0.clone()).collect();
        let hexes = Footprint::rings(world, self.at, 1, false).hexes();
        let cue = Cue::Released {
            who: self.who,
            look: Mix::of(world, &elements).look(),
            hexes: hexes.clone(),
        };
        let amounts =
            yields.iter().map(|(name, share)| format!("{} of {name}", plural(*share, "measure")));
        tell!(world, cue, "The ether spills as {}.", listed(amounts));
        let end = Duration::Instant.end(world.resource::<Clock>().now)?;
        zone::cloud(
            world,
            self.who,
            &format!("Spilt {}", listed(&elements)),
            &elements,
            hexes,
            end,
        );
        Some(())
    }
}

impl Task for Spill {
    fn step(&mut self, _: Id, world: &mut World) -> Option<Flow> {
        if let Some(test) = self.luck {
            if Test::grade(world, test)? == Grade::Fumble {
                let elements = self.yields(world).into_iter().map(|it| it.0).collect();
                world.begin(Catastrophe {
                    victim: self.who,
                    at: self.at,
                    measures: self.measures,
                    elements,
                    source: None,
                });
            }
            return Some(Flow::Done);
        }
        if let Some(roll) = self.rolling.take() {
            self.rolls.push(Rolling::total(world, roll)?);
        }
        let (faces, purpose) = match self.rolls.len() {
            0 | 1 => (world.resource::<Tables>().elements.len() as i32, "An element"),
            2 => (self.measures, "The amount"),
            _ => {
                self.pour(world);
                self.luck = Some(world.begin(Test::of(world, self.who, Skill::Luck)));
                return Some(Flow::Continue);
            }
        };
        let die = if faces > 1 { Pool::dice(1, faces.min(100) as Face) } else { Pool::flat(1) };
        self.rolling = Some(die.roll(world, self.who, purpose));
        Some(Flow::Continue)
    }
}

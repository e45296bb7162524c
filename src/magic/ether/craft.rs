//! What an evoker can do before the encounter.

use super::{cost::*, *};
use rand::{
    RngExt,
    seq::{IndexedRandom, IteratorRandom},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Craft {
    /// For 1 MP.
    Prime,
    /// For 1 POW.
    Gloves,
    /// For 1 POW: an empty vessel of this size in ENC.
    Vessel(i32),
    /// Fills a vessel from another, or from a staff, as far as it can.
    Decant { from: Id, to: Id },
    /// Opens the skill of an element.
    Open(Text),
}

impl Craft {
    pub const SIZES: std::ops::RangeInclusive<i32> = 1..=4;

    pub fn minutes(&self, world: &World) -> u32 {
        let minutes = world.resource::<Tables>().minutes;
        match self {
            Self::Prime => minutes.prime,
            Self::Gloves => minutes.gloves,
            Self::Vessel(_) => minutes.vessel,
            Self::Decant { .. } => minutes.decant,
            Self::Open(_) => minutes.open_skill,
        }
    }

    /// The measures that decanting moves, and the MP that it takes.
    pub fn flow(world: &World, actor: Id, from: Id, to: Id) -> Result<(i32, i32), Refusal> {
        let Gear::Vessel { capacity, measures } = Gear::within_reach(world, actor, to)? else {
            return Err(refuse!("Only a vessel holds ether."));
        };
        let offered = match *world.need(from)? {
            // A staff gives its limit in every round of the work, but not its bearer's last MP.
            Gear::Staff { limit, .. } => {
                let tables = world.resource::<Tables>();
                let rounds =
                    tables.minutes.decant.saturating_mul(Unit::Minutes.rounds()).clamp(1, 999);
                (limit * rounds as i32).min((reserve(world, actor) - 1) * tables.measures_an_eye_mp)
            }
            gear => gear.level().map_or(0, |it| it.0),
        };
        let moved = offered.min(capacity - measures);
        ensure!(from != to && moved > 0, "No ether would flow from the one to the other.");
        Ok((moved, access_mp(world, actor, from, moved)))
    }
}

impl Reply for Craft {
    type To = Prepare;

    fn check(&self, &Prepare { actor }: &Prepare, world: &World) -> Result<(), Refusal> {
        let (name, evoker) = (world.name(actor), world.need::<Evoker>(actor)?);
        let (minutes, left) = (self.minutes(world), world.need::<Preparing>(actor)?.0);
        ensure!(minutes <= left, "It is {minutes} minutes’ work, and {name} has {left}.");
        match self {
            Self::Prime => {
                check_gloves(world, actor)?;
                ensure!(evoker.gloves == Gloves::Unprimed, "The gloves are primed already.");
                check_mp(world, actor, 1)
            }
            Self::Gloves => {
                ensure!(evoker.gloves == Gloves::Lacking, "{name} has gloves already.");
                gear::check_sacrifice(world, actor)
            }
            Self::Vessel(size) => {
                ensure!(Self::SIZES.contains(size), "A vessel is from 1 to 4 ENC.");
                ensure!(carried(world, actor).count() < 20, "{name} can carry no more.");
                gear::check_sacrifice(world, actor)
            }
            &Self::Decant { from, to } => {
                let (_, mp) = Self::flow(world, actor, from, to)?;
                check_draw(world, actor, from, 1)?;
                check_mp(world, actor, mp)
            }
            Self::Open(element) => {
                ensure!(
                    world.resource::<Tables>().element(element).is_some(),
                    "There is no element {element}."
                );
                ensure!(
                    !evoker.elements.contains_key(element),
                    "{name} has opened {element} already."
                );
                Ok(())
            }
        }
    }

    fn apply(self, Prepare { actor }: Prepare, world: &mut World) -> Option<()> {
        let minutes = self.minutes(world);
        world.part_mut::<Preparing>(actor)?.0 -= minutes;
        let deed = match self {
            Self::Prime => {
                world.part_mut::<Evoker>(actor)?.gloves = Gloves::Primed;
                gear::pay_mp(world, actor, 1);
                "primes the gloves, for 1 MP".into()
            }
            Self::Gloves => {
                world.part_mut::<Evoker>(actor)?.gloves = Gloves::Unprimed;
                gear::sacrifice_pow(world, actor)?;
                "makes a pair of gloves, for 1 POW".into()
            }
            Self::Vessel(size) => {
                let (capacity, name) =
                    (6 * size, if size == 1 { "new amulet" } else { "new vessel" });
                Kit { name: name.into(), kind: Gear::Vessel { capacity, measures: 0 } }
                    .issue(world, actor);
                gear::sacrifice_pow(world, actor)?;
                format!("makes a vessel for {capacity} measures, for 1 POW")
            }
            Self::Decant { from, to } => {
                let (measures, _) = Self::flow(world, actor, from, to).ok()?;
                Cost::draw(world, actor, from, measures)?;
                if let Gear::Staff { released, .. } = world.part_mut(from)? {
                    *released = 0;
                }
                Gear::fill(world, to, measures)?;
                world.attach(to, Controller(actor));
                format!(
                    "moves {} into the {}",
                    plural(measures, "measure"),
                    world.part::<Item>(to)?.name
                )
            }
            Self::Open(element) => {
                let deed = format!("dwells on {element}");
                world.begin(Opening { actor, element, roll: None });
                deed
            }
        };
        tell!(world, Cue::Note, "{} {deed}.", world.name(actor));
        Some(())
    }

    fn random(
        &Prepare { actor }: &Prepare,
        world: &World,
        generator: &mut Generator,
    ) -> Option<Self> {
        let source =
            |generator: &mut Generator| sources(world, actor).choose(generator).map(|it| it.0);
        Some(match generator.random_range(0..6) {
            0 => Self::Prime,
            1 => Self::Gloves,
            2 => Self::Vessel(generator.random_range(Self::SIZES)),
            3 => Self::Decant { from: source(generator)?, to: source(generator)? },
            _ => Self::Open(world.resource::<Tables>().elements.choose(generator)?.name.clone()),
        })
    }
}

#[derive(Component, Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Opening {
    actor: Id,
    element: Text,
    roll: Option<Id>,
}

impl Task for Opening {
    fn step(&mut self, _: Id, world: &mut World) -> Option<Flow> {
        let Some(roll) = self.roll else {
            let modifier =
                formula::magic_modifier(&world.part::<Sheet>(self.actor)?.characteristics);
            self.roll = Some((Pool::dice(1, 6) + Pool::flat(modifier)).roll(
                world,
                self.actor,
                "A new skill",
            ));
            return Some(Flow::Continue);
        };
        let rating = Rolling::total(world, roll)?.min(200);
        world.part_mut::<Evoker>(self.actor)?.elements.insert(self.element.clone(), rating);
        tell!(world, Cue::Note, "{} opens {} at {rating}%.", world.name(self.actor), self.element);
        Some(Flow::Done)
    }
}

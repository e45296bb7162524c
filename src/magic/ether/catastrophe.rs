//! What the referee makes of a fumble.

use super::{blast::Blast, *};
use rand::seq::IndexedRandom;

/// Asks the referee what loose ether does.
#[derive(Component, Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Catastrophe {
    pub victim: Id,
    pub at: Hex,
    pub measures: i32,
    /// What the ether was becoming.
    pub elements: Vec<Text>,
    pub source: Option<Id>,
}

impl Question for Catastrophe {
    fn seat(&self, _: &World) -> Seat {
        Seat::Referee
    }

    fn prompt(&self, world: &World) -> String {
        format!("what catastrophe befalls {}?", world.name(self.victim))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Calamity {
    /// The ether wounds the victim alone.
    Backfire,
    /// It bursts as this element on the victim and the ring round them.
    Eruption(Text),
    /// The vessel that it came from breaks.
    Rupture,
    /// It hangs over two rings as this element, for as many rounds as its row of the Bolt Table.
    Fog(Text),
}

impl Catastrophe {
    /// However much ether is loose, it does no more than one pass of the Bolt Table.
    pub fn row(&self, world: &World) -> i32 {
        self.measures.min(world.resource::<Tables>().bolt.len() as i32)
    }

    pub fn footprint(&self, world: &World, calamity: &Calamity) -> Footprint {
        let rings = |radius| Footprint::rings(world, self.at, radius, false);
        match calamity {
            Calamity::Backfire => {
                Footprint::rings(world, world.hex(self.victim).unwrap_or(self.at), 0, false)
            }
            Calamity::Eruption(_) | Calamity::Rupture => rings(1),
            Calamity::Fog(_) => rings(2),
        }
    }
}

impl Reply for Calamity {
    type To = Catastrophe;

    fn check(&self, asked: &Catastrophe, world: &World) -> Result<(), Refusal> {
        let element = |name| {
            world
                .resource::<Tables>()
                .element(name)
                .ok_or_else(|| refuse!("There is no element {name}."))
        };
        match self {
            Self::Backfire => {}
            Self::Eruption(name) => element(name).map(drop)?,
            Self::Fog(name) => ensure!(element(name)?.obscures, "{name} makes no cloud."),
            Self::Rupture => {
                let fragile = asked.source.and_then(|id| world.part::<Item>(id)?.armour);
                ensure!(fragile.is_some(), "There is no vessel to break.");
            }
        }
        Ok(())
    }

    fn apply(self, asked: Catastrophe, world: &mut World) -> Option<()> {
        let (who, row, footprint) = (asked.victim, asked.row(world), asked.footprint(world, &self));
        let (dice, cue) = (world.resource::<Tables>().dice(row), Cue::Mishap { who });
        match self {
            Self::Backfire => {
                tell!(world, cue, "Catastrophe: the ether turns on {}.", world.name(who));
                Blast::new(who, &asked.elements, dice, asked.at, vec![(who, false)])
                    .explosive()
                    .mishap()
                    .begin(world);
            }
            Self::Eruption(element) => {
                let elements = [element];
                let cue = Cue::Released {
                    who,
                    look: Mix::of(world, &elements).look(),
                    hexes: footprint.hexes(),
                };
                tell!(world, cue, "Catastrophe: the ether erupts as {}.", elements[0]);
                Blast::new(who, &elements, dice, asked.at, footprint.victims(world))
                    .explosive()
                    .mishap()
                    .begin(world);
            }
            Self::Rupture => {
                tell!(world, cue, "Catastrophe: the ether recoils into its vessel.");
                batter(world, asked.source?, who, i32::MAX)?;
            }
            Self::Fog(element) => {
                tell!(world, cue, "Catastrophe: the ether billows out as {element}.");
                let end =
                    Duration::Maintained(row, Unit::Rounds).end(world.resource::<Clock>().now)?;
                zone::cloud(
                    world,
                    who,
                    &format!("Wild {element}"),
                    &[element],
                    footprint.hexes(),
                    end,
                );
            }
        }
        Some(())
    }

    fn routine(asked: &Catastrophe, world: &World, generator: &mut Generator) -> Option<Self> {
        let tables = world.resource::<Tables>();
        let (weights, clouds) =
            (tables.catastrophe_weights, tables.elements.iter().filter(|it| it.obscures));
        let cloud = clouds
            .collect::<Vec<_>>()
            .choose(generator)
            .map(|it| it.name.clone())
            .unwrap_or_default();
        let mut options = vec![
            (Self::Backfire, weights.backfire),
            (Self::Eruption(tables.elements.choose(generator)?.name.clone()), weights.eruption),
            (Self::Rupture, weights.rupture),
            (Self::Fog(cloud), weights.fog),
        ];
        options.retain(|it| it.0.check(asked, world).is_ok());
        Some(
            options
                .choose_weighted(generator, |it| u32::from(it.1))
                .map_or(Self::Backfire, |it| it.0.clone()),
        )
    }
}

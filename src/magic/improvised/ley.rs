//! Ley lines, places of power, and ambient mana.

use super::*;
use crate::board::{Hex, Map};

#[derive(Component, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Place {
    pub name: Text,
    pub at: Hex,
    /// The far end, for a ley line.
    #[serde(default)]
    pub to: Option<Hex>,
    /// The bonus on the source itself. It is 1 less for each hex away.
    pub strength: i32,
    /// Double for this noun.
    #[serde(default)]
    pub toward: Option<Noun>,
    /// A penalty in place of the bonus for this noun.
    #[serde(default)]
    pub against: Option<Noun>,
    /// Whether it also pays as much END as it gives bonus, and gives as much back each Turn.
    #[serde(default)]
    pub feeds: bool,
    /// The bonus that it has left to give. With none it never runs dry.
    #[serde(default)]
    pub charge: Option<i32>,
}

impl Place {
    pub fn source(&self) -> Vec<Hex> {
        let line = self.to.into_iter().flat_map(|to| self.at.between(to, 1).chain([to]));
        [self.at].into_iter().chain(line).collect()
    }

    /// Before any aspect.
    pub fn strength_at(&self, hex: Hex) -> i32 {
        let distance = self.source().into_iter().map(|it| it.distance(hex)).min().unwrap_or(0);
        (self.strength - distance).min(self.charge.unwrap_or(i32::MAX)).max(0)
    }

    pub fn bonus(&self, hex: Hex, noun: Noun) -> i32 {
        let strength = self.strength_at(hex);
        match Some(noun) {
            noun if noun == self.against => -strength,
            noun if noun == self.toward => (2 * strength).min(self.charge.unwrap_or(i32::MAX)),
            _ => strength,
        }
    }

    /// The place that bears most on a spell cast from this hex, with its bonus.
    pub(super) fn strongest(world: &World, hex: Hex, noun: Noun) -> Option<(Id, &Self, i32)> {
        let all = world.all::<Self>().map(|(id, place)| (id, place, place.bonus(hex, noun)));
        all.filter(|it| it.2 != 0).max_by_key(|it| it.2.abs())
    }

    pub fn check(&self, map: &Map, flaws: &mut Flaws) {
        flaws.text("name", &self.name);
        flaws.within(format_args!("\"{}\"", self.name), |flaws| {
            flaws.range("strength", self.strength, 1..=20);
            self.charge.iter().for_each(|&charge| flaws.range("charge", charge, 0..=10_000));
            for hex in self.to.into_iter().chain([self.at]).filter(|&it| map.terrain(it).is_none())
            {
                flaws.add(hex, format!("{} reaches {hex}, which is off the map", self.name));
            }
        });
    }
}

/// With the Recovery after segment 12, mana gives mages END: to their Reserve if they have one.
pub(super) fn refresh(world: &mut World) {
    if world.resource::<Clock>().now.segment() == 1 {
        for mage in hero::ids::<Mage>(world) {
            feed(world, mage);
        }
    }
}

fn feed(world: &mut World, mage: Id) -> Option<()> {
    let hex = world.hex(mage)?;
    let local = world.all::<Place>().filter(|it| it.1.feeds).map(|it| it.1.strength_at(hex)).max();
    let gain = world.resource::<Tables>().ambient.recovery + local.unwrap_or(0);
    let sheet = world.part::<hero::Sheet>(mage)?;
    let (reserve, most) = (sheet.reserve, sheet.most_end());
    let vitals = world.part_mut::<hero::Vitals>(mage)?;
    let (pool, most) = reserve.map_or((&mut vitals.end, most), |it| (&mut vitals.reserve, it.end));
    *pool = (*pool + gain).min(most).max(*pool);
    Some(())
}

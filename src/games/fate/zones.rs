//! Zones: named sets of hexes, with borders between them.

use super::*;
use crate::board::{Grid, Hex, Map, Terrain};
use std::{
    collections::{BTreeMap, BTreeSet, VecDeque},
    sync::OnceLock,
};

const MAX_ZONES: usize = 250;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct ZoneId(pub u8);

/// Zones as a scenario writes them. Left out, the whole map is one zone.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Zoning {
    /// A sign a hex, in the shape of the map.
    pub rows: Vec<String>,
    #[serde(with = "serde_with::rust::maps_duplicate_key_is_error")]
    pub names: BTreeMap<char, Text>,
    /// The extra shifts that it takes to cross between two zones.
    pub borders: Vec<(char, char, u8)>,
    pub aspects: Vec<(char, Text)>,
}

#[derive(Clone, Debug)]
pub struct Zone {
    pub name: Text,
    pub area: Area,
    /// The zones that it touches, each with its border value.
    pub neighbours: BTreeMap<ZoneId, u8>,
    /// How many borders off each zone is. Worked out when first asked for.
    apart: OnceLock<Vec<Option<u8>>>,
}

#[derive(Resource, Clone, Debug)]
pub struct Zones {
    grid: Grid<Option<ZoneId>>,
    list: Vec<Zone>,
}

impl Zoning {
    pub fn id(&self, sign: char) -> Option<ZoneId> {
        self.names.keys().position(|&known| known == sign).map(|place| ZoneId(place as u8))
    }

    pub fn check(&self, map: &Map, flaws: &mut Flaws) {
        flaws.count("names", self.names.len(), 0..=MAX_ZONES);
        self.names.values().for_each(|name| flaws.text("names", name));
        flaws.count("aspects", self.aspects.len(), 0..=MAX_ZONES);
        self.aspects.iter().for_each(|(_, name)| flaws.text("aspects", name));
        let used = self.borders.iter().flat_map(|&(a, b, _)| [("borders", a), ("borders", b)]);
        for (field, sign) in used.chain(self.aspects.iter().map(|entry| ("aspects", entry.0))) {
            if self.id(sign).is_none() {
                let message = format!("there is no zone '{sign}': add it to names");
                flaws.within(field, |flaws| flaws.add(format_args!("'{sign}'"), message));
            }
        }
        if *self == Self::default() {
            return;
        }
        let signs = match Grid::read(&self.rows) {
            Ok(signs) => signs,
            Err(fault) => return flaws.add("rows", format!("in the zones, {fault}")),
        };
        let (size, wanted) = (signs.size(), map.0.size());
        if size != wanted {
            let sizes =
                format!("{} × {} hexes but the map is {} × {}", size.0, size.1, wanted.0, wanted.1);
            return flaws.add("rows", format!("the zones are {sizes}: make them match"));
        }
        let walkable = |hex| map.is_open(hex) || map.terrain(hex) == Some(Terrain::ShutDoor);
        if let Some((hex, sign)) =
            signs.cells().find(|&(hex, sign)| walkable(hex) && !self.names.contains_key(&sign))
        {
            let message =
                format!("the hex {hex} is in no zone: add '{sign}' to names, or change it");
            return flaws.add(&self.rows[hex.row() as usize], message);
        }
        let zones = Zones::new(self, map);
        for (sign, zone) in
            self.names.keys().zip(&zones.list).filter(|(_, zone)| zone.area.0.is_empty())
        {
            flaws.add(
                format_args!("'{sign}'"),
                format!("{} has no hexes: draw it in rows", zone.name),
            );
        }
        for &(a, b, _) in &self.borders {
            if self.id(a).zip(self.id(b)).is_some_and(|(a, b)| zones.border(a, b).is_none()) {
                flaws.add(
                    "borders",
                    format!("zones '{a}' and '{b}' do not touch: remove their border"),
                );
            }
        }
    }
}

impl Zones {
    pub fn new(zoning: &Zoning, map: &Map) -> Self {
        let signs = Grid::read(&zoning.rows).ok();
        let ids: BTreeMap<char, ZoneId> =
            zoning.names.keys().copied().zip((0..=u8::MAX).map(ZoneId)).collect();
        let grid = map.0.map(|(hex, terrain)| match &signs {
            _ if terrain == Terrain::Wall => None,
            Some(signs) => ids.get(&signs.get(hex)?).copied(),
            None => Some(ZoneId(0)),
        });
        let whole = signs.is_none().then(|| Text::from("the field"));
        let names: Vec<Text> = whole.into_iter().chain(zoning.names.values().cloned()).collect();
        let mut found = vec![(Vec::new(), BTreeMap::new()); names.len()];
        for (hex, zone) in grid.cells().filter_map(|(hex, zone)| Some((hex, zone?))) {
            let (hexes, neighbours) = &mut found[usize::from(zone.0)];
            hexes.push(hex);
            let touching = hex.neighbours().into_iter().filter_map(|next| grid.get(next)?);
            neighbours.extend(touching.filter(|&other| other != zone).map(|other| (other, 0)));
        }
        for &(a, b, value) in &zoning.borders {
            let Some((a, b)) = zoning.id(a).zip(zoning.id(b)) else { continue };
            for (from, to) in [(a, b), (b, a)] {
                found[usize::from(from.0)].1.entry(to).and_modify(|border| *border = value);
            }
        }
        let zone = |(name, (hexes, neighbours)): (Text, (Vec<Hex>, _))| Zone {
            name,
            area: Area(hexes.into()),
            neighbours,
            apart: OnceLock::new(),
        };
        Self { grid, list: names.into_iter().zip(found).map(zone).collect() }
    }

    pub fn at(&self, hex: Hex) -> Option<ZoneId> {
        self.grid.get(hex)?
    }

    pub fn get(&self, zone: ZoneId) -> Option<&Zone> {
        self.list.get(usize::from(zone.0))
    }

    pub fn need(&self, zone: ZoneId) -> Result<&Zone, Refusal> {
        self.get(zone).ok_or_else(|| refuse!("There is no such zone."))
    }

    pub fn name(&self, zone: ZoneId) -> &str {
        self.get(zone).map_or("nowhere", |zone| &zone.name)
    }

    pub fn all(&self) -> impl ExactSizeIterator<Item = (ZoneId, &Zone)> {
        self.list.iter().enumerate().map(|(place, zone)| (ZoneId(place as u8), zone))
    }

    /// The border value, if the zones touch.
    pub fn border(&self, a: ZoneId, b: ZoneId) -> Option<u8> {
        self.get(a)?.neighbours.get(&b).copied()
    }

    /// How many borders lie between two zones, by the shortest way.
    pub fn apart(&self, from: ZoneId, to: ZoneId) -> Option<u8> {
        let survey = || {
            let mut apart = vec![None; self.list.len()];
            let mut frontier = VecDeque::from([(from, 0)]);
            while let Some((ZoneId(zone), steps)) = frontier.pop_front() {
                if let unmet @ None = &mut apart[usize::from(zone)] {
                    *unmet = Some(steps);
                    let onward = self.list[usize::from(zone)].neighbours.keys();
                    frontier.extend(onward.map(|&next| (next, steps + 1)));
                }
            }
            apart
        };
        *self.get(from)?.apart.get_or_init(survey).get(usize::from(to.0))?
    }

    /// The pairs of hexes that a border runs between, the one inside its first zone first.
    pub fn edge(&self, border: Border) -> Vec<(Hex, Hex)> {
        let hexes = self.get(border.0).into_iter().flat_map(|zone| zone.area.0.iter());
        let pairs = hexes.flat_map(|&hex| hex.neighbours().map(|next| (hex, next)));
        pairs
            .filter(|&(_, next)| self.at(next).is_some_and(|to| border.parts(border.0, to)))
            .collect()
    }

    /// The hexes on either side of a border.
    pub fn edge_area(&self, border: Border) -> Area {
        let hexes: BTreeSet<Hex> =
            self.edge(border).into_iter().flat_map(<[Hex; 2]>::from).collect();
        Area(hexes.into_iter().collect())
    }
}

pub fn zone_of(world: &World, figure: Id) -> Option<ZoneId> {
    world.resource::<Zones>().at(world.hex(figure)?)
}

/// Those still in the encounter, oldest first.
pub fn figures_in(world: &World, zone: ZoneId) -> Vec<Id> {
    world.resource::<Zones>().get(zone).map_or(vec![], |zone| world.active_on(&zone.area.0))
}

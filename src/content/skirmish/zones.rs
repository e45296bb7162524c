//! Fate zones for a map that was drawn without them.

use crate::{
    board::{Hex, Map, Routes, Terrain},
    content::ScenarioFile,
    games::fate::Zoning,
};
use std::collections::BTreeMap;

/// The columns and rows of a zone, unless the map is so large that there would be too many.
const SIZE: (i32, i32) = (6, 4);
const MOST_ACROSS: i32 = 7;
/// A zone would sooner go this many hexes round than through a door.
const DOOR: u16 = 4;

impl ScenarioFile {
    pub fn has_fate(&self) -> bool {
        self.placements()
            .any(|it| self.character(&it.character).is_some_and(|it| it.fate.is_some()))
    }

    /// Parts the map into zones, unless it has its own.
    pub fn draw_zones(&mut self, map: &Map) {
        if self.zones == Zoning::default() {
            self.zones = derive(map);
        }
    }
}

/// Each hex goes to the nearest of a lattice of seeds, by ways that pass through no wall.
fn derive(map: &Map) -> Zoning {
    let seeds = seeds(map);
    let unwalled = Map(map.0.map(|(_, it)| if it == Terrain::Wall { it } else { Terrain::Grass }));
    let is_door = |hex| map.terrain(hex).is_some_and(|it| it.swung().is_some());
    let toll = |_, to| Some(if is_door(to) { DOOR } else { 1 });
    let ways: Vec<Routes> =
        seeds.iter().map(|&seed| Routes::find(&unwalled, seed, u16::MAX - 1, toll)).collect();
    let signs = || ('a'..='z').chain('A'..='Z');
    let grid = map.0.map(|(hex, _)| {
        let remoteness =
            |way: &Routes, seed: &Hex| (way.cost(hex).unwrap_or(u16::MAX), seed.distance(hex));
        let zones = signs().zip(ways.iter().zip(&seeds));
        zones.min_by_key(|(_, (way, seed))| remoteness(way, seed)).map_or('a', |zone| zone.0)
    });

    let mut zoning =
        Zoning { rows: vec![String::new(); map.0.size().1 as usize], ..Zoning::default() };
    grid.cells().for_each(|(hex, sign)| zoning.rows[hex.row() as usize].push(sign));
    let mut used = BTreeMap::<String, u8>::new();
    for (sign, seed) in signs().zip(seeds) {
        let ground = grid.cells().filter(|it| it.1 == sign).filter_map(|it| map.terrain(it.0));
        let name = format!("{} {}", quarter(map, seed), landmark(ground));
        let count = *used.entry(name.clone()).and_modify(|count| *count += 1).or_insert(1);
        zoning.names.insert(sign, if count > 1 { format!("{name} {count}") } else { name }.into());
    }
    zoning
}

fn seeds(map: &Map) -> Vec<Hex> {
    let middles = |length: i32, size: i32| {
        let count = ((length + size / 2) / size).clamp(1, MOST_ACROSS);
        (0..count).map(move |part| (2 * part + 1) * length / (2 * count))
    };
    let ((columns, rows), mut seeds) = (map.0.size(), Vec::new());
    for row in middles(rows, SIZE.1) {
        for column in middles(columns, SIZE.0) {
            let free =
                map.0.cells().map(|it| it.0).filter(|it| map.is_open(*it) && !seeds.contains(it));
            seeds.extend(free.min_by_key(|hex| hex.distance(Hex::at(column, row))));
        }
    }
    seeds
}

fn quarter(map: &Map, hex: Hex) -> &'static str {
    const QUARTERS: [[&str; 3]; 3] = [
        ["North-west", "North", "North-east"],
        ["West", "Middle", "East"],
        ["South-west", "South", "South-east"],
    ];
    let (columns, rows) = map.0.size();
    QUARTERS[(3 * hex.row() / rows) as usize][(3 * hex.column() / columns) as usize]
}

/// What most marks this ground. Grass is everywhere, so counts for least.
fn landmark(ground: impl Iterator<Item = Terrain>) -> &'static str {
    let mut marks = BTreeMap::from([("Field", 0)]);
    for terrain in ground {
        let (name, weight) = match terrain {
            Terrain::Grass => ("Field", 1),
            Terrain::Path => ("Road", 3),
            Terrain::Flagstones => ("Court", 3),
            Terrain::Planks => ("Boards", 4),
            Terrain::Shallows | Terrain::Deeps => ("Water", 3),
            Terrain::Rubble => ("Ruin", 4),
            Terrain::Tree => ("Wood", 5),
            Terrain::Boulder => ("Stones", 5),
            Terrain::Wall | Terrain::ShutDoor | Terrain::OpenDoor => continue,
        };
        *marks.entry(name).or_default() += weight;
    }
    marks.into_iter().max_by_key(|mark| mark.1).map_or("Field", |mark| mark.0)
}

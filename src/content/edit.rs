//! Changes to a scenario that keep its parts in step with each other.

use super::{Placement, ScenarioFile, battlemap::Laid};
use crate::{
    board::{Grid, Hex, Map, Terrain},
    engine::Text,
    games::fate::{Zones, Zoning},
};
use std::collections::BTreeSet;

impl ScenarioFile {
    fn ground(&self) -> Option<Map> {
        Map::try_from(self.map.clone()).ok()
    }

    pub fn paint(&mut self, hexes: &[Hex], terrain: Terrain) {
        let Some(before) = self.ground() else { return };
        let mut map = before.clone();
        hexes.iter().for_each(|&hex| map.0.set(hex, terrain));
        if map != before {
            self.set_map(&map);
        }
    }

    /// Adds or drops columns at the right, and rows at the bottom.
    pub fn resize(&mut self, size: (i32, i32)) {
        let Some(old) = self.ground() else { return };
        let bare = if self.picture.is_some() { Terrain::Flagstones } else { Terrain::Grass };
        self.set_map(
            &Map(Grid::filled(size, ()).map(|(hex, ())| old.terrain(hex).unwrap_or(bare))),
        );
    }

    pub fn set_map(&mut self, map: &Map) {
        self.map = map.drawn();
        self.mend_zones(map);
    }

    pub fn import(&mut self, laid: &Laid) {
        self.picture = laid.picture.clone();
        self.set_map(&laid.map);
    }

    /// A sign for a new zone.
    pub fn unused_zone(&self) -> Option<char> {
        let signs = ('a'..='z').chain('A'..='Z').chain('0'..='9');
        // The first zone that is painted needs a second, for the rest of the map.
        signs.skip(usize::from(self.zones.names.is_empty())).find(|it| self.zones.id(*it).is_none())
    }

    pub fn paint_zone(&mut self, hexes: &[Hex], sign: char) {
        let Some(map) = self.ground().filter(|_| !hexes.is_empty()) else { return };
        if self.zones.names.is_empty() {
            self.zones.names.insert('a', "The field".into());
        }
        let name = format!("Zone {}", self.zones.names.len() + 1);
        self.zones.names.entry(sign).or_insert(name.into());
        let mut signs = self.zone_signs(&map);
        hexes.iter().for_each(|&hex| signs.set(hex, sign));
        self.zones.rows = signs.drawn();
        self.mend_zones(&map);
    }

    /// Its hexes go to the first zone that is left.
    pub fn remove_zone(&mut self, sign: char) {
        self.zones.names.remove(&sign);
        if self.zones.names.len() < 2 {
            self.zones = Zoning::default();
        }
        self.ground().iter().for_each(|map| self.mend_zones(map));
    }

    /// In the shape of the map, with a zone for every hex.
    fn zone_signs(&self, map: &Map) -> Grid<char> {
        let old = Grid::read(&self.zones.rows).ok();
        let known = |hex| old.as_ref()?.get(hex).filter(|it| self.zones.names.contains_key(it));
        let first = self.zones.names.keys().next().copied().unwrap_or('a');
        map.0.map(|(hex, _)| known(hex).or_else(|| hex.within(1).find_map(known)).unwrap_or(first))
    }

    /// Drops zones that have no hexes left, and borders between zones that no longer touch.
    fn mend_zones(&mut self, map: &Map) {
        if self.zones.names.is_empty() {
            return;
        }
        let signs = self.zone_signs(map);
        let floor = signs.cells().filter(|it| map.terrain(it.0) != Some(Terrain::Wall));
        let used: BTreeSet<char> = floor.map(|it| it.1).collect();
        self.zones.rows = signs.drawn();
        self.zones.names.retain(|sign, _| used.contains(sign));
        self.zones.aspects.retain(|it| used.contains(&it.0));
        let (zones, zoning) = (Zones::new(&self.zones, map), self.zones.clone());
        let touch = |a, b| zones.border(zoning.id(a)?, zoning.id(b)?);
        self.zones.borders.retain(|&(a, b, _)| touch(a, b).is_some());
        if used.is_empty() {
            self.zones = Zoning::default();
        }
    }

    pub fn name_of<'a>(&'a self, figure: &'a Placement) -> &'a Text {
        let own = || self.anyone(&figure.character).map(|it| &it.name);
        figure.name.as_ref().or_else(own).unwrap_or(&figure.character)
    }

    /// The nearest hex on which a figure could be put.
    pub fn free_hex(&self, near: Hex) -> Option<Hex> {
        let (map, taken) = (self.ground()?, BTreeSet::from_iter(self.placements().map(|it| it.at)));
        (0..20)
            .find_map(|rings| near.within(rings).find(|it| map.is_open(*it) && !taken.contains(it)))
    }

    /// Adds a figure, numbered if another has its name. Returns its place in its side.
    pub fn enlist(&mut self, side: usize, mut figure: Placement) -> Option<usize> {
        let taken: BTreeSet<&str> = self.placements().map(|it| &**self.name_of(it)).collect();
        let name = self.name_of(&figure).clone();
        if taken.contains(&*name) {
            let stem = name.trim_end_matches(|it: char| it.is_ascii_digit()).trim_end();
            let mut names = (2..).map(|number| format!("{stem} {number}"));
            figure.name = names.find(|it| !taken.contains(&**it)).map(Text::from);
        }
        let figures = &mut self.sides.get_mut(side)?.figures;
        figures.push(figure);
        Some(figures.len() - 1)
    }

    /// Secrets name the sides that know them by their places, which change.
    pub fn remove_side(&mut self, side: usize) {
        self.sides.remove(side);
        let domains = self.sites.domains.iter_mut().map(|it| &mut it.hidden);
        let places = self.sites.places.iter_mut().map(|it| &mut it.hidden);
        let things = self.sites.things.iter_mut().map(|it| &mut it.hidden);
        for known in domains.chain(places).chain(things).flatten() {
            known.retain(|&it| usize::from(it) != side);
            known.iter_mut().filter(|it| usize::from(**it) > side).for_each(|it| *it -= 1);
        }
    }
}

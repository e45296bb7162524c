//! A scenario that is still being made: what is wrong with it, and as much of it as can be shown.

use super::{
    Character, Faults, Placement, Scenario, ScenarioFile, SideFile,
    built_in::{CHARACTERS, stock_character},
    check::check,
    parse,
};
use crate::{
    board::{Grid, Hex, Map, Terrain},
    engine::prelude::*,
    magic::faith::Sites,
};
use std::sync::LazyLock;

/// The built-in characters.
pub fn stock_characters() -> &'static [Character] {
    static ALL: LazyLock<Vec<Character>> = LazyLock::new(|| {
        CHARACTERS.iter().filter_map(|(id, _)| stock_character(id).ok()?).collect()
    });
    &ALL
}

impl ScenarioFile {
    /// A field of grass, and two sides with nobody on them.
    pub fn blank() -> Result<Self, Faults> {
        let file = parse("a new scenario", r#"(title: "A New Encounter", map: [], sides: [])"#)?;
        let side = |name: &str| SideFile { name: name.into(), goal: Goal::Defeat, figures: vec![] };
        let map = Map(Grid::filled((19, 13), Terrain::Grass)).drawn();
        Ok(Self { map, sides: vec![side("The Company"), side("The Foes")], ..file })
    }

    /// Reads a file that may have flaws, so long as it has a map on which to mend them.
    pub fn editable(name: &str, text: &str) -> Result<Self, Faults> {
        let file = parse::<Self>(name, text)
            .ok()
            .filter(|file| check(file, &mut Flaws::default()).is_some());
        file.map_or_else(|| Scenario::read(name, text).map(|it| Self::clone(&it)), Ok)
    }

    /// Its own character of this id, or else the built-in one.
    pub fn anyone(&self, id: &str) -> Option<&Character> {
        self.character(id).or_else(|| stock_characters().iter().find(|it| it.id == id))
    }

    /// Adds a character under an id that no other has, unless it is here already. Returns the id.
    pub fn adopt(&mut self, character: &Character) -> Text {
        let known = self.characters.iter().chain(stock_characters());
        let mut same = known
            .filter(|it| Character { id: character.id.clone(), ..(*it).clone() } == *character);
        if let Some(same) = same.find(|it| self.anyone(&it.id) == Some(it)) {
            return same.id.clone();
        }
        let id = self.unused_id(&character.name);
        self.characters.push(Character { id: id.clone(), ..character.clone() });
        id
    }

    pub fn unused_id(&self, name: &str) -> Text {
        let words = name.split(|it: char| !it.is_alphanumeric()).filter(|it| !it.is_empty());
        let stem = words.take(2).collect::<Vec<_>>().join("-").to_lowercase();
        let mut ids = [stem.clone()].into_iter().chain((2..).map(|it| format!("{stem}-{it}")));
        ids.find(|id| !id.is_empty() && self.anyone(id).is_none()).unwrap_or_default().into()
    }
}

pub struct Sketch {
    pub flaws: Vec<Flaw>,
    /// Without the parts that are at fault.
    sound: Scenario,
}

impl Sketch {
    pub fn of(file: &ScenarioFile) -> Self {
        let (mut file, mut flaws) = (file.clone(), Flaws::default());
        let used = |it: &&Character| {
            file.character(&it.id).is_none() && file.placements().any(|at| at.character == it.id)
        };
        let stock: Vec<Character> = stock_characters().iter().filter(used).cloned().collect();
        file.characters.extend(stock);
        let checked = check(&file, &mut flaws);
        let is_checked = checked.is_some();
        let map = checked.or_else(|| Map::try_from(file.map.clone()).ok());
        let map = map.unwrap_or(Map(Grid::filled((1, 1), Terrain::Grass)));
        let faulty =
            |field: &str| flaws.is_full() || flaws.found.iter().any(|it| it.trail[0] == field);
        macro_rules! leave_out {
            ($($field:ident)*) => {
                $(if faulty(stringify!($field)) || !is_checked {
                    file.$field = Default::default();
                })*
            };
        }
        leave_out!(picture zones places_of_power hazards);
        file.sites = sound_sites(&file.sites, &map);
        let mut sketch = Self { flaws: flaws.found, sound: Scenario { file: file.into(), map } };
        sketch.flaws.dedup();
        sketch
    }

    pub fn map(&self) -> &Map {
        self.sound.terrain()
    }

    /// Whether a flaw lies in a table, where any figure might stumble on it.
    fn has_faulty_tables(&self) -> bool {
        self.flaws.iter().any(|flaw| flaw.trail[0].ends_with("_rules"))
    }

    /// The board with its zones, places and goals, and no figures.
    pub fn stage(&self) -> Game {
        self.game_with(|file| {
            if self.has_faulty_tables() {
                file.places_of_power.clear();
            }
        })
    }

    /// A game of this one character, to draw its sheet from. `None` while it is at fault.
    pub fn audition(
        &self,
        character: &Character,
        side: usize,
        part: Option<&Placement>,
    ) -> Option<Game> {
        let mut flaws = Flaws::default();
        character.check(&self.sound, &mut flaws);
        let plain = Placement::new(character.id.clone(), Hex::at(0, 0));
        let part = Placement { hidden: false, ..part.cloned().unwrap_or(plain) };
        (flaws.found.is_empty() && !self.has_faulty_tables()).then(|| {
            self.game_with(|file| {
                file.characters = vec![character.clone()];
                file.sides
                    .iter_mut()
                    .skip(side)
                    .take(1)
                    .for_each(|it| it.figures.push(part.clone()));
            })
        })
    }

    fn game_with(&self, change: impl FnOnce(&mut ScenarioFile)) -> Game {
        let mut file = ScenarioFile::clone(&self.sound);
        file.sides.iter_mut().for_each(|side| side.figures.clear());
        change(&mut file);
        let scenario = Scenario { file: file.into(), map: self.map().clone() };
        let mut game = scenario.rules().finish();
        scenario.populate(&mut game, Sides::ALL);
        game
    }
}

/// One site at fault does not take the others off the board.
fn sound_sites(sites: &Sites, map: &Map) -> Sites {
    let is_sound = |alone: Sites| {
        let mut flaws = Flaws::default();
        alone.check(map, &mut flaws);
        flaws.found.is_empty()
    };
    let Sites { mut domains, mut places, mut things, .. } = sites.clone();
    domains.retain(|it| is_sound(Sites { domains: vec![it.clone()], ..Sites::default() }));
    places.retain(|it| is_sound(Sites { places: vec![it.clone()], ..Sites::default() }));
    things.retain(|it| is_sound(Sites { things: vec![it.clone()], ..Sites::default() }));
    Sites { domains, places, things, ..Sites::default() }
}

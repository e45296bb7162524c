//! An encounter put together at the table: any map, and any characters on two to six sides.

mod places;
mod zones;

use super::{
    Character, Faults, Placement, Scenario, ScenarioFile, SideFile, built_in::CHARACTERS, parse,
};
use crate::engine::prelude::*;

/// The most figures on one side.
pub const MAX_BAND: usize = 5;

/// By the colours that the sides are drawn in.
pub const BANDS: [&str; MAX_SIDES] = [
    "Teal Company",
    "Red Company",
    "Blue Company",
    "Green Company",
    "Violet Company",
    "Amber Company",
];

/// Built-in characters that are no use but in their own scenarios.
const EXTRAS: [&str; 4] = ["villager", "cultist", "lodger", "pell"];

/// A built-in character, with the comment that opens its file.
#[derive(Clone, Debug)]
pub struct Recruit {
    pub character: Character,
    pub note: String,
}

/// The ready-made characters.
pub fn roster() -> Result<Vec<Recruit>, Faults> {
    let recruit = |&(id, text): &(&str, &str)| {
        let note = text.lines().map_while(|line| line.strip_prefix("// ")).collect::<Vec<_>>();
        Ok(Recruit { character: parse(id, text)?, note: note.join(" ") })
    };
    CHARACTERS.iter().filter(|entry| !EXTRAS.contains(&entry.0)).map(recruit).collect()
}

#[derive(Clone, Debug)]
pub struct Skirmish {
    /// Lends its map, with the hazards, altars and places of power, and nothing of its story.
    pub ground: Scenario,
    pub sides: Vec<Vec<Character>>,
    /// Minutes before the encounter.
    pub preparation: u32,
}

impl Skirmish {
    /// Refuses a choice of sides that cannot be played.
    pub fn check(&self) -> Result<(), Refusal> {
        let count = self.sides.len();
        ensure!((2..=MAX_SIDES).contains(&count), "A skirmish has 2 to {MAX_SIDES} sides.");
        for (band, name) in self.sides.iter().zip(BANDS) {
            ensure!(!band.is_empty(), "{name} has nobody in it.");
            ensure!(band.len() <= MAX_BAND, "{name} has more than {MAX_BAND} figures.");
        }
        Ok(())
    }

    pub fn scenario(&self) -> Result<Scenario, Faults> {
        let title = &self.ground.title;
        let fault = |why: String| Faults::one(title, None, why);
        self.check().map_err(|refusal| fault(refusal.0))?;
        let sizes: Vec<usize> = self.sides.iter().map(Vec::len).collect();
        let places = places::starting(&self.ground, &sizes)
            .ok_or_else(|| fault("has no room for so many figures: choose fewer".into()))?;

        let mut file = ScenarioFile::clone(&self.ground);
        file.title = format!("Skirmish: {}", title.chars().take(100).collect::<String>()).into();
        file.briefing = BRIEFING.into();
        (file.minutes, file.preparation, file.rounds) = (None, self.preparation, 45);
        (file.sites, file.characters, file.sides) = (file.sites.fixtures(), vec![], vec![]);
        let mut names = Vec::new();
        for ((band, places), name) in self.sides.iter().zip(places).zip(BANDS) {
            let place = |(character, at): (&Character, _)| {
                names.push(character.name.clone());
                let namesakes = names.iter().filter(|&name| *name == character.name).count();
                let name =
                    (namesakes > 1).then(|| format!("{} {namesakes}", character.name).into());
                Placement { name, ..Placement::new(enlist(&mut file.characters, character), at) }
            };
            let figures = band.iter().zip(places).map(place).collect();
            file.sides.push(SideFile { name: name.into(), goal: Goal::Defeat, figures });
        }
        if file.has_fate() {
            file.draw_zones(self.ground.terrain());
        } else {
            (file.zones, file.scene_aspects) = Default::default();
        }
        Scenario::checked(file, title, "")
    }
}

const BRIEFING: &str = "No story but your own: the last side standing wins. Every character keeps \
    the sheet of their own game, and the log shows how a blow or a spell from another is reckoned.";

/// Adds a character unless it is there, and returns its id. A kept one may share a stock one's.
fn enlist(cast: &mut Vec<Character>, character: &Character) -> Text {
    let id = match cast.iter().find(|it| it.id == character.id) {
        Some(same) if same == character => return same.id.clone(),
        Some(_) => format!("{} {}", character.id, cast.len()).into(),
        None => character.id.clone(),
    };
    cast.push(Character { id: id.clone(), ..character.clone() });
    id
}

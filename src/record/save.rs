//! The save file: one RON value that needs nothing else, with a version first and a seal last.

use super::{Record, Seating};
use crate::{
    content::{self, Faults, Scenario, ScenarioFile, battlemap::Image},
    engine::{Event, Seat},
    rulebook::{Answer, Snapshot},
};
use serde::{Deserialize, Serialize};
use std::path::Path;

const VERSION: u32 = 1;
const VERSION_FIELD: &str = "hexcast_save:";
const SEAL: &str = "// seal ";

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Save {
    hexcast_save: u32,
    seed: u64,
    seating: Seating,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    real_dice: Vec<Seat>,
    scenario: ScenarioFile,
    /// Play goes on from this, so a save outlives changes to the rules.
    snapshot: Snapshot,
    answers: Vec<Answer>,
    log: Vec<Event>,
    /// The scenario's picture in base64, unless it lies in the save's folder.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    picture: Option<String>,
}

/// Blind to white space, which editors and version control change freely.
fn seal(body: &str) -> String {
    let solid: Vec<u8> = body.bytes().filter(|byte| !byte.is_ascii_whitespace()).collect();
    format!("{:016x}", xxhash_rust::xxh3::xxh3_64(&solid))
}

fn version(text: &str) -> Option<&str> {
    let rest = text.trim_start().strip_prefix('(')?.trim_start().strip_prefix(VERSION_FIELD)?;
    rest.split(',').next().map(str::trim)
}

pub fn is_save(text: &str) -> bool {
    version(text).is_some() || text.lines().next_back().is_some_and(|line| line.starts_with(SEAL))
}

impl Record {
    pub fn to_text(&self) -> Result<String, ron::Error> {
        let image = self.scenario.picture.as_ref().and_then(|it| it.image.as_ref());
        self.text_with(ScenarioFile::clone(&self.scenario), image.map(Image::to_text))
    }

    fn text_with(
        &self,
        scenario: ScenarioFile,
        picture: Option<String>,
    ) -> Result<String, ron::Error> {
        let save = Save {
            hexcast_save: VERSION,
            seed: self.seed,
            seating: self.seating.clone(),
            real_dice: self.real_dice.clone(),
            scenario,
            snapshot: Snapshot::of(&self.game),
            answers: self.answers.clone(),
            log: self.log.clone(),
            picture,
        };
        let style = ron::ser::PrettyConfig::new().depth_limit(3).indentor(" ").new_line("\n");
        let body = ron::ser::to_string_pretty(&save, style)?;
        Ok(format!("{body}\n{SEAL}{}\n", seal(&body)))
    }

    pub fn save(&self, path: &Path) -> Result<(), Faults> {
        let text = self.to_text().map_err(|error| Faults::one(path.display(), None, error))?;
        content::write_text(path, &text)
    }

    /// Saves in `folder`, where one copy of the picture serves every save.
    pub(super) fn save_sharing(&self, folder: &Path, path: &Path) -> Result<(), Faults> {
        let mut scenario = ScenarioFile::clone(&self.scenario);
        scenario.picture.iter_mut().try_for_each(|picture| picture.share_in(folder))?;
        let text = self.text_with(scenario, None);
        content::write_text(path, &text.map_err(|error| Faults::one(path.display(), None, error))?)
    }

    pub fn load(path: &Path) -> Result<Self, Faults> {
        Self::from_file(&path.display().to_string(), &content::read_text(path)?, Some(path))
    }

    /// `name` stands for the file in faults.
    pub fn from_text(name: &str, text: &str) -> Result<Self, Faults> {
        Self::from_file(name, text, None)
    }

    fn from_file(name: &str, text: &str, path: Option<&Path>) -> Result<Self, Faults> {
        let damaged = |how: &str| Faults::one(name, None, format!("this save is damaged: {how}"));
        match version(text).map(str::parse::<u32>) {
            Some(Ok(1..=VERSION)) => {}
            Some(Ok(newer @ 2..)) => {
                let message = format!(
                    "this save is in format {newer}, from a newer hexcast. This one reads format {VERSION}: update it"
                );
                return Err(Faults::one(name, None, message));
            }
            _ if is_save(text) => return Err(damaged("its version cannot be read")),
            _ => return Err(Faults::one(name, None, "is not a hexcast save")),
        }
        let (body, stated) =
            text.rsplit_once(&format!("\n{SEAL}")).ok_or_else(|| damaged("its end is missing"))?;
        if stated.trim() != seal(body) {
            return Err(damaged("it has been changed since it was written"));
        }
        let mut save: Save = content::parse(name, body)?;
        if let Some(picture) = &mut save.scenario.picture {
            let carried = save.picture.as_deref().map(Image::from_text).transpose();
            picture.image = carried.map_err(|why| damaged(&format!("its picture {why}")))?;
            // A game whose shared picture has gone is still whole, and opens on plain hexes.
            path.filter(|_| picture.image.is_none()).map(|path| picture.fetch(path));
        }
        let mut record =
            Self::new(Scenario::checked(save.scenario, name, body)?, save.seating, save.seed);
        save.snapshot.restore(&mut record.game);
        record.resume(save.answers, save.log);
        record.real_dice = save.real_dice;
        Ok(record)
    }
}

/// What a file turned out to hold.
pub enum Opened {
    Scenario(Scenario),
    Save(Box<Record>),
}

/// Reads a save or a scenario. The file is never changed.
pub fn open(path: &Path) -> Result<Opened, Faults> {
    let (name, text) = (path.display().to_string(), content::read_text(path)?);
    Ok(if is_save(&text) {
        Opened::Save(Record::from_file(&name, &text, Some(path))?.into())
    } else {
        Opened::Scenario(Scenario::read(&name, &text)?.with_picture(path)?)
    })
}

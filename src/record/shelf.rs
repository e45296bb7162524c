//! The folder of saves, and the rotating autosaves in it.

use super::Record;
use crate::content::Faults;
use std::{
    collections::{BTreeSet, VecDeque},
    fs,
    path::{Path, PathBuf},
    time::SystemTime,
};

/// The autosaves kept of each game.
const KEPT: usize = 5;
const AUTO: &str = ".auto-";

#[derive(Clone, Debug)]
pub struct Shelf {
    pub folder: PathBuf,
}

/// A file on the shelf. An autosave is called `<game>.auto-<number>.ron`.
#[derive(Clone, Debug)]
pub struct Shelved {
    pub path: PathBuf,
    pub game: String,
    pub autosave: Option<u64>,
    pub written: SystemTime,
}

impl Shelf {
    /// The user's data folder, or `HEXCAST_SAVES` if that is set.
    pub fn usual() -> Self {
        let data =
            || Some(directories::ProjectDirs::from("", "", "hexcast")?.data_dir().join("saves"));
        let folder = std::env::var_os("HEXCAST_SAVES").map(PathBuf::from).or_else(data);
        Self { folder: folder.unwrap_or_else(|| "saves".into()) }
    }

    /// Newest first.
    pub fn all(&self) -> Vec<Shelved> {
        let shelved = |entry: fs::DirEntry| {
            let name = entry.file_name().into_string().ok()?;
            let stem = name.strip_suffix(".ron")?;
            let auto = stem
                .rsplit_once(AUTO)
                .and_then(|(game, number)| Some((game, number.parse().ok()?)));
            Some(Shelved {
                path: entry.path(),
                game: auto.map_or(stem, |auto| auto.0).to_owned(),
                autosave: auto.map(|auto| auto.1),
                written: entry.metadata().ok()?.modified().ok()?,
            })
        };
        let entries = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        let mut all: Vec<_> = entries.filter_map(shelved).collect();
        all.sort_by_key(|it| std::cmp::Reverse((it.written, it.autosave)));
        all
    }

    /// A name for a new game or save that nothing on the shelf has.
    pub(super) fn unused_name(&self, wanted: &str) -> String {
        let safe = |letter: char| {
            if letter.is_alphanumeric() || ",'’-".contains(letter) { letter } else { ' ' }
        };
        let wanted: String = wanted.chars().take(50).map(safe).collect();
        let wanted = Vec::from_iter(wanted.split_whitespace()).join(" ");
        let taken: BTreeSet<String> =
            self.all().into_iter().map(|it| it.game.to_lowercase()).collect();
        let numbered = (2..).map(|number| format!("{} {number}", wanted));
        let mut names = [wanted.clone()].into_iter().chain(numbered);
        names
            .find(|name| !name.is_empty() && !taken.contains(&name.to_lowercase()))
            .unwrap_or_default()
    }

    /// Where a file of this name goes, once the folder is made.
    pub(super) fn place(&self, stem: &str) -> Result<PathBuf, Faults> {
        fs::create_dir_all(&self.folder).map_err(|error| {
            Faults::one(self.folder.display(), None, format!("cannot be made: {error}"))
        })?;
        Ok(self.folder.join(format!("{stem}.ron")))
    }

    /// Saves under a new name, so that no earlier save is lost.
    pub fn keep(&self, record: &Record) -> Result<PathBuf, Faults> {
        let round = record.game().clock().now.round();
        let name = self.unused_name(&format!("{}, round {round}", record.scenario().title));
        let path = self.place(&name)?;
        record.save(&path).map(|()| path)
    }
}

/// Writes one game's autosaves. It removes only older ones of that same game.
pub struct Autosaver {
    shelf: Shelf,
    game: String,
    next: u64,
    written: VecDeque<PathBuf>,
    is_idle: bool,
}

impl Autosaver {
    /// Carries on the series of `loaded` if that is its latest autosave. Otherwise starts a new one.
    pub fn new(shelf: Shelf, record: &Record, loaded: Option<&Path>) -> Self {
        let mut series = shelf.all();
        let from =
            series.iter().find(|it| Some(&*it.path) == loaded && it.autosave.is_some()).cloned();
        series.retain(|it| {
            it.autosave.is_some() && from.as_ref().is_some_and(|from| from.game == it.game)
        });
        series.sort_by_key(|it| it.autosave);
        match from.filter(|from| series.last().is_some_and(|last| last.path == from.path)) {
            Some(from) => {
                let written = series.into_iter().map(|it| it.path).collect();
                Self {
                    shelf,
                    game: from.game,
                    next: from.autosave.unwrap_or(0).saturating_add(1),
                    written,
                    is_idle: false,
                }
            }
            None => {
                let title = &record.scenario().title;
                let game = shelf.unused_name(
                    &loaded.map_or(title.to_string(), |_| format!("{title}, continued")),
                );
                Self { shelf, game, next: 1, written: VecDeque::new(), is_idle: false }
            }
        }
    }

    /// For a game that is not the player's own: it writes nothing.
    pub fn idle(shelf: Shelf) -> Self {
        Self { shelf, game: String::new(), next: 1, written: VecDeque::new(), is_idle: true }
    }

    pub fn save(&mut self, record: &Record) -> Result<(), Faults> {
        if self.is_idle {
            return Ok(());
        }
        let path = self.shelf.place(&format!("{}{AUTO}{}", self.game, self.next))?;
        record.save_sharing(&self.shelf.folder, &path)?;
        self.written.push_back(path);
        self.next += 1;
        for old in self.written.drain(..self.written.len().saturating_sub(KEPT)) {
            // One that cannot be removed does no harm.
            fs::remove_file(old).ok();
        }
        Ok(())
    }
}

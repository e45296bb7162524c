//! A scenario in the editor: its file, its undo history, and the draft that outlives a crash.

use super::{Shelf, Shelved, is_save};
use crate::{
    content::{self, Faults, ScenarioFile, battlemap::Backdrop},
    engine::Text,
};
use serde::{Deserialize, Serialize};
use std::{
    fs,
    path::{Path, PathBuf},
};

pub struct Document {
    /// Change it freely, and then call [`note`](Self::note).
    pub file: ScenarioFile,
    /// What was in play and is not in the file, if it was taken from a game.
    pub left_out: Vec<String>,
    noted: ScenarioFile,
    past: Vec<ScenarioFile>,
    undone: Vec<ScenarioFile>,
    /// Changes made with one gesture are one step of the history.
    gesture: Option<u64>,
    path: Option<PathBuf>,
    /// What closing would not lose.
    saved: Option<ScenarioFile>,
    shelf: Shelf,
    /// With the title that it is named after.
    draft: Option<(PathBuf, Text)>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Draft {
    /// The file that it was opened from, or saved to.
    path: Option<PathBuf>,
    scenario: ScenarioFile,
}

impl Shelf {
    /// Where the editor saves unless it is told another place.
    pub fn scenarios(&self) -> Self {
        Self { folder: self.folder.join("scenarios") }
    }

    /// Unsaved work, newest first.
    pub fn drafts(&self) -> Vec<Shelved> {
        self.draft_shelf().all()
    }

    fn draft_shelf(&self) -> Self {
        Self { folder: self.folder.join("drafts") }
    }
}

/// A missing picture does not keep a scenario from being mended.
fn fetch(picture: &mut Option<Backdrop>, owner: &Path) -> Option<Faults> {
    picture.as_mut()?.fetch(owner).err()
}

impl Document {
    /// One that is on no disk, and needs no saving until it is changed.
    pub fn new(file: ScenarioFile, shelf: Shelf) -> Self {
        let (noted, saved, past, undone) = (file.clone(), Some(file.clone()), vec![], vec![]);
        Self {
            file,
            left_out: vec![],
            noted,
            past,
            undone,
            gesture: None,
            path: None,
            saved,
            shelf,
            draft: None,
        }
    }

    /// Opens a scenario whatever its flaws, or the position of a save. Also returns what is wrong
    /// with its picture.
    pub fn open(path: &Path, shelf: Shelf) -> Result<(Self, Option<Faults>), Faults> {
        let (name, text) = (path.display().to_string(), content::read_text(path)?);
        if is_save(&text)
            && let super::Opened::Save(record) = super::open(path)?
        {
            let left_out = record.left_out_of_position();
            return Ok((Self { left_out, ..Self::new(record.position(), shelf) }, None));
        }
        let mut file = ScenarioFile::editable(&name, &text)?;
        let trouble = fetch(&mut file.picture, path);
        Ok((Self { path: Some(path.into()), ..Self::new(file, shelf) }, trouble))
    }

    pub fn recover(draft: &Path, shelf: Shelf) -> Result<(Self, Option<Faults>), Faults> {
        let Draft { path, mut scenario } =
            content::parse(&draft.display().to_string(), &content::read_text(draft)?)?;
        let trouble = fetch(&mut scenario.picture, draft);
        let draft = Some((draft.into(), scenario.title.clone()));
        Ok((Self { path, saved: None, draft, ..Self::new(scenario, shelf) }, trouble))
    }

    pub fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    pub fn is_saved(&self) -> bool {
        self.saved.as_ref() == Some(&self.file)
    }

    /// Makes any change to `file` a step that can be undone. Returns whether there was one.
    pub fn note(&mut self, gesture: Option<u64>) -> bool {
        self.gesture.take_if(|last| Some(*last) != gesture);
        if self.file == self.noted {
            return false;
        }
        let before = std::mem::replace(&mut self.noted, self.file.clone());
        if std::mem::replace(&mut self.gesture, gesture).is_none() {
            self.past.push(before);
        }
        self.undone.clear();
        true
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub fn undo(&mut self) {
        let left = self.past.pop().map(|file| self.go_to(file));
        self.undone.extend(left);
    }

    pub fn redo(&mut self) {
        let left = self.undone.pop().map(|file| self.go_to(file));
        self.past.extend(left);
    }

    fn go_to(&mut self, file: ScenarioFile) -> ScenarioFile {
        (self.file, self.gesture) = (file.clone(), None);
        std::mem::replace(&mut self.noted, file)
    }

    /// Writes unsaved work where [`Shelf::drafts`] finds it, or removes a draft that is not needed.
    pub fn keep_draft(&mut self) -> Result<(), Faults> {
        let drafts = self.shelf.draft_shelf();
        if self.is_saved() {
            self.draft.take().map(|old| fs::remove_file(old.0));
            if drafts.all().is_empty() {
                fs::remove_dir_all(drafts.folder.join("pictures")).ok();
            }
            return Ok(());
        }
        let path = match &self.draft {
            Some((path, title)) if *title == self.file.title => path.clone(),
            _ => drafts.place(&drafts.unused_name(&self.file.title))?,
        };
        let mut draft = Draft { path: self.path.clone(), scenario: self.file.clone() };
        draft.scenario.picture.iter_mut().try_for_each(|it| it.share_in(&drafts.folder))?;
        let text = ron::to_string(&draft).map_err(|it| Faults::one(path.display(), None, it))?;
        content::write_text(&path, &text)?;
        let old = self.draft.replace((path.clone(), self.file.title.clone()));
        old.filter(|old| old.0 != path).map(|old| fs::remove_file(old.0));
        Ok(())
    }

    /// Whether this is the draft of the work in hand.
    pub fn has_draft_at(&self, path: &Path) -> bool {
        self.draft.as_ref().is_some_and(|draft| draft.0 == path)
    }

    /// Saves to its own file, or to a new one on the shelf.
    pub fn save(&mut self) -> Result<PathBuf, Faults> {
        let shelf = self.shelf.scenarios();
        let fresh = || shelf.place(&shelf.unused_name(&self.file.title));
        let path = self.path.clone().map_or_else(fresh, Ok)?;
        self.save_as(&path).map(|()| path)
    }

    /// A file that the editor did not write may hold comments, and is kept as `<name>.ron.bak`.
    pub fn save_as(&mut self, path: &Path) -> Result<(), Faults> {
        let fault =
            |why: String| Faults::one(path.display(), None, format!("cannot be written: {why}"));
        let mut file = self.file.clone();
        file.picture.iter_mut().try_for_each(|picture| picture.put_beside(path))?;
        let text = content::tidy(&file).map_err(fault)?;
        let is_ours = |old: String| {
            content::parse::<ScenarioFile>("", &old).is_ok_and(|it| content::tidy(&it) == Ok(old))
        };
        if path.exists() && !content::read_text(path).is_ok_and(is_ours) {
            let endings = ["bak".to_owned()].into_iter().chain((2..).map(|it| format!("{it}.bak")));
            let spare = endings.map(|it| path.with_added_extension(it)).find(|it| !it.exists());
            fs::copy(path, spare.unwrap_or_default()).map_err(|it| fault(it.to_string()))?;
        }
        content::write_text(path, &text)?;
        (self.path, self.saved) = (Some(path.into()), Some(self.file.clone()));
        self.keep_draft()
    }
}

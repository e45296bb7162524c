//! Opening, saving, and bringing in maps.

use super::{Editor, Tool, dropped, inspector::entry, tools::Import};
use crate::{
    app::{
        browser::{Browser, Wanted, is_map},
        icons,
        theme::*,
        widgets::*,
    },
    content::{self, Faults, ScenarioFile},
    record::{Document, Shelved},
};
use egui::Ui;
use std::path::{Path, PathBuf};

#[derive(Default)]
pub struct Files {
    pub browser: Browser,
    listing: Option<Listing>,
}

struct Listing {
    drafts: Vec<Shelved>,
    saved: Vec<Shelved>,
    built_in: Vec<ScenarioFile>,
    /// The draft that one more press would remove.
    doomed: Option<PathBuf>,
}

impl Editor {
    /// Goes on with another document. Unsaved work on this one stays among the drafts.
    fn take_up(&mut self, opened: Result<(Document, Option<Faults>), Faults>) {
        self.keep_draft();
        let trouble = opened.map(|(document, trouble)| {
            *self = Self::new(document, self.shelf.clone());
            trouble
        });
        self.report(trouble.unwrap_or_else(Some));
    }

    pub(super) fn recover(&mut self, draft: &Path) {
        self.take_up(Document::recover(draft, self.shelf.clone()));
        if self.document.has_draft_at(draft) {
            self.toast = Some("This is the work that you had not saved.".into());
        }
    }

    /// A map goes under this scenario, and any other file takes its place.
    pub(super) fn open(&mut self, path: &Path) {
        if is_map(path) {
            (self.tools.chosen, self.editing) = (Tool::Picture, None);
            self.tools.picture.importing = Some(Import::begin(path.into()));
        } else {
            self.take_up(Document::open(path, self.shelf.clone()));
        }
    }

    pub(super) fn save(&mut self, path: Option<PathBuf>) {
        let saved = match path {
            Some(path) => self.document.save_as(&path).map(|()| path),
            None => self.document.save(),
        };
        match saved {
            Ok(path) => {
                self.toast = path.file_name().map(|it| format!("Saved as “{}”", it.display()))
            }
            Err(faults) => self.report(Some(faults)),
        }
    }

    fn browser(&mut self) -> &mut Browser {
        let folder = self.document.path().and_then(Path::parent);
        if let Some(folder) = folder.filter(|it| !it.starts_with(&self.shelf.folder)) {
            self.files.browser = Browser::at(folder);
        }
        &mut self.files.browser
    }

    pub(super) fn ask_where_to_save(&mut self) {
        let title = self.document.file.title.clone();
        self.browser().name("Save the scenario", &title, ("Scenario", "ron"));
    }

    pub(super) fn ask_what_to_open(&mut self, title: &str, wanted: Wanted) {
        self.browser().pick(title, wanted);
    }

    pub(super) fn list_files(&mut self) {
        let built_in =
            content::SCENARIOS.iter().filter_map(|(id, text)| content::parse(id, text).ok());
        let (mut drafts, saved) = (self.shelf.drafts(), self.shelf.scenarios().all());
        drafts.retain(|it| !self.document.has_draft_at(&it.path));
        self.files.listing =
            Some(Listing { drafts, saved, built_in: built_in.collect(), doomed: None });
    }

    pub(super) fn show_files(&mut self, ui: &Ui) {
        match self.files.browser.show(ui) {
            Some(path) if self.files.browser.is_naming() => self.save(Some(path)),
            Some(path) => self.open(&path),
            None => {}
        }
        if let Some(path) = dropped(ui) {
            self.open(&path);
        }
        self.await_import(ui);
        let Some(mut listing) = self.files.listing.take() else { return };
        let mut done = false;
        let closed = dialog(ui, "open", 520.0, |ui| done = self.listing(ui, &mut listing));
        self.files.listing = (!closed && !done).then_some(listing);
    }

    pub(super) fn tell_left_out(&mut self, ui: &Ui) {
        let (left_out, mut done) = (&mut self.document.left_out, false);
        let tell = |ui: &mut Ui| {
            heading(
                ui,
                "Left out of the scenario",
                "It cannot begin with these. The game keeps them, and the referee can add effects in play.",
            );
            left_out.iter().for_each(|it| fact(ui, icons::WARNING, GOLD, &capitalised(it), ""));
            ui.add_space(8.0);
            done = primary(ui, "Go on", &Ok(()));
        };
        if !left_out.is_empty() && (dialog(ui, "left out", 520.0, tell) || done) {
            left_out.clear();
        }
    }

    /// Returns whether anything was chosen.
    fn listing(&mut self, ui: &mut Ui, listing: &mut Listing) -> bool {
        heading(ui, "Open", "Work that you have not saved is kept, and listed here.");
        let (fresh, browse) = side_by_side(ui, |ui| {
            let fresh = button(ui, icons::FILE_PLUS, "A new encounter", &Ok(())).clicked();
            (fresh, button(ui, icons::FOLDER_OPEN, "A file", &Ok(())).clicked())
        });
        let draft = self.drafts(ui, listing);
        if !listing.saved.is_empty() {
            section(ui, "Your scenarios");
        }
        let mut pick = |name: &str| entry(ui, icons::SCROLL, GOLD, name, "", false).clicked();
        let saved = listing.saved.iter().filter(|it| pick(&it.game)).last();
        section(ui, "A copy of a built-in scenario");
        let mut pick = |name: &str| entry(ui, icons::SCROLL, MUTED, name, "", false).clicked();
        let copy = listing.built_in.iter().filter(|it| pick(&it.title)).last().cloned();
        match (draft, saved, copy.map(Ok).or(fresh.then(ScenarioFile::blank))) {
            (Some(draft), ..) => self.recover(&draft),
            (_, Some(saved), _) => self.open(&saved.path),
            (.., Some(file)) => {
                self.take_up(file.map(|it| (Document::new(it, self.shelf.clone()), None)))
            }
            _ if browse => self.ask_what_to_open("Open a scenario, a save or a map", Wanted::Both),
            _ => return false,
        }
        true
    }

    fn drafts(&mut self, ui: &mut Ui, listing: &mut Listing) -> Option<PathBuf> {
        if !listing.drafts.is_empty() {
            section(ui, "Not saved");
        }
        let mut chosen = None;
        listing.drafts.retain(|draft| {
            side_by_side(ui, |ui| {
                let open = ui.allocate_ui(egui::vec2(ui.available_width() - 124.0, 32.0), |ui| {
                    entry(ui, icons::NOTE_PENCIL, EMBER, &draft.game, "", false)
                });
                if open.inner.clicked() {
                    chosen = Some(draft.path.clone());
                }
                let is_doomed = listing.doomed.as_ref() == Some(&draft.path);
                let name = if is_doomed { "For good?" } else { "Discard" };
                if !button(ui, icons::TRASH, name, &Ok(())).clicked() {
                    return true;
                }
                listing.doomed = Some(draft.path.clone());
                !is_doomed || std::fs::remove_file(&draft.path).is_err()
            })
        });
        chosen
    }
}

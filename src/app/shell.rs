//! Which screen is up, and the way from one to the next.

use super::settings::Settings;
use super::{
    editor::{self, Editor},
    picture::Picture,
    play::{Play, Replay},
    reference::{Query, Reader},
    screens::{Lobby, Start},
    theme, widgets,
};
use crate::{
    content::{Faults, Scenario, ScenarioFile},
    record::{self, Autosaver, Opened, Record, Seating, Shelf},
};
use egui::Ui;
use std::path::{Path, PathBuf};

/// The whole interface. It needs only egui, so tests can drive it without a window.
pub struct Shell {
    shelf: Shelf,
    seed: Option<u64>,
    settings: Settings,
    screen: Box<dyn Screen>,
    /// The editor, while its scenario is being tried.
    parked: Option<Box<dyn Screen>>,
    /// A fault that the player has not yet dismissed.
    notice: Option<Faults>,
    /// The file that the notice is about, if the editor can open it.
    mendable: Option<PathBuf>,
    reader: Option<Reader>,
    picture: Option<Picture>,
    pixels_per_point: f32,
    themed: bool,
    had_focus: bool,
    quit: bool,
}

/// Fills the window.
pub(super) trait Screen {
    /// Returns the board to draw beneath the panels, and anything that it asks of the shell.
    fn show(&mut self, ui: &mut Ui) -> (Option<Picture>, Option<Request>);

    /// The game that is being played or watched on it.
    fn record(&self) -> Option<&Record> {
        None
    }
}

/// What a screen asks of the shell.
pub(super) enum Request {
    Start,
    Show(Box<dyn Screen>),
    Open(PathBuf),
    Seat(Scenario, Option<Seating>),
    Begin(Scenario, Seating),
    /// Replays the save in this file.
    Watch(PathBuf),
    /// Plays on, under a new name on the shelf.
    Resume(Box<Record>),
    Rules,
    /// Grants this, and comes back to the screen that asked in place of the start screen.
    Try(Box<Self>),
    /// Saves this as a new scenario, and opens it in the editor.
    Edit(Box<ScenarioFile>, Vec<String>),
    Report(Faults),
    Quit,
}

impl Shell {
    /// With a `seed`, every new game has the same dice.
    pub fn new(shelf: Shelf, seed: Option<u64>) -> Self {
        let screen = Box::new(Start::new(&shelf));
        let settings = Settings::load(&shelf);
        Self {
            shelf,
            seed,
            settings: settings.clone().unwrap_or_default(),
            screen,
            parked: None,
            notice: settings.err(),
            mendable: None,
            reader: None,
            picture: None,
            pixels_per_point: 1.0,
            themed: false,
            had_focus: false,
            quit: false,
        }
    }

    /// Goes to a scenario's seat set-up, or on with a saved game.
    pub fn take_up(&mut self, opened: Opened, path: &Path) {
        match opened {
            Opened::Scenario(scenario) => self.grant(Request::Seat(scenario, None)),
            Opened::Save(record) => self.play(*record, Some(path)),
        }
    }

    fn play(&mut self, record: Record, from: Option<&Path>) {
        let autosaver = Autosaver::new(self.shelf.clone(), &record, from);
        self.screen = Box::new(Play::new(record, self.shelf.clone(), autosaver));
    }

    /// The game in progress.
    pub fn record(&self) -> Option<&Record> {
        self.screen.record()
    }

    /// Where a hex is on the screen.
    pub fn locate(&self, hex: crate::board::Hex) -> Option<egui::Pos2> {
        Some(self.picture.as_ref()?.camera.on_screen(super::camera::centre(hex)))
    }

    pub(super) fn picture(&self) -> Option<&Picture> {
        self.picture.as_ref()
    }

    pub(super) fn pixels_per_point(&self) -> f32 {
        self.pixels_per_point
    }

    pub(super) fn has_quit(&self) -> bool {
        self.quit
    }

    pub fn show(&mut self, ui: &mut Ui) {
        self.pixels_per_point = ui.ctx().pixels_per_point();
        if !std::mem::replace(&mut self.themed, true) {
            theme::install(ui.ctx());
        }
        // New fonts arrive with the next frame, and an unknown font is a panic.
        if !ui.fonts(|fonts| fonts.families().contains(&theme::serif(0.0).family)) {
            return ui.ctx().request_repaint();
        }
        self.settings.apply(ui);
        if super::settings::is_cramped(ui) {
            return ui.ctx().request_repaint();
        }
        widgets::note_focus(ui, self.had_focus);
        widgets::note_forcing(ui);
        widgets::note_keyboard(ui);
        // Kept for the board's labels, which lie beneath all else.
        let lettering = ui.painter().add(egui::Shape::Noop);
        let back = editor::way_back(ui, self.parked.is_some());
        let (picture, request) = self.screen.show(ui);
        let request = request.or(back);
        if request.is_some() || picture != self.picture {
            ui.ctx().request_repaint();
        }
        if let Some(picture) = &picture {
            let painter = ui.painter().with_clip_rect(picture.frame);
            painter.set(lettering, picture.lettering(&painter));
        }
        self.picture = picture;
        let scenario = self.screen.record().map(|record| &**record.scenario());
        self.reader = Reader::asked(ui, scenario).or(self.reader.take());
        if self.reader.take_if(|reader| reader.show(ui)).is_some() {
            ui.ctx().request_repaint();
        }
        self.notice = self.settings.show(ui, &self.shelf).err().or(self.notice.take());
        self.show_notice(ui);
        widgets::ring_focus(ui);
        request.into_iter().for_each(|request| self.grant(request));
        self.had_focus = ui.memory(|memory| memory.focused().is_some());
    }

    fn grant(&mut self, request: Request) {
        match request {
            Request::Start => {
                self.screen =
                    self.parked.take().unwrap_or_else(|| Box::new(Start::new(&self.shelf)))
            }
            Request::Try(request) => {
                let start = Box::new(Start::new(&self.shelf));
                self.parked = Some(std::mem::replace(&mut self.screen, start));
                self.grant(*request);
            }
            Request::Edit(file, left_out) => {
                self.parked = None;
                self.grant(Editor::on_new_file(&self.shelf, *file, left_out));
            }
            Request::Open(path) if super::browser::is_map(&path) => {
                self.grant(Editor::on_file(&self.shelf, &path))
            }
            Request::Show(screen) => self.screen = screen,
            Request::Open(path) => match record::open(&path) {
                Ok(opened) => self.take_up(opened, &path),
                Err(faults) => {
                    let opens = crate::record::Document::open(&path, self.shelf.clone()).is_ok();
                    (self.notice, self.mendable) = (Some(faults), opens.then_some(path));
                }
            },
            Request::Seat(scenario, seating) => {
                self.screen = Box::new(Lobby::new(scenario, seating, &self.shelf))
            }
            Request::Begin(scenario, seating) => {
                self.play(
                    Record::new(scenario, seating, self.seed.unwrap_or_else(rand::random)),
                    None,
                );
            }
            Request::Watch(path) => match Record::load(&path) {
                Ok(record) => self.screen = Box::new(Replay::new(&record, self.shelf.clone())),
                Err(faults) => self.notice = Some(faults),
            },
            Request::Resume(record) => self.play(*record, Some(Path::new(""))),
            Request::Rules => self.reader = Some(Reader::new(Query::default(), None)),
            Request::Report(faults) => self.notice = Some(faults),
            Request::Quit => self.quit = true,
        }
    }

    fn show_notice(&mut self, ui: &Ui) {
        let Some(faults) = &self.notice else { return };
        let (mut understood, mut mends) = (false, false);
        let closed = widgets::dialog(ui, "notice", 520.0, |ui| {
            widgets::heading(ui, "There is trouble with a file", "It has not been changed.");
            for fault in faults.0.iter().take(20) {
                widgets::card(ui, None, |ui| ui.label(fault.to_string()));
            }
            ui.add_space(8.0);
            mends = self.mendable.is_some()
                && widgets::button(
                    ui,
                    super::icons::PENCIL_RULER,
                    "Mend it in the editor",
                    &Ok(()),
                )
                .clicked();
            understood = widgets::primary(ui, "Close", &Ok(()));
        });
        if closed || understood || mends {
            self.notice = None;
            if let Some(path) = self.mendable.take().filter(|_| mends) {
                self.grant(Editor::on_file(&self.shelf, &path));
            }
        }
    }
}

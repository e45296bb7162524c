//! The editor: tools on the left, the board in the middle, and what is selected on the right.

mod balance;
mod bar;
mod board;
mod character;
mod files;
mod inspector;
mod item;
mod problems;
mod tools;
mod vocabulary;
mod ways;

pub use ways::*;

use super::{
    camera::Camera,
    form::Pointer,
    picture::Picture,
    shell::{Request, Screen},
    theme::*,
    widgets::*,
};
use crate::{
    content::{Faults, ScenarioFile, Sketch},
    engine::Text,
    record::{Document, Shelf},
};
use egui::{Rect, Ui, vec2};
use item::Item;
use std::path::Path;
use tools::{Tool, Tools};

pub struct Editor {
    document: Document,
    shelf: Shelf,
    /// What follows from the file, made again when it changes.
    sketch: Sketch,
    stage: Option<Picture>,
    audition: character::Audition,
    /// Until it is moved, it keeps the whole map in view.
    camera: Option<Camera>,
    stroke: board::Stroke,
    tools: Tools,
    selected: Option<Item>,
    pointer: Pointer,
    /// The id of the character whose form fills the screen.
    editing: Option<Text>,
    files: files::Files,
    balance: Option<balance::Balance>,
    draft: Drafting,
    /// In the banner until the next change.
    toast: Option<String>,
    request: Option<Request>,
}

#[derive(Default)]
struct Drafting {
    is_due: bool,
    /// A failure is told once, and again only if it has worked in between.
    has_failed: bool,
}

impl Screen for Editor {
    fn show(&mut self, ui: &mut Ui) -> (Option<Picture>, Option<Request>) {
        self.files.browser.take_keys(ui);
        let (top, below) = ui.max_rect().split_top_bottom_at_y(ui.max_rect().top() + 56.0);
        let picture = match self.editing.clone() {
            Some(id) => {
                self.character_page(ui, below, &id);
                None
            }
            None => self.workbench(ui, below),
        };
        pane(ui, top, vec2(20.0, 6.0), |ui| self.bar(ui));
        ui.painter().hline(top.x_range(), top.bottom(), (1.0, CARD));
        self.show_files(ui);
        self.tell_left_out(ui);
        self.balance.take_if(|balance| balance.show(ui));
        self.settle(ui);
        (picture, self.request.take())
    }
}

impl Editor {
    fn new(document: Document, shelf: Shelf) -> Self {
        Self {
            sketch: Sketch::of(&document.file),
            tools: Tools::new(&shelf),
            files: files::Files::default(),
            document,
            shelf,
            stage: None,
            audition: character::Audition::default(),
            camera: None,
            stroke: board::Stroke::default(),
            selected: None,
            pointer: Pointer::default(),
            editing: None,
            balance: None,
            draft: Drafting::default(),
            toast: None,
            request: None,
        }
    }

    fn blank(shelf: &Shelf) -> Result<Self, Faults> {
        Ok(Self::new(Document::new(ScenarioFile::blank()?, shelf.clone()), shelf.clone()))
    }

    fn shown(editor: Result<Self, Faults>) -> Request {
        editor.map_or_else(Request::Report, |editor| Request::Show(Box::new(editor)))
    }

    /// With the work that was last left unsaved, or else a new encounter.
    pub fn resume(shelf: &Shelf) -> Request {
        Self::shown(Self::blank(shelf).map(|mut editor| {
            shelf.drafts().first().inspect(|draft| editor.recover(&draft.path));
            editor
        }))
    }

    /// With a scenario, or a new encounter on a map.
    pub fn on_file(shelf: &Shelf, path: &Path) -> Request {
        Self::shown(Self::blank(shelf).map(|mut editor| {
            editor.open(path);
            editor
        }))
    }

    /// Saves a position on the shelf, opens it, and tells what it leaves out.
    pub fn on_new_file(shelf: &Shelf, file: ScenarioFile, left_out: Vec<String>) -> Request {
        let mut editor = Self::new(Document::new(file, shelf.clone()), shelf.clone());
        editor.document.left_out = left_out;
        editor.save(None);
        Request::Show(Box::new(editor))
    }

    fn report(&mut self, trouble: Option<Faults>) {
        self.request = trouble.map(Request::Report).or(self.request.take());
    }

    fn workbench(&mut self, ui: &mut Ui, area: Rect) -> Option<Picture> {
        let (left, rest) = area.split_left_right_at_x(area.left() + 340.0);
        let (middle, right) = rest.split_left_right_at_x(rest.right() - 330.0);
        let (banner, frame) = middle.split_top_bottom_at_y(middle.top() + 36.0);
        pane(ui, left, vec2(18.0, 14.0), |ui| self.toolbox(ui));
        let picture = if self.tools.chosen == Tool::Rules {
            filled_pane(ui, frame, NIGHT, vec2(28.0, 14.0), |ui| self.tables(ui));
            None
        } else {
            Some(self.board(ui, frame))
        };
        pane(ui, right, vec2(18.0, 14.0), |ui| self.inspector(ui));
        let (text, colour) = match &self.toast {
            _ if self.pointer.wanted_by.is_some() => {
                ("Click the board to say where. Esc stops.".into(), EMBER)
            }
            Some(toast) => (toast.clone(), INK),
            None => (self.hint().into(), GOLD),
        };
        strip(ui, banner, text, colour);
        picture
    }

    /// Takes in whatever this frame did to the file.
    fn settle(&mut self, ui: &Ui) {
        if self.pointer.forget_unshown() {
            ui.ctx().request_repaint();
        }
        let held = ui.input(|it| it.pointer.any_down() || it.pointer.any_released());
        let typing = ui.memory(|memory| memory.focused()).filter(|_| ui.ctx().text_edit_focused());
        let gesture = typing.map(|id| id.value()).or(held.then_some(self.stroke.presses));
        if self.document.note(gesture) {
            self.toast = self.tools.news.take();
            self.refresh();
            ui.ctx().request_repaint();
        }
        self.stroke.presses += u64::from(ui.input(|it| it.pointer.any_released()));
        self.toast = self.tools.news.take().or(self.toast.take());
        if !ui.input(|it| it.pointer.any_down()) {
            self.keep_draft();
        }
    }

    fn refresh(&mut self) {
        self.sketch = Sketch::of(&self.document.file);
        (self.stage, self.audition.is_current, self.draft.is_due) = (None, false, true);
        self.selected = self.selected.filter(|item| item.get(&self.document.file).is_some());
    }

    fn keep_draft(&mut self) {
        if std::mem::take(&mut self.draft.is_due) {
            let kept = self.document.keep_draft();
            if !std::mem::replace(&mut self.draft.has_failed, kept.is_err()) {
                self.report(kept.err());
            }
        }
    }
}

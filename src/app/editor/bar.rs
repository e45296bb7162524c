//! The bar along the top.

use super::Editor;
use crate::{
    app::{icons, shell::Request, theme::*, widgets::*},
    engine::Refusal,
    record::Document,
};
use egui::{Key, Ui};

pub fn unless(able: bool, why: &str) -> Result<(), Refusal> {
    if able { Ok(()) } else { Err(Refusal(why.into())) }
}

/// A button that Ctrl and a key press too.
pub fn command(ui: &mut Ui, glyph: &str, name: &str, key: Key, ready: Result<(), Refusal>) -> bool {
    let clicked = button(ui, glyph, name, &ready).on_hover_text(format!("Ctrl+{}", key.name()));
    ready.is_ok() && (clicked.clicked() || chord(ui, key))
}

impl Editor {
    pub(super) fn bar(&mut self, ui: &mut Ui) {
        let ((), mut rest) = bar(ui, |ui| self.commands(ui));
        rest.scope(|ui| {
            ui.set_max_width(ui.available_width() - 150.0);
            ui.add(egui::Label::new(title(&*self.document.file.title, 25.0)).truncate());
        });
        rest.add_space(10.0);
        self.state(&mut rest);
    }

    fn commands(&mut self, ui: &mut Ui) {
        let undo = unless(self.document.can_undo(), "Nothing has been changed.");
        if command(ui, icons::ARROW_U_UP_LEFT, "Undo", Key::Z, undo) {
            self.travel(ui, Document::undo);
        }
        let redo = unless(self.document.can_redo(), "Nothing has been undone.");
        if command(ui, icons::ARROW_U_UP_RIGHT, "Redo", Key::Y, redo) {
            self.travel(ui, Document::redo);
        }
        if command(ui, icons::FOLDER_OPEN, "Open", Key::O, Ok(())) {
            self.list_files();
        }
        if command(ui, icons::FLOPPY_DISK, "Save", Key::S, Ok(())) {
            self.save(None);
        }
        if button(ui, icons::FLOPPY_DISK_BACK, "Save as", &Ok(())).clicked() {
            self.ask_where_to_save();
        }
        let leave = button(ui, icons::HOUSE, "Close", &Ok(()));
        if leave.on_hover_text("Unsaved work waits for you here.").clicked() {
            self.request = Some(Request::Start);
        }
    }

    fn state(&self, ui: &mut Ui) {
        match (self.document.is_saved(), self.document.path()) {
            (true, Some(path)) => {
                ui.label(muted("Saved")).on_hover_text(path.display().to_string())
            }
            (true, None) => ui.label(muted("New")),
            (false, _) => ui
                .label(muted("Not saved yet").color(GOLD))
                .on_hover_text("A draft is kept at every change, and survives closing or a crash."),
        };
    }

    fn travel(&mut self, ui: &Ui, step: fn(&mut Document)) {
        step(&mut self.document);
        (self.toast, self.pointer.wanted_by) = (None, None);
        self.refresh();
        ui.ctx().request_repaint();
    }
}

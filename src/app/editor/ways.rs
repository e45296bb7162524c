//! The ways to the editor that other screens show.

use super::{Editor, inspector::entry};
use crate::{
    app::{icons, shell::Request, theme::*, widgets::*},
    record::{Record, Shelf, Shelved},
};
use egui::{Align2, Id, Ui};
use std::path::PathBuf;

/// A file that has just been dropped on the window.
pub fn dropped(ui: &Ui) -> Option<PathBuf> {
    ui.input(|input| input.raw.dropped_files.first().map(|file| file.path().to_owned()))
}

/// The scenarios that the editor has put on the shelf, to be played or edited.
pub fn own_scenarios(ui: &mut Ui, shelf: &Shelf, saved: &[Shelved]) -> Option<Request> {
    let mut request = None;
    for (place, file) in saved.iter().enumerate() {
        ui.push_id(place, |ui| {
            side_by_side(ui, |ui| {
                let play = ui.allocate_ui(egui::vec2(ui.available_width() - 76.0, 32.0), |ui| {
                    entry(ui, icons::SCROLL, GOLD, &file.game, "yours", false)
                });
                if play.inner.clicked() {
                    request = Some(Request::Open(file.path.clone()));
                }
                if button(ui, icons::PENCIL_SIMPLE, "Edit", &Ok(())).clicked() {
                    request = Some(Editor::on_file(shelf, &file.path));
                }
            });
        });
    }
    request
}

pub fn keep_position(ui: &mut Ui, record: &Record) -> Option<Request> {
    let hint = "Opens it in the editor, where every secret is shown. The game is saved.";
    let button = button(ui, icons::PENCIL_RULER, "Save this position as a scenario", &Ok(()));
    button
        .on_hover_text(hint)
        .clicked()
        .then(|| Request::Edit(record.position().into(), record.left_out_of_position()))
}

/// A button over the board, while a scenario is being tried.
pub fn way_back(ui: &Ui, is_trying: bool) -> Option<Request> {
    ui.data_mut(|data| data.insert_temp(Id::new("trying"), is_trying));
    let corner = egui::Area::new(Id::new("way back")).anchor(Align2::RIGHT_TOP, [-378.0, 98.0]);
    let show =
        |ui: &mut Ui| button(ui, icons::PENCIL_RULER, "Back to the editor", &Ok(())).clicked();
    (is_trying && corner.show(ui.ctx(), show).inner).then_some(Request::Start)
}

/// Where [`Request::Start`] leads.
pub fn home(ui: &Ui) -> &'static str {
    let is_trying = ui.data(|data| data.get_temp(Id::new("trying"))).unwrap_or(false);
    if is_trying { "Editor" } else { "Start screen" }
}

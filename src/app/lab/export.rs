//! A chart's data as CSV and the screen as PNG, each through a save dialog.

use crate::{
    app::{browser::Browser, icons, screenshot, theme::*, widgets::button},
    content::{self, Faults},
    laboratory::Chart,
};
use egui::{Align2, Rect, Ui, vec2};
use std::path::PathBuf;

/// Seconds for the dialog to fade before the picture is taken.
const FADE: f64 = 0.4;

#[derive(Default)]
pub struct Export {
    files: Browser,
    stage: Stage,
}

#[derive(Default)]
enum Stage {
    #[default]
    Idle,
    NamingTable(Box<Chart>),
    NamingPicture,
    /// Until this time.
    Clearing(PathBuf, f64),
    Taking,
    Saved(PathBuf),
}

impl Export {
    pub fn table(&mut self, subject: &str, chart: &Chart) {
        let stem = format!("{subject} - {}", chart.title);
        self.files.name("Save the chart’s data", &stem, ("Table", "csv"));
        self.stage = Stage::NamingTable(Box::new(chart.clone()));
    }

    pub fn picture(&mut self) {
        self.files.name("Save a picture of the screen", "Laboratory", ("Picture", "png"));
        self.stage = Stage::NamingPicture;
    }

    pub fn update(&mut self, ui: &Ui) -> Result<(), Faults> {
        let (now, picked) = (ui.input(|input| input.time), self.files.show(ui));
        self.stage = match (std::mem::take(&mut self.stage), picked) {
            (Stage::NamingTable(chart), Some(path)) => {
                let csv = chart.csv().map_err(|error| Faults::one(path.display(), None, error))?;
                content::write_text(&path, &csv).map(|()| Stage::Saved(path))?
            }
            (Stage::NamingPicture, Some(path)) => Stage::Clearing(path, now + FADE),
            (Stage::Clearing(path, until), _) if now >= until => {
                screenshot::ask(ui.ctx(), path);
                Stage::Taking
            }
            (Stage::Taking, _) => {
                screenshot::taken(ui.ctx()).transpose()?.map_or(Stage::Taking, Stage::Saved)
            }
            (stage, _) => stage,
        };
        if matches!(self.stage, Stage::Clearing(..) | Stage::Taking) {
            ui.ctx().request_repaint();
        }
        Ok(())
    }

    /// Says where the last file went, at the foot of `over`.
    pub fn show_message(&mut self, ui: &Ui, over: Rect) {
        let Stage::Saved(path) = &self.stage else { return };
        let layer = egui::LayerId::new(egui::Order::Middle, "saved".into());
        let is_new = !ui.memory(|it| it.areas().visible_last_frame(&layer));
        let area = egui::Area::new(layer.id).pivot(Align2::CENTER_BOTTOM);
        let area = area.fixed_pos(over.center_bottom() - vec2(0.0, 16.0)).fade_in(false);
        let closed = area.show(ui.ctx(), |ui| {
            let frame = egui::Frame::popup(ui.style()).stroke((1.5, GREEN)).inner_margin(10);
            let shown = frame.show(ui, |ui| {
                ui.set_width(520.0);
                let said = |ui: &mut Ui| ui.label(format!("Saved as {}", path.display()));
                let close = |ui: &mut Ui| button(ui, icons::CHECK, "Close", &Ok(())).clicked();
                egui::Sides::new().height(32.0).shrink_left().wrap().show(ui, said, close).1
            });
            shown.inner
        });
        // It covers a chart, so any click puts it away but the one that saved the file.
        if closed.inner || (!is_new && closed.response.clicked_elsewhere()) {
            self.stage = Stage::Idle;
        }
    }
}

//! The player's own settings: how large the interface is, and how much it moves.

use super::{theme::*, widgets::*};
use crate::{
    content::{self, Faults},
    record::Shelf,
};
use egui::{Id, Ui, Vec2, vec2};
use serde::{Deserialize, Serialize};
use std::path::PathBuf;

/// Every screen is laid out to fit this many points, so the interface is never enlarged past it.
const LEAST: Vec2 = vec2(1180.0, 680.0);
/// The size that it looks best at. Within limits, it grows and shrinks with the window to stay so.
const DRAWN: Vec2 = vec2(1440.0, 900.0);
/// In percent. It shrinks no further, however small the window.
const SMALLEST: f32 = 30.0;
const TEXT_SIZES: [u16; 6] = [90, 100, 115, 130, 150, 200];
const SPEEDS: [(u16, &str); 4] =
    [(50, "Slow"), (100, "Usual"), (200, "Quick"), (400, "Very quick")];

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// Both in percent.
    pub text_size: u16,
    pub animation_speed: u16,
    pub reduced_motion: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self { text_size: 100, animation_speed: 100, reduced_motion: false }
    }
}

/// The time by which things move. It runs at the chosen speed, and never goes back.
#[derive(Clone, Copy, Default)]
struct Pace {
    real: f64,
    paced: f64,
}

pub fn now(ui: &Ui) -> f64 {
    ui.data(|data| data.get_temp::<Pace>(Id::NULL)).unwrap_or_default().paced
}

/// The dialog opens as this frame ends.
pub fn open(ui: &Ui) {
    ui.data_mut(|data| data.insert_temp(Id::new("settings open"), true));
}

/// The window has shrunk at a stroke, and has no room until the next frame brings the zoom to match.
pub fn is_cramped(ui: &Ui) -> bool {
    let (_, percent) = Settings::of(ui).zoom(ui);
    (ui.ctx().viewport_rect().size() / LEAST).min_elem() < 0.8 && percent > SMALLEST
}

pub fn is_open(ui: &Ui) -> bool {
    ui.data(|data| data.get_temp(Id::new("settings open")).unwrap_or(false))
}

impl Settings {
    /// Those in force in this frame.
    pub fn of(ui: &Ui) -> Self {
        ui.data(|data| data.get_temp(Id::NULL)).unwrap_or_default()
    }

    /// In a folder of its own, or it would be listed as a save.
    fn path(shelf: &Shelf) -> PathBuf {
        shelf.folder.join("settings").join("settings.ron")
    }

    pub fn load(shelf: &Shelf) -> Result<Self, Faults> {
        let path = Self::path(shelf);
        if !path.exists() {
            return Ok(Self::default());
        }
        let read: Self = content::parse(&path.display().to_string(), &content::read_text(&path)?)?;
        let (text_size, animation_speed) =
            (read.text_size.clamp(75, 300), read.animation_speed.clamp(25, 1000));
        Ok(Self { text_size, animation_speed, ..read })
    }

    fn save(self, shelf: &Shelf) -> Result<(), Faults> {
        let path = Self::path(shelf);
        let fault = |error: &dyn std::fmt::Display| Faults::one(path.display(), None, error);
        path.parent().map(std::fs::create_dir_all).transpose().map_err(|it| fault(&it))?;
        let text = ron::ser::to_string_pretty(&self, Default::default());
        content::write_text(&path, &text.map_err(|it| fault(&it))?)
    }

    /// The zoom that 100% stands for in this window, and the chosen size as far as there is room for it.
    fn zoom(self, ui: &Ui) -> (f32, f32) {
        let window = (ui.ctx().viewport_rect().size() * ui.ctx().zoom_factor()).round();
        let usual = (window / DRAWN).min_elem().clamp(0.875, 1.25);
        let room = ((window / LEAST).min_elem() / usual * 100.0 + 0.01).floor().max(SMALLEST);
        (usual, room.min(self.text_size.into()))
    }

    /// Puts them in force, at the start of a frame.
    pub fn apply(self, ui: &Ui) {
        ui.ctx().options_mut(|options| options.zoom_with_keyboard = false);
        let (usual, percent) = self.zoom(ui);
        ui.ctx().set_zoom_factor(usual * percent / 100.0);
        let real = ui.input(|input| input.time);
        ui.data_mut(|data| {
            data.insert_temp(Id::NULL, self);
            let pace = data.get_temp_mut_or_default::<Pace>(Id::NULL);
            pace.paced += (real - pace.real) * f64::from(self.animation_speed) / 100.0;
            pace.real = real;
        });
    }

    /// Shows the dialog if it is open. A change is saved at once.
    pub fn show(&mut self, ui: &Ui, shelf: &Shelf) -> Result<(), Faults> {
        if !is_open(ui) {
            return Ok(());
        }
        let (before, mut done) = (*self, false);
        let closed = dialog(ui, "settings", 520.0, |ui| {
            heading(ui, "Settings", "They are kept for next time.");
            section(ui, "Text size");
            chips(ui, &mut self.text_size, TEXT_SIZES.map(|it| (it, format!("{it}%"))));
            let (_, room) = self.zoom(ui);
            if room < self.text_size.into() {
                ui.label(muted(format!(
                    "This window has room for {room}%. A larger one gives more."
                )));
            }
            section(ui, "Animation speed");
            chips(ui, &mut self.animation_speed, SPEEDS);
            section(ui, "Motion");
            checkbox(ui, &mut self.reduced_motion, "Reduce motion");
            ui.label(muted(
                "Nothing glides, flies, tumbles or shakes. Results are still marked on the board.",
            ));
            ui.add_space(12.0);
            done = primary(ui, "Done", &Ok(()));
        });
        ui.data_mut(|data| data.insert_temp(Id::new("settings open"), !(closed || done)));
        if *self == before {
            return Ok(());
        }
        ui.ctx().request_repaint();
        self.save(shelf)
    }
}

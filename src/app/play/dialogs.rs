//! What covers the play screen: the menu, the result, and the curtain between seats.

use super::{Play, Replay, log, real_dice, result, table::Table};
use crate::{
    app::{editor, icons, shell::Request, theme::*, widgets::*},
    content::Faults,
    engine::prelude::*,
    record::{Record, Shelf, Struck},
};
use egui::{Rect, RichText, Ui, Vec2, vec2};

#[derive(Clone, Copy, PartialEq)]
pub enum Dialog {
    Menu,
    Result,
    Dice,
}

const KEYS: [(&str, &str); 13] = [
    ("1 to 9, and 0; E", "Choose an action; choose End turn"),
    ("Enter, or Ctrl+Enter", "Press the main button"),
    ("← and →", "Change the power, or the split of loose shifts"),
    ("Tab, Shift+Tab; Enter", "Go from button to button; press it"),
    ("Shift and the arrows, or N; X", "Point at a hex, or the next figure; pick it"),
    ("Page Up and Down", "Scroll the panels; with Shift, the log"),
    ("Shift+Tab; Enter", "Go back through the log; see a line’s working"),
    ("Esc", "Cancel"),
    ("Space", "Skip the dice, and the computer’s moves"),
    ("Drag, or W A S D", "Pan the board"),
    ("Wheel, or + and −; F", "Zoom; fit the board"),
    ("Ctrl+Z, Y, S", "Undo, redo, save"),
    ("Ctrl+R, L, G", "The rules; dice and luck; the referee"),
];

impl Play {
    pub(super) fn show_dialog(&mut self, ui: &Ui) -> Option<Request> {
        let finished =
            self.table.is_over() && !self.table.motion.holds(crate::app::settings::now(ui));
        if std::mem::replace(&mut self.result_shown, finished) != finished && finished {
            self.dialog = Some(Dialog::Result);
        }
        let shown = self.dialog?;
        let (mut request, mut done) = (None, false);
        let closed = dialog(ui, "play dialog", 780.0, |ui| {
            let body = egui::ScrollArea::vertical().id_salt(shown as u8);
            let height = ui.ctx().content_rect().height() - 240.0;
            scroll(ui, body.max_height(height).min_scrolled_height(height), |ui| match shown {
                Dialog::Menu => request = menu(ui, &self.table),
                Dialog::Dice => real_dice::settings(ui, &mut self.table),
                Dialog::Result => result::show(ui, &self.table, |ui| {
                    let kept = keep(ui, &self.table.record, &self.shelf, &mut self.kept);
                    request = kept.err().map(Request::Report);
                }),
            });
            ui.add_space(12.0);
            // One Enter too many at the end of a game must not leave it.
            let back = if self.table.is_over() { "Look at the board" } else { "Back to the game" };
            done = primary(ui, back, &Ok(()));
            if shown != Dialog::Dice {
                request = request.take().or(ui.horizontal(|ui| self.ways_on(ui)).inner);
                self.news().into_iter().for_each(|news| _ = ui.label(muted(news)));
            }
        });
        self.dialog.take_if(|_| closed || done);
        if request.is_some() {
            self.table.autosave();
        }
        self.table.trouble.take().map(Request::Report).or(request)
    }

    fn ways_on(&mut self, ui: &mut Ui) -> Option<Request> {
        let (record, mut request) = (&self.table.record, None);
        let pressed = |ui: &mut Ui, glyph, name, hint: &str| {
            button(ui, glyph, name, &Ok(())).on_hover_text(hint).clicked()
        };
        if self.table.is_over() && pressed(ui, icons::HEXAGON, "Play again", "With the same seats")
        {
            request =
                Some(Request::Seat(record.scenario().clone(), Some(record.seating().clone())));
        }
        if pressed(
            ui,
            icons::FILM_STRIP,
            "Replay",
            "Step through this game, and take over from any point",
        ) {
            let mut replay = Replay::new(record, self.shelf.clone());
            replay.has_game_behind = true;
            self.replay = Some(replay.into());
            ui.ctx().request_repaint();
        }
        if pressed(ui, icons::EXPORT, "Export the log", "As Markdown, beside the saves") {
            match self.shelf.export(record, record.safe_viewer()) {
                Ok(path) => self.say(format!("Wrote {}", path.display())),
                Err(faults) => request = Some(Request::Report(faults)),
            }
        }
        if pressed(ui, icons::HOUSE, editor::home(ui), "The game is saved") {
            request = Some(Request::Start);
        }
        if button(ui, icons::POWER, "Quit", &Ok(())).clicked() {
            request = Some(Request::Quit);
        }
        request
    }
}

fn menu(ui: &mut Ui, table: &Table) -> Option<Request> {
    let scenario = table.record.scenario();
    heading(ui, &scenario.title, &scenario.briefing);
    let ways = ui.horizontal(|ui| {
        if button(ui, icons::GEAR, "Settings", &Ok(())).clicked() {
            crate::app::settings::open(ui);
        }
        editor::keep_position(ui, &table.record)
    });
    section(ui, "Keys");
    egui::Grid::new("keys").spacing([18.0, 2.0]).show(ui, |ui| {
        for (keys, action) in KEYS {
            ui.label(strong(keys, INK).size(13.0));
            ui.label(muted(action).size(13.0));
            ui.end_row();
        }
    });
    ui.add_space(4.0);
    ui.label(muted(
        "The game is saved at every decision. Continue, on the start screen, picks it up again.",
    ));
    ways.inner
}

/// A button for each figure, which writes it to the shelf as it now is.
fn keep(ui: &mut Ui, record: &Record, shelf: &Shelf, kept: &mut Vec<Id>) -> Result<(), Faults> {
    section(ui, "Keep for a later encounter");
    let shown = ui.horizontal_wrapped(|ui| {
        for (figure, character) in record.carried().into_iter().take(24) {
            let done = kept.contains(&figure);
            let hint = "Kept characters are offered when you take your seats.";
            let label = format!("{} {}", if done { "Kept" } else { "Keep" }, character.name);
            if chip(ui, &label, done, GREEN, &Ok(())).on_hover_text(hint).clicked() && !done {
                shelf.keep_character(&character)?;
                kept.push(figure);
            }
        }
        Ok(())
    });
    shown.inner
}

/// Opaque, and showing only what every side knows.
pub fn curtain(ui: &mut Ui, table: &mut Table) {
    let Some(seat) = table.curtain else { return };
    let (screen, name) =
        (ui.max_rect(), table.view.world().resource::<SideNames>().of(seat).to_owned());
    ui.painter().rect_filled(screen, 0.0, NIGHT);
    pane(
        &mut ui.new_child(over(NIGHT)),
        Rect::from_center_size(screen.center(), vec2(600.0, 500.0)),
        Vec2::ZERO,
        |ui| {
            ui.vertical_centered(|ui| {
                ui.label(RichText::new(icons::EYE_SLASH).size(48.0).color(seat_colour(seat)));
                ui.label(title(
                    format!("Pass the screen to {}", name.replacen("The ", "the ", 1)),
                    34.0,
                ));
                ui.label(muted("There are secrets in play. Everyone else, look away."));
            });
            if table.events().next_back().is_some_and(|(place, _)| place >= table.unread(seat)) {
                section(ui, "Since you last decided");
            }
            let area = egui::ScrollArea::vertical().auto_shrink(false).stick_to_bottom(true);
            scroll(ui, area.max_height(ui.available_height() - 60.0), |ui| {
                let struck = Struck::of(table.record.log());
                let news: Vec<_> = table
                    .events()
                    .rev()
                    .take_while(|(place, _)| *place >= table.unread(seat))
                    .filter(|(place, _)| !struck.has(*place))
                    .take(60)
                    .collect();
                news.into_iter().rev().for_each(|(_, event)| _ = log::line(ui, event, INK));
            });
            ui.add_space(6.0);
            if primary(ui, "Lift the curtain", &Ok(())) {
                table.lift_curtain();
                ui.ctx().request_repaint();
            }
        },
    );
}

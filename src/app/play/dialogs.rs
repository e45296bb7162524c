//! What covers the play screen: the menu, the result, and the curtain between seats.

use super::{Play, log, reference, table::Table};
use crate::{
    app::{icons, picture::Face, shell::Request, systems, theme::*, widgets::*},
    content::Faults,
    engine::prelude::*,
    record::{Record, Shelf},
};
use egui::{Rect, RichText, Ui, Vec2, vec2};

#[derive(Clone, Copy, PartialEq)]
pub enum Dialog {
    Menu,
    Result,
    /// Open at this page.
    Rules(usize),
}

const KEYS: [(&str, &str); 8] = [
    ("1 to 9", "Choose an action"),
    ("Enter", "Press the main button"),
    ("← and →", "Change the power, or the split of loose shifts"),
    ("Esc", "Cancel"),
    ("Space", "Hurry the dice and the figures"),
    ("Drag, or W A S D", "Pan the board"),
    ("Wheel, or + and −; F", "Zoom; fit the board"),
    ("Ctrl+Z, Y, S, R", "Undo, redo, save, the rules"),
];

impl Play {
    pub(super) fn show_dialog(&mut self, ui: &Ui) -> Option<Request> {
        let finished =
            self.table.is_over() && !self.table.motion.holds(ui.input(|input| input.time));
        if std::mem::replace(&mut self.result_shown, finished) != finished && finished {
            self.dialog = Some(Dialog::Result);
        }
        if let Some(Dialog::Rules(page)) = &mut self.dialog {
            let mut done = false;
            let closed = dialog(ui, "rules", 820.0, |ui| done = reference::show(ui, page));
            self.dialog.take_if(|_| closed || done);
            return None;
        }
        let (shown, record) = (self.dialog?, &self.table.record);
        let (mut request, mut done) = (None, false);
        let closed = dialog(ui, "play dialog", 500.0, |ui| {
            if shown == Dialog::Menu {
                menu(ui, &self.table)
            } else {
                result(ui, &self.table)
            }
            if self.table.is_over() {
                request = keep(ui, record, &self.shelf, &mut self.kept).err().map(Request::Report);
            }
            ui.add_space(12.0);
            let again = || Request::Seat(record.scenario().clone(), Some(record.seating().clone()));
            // One Enter too many at the end of a game must not leave it.
            let back = if self.table.is_over() { "Look at the board" } else { "Back to the game" };
            done = primary(ui, back, &Ok(()));
            ui.horizontal(|ui| {
                if self.table.is_over()
                    && button(ui, icons::HEXAGON, "Play again", &Ok(())).clicked()
                {
                    request = Some(again());
                }
                if button(ui, icons::HOUSE, "Start screen", &Ok(()))
                    .on_hover_text("And saved games")
                    .clicked()
                {
                    request = Some(Request::Start);
                }
                if button(ui, icons::POWER, "Quit", &Ok(())).clicked() {
                    request = Some(Request::Quit);
                }
            });
        });
        self.dialog.take_if(|_| closed || done);
        if request.is_some() {
            self.table.autosave();
        }
        self.table.trouble.take().map(Request::Report).or(request)
    }
}

fn menu(ui: &mut Ui, table: &Table) {
    let scenario = table.record.scenario();
    heading(ui, &scenario.title, &scenario.briefing);
    section(ui, "Keys");
    for (keys, action) in KEYS {
        row(ui, action, |ui| ui.label(muted(keys)));
    }
    ui.add_space(4.0);
    ui.label(muted(
        "The game is saved at every decision. Continue, on the start screen, picks it up again.",
    ));
}

fn result(ui: &mut Ui, table: &Table) {
    let (world, clock) = (table.view.world(), table.view.clock());
    let Some(outcome) = clock.outcome() else { return };
    let (glyph, colour) = match outcome {
        Outcome::Won(side) => (icons::TROPHY, seat_colour(Seat::Side(side))),
        _ => (icons::SCALES, GOLD),
    };
    ui.vertical_centered(|ui| {
        ui.label(RichText::new(glyph).size(54.0).color(colour));
        ui.label(title(outcome.sentence(world.resource()).trim_end_matches('.'), 34.0));
        let rounds = || plural(clock.now.round() as i32, systems::round_word(world));
        let elapsed = systems::ALL.iter().find_map(|system| system.elapsed(world));
        ui.label(muted(format!("after {}", elapsed.unwrap_or_else(rounds))));
    });
    ui.add_space(8.0);
    ui.horizontal_wrapped(|ui| {
        for (figure, face) in
            world.all::<Figure>().take(24).filter_map(|(id, _)| Some((id, Face::of(world, id)?)))
        {
            let fate = match world.part::<Out>(figure) {
                None => "stands",
                Some(Out::TakenOut) => "taken out",
                Some(Out::Conceded) => "conceded",
            };
            ui.allocate_ui(vec2(158.0, 40.0), |ui| {
                ui.set_width(158.0);
                portrait(ui, &face, 14.0);
                ui.add(egui::Label::new(format!("{}\n{fate}", world.name(figure))).extend());
            });
        }
    });
    let mut aftermath: Vec<_> =
        table.events().rev().take_while(|(_, event)| event.cue != Cue::Heading).collect();
    if !aftermath.is_empty() {
        section(ui, "Aftermath");
    }
    while let Some((_, event)) = aftermath.pop() {
        log::line(ui, event, INK);
    }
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
        ui,
        Rect::from_center_size(screen.center(), vec2(600.0, 500.0)),
        NIGHT,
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
            area.max_height(ui.available_height() - 60.0).show(ui, |ui| {
                let news: Vec<_> = table
                    .events()
                    .rev()
                    .take_while(|(place, _)| *place >= table.unread(seat))
                    .take(60)
                    .collect();
                news.into_iter().rev().for_each(|(_, event)| log::line(ui, event, INK));
            });
            ui.add_space(6.0);
            if primary(ui, "Lift the curtain", &Ok(())) {
                table.lift_curtain();
                ui.ctx().request_repaint();
            }
        },
    );
}

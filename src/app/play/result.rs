//! The end screen: who won, and how it went for everyone.

use super::{log, real_dice, table::Table};
use crate::{
    app::{icons, objectives, picture::Face, systems, theme::*, widgets::*},
    engine::prelude::*,
    record::{Deeds, Luck},
};
use egui::{Label, RichText, Ui};

/// `keeping` draws the buttons that keep characters.
pub fn show(ui: &mut Ui, table: &Table, keeping: impl FnOnce(&mut Ui)) {
    let (world, clock) = (table.view.world(), table.view.clock());
    let Some(outcome) = clock.outcome() else { return };
    let (glyph, colour) = match outcome {
        Outcome::Won(side) => (icons::TROPHY, seat_colour(Seat::Side(side))),
        _ => (icons::SCALES, GOLD),
    };
    ui.vertical_centered(|ui| {
        let sentence = outcome.sentence(world.resource());
        ui.label(title(format!("{glyph}  {}", sentence.trim_end_matches('.')), 34.0).color(colour));
        let rounds = || plural(clock.now.round() as i32, systems::round_word(world));
        let elapsed = systems::ALL.iter().find_map(|system| system.elapsed(world));
        let is_alone = |side| world.active().all(|id| world.side(id) == Some(side));
        let how = match outcome {
            Outcome::Won(side) if is_alone(side) => "as the last side standing, ",
            _ => "",
        };
        ui.label(muted(format!("{how}after {}", elapsed.unwrap_or_else(rounds))));
    });
    ui.add_space(8.0);
    objectives::list(ui, world);
    let events = || table.record.events(table.viewer);
    card(ui, None, |ui| deeds(ui, world, &Deeds::of(events(), world)));
    ui.label(muted("Harm is in the points of each figure’s own game: stress, STUN or HP."));
    keeping(ui);
    section(ui, "Luck");
    Luck::of(events(), world).iter().for_each(|luck| real_dice::summary(ui, world, luck));

    let mut aftermath: Vec<_> = events().rev().take_while(|it| it.cue != Cue::Heading).collect();
    if !aftermath.is_empty() {
        section(ui, "Aftermath");
    }
    while let Some(event) = aftermath.pop() {
        log::line(ui, event, INK);
    }
}

fn deeds(ui: &mut Ui, world: &World, all: &[Deeds]) {
    egui::Grid::new("deeds").spacing([14.0, 0.0]).min_row_height(28.0).show(ui, |ui| {
        Deeds::HEADS.into_iter().for_each(|head| drop(ui.label(muted(head).size(11.5))));
        ui.end_row();
        for deeds in all {
            let mut cells = deeds.cells(world).into_iter();
            let level = egui::Layout::left_to_right(egui::Align::Center);
            ui.allocate_ui_with_layout(egui::vec2(190.0, 28.0), level, |ui| {
                ui.set_width(190.0);
                Face::of(world, deeds.figure)
                    .map(|face| portrait(ui, &Face { acting: false, ..face }, 10.0));
                ui.add(Label::new(cells.next().unwrap_or_default()).truncate());
            });
            for cell in cells {
                let colour = if cell == "0" { FAINT } else { INK };
                ui.label(RichText::new(cell).color(colour));
            }
            ui.end_row();
        }
    });
}

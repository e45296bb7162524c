use super::table::Table;
use crate::{
    app::{icons, theme::*, widgets::section},
    engine::prelude::*,
};
use egui::{Color32, Label, RichText, Ui};

/// Lines laid out in each frame. The save, and `hexcast replay`, hold them all.
const SHOWN: usize = 300;

/// The panel's height nearest to `wanted` that shows whole lines.
pub fn height(wanted: f32) -> f32 {
    const FRAME: f32 = 43.0;
    const LINE: f32 = 22.0;
    FRAME + LINE * ((wanted - FRAME) / LINE).round().clamp(3.0, 9.0)
}

pub fn show(ui: &mut Ui, table: &Table) {
    section(ui, "Log");
    let news = table.holder.map_or(0, |seat| table.unread(seat));
    let events: Vec<_> = table.events().rev().take(SHOWN).collect();
    egui::ScrollArea::vertical().id_salt("log").auto_shrink(false).stick_to_bottom(true).show(
        ui,
        |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            for (place, event) in events.into_iter().rev() {
                line(ui, event, if place >= news { INK } else { MUTED });
            }
        },
    );
}

pub fn line(ui: &mut Ui, event: &Event, ink: Color32) {
    let (glyph, colour) = match &event.cue {
        Cue::Heading => (icons::HOURGLASS, GOLD),
        Cue::Note => (icons::DOT_OUTLINE, FAINT),
        Cue::Moved { .. } => (icons::FOOTPRINTS, MUTED),
        Cue::Rolled(_) => (icons::DICE_FIVE, MUTED),
        Cue::Declared { look, .. } | Cue::Released { look, .. } => {
            (icons::named(&look.icon), look_colour(look))
        }
        Cue::Mishap { .. } => (icons::WARNING, GOLD),
        Cue::Harmed { cause: Cause::Cost, .. } => (icons::BRAIN, BLUE),
        Cue::Harmed { .. } => (icons::HEART_BREAK, RED),
        Cue::Spared { .. } => (icons::SHIELD, GREEN),
        Cue::Left { .. } => (icons::SKULL, RED),
    };
    let text = if event.cue == Cue::Heading {
        strong(&event.text, GOLD)
    } else {
        RichText::new(&event.text).color(ink)
    };
    ui.horizontal_top(|ui| {
        ui.add_sized([18.0, 17.0], Label::new(RichText::new(glyph).size(15.0).color(colour)));
        ui.add(Label::new(text.size(13.5)).wrap());
    });
}

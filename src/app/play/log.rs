use super::table::Table;
use crate::{
    app::{
        icons,
        reference::{self, Query},
        theme::*,
        widgets::{section, turn_pages},
    },
    engine::prelude::*,
    record::{Struck, is_by_hand, standing},
};
use egui::{Color32, Rect, RichText, Sense, Ui, WidgetInfo, WidgetType};

/// The lines that can be scrolled to. The save, and `hexcast replay`, hold them all.
const SHOWN: usize = 300;

/// The lines that are shown as having led to one that is clicked.
const LEAD: usize = 3;
/// The pitch of all lines, wrapped or not, so that the panel cuts none in half.
const LINE: f32 = 20.0;

/// The panel's height nearest to `wanted` that shows whole lines.
pub fn height(wanted: f32) -> f32 {
    const FRAME: f32 = 43.0;
    FRAME + LINE * ((wanted - FRAME) / LINE).round().clamp(3.0, 9.0)
}

/// The rolls that a viewer saw, the last first.
pub fn rolls(log: &[Event], viewer: Viewer) -> impl Iterator<Item = &Tally> {
    standing(log, viewer).rev().filter_map(|event| match &event.cue {
        Cue::Rolled(tally) => Some(tally),
        _ => None,
    })
}

pub fn show(ui: &mut Ui, table: &Table) {
    let reader = if let Viewer::Seat(seat) = table.viewer { Some(seat) } else { table.holder };
    let news = reader.map_or(0, |seat| table.unread(seat));
    // A line does not give away what the board has yet to show.
    let untold =
        table.events().rev().take(table.motion.untold(crate::app::settings::now(ui))).last();
    let log = table.record.log();
    panel(ui, table.view.world(), &log[..untold.map_or(log.len(), |it| it.0)], table.viewer, news);
}

/// The lines from `news` on are brighter.
pub fn panel(ui: &mut Ui, world: &World, log: &[Event], viewer: Viewer, news: usize) {
    let corner = ui.cursor().right_top() + egui::vec2(0.0, 7.0);
    let hint = "Click a line, or any figure in a panel, for its working and its rule";
    ui.painter().text(corner, egui::Align2::RIGHT_TOP, hint, plain(11.5), FAINT);
    section(ui, "Log");
    let seen = log.iter().enumerate().filter(|(_, event)| event.audience.includes(viewer));
    let mut events: Vec<_> = seen.rev().take(SHOWN).collect();
    events.reverse();
    let struck = Struck::of(log);
    let area = egui::ScrollArea::vertical().id_salt("log").auto_shrink(false);
    ui.spacing_mut().scroll.fade.strength = 0.0;
    let area = area.max_height((ui.available_height() / LINE + 0.01).floor() * LINE);
    // Whoever has scrolled back, and then decides something, wants to see what comes of it.
    let memory = ui.id().with("news");
    let area = match ui.data(|data| data.get_temp::<(usize, bool)>(memory)) {
        Some((old, true)) if old != news => {
            ui.ctx().request_repaint();
            // Past the end, where it is brought back and sticks.
            area.vertical_scroll_offset(LINE * 10.0 * SHOWN as f32)
        }
        _ => area,
    };
    let shown = area.stick_to_bottom(true).show(ui, |ui| {
        turn_pages(ui, egui::Modifiers::SHIFT);
        ui.spacing_mut().item_spacing.y = 0.0;
        for (number, &(place, event)) in events.iter().enumerate() {
            let ink = if place >= news { INK } else { MUTED };
            let rect =
                if struck.has(place) { struck_line(ui, event) } else { line(ui, event, ink) };
            if !ui.is_rect_visible(rect) {
                continue;
            }
            let response = ui.interact(rect, ui.id().with(place), Sense::click());
            if response.hovered() {
                ui.painter().hline(rect.x_range(), rect.bottom(), (1.0, EMBER));
            }
            if response.on_hover_cursor(egui::CursorIcon::Help).clicked() {
                let lead = events[number.saturating_sub(LEAD)..=number].iter();
                reference::open(ui, Query::of_event(world, lead.map(|it| it.1.clone()).collect()));
            }
        }
    });
    let end = shown.content_size.y - shown.inner_rect.height();
    ui.data_mut(|data| data.insert_temp(memory, (news, shown.state.offset.y < end - 1.0)));
}

/// Returns where it lies.
pub fn line(ui: &mut Ui, event: &Event, ink: Color32) -> Rect {
    let (glyph, colour) = match &event.cue {
        Cue::Heading => (icons::HOURGLASS, GOLD),
        Cue::Overruled => (icons::CROWN, GOLD),
        Cue::Rewound { .. } => (icons::REWIND, GOLD),
        Cue::Note => (icons::DOT_OUTLINE, FAINT),
        Cue::Moved { .. } => (icons::FOOTPRINTS, MUTED),
        Cue::Rolled(_) if is_by_hand(event) => (icons::HAND_GRABBING, TEAL),
        Cue::Rolled(_) => (icons::DICE_FIVE, MUTED),
        Cue::Declared { look, .. } | Cue::Released { look, .. } => {
            (icons::named(&look.icon), look_colour(look))
        }
        Cue::Mishap { .. } | Cue::Upset { .. } => (icons::WARNING, GOLD),
        Cue::Harmed { cause: Cause::Cost, .. } => (icons::BRAIN, BLUE),
        Cue::Harmed { .. } => (icons::HEART_BREAK, RED),
        Cue::Missed { .. } | Cue::Spared { .. } => (icons::SHIELD, GREEN),
        Cue::Left { .. } => (icons::SKULL, RED),
    };
    let text = if event.cue == Cue::Heading {
        strong(&event.text, GOLD)
    } else {
        RichText::new(&event.text).color(ink)
    };
    with_icon(ui, glyph, colour, text)
}

/// A line that a rewind has undone.
fn struck_line(ui: &mut Ui, event: &Event) -> Rect {
    with_icon(
        ui,
        icons::DOT_OUTLINE,
        FAINT,
        RichText::new(&event.text).color(FAINT).strikethrough(),
    )
}

/// One widget, since hundreds are laid out in each frame.
fn with_icon(ui: &mut Ui, glyph: &str, colour: Color32, text: RichText) -> Rect {
    let text = egui::WidgetText::from(text.size(13.5).line_height(Some(LINE)));
    let wrap = Some(egui::TextWrapMode::Wrap);
    let galley = text.into_galley(ui, wrap, ui.available_width() - 24.0, egui::TextStyle::Body);
    let size = galley.size() + egui::vec2(24.0, 0.0);
    let (rect, response) = ui.allocate_exact_size(size, Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, galley.text()));
    if ui.is_rect_visible(rect) {
        let middle = rect.min + egui::Vec2::splat(9.0);
        ui.painter().text(middle, egui::Align2::CENTER_CENTER, glyph, plain(15.0), colour);
        ui.painter().galley(rect.min + egui::vec2(24.0, 0.0), galley, INK);
    }
    rect
}

//! Scrolling and focus, for those who play from the keyboard.

use super::keys_reach;
use crate::app::theme::{BLUE, ROUNDING};
use egui::{Key, Modifiers, ScrollArea, Ui, style::ScrollAnimation, vec2};

/// A body that scrolls above a foot of this height, which always stays in view.
pub fn scrolling<R>(
    ui: &mut Ui,
    salt: impl egui::AsIdSalt,
    foot: f32,
    body: impl FnOnce(&mut Ui) -> R,
) -> R {
    let area = ScrollArea::vertical().id_salt(salt).auto_shrink(false);
    scroll(ui, area.max_height((ui.available_height() - foot).max(0.0)), body)
}

/// Shows an area that follows the focus, and that Page Up and Page Down turn.
pub fn scroll<R>(ui: &mut Ui, area: ScrollArea, body: impl FnOnce(&mut Ui) -> R) -> R {
    follow_focus(ui, area, |ui| {
        let shown = body(ui);
        turn_pages(ui, Modifiers::NONE);
        shown
    })
}

/// For an area of controls, which Tab scrolls, beside another that has more need of the page keys.
pub fn follow_focus<R>(ui: &mut Ui, area: ScrollArea, body: impl FnOnce(&mut Ui) -> R) -> R {
    let shown = area.show(ui, |ui| {
        let shown = body(ui);
        let focused = focused(ui).filter(|it| ui.min_rect().contains(it.rect.center()));
        if let Some(focused) = focused.filter(|it| it.layer_id == ui.layer_id()) {
            let memory = ui.id().with("followed");
            let before = ui.data(|data| data.get_temp(memory));
            ui.data_mut(|data| data.insert_temp(memory, focused.id));
            if before != Some(focused.id) && is_by_keyboard(ui) {
                ui.scroll_to_rect_animation(
                    focused.rect.expand(24.0),
                    None,
                    ScrollAnimation::none(),
                );
            }
        }
        shown
    });
    shown.inner
}

/// Call it inside an area. The press is not used up, so the panels on either side turn together.
pub fn turn_pages(ui: &Ui, modifiers: Modifiers) {
    let presses =
        |key| ui.input(|it| if it.modifiers == modifiers { it.num_presses(key) } else { 0 }) as f32;
    let pages = presses(Key::PageUp) - presses(Key::PageDown);
    if pages != 0.0 && keys_reach(ui) && !egui::Popup::is_any_open(ui.ctx()) {
        let by = vec2(0.0, pages * 0.8 * ui.clip_rect().height());
        ui.scroll_with_delta_animation(by, ScrollAnimation::none());
        ui.ctx().request_repaint();
    }
}

/// ↓ enters a column of rows, and the arrows go along it. Left to egui, they would pass over a row that is
/// scrolled out of sight for whatever is nearer on the screen.
pub fn walk_rows(ui: &Ui, rows: &[egui::Response]) {
    let presses = |key| super::pressed(ui, Modifiers::NONE, key) as isize;
    let next = match rows.iter().position(egui::Response::has_focus) {
        Some(place) => {
            let step = presses(Key::ArrowDown) - presses(Key::ArrowUp);
            (step != 0).then(|| place.saturating_add_signed(step))
        }
        None => super::shortcut(ui, Key::ArrowDown).then_some(0),
    };
    if let Some(row) = next.and_then(|place| rows.get(place)) {
        ui.memory_mut(|memory| memory.move_focus(egui::FocusDirection::None));
        row.request_focus();
        ui.ctx().request_repaint();
    }
}

pub(super) fn focused(ui: &Ui) -> Option<egui::Response> {
    ui.ctx().read_response(ui.memory(|memory| memory.focused())?)
}

/// Call it as a frame starts, before any key is used up.
pub fn note_keyboard(ui: &Ui) {
    let moves_focus = [Key::Tab, Key::ArrowUp, Key::ArrowDown];
    let (keyed, clicked) = ui
        .input(|it| (moves_focus.iter().any(|&key| it.key_pressed(key)), it.pointer.any_pressed()));
    let is_on = keyed || (is_by_keyboard(ui) && !clicked);
    ui.data_mut(|data| data.insert_temp(egui::Id::new("by keyboard"), is_on));
}

/// From a press of a key that moves the focus until the next click.
fn is_by_keyboard(ui: &Ui) -> bool {
    ui.data(|data| data.get_temp(egui::Id::new("by keyboard")).unwrap_or(false))
}

/// One ring for whatever has the focus, drawn when all else has been.
pub fn ring_focus(ui: &Ui) {
    let is_wanted = is_by_keyboard(ui);
    if let Some(focused) = focused(ui).filter(|it| is_wanted && it.interact_rect.is_positive()) {
        let painter = ui.ctx().layer_painter(focused.layer_id);
        painter.rect_stroke(
            focused.interact_rect.expand(1.0),
            ROUNDING + 1,
            (2.0, BLUE),
            egui::StrokeKind::Outside,
        );
    }
}

use crate::{app::theme::*, engine::Refusal};
use egui::{
    Align2, Button, Key, Response, RichText, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo,
    WidgetType, vec2,
};

/// Whether a key was pressed with nothing in focus to claim it. The press is used up.
pub fn shortcut(ui: &Ui, key: Key) -> bool {
    keys_free(ui) && ui.input_mut(|input| input.consume_key(egui::Modifiers::NONE, key))
}

/// The presses of a key that works while a button has the focus too, but not while anything is typed
/// or covered.
pub fn pressed(ui: &Ui, modifiers: egui::Modifiers, key: Key) -> i32 {
    if ui.ctx().text_edit_focused() || ui.memory(|memory| memory.top_modal_layer().is_some()) {
        return 0;
    }
    ui.input_mut(|input| input.count_and_consume_key(modifiers, key)) as i32
}

/// So that the next keys are shortcuts again, and do not go to a button.
pub fn drop_focus(ui: &Ui) {
    ui.memory_mut(|memory| memory.focused().into_iter().for_each(|it| memory.surrender_focus(it)));
}

/// The key in the keyboard's top row for the first, second and so on to the tenth.
pub fn digit(number: usize) -> Option<String> {
    (number <= 10).then(|| (number % 10).to_string())
}

/// The presses of → less those of ←, with nothing in focus to claim them.
pub fn nudge(ui: &Ui) -> i32 {
    let presses =
        |key| ui.input_mut(|input| input.count_and_consume_key(egui::Modifiers::NONE, key)) as i32;
    if keys_free(ui) { presses(Key::ArrowRight) - presses(Key::ArrowLeft) } else { 0 }
}

/// Notes, at the start of a frame, what has the keyboard. A field that lets go on Enter or Esc must
/// not hand that same press on.
pub fn note_focus(ui: &Ui, had_focus: bool) {
    let busy = had_focus || egui::Popup::is_any_open(ui.ctx());
    ui.data_mut(|data| data.insert_temp(egui::Id::new("keys busy"), busy));
}

/// Whether no dialog lies over this.
pub fn keys_reach(ui: &Ui) -> bool {
    ui.memory(|memory| memory.top_modal_layer().is_none_or(|layer| layer == ui.layer_id()))
}

/// Takes Ctrl+Enter for [`primary`], before a focused button can take it for a plain Enter.
pub fn note_forcing(ui: &Ui) {
    let is_forced = ui.input_mut(|it| it.consume_key(egui::Modifiers::COMMAND, Key::Enter));
    ui.data_mut(|data| data.insert_temp(egui::Id::new("forced"), is_forced));
    if is_forced {
        drop_focus(ui);
    }
}

/// Whether Ctrl and a key were pressed. It works while a control of this screen has the focus too, but
/// a field of text keeps its own undo and redo.
pub fn chord(ui: &Ui, key: Key) -> bool {
    let is_here = super::scroll::focused(ui).is_some_and(|it| it.layer_id == ui.layer_id());
    let is_claimed = ui.ctx().text_edit_focused() && matches!(key, Key::Z | Key::Y);
    let is_free = keys_free(ui) || (is_here && keys_reach(ui) && !is_claimed);
    is_free && ui.input_mut(|input| input.consume_key(egui::Modifiers::COMMAND, key))
}

pub fn keys_free(ui: &Ui) -> bool {
    keys_reach(ui) && !ui.data(|data| data.get_temp(egui::Id::new("keys busy")).unwrap_or(false))
}

/// Adds a button that is disabled, and says why, unless `ready`.
pub fn guarded(ui: &mut Ui, button: Button, ready: &Result<(), Refusal>) -> Response {
    let response = ui.add_enabled(ready.is_ok(), button);
    match ready {
        Ok(()) => response,
        Err(refusal) => response.on_disabled_hover_text(&refusal.0),
    }
}

/// An icon and a name. To assistive tools and tests it is called by the name alone.
pub fn button(ui: &mut Ui, glyph: &str, name: &str, ready: &Result<(), Refusal>) -> Response {
    let atoms = (RichText::new(glyph).color(MUTED).size(15.0), name);
    let response = guarded(ui, Button::new(atoms).min_size(vec2(0.0, 32.0)), ready);
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, ready.is_ok(), name));
    response
}

/// A button that shows its name only when it is pointed at.
pub fn icon_button(ui: &mut Ui, glyph: &str, name: &str, ready: &Result<(), Refusal>) -> Response {
    let face = Button::new(RichText::new(glyph).color(MUTED).size(15.0));
    let response = guarded(ui, face.min_size(vec2(36.0, 32.0)), ready).on_hover_text(name);
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, ready.is_ok(), name));
    response
}

/// The one main button of a screen, as wide as its panel. Enter presses it, and Ctrl+Enter does
/// even while another control has the focus.
pub fn primary(ui: &mut Ui, name: &str, ready: &Result<(), Refusal>) -> bool {
    let (fill, ink) = if ready.is_ok() { (EMBER, NIGHT) } else { (RAISED, INK) };
    let is_elsewhere = ui.memory(|it| it.focused().is_some_and(|id| id != ui.next_auto_id()));
    let key = if is_elsewhere && !ui.ctx().text_edit_focused() { "Ctrl ⏎" } else { "⏎" };
    let label = RichText::new(format!("{name}  {key}")).font(bold(15.0)).color(ink);
    let atoms = (egui::Atom::grow(), label, egui::Atom::grow());
    let button =
        Button::new(atoms).fill(fill).min_size(vec2(ui.available_width(), 46.0)).truncate();
    let response = guarded(ui, button, ready);
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, ready.is_ok(), name));
    let is_forced =
        keys_reach(ui) && ui.data(|it| it.get_temp(egui::Id::new("forced")) == Some(true));
    ready.is_ok() && (response.clicked() || is_forced || shortcut(ui, Key::Enter))
}

/// A square action button with its number key, if it has one, in the corner.
pub fn tile(
    ui: &mut Ui,
    size: Vec2,
    number: impl Into<Option<usize>>,
    glyph: &str,
    name: &str,
    chosen: bool,
    ready: &Result<(), Refusal>,
) -> bool {
    let (rect, response) =
        ui.allocate_exact_size(size, if ready.is_ok() { Sense::click() } else { Sense::hover() });
    response.widget_info(|| WidgetInfo::selected(WidgetType::Button, ready.is_ok(), chosen, name));
    let lit = ready.is_ok() && (response.hovered() || response.has_focus());
    let (icon, ink) = match ready {
        Err(_) => (RAISED, FAINT),
        Ok(()) if chosen => (EMBER, INK),
        Ok(()) => (MUTED, if lit { INK } else { MUTED }),
    };
    let edge = if chosen && ready.is_ok() {
        Stroke::new(2.0, EMBER)
    } else {
        Stroke::new(1.0, if lit { MUTED } else { CARD })
    };
    let (painter, number) = (ui.painter(), number.into().and_then(digit).unwrap_or_default());
    painter.rect(rect, ROUNDING, CARD, edge, StrokeKind::Inside);
    painter.text(rect.min + vec2(6.0, 4.0), Align2::LEFT_TOP, &number, plain(10.0), FAINT);
    painter.text(rect.center() - vec2(0.0, 8.0), Align2::CENTER_CENTER, glyph, plain(20.0), icon);
    painter.text(
        rect.center_bottom() - vec2(0.0, 5.0),
        Align2::CENTER_BOTTOM,
        name,
        plain(12.5),
        ink,
    );
    let key = Key::from_name(&number);
    match ready {
        Ok(()) if key.is_some_and(|key| pressed(ui, egui::Modifiers::NONE, key) > 0) => {
            drop_focus(ui);
            true
        }
        Ok(()) => response.clicked(),
        Err(refusal) => {
            response.on_hover_text(&refusal.0);
            false
        }
    }
}

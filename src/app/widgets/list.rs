//! Drop-down lists.

use egui::{ComboBox, EventFilter, Key, Modifiers, Popup, Ui, WidgetInfo, WidgetType};

/// A drop-down list as wide as the panel. Returns whether the choice changed.
pub fn list<T: PartialEq + Clone>(
    ui: &mut Ui,
    name: &str,
    value: &mut T,
    options: &[(T, String)],
) -> bool {
    drop_down(ui, name, value, options, ("Choose…", ui.available_width()))
}

/// `unknown` is shown for a value that is no option.
///
/// While it is open the box keeps the focus, and ↑ and ↓ change the value. Left to egui, they would
/// wander off among the controls behind the list.
pub fn drop_down<T: PartialEq + Clone>(
    ui: &mut Ui,
    name: &str,
    value: &mut T,
    options: &[(T, String)],
    (unknown, width): (&str, f32),
) -> bool {
    let (before, place) = (value.clone(), options.iter().position(|it| it.0 == *value));
    let shown = place.map_or(unknown, |place| &options[place].1);
    let list = ComboBox::from_id_salt(name).selected_text(shown).width(width).wrap();
    let shown = list.show_ui(ui, |ui| {
        let presses =
            |key| ui.input_mut(|it| it.count_and_consume_key(Modifiers::NONE, key)) as isize;
        let step = presses(Key::ArrowDown) - presses(Key::ArrowUp)
            + 10 * (presses(Key::PageDown) - presses(Key::PageUp));
        let next = place.map_or(0, |it| it.saturating_add_signed(step).min(options.len() - 1));
        for (place, (option, name)) in options.iter().enumerate() {
            let response = ui.selectable_value(value, option.clone(), name);
            if step != 0 && place == next {
                *value = option.clone();
                response.scroll_to_me(None);
                ui.ctx().request_repaint();
            }
            if response.clicked() {
                ui.close();
            }
        }
    });
    let (id, is_open) = (shown.response.id, shown.inner.is_some());
    let filter = EventFilter {
        vertical_arrows: is_open,
        horizontal_arrows: is_open,
        escape: is_open,
        tab: false,
    };
    ui.memory_mut(|memory| memory.set_focus_lock_filter(id, filter));
    if is_open && ui.input(|it| it.key_pressed(Key::Tab)) {
        Popup::close_all(ui.ctx());
    }
    shown.response.widget_info(|| WidgetInfo::labeled(WidgetType::ComboBox, true, name));
    *value != before
}

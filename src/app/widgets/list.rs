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
/// ↑ and ↓ open it and point at an option, and Enter takes that. The box keeps the focus meanwhile: left
/// to egui, it would wander off among the controls behind the list.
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
    let memory = ui.id().with((name, "pointed at"));
    let mut pointed: Option<usize> = ui.data_mut(|data| data.remove_temp(memory));
    let shown = list.show_ui(ui, |ui| {
        let presses =
            |key| ui.input_mut(|it| it.count_and_consume_key(Modifiers::NONE, key)) as isize;
        let step = presses(Key::ArrowDown) - presses(Key::ArrowUp)
            + 10 * (presses(Key::PageDown) - presses(Key::PageUp));
        if step != 0 {
            let next = pointed.or(place).map_or(0, |it| it.saturating_add_signed(step));
            pointed = Some(next.min(options.len().saturating_sub(1)));
            ui.ctx().request_repaint();
        }
        for (number, (option, name)) in options.iter().enumerate() {
            let is_lit = pointed.or(place) == Some(number);
            let response = ui.selectable_label(is_lit, name);
            if is_lit && step != 0 {
                response.scroll_to_me(None);
            }
            if response.clicked() {
                (*value, pointed) = (option.clone(), None);
                ui.close();
            }
        }
    });
    let (id, is_open) = (shown.response.id, shown.inner.is_some());
    match pointed {
        // Enter presses the box, which shuts the list.
        Some(number)
            if !is_open
                && shown.response.clicked()
                && !shown.response.clicked_by(egui::PointerButton::Primary) =>
        {
            options.get(number).into_iter().for_each(|it| *value = it.0.clone());
        }
        Some(number) if is_open => {
            ui.data_mut(|data| data.insert_temp(memory, number));
            if !shown.response.has_focus() {
                shown.response.request_focus();
            }
        }
        _ => {}
    }
    let is_arrow =
        |it: &egui::InputState| it.key_pressed(Key::ArrowDown) || it.key_pressed(Key::ArrowUp);
    if !is_open && shown.response.has_focus() && ui.input(is_arrow) {
        Popup::open_id(ui.ctx(), Popup::default_response_id(&shown.response));
        ui.ctx().request_repaint();
    }
    let filter = EventFilter {
        vertical_arrows: true,
        horizontal_arrows: is_open,
        escape: is_open,
        tab: false,
    };
    ui.memory_mut(|memory| memory.set_focus_lock_filter(id, filter));
    let is_unclaimed = |key| key == Key::Tab || !shown.response.has_focus();
    let leaves = |key| is_unclaimed(key) && ui.input(|it| it.key_pressed(key));
    if is_open && (leaves(Key::Tab) || leaves(Key::Enter)) {
        Popup::close_all(ui.ctx());
    }
    shown.response.widget_info(|| WidgetInfo::labeled(WidgetType::ComboBox, true, name));
    *value != before
}

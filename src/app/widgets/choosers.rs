//! Widgets that choose a value.

use super::{guarded, row};
use crate::{
    app::{icons, theme::*},
    engine::{MAX_TEXT, Refusal, Text},
};
use egui::{Button, Color32, Response, RichText, Ui, WidgetInfo, WidgetType, vec2};
use std::ops::RangeInclusive;

/// A button that stays lit while it is chosen.
pub fn chip(
    ui: &mut Ui,
    name: &str,
    chosen: bool,
    colour: Color32,
    ready: &Result<(), Refusal>,
) -> Response {
    let text = RichText::new(name).color(if chosen { NIGHT } else { INK });
    let button = Button::new(text).min_size(vec2(0.0, 28.0)).wrap_mode(egui::TextWrapMode::Extend);
    let response = guarded(ui, if chosen { button.fill(colour) } else { button }, ready);
    let words =
        name.trim_start_matches(|letter| ('\u{e000}'..='\u{f8ff}').contains(&letter)).trim();
    response.widget_info(|| WidgetInfo::selected(WidgetType::Button, ready.is_ok(), chosen, words));
    response
}

/// One chip for each option. Returns whether the choice changed.
pub fn chips<T: PartialEq>(
    ui: &mut Ui,
    value: &mut T,
    options: impl IntoIterator<Item = (T, impl AsRef<str>)>,
) -> bool {
    let mut changed = false;
    ui.horizontal_wrapped(|ui| {
        for (option, name) in options {
            if chip(ui, name.as_ref(), *value == option, INK, &Ok(())).clicked() && *value != option
            {
                (*value, changed) = (option, true);
            }
        }
    });
    changed
}

/// A square box: with the corners of a button it would look like one of a set of choices.
pub fn checkbox(ui: &mut Ui, on: &mut bool, name: impl Into<egui::WidgetText>) -> Response {
    let usual = ui.style().clone();
    let widgets = &mut ui.visuals_mut().widgets;
    widgets.inactive.bg_stroke.color = FAINT;
    for state in [&mut widgets.inactive, &mut widgets.hovered, &mut widgets.active] {
        state.corner_radius = 4.into();
    }
    let response = ui.checkbox(on, name.into());
    ui.set_style(usual);
    response
}

/// A number between − and + buttons, which are called "Less …" and "More …".
pub fn stepper(ui: &mut Ui, name: &str, value: &mut i32, range: RangeInclusive<i32>) {
    noted_stepper(ui, name, "", value, range);
}

/// A stepper with what its value comes to beside it.
pub fn noted_stepper(
    ui: &mut Ui,
    name: &str,
    note: &str,
    value: &mut i32,
    range: RangeInclusive<i32>,
) {
    let (least, most) = range.into_inner();
    *value = (*value).min(most).max(least);
    let step = |ui: &mut Ui, value: &mut i32, sign: &str, by: i32| {
        let (word, bound, limit) =
            if by > 0 { ("More", "most", most) } else { ("Less", "least", least) };
        let ready =
            if *value == limit { Err(Refusal(format!("The {bound} is {limit}."))) } else { Ok(()) };
        let response = guarded(
            ui,
            Button::new(RichText::new(sign).font(bold(15.0))).min_size(vec2(32.0, 28.0)),
            &ready,
        );
        response.widget_info(|| {
            WidgetInfo::labeled(WidgetType::Button, ready.is_ok(), format!("{word} {name}"))
        });
        *value += by * i32::from(response.clicked());
    };
    ui.scope(|ui| {
        ui.spacing_mut().interact_size.y = 28.0;
        row(ui, name, |ui| {
            // From the left, for the sake of Tab.
            let size = vec2(90.0 + 2.0 * ui.spacing().item_spacing.x, 28.0);
            ui.allocate_ui_with_layout(
                size,
                egui::Layout::left_to_right(egui::Align::Center),
                |ui| {
                    step(ui, value, "−", -1);
                    let number = RichText::new(value.to_string()).font(bold(16.0));
                    ui.add_sized([26.0, 28.0], egui::Label::new(number).extend());
                    step(ui, value, "+", 1);
                },
            );
            if !note.is_empty() {
                ui.label(strong(note, EMBER));
            }
        });
    });
}

/// One line of the player's own words, with a list of ideas beside it if there are any.
pub fn words(ui: &mut Ui, name: &'static str, text: &mut Text, ideas: &[Text]) -> Response {
    let shown = ui.horizontal(|ui| {
        let mut typed = text.to_string();
        let width = ui.available_width() - if ideas.is_empty() { 0.0 } else { 44.0 };
        let field = egui::TextEdit::singleline(&mut typed)
            .hint_text(name)
            .char_limit(MAX_TEXT)
            .margin(vec2(8.0, 6.0));
        let response = ui.add_sized([width, 29.0], field);
        ui.ctx().accesskit_node_builder(response.id, |node| node.set_label(name));
        if response.changed() {
            *text = typed.into();
        }
        if !ideas.is_empty() {
            let menu = ui.menu_button(icons::LIGHTBULB, |ui| {
                for idea in ideas.iter().filter(|idea| ui.button(idea.as_str()).clicked()) {
                    *text = idea.clone();
                }
            });
            menu.response.on_hover_text("Ideas");
        }
        response
    });
    shown.inner
}

/// Words that are all that a panel asks for. They take the keyboard at once, and Enter sends them.
pub fn description(ui: &mut Ui, name: &'static str, text: &mut Text) {
    let field = words(ui, name, text, &[]);
    let (frame, seen) = (ui.ctx().cumulative_pass_nr(), field.id.with("last shown"));
    let last: Option<u64> = ui.data_mut(|data| data.remove_temp(seen));
    let is_new = last.is_none_or(|last| last + 1 < frame);
    // The click that brought it up would take the keyboard away again.
    if is_new && ui.input(|input| input.pointer.any_click()) {
        return ui.ctx().request_repaint();
    }
    // It is new again when a dialog that covers it has gone.
    if !super::keys_reach(ui) {
        return;
    }
    ui.data_mut(|data| data.insert_temp(seen, frame));
    if is_new {
        field.request_focus();
    }
    if field.lost_focus() && ui.input(|input| input.key_pressed(egui::Key::Enter)) {
        super::note_focus(ui, false);
        // The words may be refused, or the same be asked again at once.
        field.request_focus();
    }
}

/// Widgets side by side, level with chips.
pub fn side_by_side<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let shown = ui.scope(|ui| {
        ui.spacing_mut().interact_size.y = 28.0;
        ui.horizontal(contents).inner
    });
    shown.inner
}

/// Words that may be left out.
pub fn optional(text: &Text) -> Option<Text> {
    Some(Text::from(text.trim())).filter(|text| !text.is_empty())
}

//! Lists and maps, which are added to and taken from.

use super::{
    Form,
    compound::{cells, field_width},
    label,
    leaf::{called, is_leaf, is_narrow},
    wording,
};
use crate::{
    app::{icons, theme::*, widgets::*},
    content::Shape,
};
use egui::{Button, RichText, Ui};
use serde_json::{Value, json};

fn removes(ui: &mut Ui, name: &str) -> bool {
    let button = ui.add(Button::new(RichText::new(icons::TRASH).color(MUTED)).frame(false));
    called(button, &format!("Remove {name}")).on_hover_text("Remove").clicked()
}

impl Form<'_> {
    /// A set of hexes, which clicks on the board add to and take from.
    pub(super) fn hexes(&mut self, ui: &mut Ui, name: &str, value: &mut Value) {
        let Some(hexes) = value.as_array_mut() else { return };
        let text = format!("{} {} marked", icons::CROSSHAIR, hexes.len());
        self.line(ui, name, |me, ui| match me.point(ui, &text, name, false) {
            Some(hex) if hexes.contains(&hex) => hexes.retain(|it| *it != hex),
            hex => hexes.extend(hex),
        });
    }

    /// The values that a list or a key of this shape can be picked from, with their names.
    fn menu_of(&self, shape: &Shape) -> Vec<(Value, String)> {
        match shape {
            Shape::Choice(all) if is_leaf(shape) => {
                all.iter().map(|it| (json!(it.0), label(it.0))).collect()
            }
            Shape::Words => self.options().iter().map(|it| (json!(it), it.to_string())).collect(),
            Shape::Whole(..) if self.field() == "hidden" => (0..)
                .zip(self.sides)
                .map(|(it, side)| (json!(it), format!("Known to {side}")))
                .collect(),
            _ => vec![],
        }
    }

    pub(super) fn list(&mut self, ui: &mut Ui, name: &str, item: &Shape, value: &mut Value) {
        if item.is_hex() && self.pointer.is_some() {
            return self.hexes(ui, name, value);
        }
        let (Some(items), menu) = (value.as_array_mut(), self.menu_of(item)) else { return };
        let mut removed = None;
        for (place, value) in items.iter_mut().enumerate() {
            let named = menu.iter().find(|it| it.0 == *value).map(|it| it.1.clone());
            let title = wording::summary(value).unwrap_or(format!("{name} {}", place + 1));
            let goes = ui.push_id(place, |ui| match named {
                Some(named) => row(ui, &named, |ui| removes(ui, &named)),
                None if is_leaf(item) => side_by_side(ui, |ui| {
                    self.leaf(ui, name, item, value, ui.available_width() - 34.0);
                    removes(ui, &title)
                }),
                None => self.card(ui, &title, item, value),
            });
            removed = removed.or(goes.inner.then_some(place));
        }
        removed.map(|place| items.remove(place));
        if !menu.is_empty() {
            items.extend(pick(ui, name, menu));
        } else if called(ui.button(add_label()), &format!("Add to {name}")).clicked() {
            items.push(self.fresh(item));
        }
    }

    /// An item that folds away. One that is new begins open. Returns whether it is to be removed.
    fn card(&mut self, ui: &mut Ui, title: &str, shape: &Shape, value: &mut Value) -> bool {
        use egui::collapsing_header::CollapsingState;
        let is_new = title == "Unnamed" || !matches!(shape, Shape::Record { .. });
        let mut state = CollapsingState::load_with_default_open(ui.ctx(), ui.id(), is_new);
        let goes = side_by_side(ui, |ui| {
            let caret = if state.is_open() { icons::CARET_DOWN } else { icons::CARET_RIGHT };
            let button =
                Button::new((RichText::new(caret).color(MUTED), title, egui::Atom::grow()));
            let size = [ui.available_width() - 30.0, 26.0];
            if called(ui.add_sized(size, button.truncate()), title).clicked() {
                state.toggle(ui);
            }
            removes(ui, title)
        });
        if state.is_open() {
            ui.indent("card", |ui| self.body(ui, "Kind", shape, value));
        }
        state.store(ui.ctx());
        goes
    }

    pub(super) fn map(
        &mut self,
        ui: &mut Ui,
        name: &str,
        key: &Shape,
        item: &Shape,
        value: &mut Value,
    ) {
        let Some(entries) = value.as_object_mut() else { return };
        let (keys, mut removed): (Vec<String>, _) = (entries.keys().cloned().collect(), None);
        let mut one = |ui: &mut Ui, place: usize| {
            let (word, width) = (&keys[place], field_width(ui));
            let title = if matches!(key, Shape::Choice(_)) { label(word) } else { word.clone() };
            let value = &mut entries[word];
            let goes = ui.push_id(word, |ui| match is_leaf(item) {
                true => row(ui, &title, |ui| {
                    let goes = removes(ui, &title);
                    self.leaf(ui, &title, item, value, width);
                    goes
                }),
                false => self.card(ui, &title, item, value),
            });
            removed = removed.or(goes.inner.then_some(word));
        };
        if is_narrow(item) {
            cells(ui, keys.len(), one);
        } else {
            (0..keys.len()).for_each(|place| one(ui, place));
        }
        removed.map(|word| entries.shift_remove(word));
        let mut menu = self.menu_of(key);
        let added = if menu.is_empty() {
            new_name(ui, name)
        } else {
            menu.retain(|it| !keys.iter().any(|word| it.0 == **word));
            (!menu.is_empty()).then(|| pick(ui, name, menu)).flatten()
        };
        if let Some(Value::String(word)) = added {
            let fresh = self.fresh(item);
            entries.entry(word).or_insert(fresh);
        }
    }
}

fn add_label() -> String {
    format!("{}  Add", icons::PLUS_CIRCLE)
}

fn pick(ui: &mut Ui, name: &str, menu: Vec<(Value, String)>) -> Option<Value> {
    let shown = ui.menu_button(add_label(), |ui| {
        let list = egui::ScrollArea::vertical().max_height(420.0);
        list.show(ui, |ui| menu.into_iter().filter(|it| ui.button(&it.1).clicked()).last()).inner
    });
    called(shown.response, &format!("Add to {name}"));
    Some(shown.inner??.0)
}

fn new_name(ui: &mut Ui, name: &str) -> Option<Value> {
    let id = ui.id().with("new name");
    let mut text: String = ui.data_mut(|data| data.remove_temp(id)).unwrap_or_default();
    let added = side_by_side(ui, |ui| {
        let field = egui::TextEdit::singleline(&mut text).hint_text("A new name");
        called(ui.add(field.desired_width(150.0)), &format!("New in {name}"));
        let ready = crate::engine::check_text("The name", &text);
        called(guarded(ui, Button::new(add_label()), &ready), &format!("Add to {name}")).clicked()
    });
    if added {
        return Some(text.trim().into());
    }
    ui.data_mut(|data| data.insert_temp(id, text));
    None
}

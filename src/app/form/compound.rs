//! Records, lists, maps and choices.

use super::{
    Form, label,
    leaf::{called, choose, is_leaf, is_narrow},
    wording,
};
use crate::{
    app::{icons, theme::*, widgets::*},
    content::{Field, Shape},
};
use egui::{Button, RichText, Ui};
use serde_json::{Value, json};

/// The least width of a column of numbers.
const CELL: f32 = 190.0;
/// What lies deeper than this begins folded.
const OPEN_DEPTH: usize = 2;

fn field_width(ui: &Ui) -> f32 {
    (ui.available_width() * 0.55).min(300.0)
}

fn removes(ui: &mut Ui, name: &str) -> bool {
    let button = ui.add(Button::new(RichText::new(icons::TRASH).color(MUTED)).frame(false));
    called(button, &format!("Remove {name}")).on_hover_text("Remove").clicked()
}

/// Lays out so many narrow things in as many columns as fit.
fn cells(ui: &mut Ui, count: usize, mut cell: impl FnMut(&mut Ui, usize)) {
    let across = ((ui.available_width() / CELL) as usize).max(1);
    for first in (0..count).step_by(across) {
        ui.scope(|ui| {
            let usual = std::mem::replace(&mut ui.spacing_mut().item_spacing.x, 22.0);
            ui.columns(across, |columns| {
                for (place, ui) in (first..count).zip(columns) {
                    ui.spacing_mut().item_spacing.x = usual;
                    ui.push_id(place, |ui| cell(ui, place));
                }
            });
        });
    }
}

impl Form<'_> {
    /// A value without a heading.
    pub(super) fn body(&mut self, ui: &mut Ui, name: &str, shape: &Shape, value: &mut Value) {
        match shape {
            Shape::Wrapped(inner) => self.body(ui, name, inner, value),
            Shape::Record { fields, .. } => self.record(ui, fields, value),
            Shape::List(item) => self.list(ui, name, item, value),
            Shape::Map(key, item) => self.map(ui, name, key, item, value),
            Shape::Tuple(parts) if !is_leaf(shape) => {
                let values = value.as_array_mut().into_iter().flatten();
                for (place, (part, value)) in parts.iter().zip(values).enumerate() {
                    let name = wording::part(self.field(), place, part);
                    ui.push_id(place, |ui| self.entry(ui, &name, part, value));
                }
            }
            _ => self.entry(ui, name, shape, value),
        }
    }

    /// A value under or beside its name.
    fn entry(&mut self, ui: &mut Ui, name: &str, shape: &Shape, value: &mut Value) {
        let width = field_width(ui);
        match shape {
            Shape::Unknown | Shape::Nothing => {}
            Shape::Flag => {
                let mut flag = value.as_bool().unwrap_or(false);
                self.explain(ui.checkbox(&mut flag, name));
                *value = flag.into();
            }
            _ if is_leaf(shape) => {
                self.line(ui, name, |me, ui| me.leaf(ui, name, shape, value, width))
            }
            Shape::Wrapped(inner) => self.entry(ui, name, inner, value),
            Shape::Maybe(inner) => self.maybe(ui, name, inner, value),
            Shape::Choice(variants) => self.choice(ui, name, variants, value),
            Shape::List(item) if item.is_hex() && self.pointer.is_some() => {
                self.hexes(ui, name, value);
            }
            _ => {
                let count = match shape {
                    Shape::List(_) => value.as_array().map(Vec::len),
                    Shape::Map(..) => value.as_object().map(|it| it.len()),
                    _ => None,
                };
                let title = count.map_or(name.into(), |count| format!("{name}  ({count})"));
                let open =
                    self.path.len() <= OPEN_DEPTH && count.is_none_or(|it| (1..13).contains(&it));
                let fold = egui::CollapsingHeader::new(strong(title, INK)).id_salt(name);
                let shown =
                    fold.default_open(open).show(ui, |ui| self.body(ui, name, shape, value));
                self.explain(called(shown.header_response, name));
            }
        }
    }

    fn explain(&self, response: egui::Response) {
        if let Some(help) = wording::help(&self.path) {
            response.on_hover_text(help);
        }
    }

    fn line(&mut self, ui: &mut Ui, name: &str, right: impl FnOnce(&mut Self, &mut Ui)) {
        let sides = egui::Sides::new().shrink_left().truncate();
        let label = sides.show(ui, |ui| ui.label(name), |ui| right(self, ui)).0;
        self.explain(label);
    }

    fn record(&mut self, ui: &mut Ui, fields: &[Field], value: &mut Value) {
        let mut shown: Vec<&Field> = fields.iter().collect();
        shown.retain(|field| {
            self.within(field.name, |me| !me.hides.is_some_and(|hides| hides(&me.path)))
        });
        for run in shown.chunk_by(|a, b| is_narrow(&a.shape) && is_narrow(&b.shape)) {
            let mut one = |ui: &mut Ui, place: usize| {
                let Field { name, shape, .. } = run[place];
                // A field that is not written when it is empty stays so until it is changed.
                let before = value.get(name).cloned().unwrap_or_else(|| shape.blank());
                let mut after = before.clone();
                self.within(name, |me| {
                    let title = wording::field(&me.path);
                    ui.push_id(name, |ui| me.entry(ui, &title, shape, &mut after));
                });
                if after != before {
                    value[name] = after;
                }
            };
            if run.len() > 1 { cells(ui, run.len(), one) } else { one(ui, 0) }
        }
    }

    fn maybe(&mut self, ui: &mut Ui, name: &str, inner: &Shape, value: &mut Value) {
        let (mut given, width) = (!value.is_null(), field_width(ui));
        if is_leaf(inner) {
            let field = |ui: &mut Ui| {
                if !value.is_null() {
                    self.leaf(ui, name, inner, value, width);
                }
            };
            let tick = egui::Sides::new().show(ui, |ui| ui.checkbox(&mut given, name), field).0;
            self.explain(tick);
        } else {
            self.explain(ui.checkbox(&mut given, strong(name, INK)));
            if !value.is_null() {
                ui.indent(name, |ui| self.body(ui, name, inner, value));
            }
        }
        if given == value.is_null() {
            *value = if given { self.fresh(inner) } else { Value::Null };
        }
    }

    fn choice(
        &mut self,
        ui: &mut Ui,
        name: &str,
        all: &[(&'static str, Shape)],
        value: &mut Value,
    ) {
        let (before, width) = (json!(Shape::chosen(value)), field_width(ui));
        let mut chosen = before.clone();
        let options = all.iter().map(|it| (json!(it.0), label(it.0))).collect();
        self.line(ui, name, |_, ui| choose(ui, name, &mut chosen, options, width));
        let Some((variant, held)) = all.iter().find(|it| chosen == it.0) else { return };
        self.within(variant, |me| {
            if chosen != before {
                *value = held.variant(variant, me.fresh(held));
            }
            if let Some(value) = value.get_mut(variant) {
                let title = wording::part(variant, 0, held);
                ui.indent(name, |ui| me.body(ui, &title, held, value));
            }
        });
    }

    /// A set of hexes, which clicks on the board add to and take from.
    fn hexes(&mut self, ui: &mut Ui, name: &str, value: &mut Value) {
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

    fn list(&mut self, ui: &mut Ui, name: &str, item: &Shape, value: &mut Value) {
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

    fn map(&mut self, ui: &mut Ui, name: &str, key: &Shape, item: &Shape, value: &mut Value) {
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

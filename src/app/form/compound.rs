//! Records, choices, and values that may be left out.

use super::{
    Form, label,
    leaf::{called, choose, is_leaf, is_narrow},
    wording,
};
use crate::{
    app::{theme::*, widgets::checkbox},
    content::{Field, Shape},
};
use egui::Ui;
use serde_json::{Value, json};

/// The least width of a column of numbers.
const CELL: f32 = 190.0;
/// What lies deeper than this begins folded.
const OPEN_DEPTH: usize = 2;

pub fn field_width(ui: &Ui) -> f32 {
    (ui.available_width() * 0.55).min(300.0)
}

/// Lays out so many narrow things in as many columns as fit.
pub fn cells(ui: &mut Ui, count: usize, mut cell: impl FnMut(&mut Ui, usize)) {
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
                self.explain(checkbox(ui, &mut flag, name));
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

    pub(super) fn line(&mut self, ui: &mut Ui, name: &str, right: impl FnOnce(&mut Self, &mut Ui)) {
        let sides = egui::Sides::new().shrink_left().wrap();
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
            let tick = egui::Sides::new().show(ui, |ui| checkbox(ui, &mut given, name), field).0;
            self.explain(tick);
        } else {
            self.explain(checkbox(ui, &mut given, strong(name, INK)));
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
}

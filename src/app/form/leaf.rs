//! The widgets of values that fit on one line.

use super::{Form, label, wording};
use crate::{
    app::{icons, theme::*, widgets::*},
    content::Shape,
    engine::MAX_TEXT,
    games::percentile::Pool,
};
use egui::{DragValue, Response, TextEdit, Ui, vec2};
use serde_json::{Value, json};

/// Far past anything that the rules take, and far short of what would overflow their sums.
const LARGEST: i64 = 100_000;

pub fn is_colour(shape: &Shape) -> bool {
    matches!(shape, Shape::Tuple(parts) if *parts == vec![Shape::Whole(0, 255); 3])
}

pub fn is_leaf(shape: &Shape) -> bool {
    match shape {
        Shape::Wrapped(inner) => is_leaf(inner),
        Shape::Choice(variants) => variants.iter().all(|it| it.1 == Shape::Nothing),
        Shape::Tuple(_) => shape.is_hex() || is_colour(shape),
        Shape::Maybe(_) | Shape::List(_) | Shape::Map(..) | Shape::Record { .. } => false,
        _ => true,
    }
}

/// Whether several can stand side by side.
pub fn is_narrow(shape: &Shape) -> bool {
    matches!(shape, Shape::Whole(..) | Shape::Flag | Shape::Dice)
}

pub fn called(response: Response, name: &str) -> Response {
    response.ctx.accesskit_node_builder(response.id, |node| node.set_label(name));
    response
}

impl Form<'_> {
    /// `width` is for words and lists.
    pub(super) fn leaf(&mut self, ui: &mut Ui, name: &str, of: &Shape, it: &mut Value, width: f32) {
        match of {
            Shape::Wrapped(inner) => self.leaf(ui, name, inner, it, width),
            Shape::Flag => {
                let mut flag = it.as_bool().unwrap_or(false);
                called(checkbox(ui, &mut flag, ""), name);
                *it = flag.into();
            }
            &Shape::Whole(least, most) => number(ui, name, it, least, most),
            Shape::Fraction => {
                let mut number = it.as_f64().unwrap_or(0.0);
                let field = DragValue::new(&mut number).speed(0.01).max_decimals(3);
                if called(ui.add_sized([64.0, 26.0], field), name).changed() {
                    *it = number.into();
                }
            }
            Shape::Words if !self.options().is_empty() => {
                let shown = |word: &str| match self.field() {
                    "icon" => format!("{}  {}", icons::named(word), capitalised(word)),
                    _ => word.to_owned(),
                };
                let options = self.options().into_iter().map(|it| (json!(it), shown(&it)));
                choose(ui, name, it, options.collect(), width);
            }
            Shape::Words => typed(ui, name, it, width, |_| true),
            Shape::Sign => typed(ui, name, it, 30.0, |text| text.chars().count() == 1),
            Shape::Dice => typed(ui, name, it, 84.0, |text| text.parse::<Pool>().is_ok()),
            Shape::Choice(variants) => {
                let options = variants.iter().map(|it| (json!(it.0), label(it.0)));
                choose(ui, name, it, options.collect(), width);
            }
            _ if is_colour(of) => {
                let mut colour: [u8; 3] = serde_json::from_value(it.clone()).unwrap_or_default();
                if ui.color_edit_button_srgb(&mut colour).changed() {
                    *it = json!(colour);
                }
            }
            _ if of.is_hex() && self.pointer.is_some() => {
                let text = format!("{} {}, {}", icons::CROSSHAIR, it[0], it[1]);
                if let Some(hex) = self.point(ui, &text, name, true) {
                    *it = hex;
                }
            }
            Shape::Tuple(_) => {
                let mut parts: Vec<_> = it.as_array_mut().into_iter().flatten().collect();
                if ui.layout().prefer_right_to_left() {
                    parts.reverse();
                }
                parts.into_iter().for_each(|part| number(ui, name, part, 0, i16::MAX.into()));
            }
            _ => {}
        }
    }

    /// A chip that waits for clicks on the board. Returns the hex of one.
    pub(super) fn point(
        &mut self,
        ui: &mut Ui,
        text: &str,
        name: &str,
        once: bool,
    ) -> Option<Value> {
        let (pointer, id) = (self.pointer.as_mut()?, ui.id().with(name));
        if std::mem::take(&mut pointer.is_eager) {
            pointer.wanted_by = Some(id);
        }
        let waiting = pointer.wanted_by == Some(id);
        let chip = chip(ui, text, waiting, EMBER, &Ok(()));
        if called(chip, name).on_hover_text("Press this, then click the board.").clicked() {
            pointer.wanted_by = (!waiting).then_some(id);
        }
        pointer.is_shown |= pointer.wanted_by == Some(id);
        let hex = pointer.clicked.take_if(|_| waiting)?;
        pointer.wanted_by.take_if(|_| once);
        Some(json!(hex))
    }

    /// A new value that the checks are likely to pass.
    pub(super) fn fresh(&mut self, shape: &Shape) -> Value {
        match shape {
            Shape::Wrapped(inner) => self.fresh(inner),
            Shape::Words => json!(self.options().first().map_or("Unnamed", |it| it.as_str())),
            Shape::Whole(..) => json!(wording::usual_number(&self.path)),
            _ if is_colour(shape) => json!([255, 138, 61]),
            Shape::Tuple(parts) => parts.iter().map(|part| self.fresh(part)).collect(),
            Shape::Record { fields, .. } => {
                let needed = |it: &&crate::content::Field| {
                    it.required || (it.shape == Shape::Words && it.default == Some(json!("")))
                };
                let fields = fields.iter().filter(needed);
                fields.map(|it| (it.name, self.within(it.name, |me| me.fresh(&it.shape)))).collect()
            }
            Shape::Choice(variants) => match variants.first() {
                Some((name, held)) => held.variant(name, self.fresh(held)),
                None => Value::Null,
            },
            _ => shape.blank(),
        }
    }
}

fn number(ui: &mut Ui, name: &str, value: &mut Value, least: i64, most: i64) {
    let mut number = value.as_i64().unwrap_or(0);
    let field = DragValue::new(&mut number)
        .speed(0.1)
        .range(least.max(-LARGEST)..=most.min(LARGEST))
        .clamp_existing_to_range(false);
    if called(ui.add_sized([52.0, 26.0], field), name).changed() {
        *value = number.into();
    }
}

/// Half-typed text that is not yet `valid` stays in the field, in red, and out of the value.
fn typed(ui: &mut Ui, name: &str, value: &mut Value, width: f32, valid: impl Fn(&str) -> bool) {
    let id = ui.id().with((name, "typed"));
    let pending = ui.data_mut(|data| data.remove_temp::<String>(id));
    let mut text = pending.unwrap_or_else(|| value.as_str().unwrap_or_default().into());
    let ink = if valid(&text) { INK } else { RED };
    let field = TextEdit::singleline(&mut text).id(id).char_limit(MAX_TEXT).text_color(ink);
    let response = called(ui.add_sized([width, 26.0], field.margin(vec2(8.0, 4.0))), name);
    if response.changed() && valid(&text) {
        *value = text.as_str().into();
    }
    if response.has_focus() {
        ui.data_mut(|data| data.insert_temp(id, text));
    }
}

pub fn choose(ui: &mut Ui, name: &str, it: &mut Value, options: Vec<(Value, String)>, width: f32) {
    let unknown = it.as_str().unwrap_or_default().to_owned();
    drop_down(ui, name, it, &options, (&unknown, width));
}

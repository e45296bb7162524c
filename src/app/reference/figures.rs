//! Makes every figure in a panel open its working and its rule.
//!
//! It reads the text that the panel has painted, so no panel has to declare its figures, and none can
//! forget to.

use super::{Query, open};
use crate::{
    app::theme::*,
    engine::prelude::*,
    reference::{Scope, working},
};
use egui::{CursorIcon, Rect, Sense, Shape, Ui, epaint::ClippedShape, text::CCursor};

/// A piece of text with a number in it, and the words around it.
#[derive(Clone, Debug)]
pub struct Reading {
    pub rect: Rect,
    /// What it may be called, the nearest first. Then come the headings over it, and its kind.
    pub labels: Vec<String>,
    /// It and its name, and any line of detail that goes with it.
    lines: Vec<String>,
}

struct Piece {
    rect: Rect,
    text: String,
    size: f32,
    is_heading: bool,
}

impl Piece {
    fn has_words(&self) -> bool {
        self.text.contains(char::is_alphabetic)
    }
}

/// A line that lists several things with dots between them is a piece for each.
fn pieces(shape: &Shape, found: &mut Vec<Piece>) {
    let Shape::Text(painted) = shape else { return };
    let (galley, mut start) = (&painted.galley, 0);
    let Some(format) = galley.job.sections.first().map(|it| &it.format) else { return };
    let size = format.font_id.size;
    let is_heading = size > 18.0 || format.extra_letter_spacing > 0.0;
    for text in galley.text().split(" · ") {
        let end = start + text.chars().count();
        let [from, to] = [start, end].map(|place| galley.pos_from_cursor(CCursor::new(place)));
        let mut rect = from.union(to);
        if from.top() < to.top() {
            rect = Rect::from_x_y_ranges(galley.rect.x_range(), rect.y_range());
        }
        found.push(Piece {
            rect: rect.translate(painted.pos.to_vec2()),
            text: text.into(),
            size,
            is_heading,
        });
        start = end + 3;
    }
}

/// What a figure is by its form, for things that people may call anything.
fn kind_of(text: &str) -> Option<&'static str> {
    let is_dice = text.as_bytes().windows(2).any(|it| it[0] == b'd' && it[1].is_ascii_digit());
    if is_dice { Some("damage") } else { text.contains(['/', '×', '→']).then_some("store") }
}

/// The figures among these shapes that lie in `panel`.
pub fn readings<'a>(shapes: impl Iterator<Item = &'a ClippedShape>, panel: Rect) -> Vec<Reading> {
    let mut all = Vec::new();
    shapes.for_each(|it| pieces(&it.shape, &mut all));
    all.retain(|it| panel.contains(it.rect.center()));
    let read = |own: &Piece| {
        let middle = own.rect.center();
        let others = || all.iter().filter(|it| it.rect != own.rect && it.has_words());
        let gap = |upper: &Piece, lower: &Piece| lower.rect.top() - upper.rect.bottom();
        let is_stacked = |upper: &Piece, lower: &Piece| {
            (-3.0..3.0).contains(&gap(upper, lower))
                && upper.rect.x_range().intersects(lower.rect.x_range())
        };
        let beside = others()
            .filter(|it| it.rect.y_range().contains(middle.y) && it.rect.right() < middle.x);
        let beside = beside.max_by_key(|it| it.rect.right() as i32);
        let above = others().find(|it| is_stacked(it, own));
        let below = others().find(|it| is_stacked(own, it) && it.size < own.size);
        let mut headings: Vec<_> =
            others().filter(|it| it.is_heading && it.rect.top() < middle.y).collect();
        headings.sort_by_key(|it| -it.rect.top() as i32);

        let name = beside.or(above).filter(|_| !own.has_words());
        let near = [name, Some(own), above, beside, below].into_iter().flatten();
        let first = name.map_or(own.text.clone(), |name| format!("{}: {}", name.text, own.text));
        let statement =
            above.filter(|it| name.is_none() && it.size > own.size).map(|it| it.text.clone());
        Reading {
            rect: own.rect,
            labels: near
                .chain(headings)
                .filter(|it| it.has_words())
                .map(|it| it.text.clone())
                .chain(kind_of(&own.text).or_else(|| kind_of(&beside?.text)).map(String::from))
                .collect(),
            lines: [statement, Some(first), below.map(|it| it.text.clone())]
                .into_iter()
                .flatten()
                .collect(),
        }
    };
    all.iter().filter(|it| it.text.contains(|it: char| it.is_ascii_digit())).map(read).collect()
}

/// Says that `rect` shows this roll, so that a click there opens the whole of it.
pub fn note_roll(ui: &Ui, rect: Rect, tally: &Tally) {
    if ui.rect_contains_pointer(rect) {
        ui.data_mut(|data| data.insert_temp(egui::Id::NULL, Some((rect, tally.clone()))));
    }
}

/// Says how the figures in `rect` come about.
pub fn note_working(ui: &Ui, rect: Rect, lines: impl FnOnce() -> Vec<String>) {
    if ui.rect_contains_pointer(rect) {
        let lines = Working(lines());
        ui.data_mut(|data| data.insert_temp(egui::Id::NULL, lines));
    }
}

#[derive(Clone, Default)]
struct Working(Vec<String>);

/// Draws a part of a panel that is about `figure`.
pub fn explained<R>(
    ui: &mut Ui,
    world: &World,
    figure: Option<Id>,
    contents: impl FnOnce(&mut Ui) -> R,
) -> R {
    // It lies beneath the panel's own controls, which keep their clicks.
    let panel = ui
        .available_rect_before_wrap()
        .with_min_y(f32::MIN)
        .with_max_y(f32::MAX)
        .intersect(ui.clip_rect());
    let ground = ui.interact(panel, ui.id().with("figures"), Sense::CLICK);
    let shown = contents(ui);
    let roll =
        ui.data_mut(|data| data.remove_temp::<Option<(Rect, Tally)>>(egui::Id::NULL)).flatten();
    let Working(noted) = ui.data_mut(|data| data.remove_temp(egui::Id::NULL)).unwrap_or_default();
    let Some(pointer) = ground.hover_pos().filter(|_| !is_on_disabled_control(ui)) else {
        return shown;
    };

    let (rect, query) = if let Some((rect, tally)) = roll {
        let event = Event { text: String::new(), cue: Cue::Rolled(tally), audience: Audience::All };
        (rect.with_min_y(rect.bottom()), Query::of_event(world, vec![event]))
    } else {
        let all =
            ui.ctx().graphics(|it| Some(readings(it.get(ui.layer_id())?.all_entries(), panel)));
        let under = all.into_iter().flatten().filter(|it| it.rect.expand(3.0).contains(pointer));
        let Some(Reading { rect, labels, mut lines }) =
            under.min_by_key(|it| it.rect.area() as i32)
        else {
            return shown;
        };
        lines.extend(noted);
        lines.extend(
            figure.zip(labels.first()).and_then(|(figure, label)| working(world, figure, label)),
        );
        (rect, Query { scope: Scope::of(world, figure), labels, working: lines, events: vec![] })
    };
    ui.painter().hline(rect.x_range(), rect.bottom(), (1.0, EMBER));
    ui.ctx().set_cursor_icon(CursorIcon::Help);
    if ground.clicked() {
        open(ui, query);
    }
    shown
}

/// A disabled button lets the pointer through, and has its own reason to give.
fn is_on_disabled_control(ui: &Ui) -> bool {
    let under = ui.ctx().interaction_snapshot(|it| it.contains_pointer.clone());
    under.iter().any(|&id| ui.ctx().read_response(id).is_some_and(|it| !it.enabled()))
}

impl Query {
    /// For the last of these lines of the log.
    pub fn of_event(world: &World, events: Vec<Event>) -> Self {
        let figure = events.iter().rev().find_map(|it| it.cue.figure());
        let labels = events.last().map_or(vec![], crate::reference::labels_of);
        Self { scope: Scope::of(world, figure), labels, working: vec![], events }
    }
}

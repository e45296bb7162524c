//! Lettering on the board. It is egui's work, so that it stays sharp at any zoom.

use super::{Picture, Token, room::Room};
use crate::app::{camera::RADIUS, theme};
use egui::{Align2, Color32, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, vec2};
use std::collections::BTreeMap;

#[derive(Clone, Debug, PartialEq)]
pub struct Label {
    pub at: Pos2,
    pub text: String,
    pub colour: Color32,
    pub kind: LabelKind,
    /// It speaks of the figure on its hex, and not of the ground.
    pub is_personal: bool,
}

/// The first have the first claim on space.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum LabelKind {
    /// A glyph that stands on the hex, unless a figure does.
    Emblem,
    /// A pill that is always shown, above its hex if there is room.
    Above,
    /// A pill for what is also told elsewhere, left out where there is no room.
    Below,
    /// The name of a place, left out likewise.
    Place,
    /// Large, and rising from its figure.
    Float,
    /// A word across the board, wherever the label is.
    Shout,
}

impl Picture {
    /// To be clipped to the picture's frame.
    pub fn lettering(&self, painter: &Painter) -> Vec<Shape> {
        let (mut room, mut shapes) = (Room::of(self), Vec::new());
        let (reach, mut floats) = (RADIUS * self.camera.zoom, Vec::<Rect>::new());
        let mut labels: Vec<&Label> = self.labels.iter().collect();
        labels.sort_by_key(|label| label.kind);
        shapes.extend(self.initials(painter));
        for &Label { at: spot, ref text, colour, kind, is_personal } in labels {
            let at = self.camera.on_screen(spot);
            if kind != LabelKind::Shout && !self.frame.expand(reach).contains(at) {
                continue;
            }
            let font = match kind {
                LabelKind::Emblem => theme::plain((reach / 2.0).round().max(2.0) * 2.0),
                LabelKind::Above => theme::bold(12.0),
                LabelKind::Below => theme::bold(11.5),
                LabelKind::Place => theme::serif(16.0),
                LabelKind::Float => theme::bold(22.0),
                LabelKind::Shout => theme::serif(48.0),
            };
            let lay_out = |text| painter.layout_no_wrap(text, font.clone(), Color32::PLACEHOLDER);
            let mut galley = lay_out(text.clone());
            let rect = match kind {
                LabelKind::Emblem => room.on_hex(at, galley.size()),
                LabelKind::Above | LabelKind::Below => {
                    let (margin, urgent) = (vec2(16.0, 6.0), kind == LabelKind::Above);
                    if let Some(owner) = self.owner(spot, text).filter(|_| is_personal)
                        && room.would_mislead(at, galley.size() + margin, urgent)
                    {
                        galley = lay_out(format!("{owner}: {text}"));
                    }
                    let rect = room.beside(at, galley.size() + margin, urgent);
                    shapes.extend(rect.into_iter().flat_map(|rect| pill(rect, at, reach, colour)));
                    rect
                }
                LabelKind::Place => {
                    let rect = room.around(at, galley.size() + vec2(12.0, 1.0));
                    let shade = Color32::from_black_alpha(215);
                    shapes.extend(rect.map(|rect| Shape::rect_filled(rect, 6.0, shade)));
                    rect
                }
                LabelKind::Float => {
                    let mut rect = Rect::from_center_size(at, galley.size() + vec2(12.0, 0.0));
                    // The older has risen further, so a newer one waits beneath it.
                    while let Some(older) = floats.iter().find(|it| it.intersects(rect)) {
                        rect = rect.translate(vec2(0.0, older.bottom() + 1.0 - rect.top()));
                    }
                    floats.push(rect);
                    shapes.push(Shape::rect_filled(rect, 9.0, backing(colour)));
                    Some(rect)
                }
                LabelKind::Shout => {
                    // Low, where a lesson's card never is.
                    let top = self.frame.bottom() - 104.0;
                    let band = Rect::from_x_y_ranges(self.frame.x_range(), top..=top + 70.0);
                    let edge = |y| Shape::hline(band.x_range(), y, Stroke::new(1.5, colour));
                    shapes.push(Shape::rect_filled(band, 0.0, backing(colour)));
                    shapes.extend([band.top(), band.bottom()].map(edge));
                    Some(band)
                }
            };
            if let Some(rect) = rect {
                let corner = Align2::CENTER_CENTER.align_size_within_rect(galley.size(), rect).min;
                shapes.push(Shape::galley(corner, galley, colour));
            }
        }
        shapes
    }

    /// Figures that look alike each wear the number or the first letters of their name.
    fn initials(&self, painter: &Painter) -> Vec<Shape> {
        let (mut alike, mut shapes) = (BTreeMap::<_, Vec<&Token>>::new(), Vec::new());
        let reach = RADIUS * self.camera.zoom;
        for token in self.tokens.iter().filter(|it| !it.face.faded && reach > 14.0) {
            alike.entry((token.face.side, token.face.glyph)).or_default().push(token);
        }
        for token in alike.values().filter(|it| it.len() > 1).flatten() {
            let at = self.camera.on_screen(token.at + token.shift) + vec2(0.42, -0.5) * reach;
            if self.frame.shrink(10.0).contains(at) {
                shapes.extend(badge(painter, at, &token.name));
            }
        }
        shapes
    }

    /// The name of the figure that a label here speaks of, unless it says so itself.
    fn owner(&self, spot: Pos2, text: &str) -> Option<&str> {
        let standing = self.tokens.iter().filter(|it| it.at == spot).min_by_key(|it| it.face.faded);
        standing.map(|it| &*it.name).filter(|name| !text.contains(name))
    }
}

/// What tells a figure from others that look like it.
pub fn badge(painter: &Painter, at: Pos2, name: &str) -> [Shape; 2] {
    let galley = painter.layout_no_wrap(initial(name), theme::bold(9.5), theme::NIGHT);
    let rect = Rect::from_center_size(at, galley.size());
    [
        Shape::rect_filled(rect.expand2(vec2(2.5, 0.0)), 5.0, theme::INK),
        Shape::galley(rect.min, galley, theme::NIGHT),
    ]
}

/// Of the last word, since the first may be a title.
fn initial(name: &str) -> String {
    let word = name.split_whitespace().next_back().unwrap_or_default();
    let letters = if word.parse::<u16>().is_ok() { 3 } else { 2 };
    crate::app::widgets::capitalised(word.chars().take(letters).collect::<String>())
}

/// It fades as the lettering does.
fn backing(ink: Color32) -> Color32 {
    theme::NIGHT.gamma_multiply(f32::from(ink.a()) / 280.0)
}

/// One that had to move over would seem to belong to a neighbour, so a line ties it to its hex.
fn pill(rect: Rect, at: Pos2, reach: f32, colour: Color32) -> Vec<Shape> {
    let (edge, stroke) = (rect.clamp(at), Stroke::new(1.2, colour));
    let has_moved = (rect.center().x - at.x).abs() > 1.0 || edge.distance(at) > reach + 4.0;
    let start = at + (edge - at).normalized() * reach * 0.65;
    let tie = has_moved.then(|| Shape::line_segment([start, edge], stroke));
    let body = egui::epaint::RectShape::new(rect, 12.0, theme::NIGHT, stroke, StrokeKind::Inside);
    tie.into_iter().chain([body.into()]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn figures_that_look_alike_are_told_apart_by_their_last_word() {
        assert_eq!(["Edda", "Old hob", "Skeleton 112"].map(initial), ["Ed", "Ho", "112"]);
    }
}

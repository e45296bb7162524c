//! Lettering on the board.

use super::{Picture, Token};
use crate::app::{camera::RADIUS, theme};
use egui::{Color32, Painter, Pos2, Rect, Stroke, StrokeKind, Vec2, vec2};

#[derive(Clone, Debug, PartialEq)]
pub struct Label {
    pub at: Pos2,
    pub text: String,
    pub colour: Color32,
    pub kind: LabelKind,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LabelKind {
    /// A pill above or below a hex.
    Above,
    Below,
    /// Bare lettering on the ground, left out where there is no room.
    Place,
    /// Large, and moving.
    Float,
    /// A glyph that stands on the hex, unless a figure does.
    Emblem,
    /// A word across the top of the board, wherever the label is.
    Shout,
}

impl Picture {
    fn paint_shout(&self, painter: &Painter, text: &str, colour: Color32) {
        let band =
            Rect::from_min_size(self.frame.min + vec2(0.0, 18.0), vec2(self.frame.width(), 70.0));
        painter.rect_filled(band, 0.0, theme::NIGHT.gamma_multiply(f32::from(colour.a()) / 280.0));
        for y in [band.top(), band.bottom()] {
            painter.hline(band.x_range(), y, Stroke::new(1.5, colour));
        }
        painter.text(band.center(), egui::Align2::CENTER_CENTER, text, theme::serif(48.0), colour);
    }

    /// Lettering is egui's work, so that it stays sharp at any zoom.
    pub fn paint_labels(&self, painter: &Painter) {
        let painter = painter.with_clip_rect(self.frame);
        let reach = RADIUS * self.camera.zoom;
        let token = |token: &Token| {
            Rect::from_center_size(self.camera.on_screen(token.at), Vec2::splat(1.3 * reach))
        };
        let mut taken: Vec<Rect> = self.tokens.iter().map(token).collect();
        let mut labels: Vec<&Label> = self.labels.iter().collect();
        labels.sort_by_key(|label| (label.kind != LabelKind::Emblem, label.kind as u8));
        for Label { at, text, colour, kind } in labels {
            let at = self.camera.on_screen(*at);
            if *kind != LabelKind::Shout && !self.frame.expand(reach).contains(at) {
                continue;
            }
            let (font, lift, steps): (_, _, &[f32]) = match kind {
                LabelKind::Above => {
                    (theme::bold(12.0), -reach * 0.8 - 12.0, &[0.0, -24.0, -48.0, -72.0])
                }
                LabelKind::Below => {
                    (theme::bold(11.5), reach + 11.0, &[0.0, -2.0 * reach - 22.0, 24.0, 48.0, 72.0])
                }
                LabelKind::Place => (theme::serif(16.0), 0.0, &[0.0, -32.0, 32.0, -64.0, 64.0]),
                LabelKind::Float => (theme::bold(22.0), -reach, &[0.0]),
                LabelKind::Shout => {
                    self.paint_shout(&painter, text, *colour);
                    continue;
                }
                LabelKind::Emblem => {
                    if !self.tokens.iter().any(|it| token(it).contains(at)) {
                        let size = (reach / 2.0).round().max(2.0) * 2.0;
                        painter.text(
                            at,
                            egui::Align2::CENTER_CENTER,
                            text,
                            theme::plain(size),
                            *colour,
                        );
                        taken.push(Rect::from_center_size(at, Vec2::splat(size)));
                    }
                    continue;
                }
            };
            let galley = painter.layout_no_wrap(text.clone(), font, Color32::PLACEHOLDER);
            let size = galley.size() + vec2(18.0, 7.0);
            let place = |step: &f32| {
                let room = self.frame.shrink2((size / 2.0).min(self.frame.size() / 2.0));
                Rect::from_center_size(room.clamp(at + vec2(0.0, lift + step)), size)
            };
            // In a crowd a pill may also stand to one side, and a line then ties it to its hex.
            let is_pill = matches!(kind, LabelKind::Above | LabelKind::Below);
            let aside =
                [0.0, -lift, -2.0 * lift].into_iter().filter(|_| is_pill).flat_map(|step| {
                    [1.0, -1.0].map(|side| {
                        place(&step).translate(vec2(side * (size.x / 2.0 + 0.7 * reach), 0.0))
                    })
                });
            let (usual, others) = steps.split_at(1);
            let free = (usual.iter().map(place).chain(aside).chain(others.iter().map(place)))
                .filter(|rect| self.frame.expand(1.0).contains_rect(*rect))
                .find(|rect| !taken.iter().any(|it| it.intersects(rect.shrink(1.0))));
            // What is below a hex is also told elsewhere, and must not hide odds or a figure.
            let urgent = matches!(kind, LabelKind::Above | LabelKind::Float);
            let Some(rect) = free.or(urgent.then(|| place(&0.0))) else {
                continue;
            };
            let corner = rect.center() - galley.size() / 2.0;
            if is_pill {
                // A pill that had to move over would seem to belong to a neighbour.
                let edge = rect.clamp(at);
                if rect != place(&0.0) && edge.distance(at) > 0.8 * reach {
                    let start = at + (edge - at).normalized() * reach * 0.7;
                    painter.line_segment([start, edge], Stroke::new(1.2, *colour));
                }
                painter.rect(
                    rect,
                    12.0,
                    theme::NIGHT,
                    Stroke::new(1.2, *colour),
                    StrokeKind::Inside,
                );
            } else if *kind == LabelKind::Place {
                painter.rect_filled(
                    rect.shrink2(vec2(3.0, 3.0)),
                    6.0,
                    Color32::from_black_alpha(110),
                );
            } else {
                painter.galley(
                    corner + vec2(1.0, 1.0),
                    galley.clone(),
                    Color32::from_black_alpha(colour.a()),
                );
            }
            painter.galley(corner, galley, *colour);
            taken.push(rect);
        }
    }
}

//! The brief effect of each element: how it looks in flight, and where it lands.

use crate::app::camera::RADIUS;
use egui::{Color32, Pos2, Shape, Stroke, Vec2, vec2};
use std::f32::consts::{PI, TAU};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motif {
    Flames,
    Ripples,
    Crystals,
    Forks,
    Swirls,
    Shards,
    Rays,
    Wisps,
    Bubbles,
    Plates,
    Sparks,
}

/// One motif at one place, `part` of the way through its life.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Flourish {
    pub motif: Motif,
    pub at: Pos2,
    /// 1 fills a hex.
    pub size: f32,
    pub part: f32,
    pub colour: Color32,
}

impl Motif {
    /// By the icon of a spell's look, so that a scenario's own elements have one too.
    pub fn of(icon: &str) -> Self {
        match icon {
            "fire" => Self::Flames,
            "drop" | "waves" => Self::Ripples,
            "snowflake" => Self::Crystals,
            "lightning" => Self::Forks,
            "wind" | "spiral" | "feather" | "bird" => Self::Swirls,
            "mountains" | "hammer" | "axe" | "sword" | "knife" | "fist" => Self::Shards,
            "sun" | "star" | "prayer" | "eye" | "crown" => Self::Rays,
            "moon" | "ghost" | "skull" => Self::Wisps,
            "bug" | "flask" | "leaf" | "tree" => Self::Bubbles,
            "shield" => Self::Plates,
            _ => Self::Sparks,
        }
    }
}

impl Flourish {
    /// From 0 to 1, always the same for one piece at one place.
    fn scatter(self, piece: u8, salt: f32) -> f32 {
        let seed = self.at.x * 0.137 + self.at.y * 0.291 + f32::from(piece) * 7.31 + salt;
        (seed.sin() * 437.585).rem_euclid(1.0)
    }

    pub fn shapes(self) -> Vec<Shape> {
        let pieces = match self.motif {
            Motif::Ripples | Motif::Forks | Motif::Swirls => 3,
            Motif::Plates => 2,
            Motif::Crystals | Motif::Wisps | Motif::Bubbles => 6,
            Motif::Flames | Motif::Shards => 7,
            Motif::Rays | Motif::Sparks => 10,
        };
        let fading = self.colour.gamma_multiply((1.0 - self.part.powi(3)).clamp(0.0, 1.0));
        (0..pieces)
            .flat_map(|piece| self.piece(piece, f32::from(piece) / f32::from(pieces), fading))
            .collect()
    }

    /// `turn` is the piece's share of the way round.
    fn piece(self, piece: u8, turn: f32, colour: Color32) -> Vec<Shape> {
        let Self { at, part, .. } = self;
        let (reach, luck, other) =
            (RADIUS * self.size, self.scatter(piece, 0.0), self.scatter(piece, 3.0));
        let (out, swell) = (1.0 - (1.0 - part).powi(2), (part * PI).sin().max(0.0));
        let (way, bright) = (
            Vec2::angled(TAU * turn + luck),
            colour.lerp_to_gamma(Color32::WHITE.gamma_multiply(swell), 0.55),
        );
        let stroke = |width: f32| Stroke::new(width * self.size.sqrt(), colour);
        let filled =
            |points: Vec<Pos2>, colour| Shape::convex_polygon(points, colour, Stroke::NONE);
        match self.motif {
            Motif::Flames => {
                let foot = at + vec2(turn * 1.5 - 0.65, 0.55 - 0.5 * other - 0.6 * part) * reach;
                let tongue = |size: f32| {
                    let size = size * swell * reach * (0.6 + 0.5 * luck);
                    let lean = 0.2 * (part * 9.0 + luck * 6.0).sin();
                    [(lean, -1.0), (0.3, -0.2), (0.17, 0.05), (-0.17, 0.05), (-0.3, -0.2)]
                        .map(|(x, y)| foot + vec2(x, y) * size)
                        .into()
                };
                vec![filled(tongue(1.0), colour), filled(tongue(0.5), bright)]
            }
            Motif::Ripples => {
                let drop = at + way * out * reach * 0.8 - vec2(0.0, swell * reach * 0.7);
                let ring = vec2(1.0, 0.6) * reach * out * (1.0 - 0.8 * turn);
                vec![
                    Shape::ellipse_stroke(at, ring, stroke(2.2)),
                    Shape::circle_filled(drop, 0.11 * reach, bright),
                ]
            }
            Motif::Crystals => {
                let way = Vec2::angled(TAU * turn + 0.5) * reach * out * (0.7 + 0.3 * luck);
                let waist = way.rot90() * 0.14;
                vec![filled(
                    vec![at, at + way * 0.6 + waist, at + way, at + way * 0.6 - waist],
                    if piece.is_multiple_of(2) { colour } else { bright },
                )]
            }
            Motif::Forks => {
                let flicker = (part * 7.0).floor();
                let joint = |n: u8| {
                    let aside = if n == 0 {
                        0.0
                    } else {
                        self.scatter(piece, flicker + f32::from(n)) - 0.5
                    };
                    at + (way * f32::from(n) / 4.0 + way.rot90() * aside * 0.6) * reach
                };
                let points: Vec<Pos2> = (0..5).map(joint).collect();
                vec![
                    Shape::line(points.clone(), stroke(3.4)),
                    Shape::line(points, Stroke::new(1.2, bright)),
                ]
            }
            Motif::Swirls => {
                let along = |n: u8| {
                    let t = f32::from(n) / 9.0;
                    at + Vec2::angled(TAU * turn + part * 7.0 + t * 2.4)
                        * reach
                        * (0.2 + 0.75 * t)
                        * out
                };
                vec![Shape::line((0..10).map(along).collect(), stroke(2.4))]
            }
            Motif::Shards => {
                let middle =
                    at + way * out * reach * (0.4 + 0.6 * other) - vec2(0.0, swell * reach * 0.5);
                let corner = |n: f32| {
                    middle
                        + Vec2::angled(part * 5.0 + luck * 6.0 + n) * reach * (0.14 + 0.14 * luck)
                };
                vec![filled(
                    [0.0, 1.9, 3.3, 4.6].map(corner).into(),
                    if piece.is_multiple_of(3) { bright } else { colour },
                )]
            }
            Motif::Rays => {
                let way = Vec2::angled(TAU * turn + part * 0.6)
                    * reach
                    * if piece.is_multiple_of(2) { 1.15 } else { 0.75 };
                let (root, width) = (at + way * out * 0.35, way.rot90() * 0.06);
                vec![filled(vec![root + width, at + way * out, root - width], bright)]
            }
            Motif::Wisps => {
                let middle = at
                    + way * reach * 0.55 * out
                    + vec2((part * 5.0 + luck * 6.0).sin() * 0.15, -0.45 * part) * reach;
                vec![Shape::circle_filled(
                    middle,
                    reach * (0.2 + 0.3 * other) * out,
                    colour.gamma_multiply(0.3),
                )]
            }
            Motif::Bubbles => {
                let (middle, radius) = (
                    at + way * reach * 0.6 * other - vec2(0.0, part * reach * 0.4),
                    reach * 0.28 * swell * (0.5 + luck),
                );
                vec![
                    Shape::circle_filled(middle, radius, colour.gamma_multiply(0.35)),
                    Shape::circle_stroke(middle, radius, stroke(1.6)),
                ]
            }
            Motif::Plates => {
                let corner = |n: u8| {
                    at + Vec2::angled(TAU * f32::from(n) / 6.0 + turn + part * 0.5)
                        * reach
                        * (1.5 - 0.6 * out - 0.3 * turn)
                };
                vec![Shape::closed_line((0..6).map(corner).collect(), stroke(2.6))]
            }
            Motif::Sparks => {
                let tip = at + way * out * reach * (0.5 + 0.6 * other);
                vec![
                    Shape::line_segment([at.lerp(tip, 0.7), tip], stroke(2.0)),
                    Shape::circle_filled(tip, 0.07 * reach, bright),
                ]
            }
        }
    }
}

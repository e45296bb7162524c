//! Areas, fences, paths and arcs as shapes.

use crate::{
    app::{
        camera::{RADIUS, centre, corners},
        picture::{Drawing, Style},
    },
    board::Hex,
};
use egui::{Color32, Pos2, Shape, Stroke, Vec2, vec2};
use std::collections::BTreeSet;

/// Lasting areas take turns at three ways of being drawn, so that those which overlap stay apart.
pub fn all(drawings: &[Drawing]) -> impl Iterator<Item = Shape> {
    let mut lasting = 0;
    drawings.iter().flat_map(move |drawing| {
        let turn = lasting;
        lasting = (lasting
            + u8::from(matches!(drawing, Drawing::Patch { style: Style::Lasting, .. })))
            % 3;
        shapes(drawing, turn)
    })
}

fn shapes(drawing: &Drawing, turn: u8) -> Vec<Shape> {
    match *drawing {
        Drawing::Patch { ref hexes, colour, style } => patch(hexes, colour, style, turn.into()),
        Drawing::Line { ends, width, colour } => vec![Shape::line_segment(ends, (width, colour))],
        Drawing::Flourish(flourish) => flourish.shapes(),
        Drawing::Fence { ref pairs, colour, width } => {
            let edges = pairs.iter().filter_map(|&(from, to)| edge(from, to));
            edges.map(|edge| joined(edge, Stroke::new(width, colour))).collect()
        }
        Drawing::Path { ref hexes, colour } => {
            let points: Vec<Pos2> = hexes.iter().map(|&hex| centre(hex)).collect();
            let mut shapes = Shape::dotted_line(&points, colour, 10.0, 2.4);
            shapes.extend(
                points.last().map(|&end| Shape::circle_stroke(end, 13.0, Stroke::new(2.5, colour))),
            );
            shapes
        }
        Drawing::Arc { from, to, colour } => {
            let (from, to) = (centre(from), centre(to));
            let lift = |t: f32| vec2(0.0, -0.55 * from.distance(to) * t * (1.0 - t));
            let along = (0..=24u8).map(|n| f32::from(n) / 24.0).map(|t| from.lerp(to, t) + lift(t));
            Shape::dotted_line(&along.collect::<Vec<_>>(), colour, 9.0, 2.0)
        }
        Drawing::Ring { at, radius, colour } => {
            vec![Shape::circle_stroke(at, radius, Stroke::new(2.5, colour))]
        }
    }
}

fn edge(from: Hex, to: Hex) -> Option<[Pos2; 2]> {
    let (side, corners) =
        (from.neighbours().iter().position(|&next| next == to)?, corners(from, RADIUS));
    Some([corners[side], corners[(side + 1) % 6]])
}

/// A segment that runs on just far enough to meet the next, at a hex's corner, without a notch.
fn joined([from, to]: [Pos2; 2], stroke: Stroke) -> Shape {
    let over = (to - from).normalized() * stroke.width * 0.289;
    Shape::line_segment([from - over, to + over], stroke)
}

fn patch(hexes: &[Hex], colour: Color32, style: Style, turn: f32) -> Vec<Shape> {
    // Bevy blends in linear light, where a little of a bright colour goes a long way.
    let (wash, width) = match style {
        Style::Outline => (0.0, 1.4),
        Style::Reach => (0.02, 2.0),
        Style::Farther => (0.012, 2.0),
        Style::Threat => (0.1, 3.4),
        Style::Lasting => (0.09, 2.0),
        Style::Glow => (0.45, 0.0),
        Style::Scorch => (0.0, 0.0),
    };
    let (inside, stroke) = (BTreeSet::from_iter(hexes), Stroke::new(width, colour));
    let (mut fills, mut edges) = (Vec::new(), Vec::new());
    for &&hex in &inside {
        let (middle, corners) = (centre(hex), corners(hex, RADIUS - 0.5));
        if wash > 0.0 {
            fills.push(Shape::convex_polygon(
                corners.into(),
                colour.gamma_multiply(wash),
                Stroke::NONE,
            ));
        }
        match style {
            Style::Threat => fills.extend(hatching(&corners, colour.gamma_multiply(0.45))),
            Style::Lasting => fills.extend(corners.map(|corner| {
                Shape::circle_filled(
                    middle.lerp(corner, 0.5 + 0.22 * turn - 0.66 * (turn - 1.0).max(0.0)),
                    1.3,
                    colour.gamma_multiply(0.5),
                )
            })),
            Style::Scorch => {
                fills.push(Shape::ellipse_filled(
                    middle,
                    vec2(17.0, 12.0),
                    Color32::from_black_alpha(150),
                ));
                fills.extend([0.4, 2.3, 4.4].map(|turn| {
                    let ray = Vec2::angled(turn + hex.q as f32) * vec2(13.0, 9.0);
                    Shape::line_segment(
                        [middle, middle + ray],
                        Stroke::new(1.4, colour.gamma_multiply(0.4)),
                    )
                }));
            }
            _ => {}
        }
        let outside =
            hex.neighbours().into_iter().filter(|next| width > 0.0 && !inside.contains(next));
        for edge in outside.filter_map(|next| edge(hex, next)) {
            match style {
                Style::Lasting => {
                    let inward = (middle - edge[0].lerp(edge[1], 0.5)).normalized() * 3.5 * turn;
                    edges.extend(Shape::dashed_line(
                        &edge.map(|end| end + inward),
                        stroke,
                        6.0 + 4.0 * turn,
                        4.0,
                    ))
                }
                Style::Farther => edges.extend(Shape::dashed_line(&edge, stroke, 6.0, 4.0)),
                _ => edges.push(joined(edge, stroke)),
            }
        }
    }
    fills.append(&mut edges);
    fills
}

/// Chords parallel to one pair of edges. They meet those of the neighbouring hexes.
fn hatching(corners: &[Pos2; 6], colour: Color32) -> impl Iterator<Item = Shape> {
    let halves = [(0, 5, 3, 4), (0, 1, 3, 2)];
    halves.into_iter().flat_map(move |(a, b, c, d)| {
        [1.0 / 6.0, 0.5, 5.0 / 6.0].map(|t| {
            let ends = [corners[a].lerp(corners[b], t), corners[c].lerp(corners[d], t)];
            Shape::line_segment(ends, Stroke::new(2.2, colour))
        })
    })
}

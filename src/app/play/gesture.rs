//! How each kind of movement on the board is drawn.

use crate::{
    app::{
        camera::{RADIUS, centre},
        picture::{Drawing, Flourish, Label, LabelKind, Motif, Picture, Style},
        theme::*,
    },
    board::Hex,
    engine::Id,
};
use egui::{Color32, Pos2, Vec2, vec2};
use std::f32::consts::PI;

/// In a larger area, only some hexes get a motif.
const MOST_MOTIFS: usize = 48;

pub enum Gesture {
    Glide {
        who: Id,
        path: Vec<Hex>,
    },
    Flinch(Id),
    Sidestep(Id),
    /// A spell on its way. A lobbed one rises so many hexes.
    Flight {
        from: Hex,
        to: Pos2,
        lift: f32,
        motif: Motif,
        colour: Color32,
    },
    /// A spell that lands on these hexes, and reaches those nearest `origin` first.
    Spread {
        origin: Hex,
        hexes: Vec<Hex>,
        motif: Motif,
        colour: Color32,
    },
    Beam {
        from: Hex,
        to: Hex,
        colour: Color32,
    },
    Burst {
        at: Hex,
        colour: Color32,
    },
    Float {
        at: Hex,
        text: String,
        colour: Color32,
    },
    /// A word across the board, and a jolt.
    Shout {
        at: Option<Hex>,
        text: String,
        colour: Color32,
    },
}

impl Gesture {
    /// In place of the movement, for those who want none.
    pub fn mark(&self, picture: &mut Picture) {
        match *self {
            Self::Spread { ref hexes, colour, .. } => {
                picture.patch(hexes.clone(), colour, Style::Threat)
            }
            Self::Float { at, ref text, colour } => float(picture, at, 0.5, text, colour),
            Self::Shout { ref text, colour, .. } => shout(picture, text, colour),
            _ => {}
        }
    }

    /// `part` of the way through.
    pub fn animate(&self, part: f32, picture: &mut Picture) {
        let fading = |colour: Color32| colour.gamma_multiply(1.0 - part * part);
        let mut place = |who: Id, to: &dyn Fn(Pos2) -> Pos2| {
            for token in picture.tokens.iter_mut().filter(|it| it.id == who) {
                token.shift = to(token.at + token.shift) - token.at;
            }
        };
        match *self {
            Self::Glide { who, ref path } => {
                let along = part * path.len().saturating_sub(1) as f32;
                if let Some((from, to)) =
                    path.get(along as usize).zip(path.get(along.ceil() as usize))
                {
                    place(who, &|_| centre(*from).lerp(centre(*to), along.fract()));
                }
                // What is said of the figure waits until it is there.
                let end = path.last().map(|&hex| centre(hex)).filter(|_| part < 1.0);
                picture.labels.retain(|it| Some(it.at) != end || it.kind != LabelKind::Below);
            }
            Self::Flinch(who) => {
                place(who, &|at| at + vec2((part * 25.0).sin() * 5.0 * (1.0 - part), 0.0))
            }
            Self::Sidestep(who) => place(who, &|at| at - vec2((part * PI).sin() * 11.0, 0.0)),
            Self::Flight { from, to, lift, motif, colour } => {
                let from = centre(from);
                let along = |t: f32| {
                    from.lerp(to, t) - vec2(0.0, 4.0 * lift * from.distance(to) * t * (1.0 - t))
                };
                // The head, and a tail that is ever further through its life.
                let trail = (0..5u8).map(f32::from).filter(|n| part >= n * 0.06).map(|n| {
                    Drawing::Flourish(Flourish {
                        motif,
                        at: along(part - n * 0.06),
                        size: 0.6 - 0.07 * n,
                        part: 0.45 + 0.11 * n,
                        colour,
                    })
                });
                picture.marks.extend(trail);
            }
            Self::Spread { origin, ref hexes, motif, colour } => {
                let farthest = hexes.iter().map(|hex| hex.distance(origin)).max().unwrap_or(0);
                let delay = |hex: Hex| 0.4 * hex.distance(origin) as f32 / farthest.max(2) as f32;
                let reached = hexes.iter().copied().filter(|&hex| delay(hex) <= part);
                picture.patch(reached.clone(), fading(colour).gamma_multiply(0.5), Style::Glow);
                let size = if hexes.len() == 1 { 1.5 } else { 1.0 };
                let some = hexes.iter().copied().step_by(hexes.len().div_ceil(MOST_MOTIFS).max(1));
                picture.marks.extend(some.filter_map(|hex| {
                    let part =
                        Some((part - delay(hex)) / 0.6).filter(|it| (0.0..1.0).contains(it))?;
                    Some(Drawing::Flourish(Flourish { motif, at: centre(hex), size, part, colour }))
                }));
            }
            Self::Beam { from, to, colour } => {
                let (from, to) = (centre(from), centre(to));
                let ends = [from, from.lerp(to, (part * 3.0).min(1.0))];
                let strokes =
                    [(16.0, colour.gamma_multiply(0.3)), (7.0, colour), (2.0, Color32::WHITE)];
                picture.marks.extend(strokes.map(|(width, colour)| Drawing::Line {
                    ends,
                    width: width * (1.0 - part * part),
                    colour: fading(colour),
                }));
            }
            Self::Burst { at, colour } => {
                picture.marks.extend([1.0, 0.6].map(|reach| Drawing::Ring {
                    at: centre(at),
                    radius: RADIUS * (0.7 + 1.3 * part * reach),
                    colour: fading(colour),
                }))
            }
            Self::Float { at, ref text, colour } => float(picture, at, part, text, fading(colour)),
            Self::Shout { at, ref text, colour } => {
                let jolt = (1.0 - 4.0 * part).max(0.0);
                picture.camera.origin += Vec2::angled(part * 150.0) * 7.0 * jolt;
                let motif = if colour == RED { Motif::Forks } else { Motif::Rays };
                let flourish = |hex| Flourish {
                    motif,
                    at: centre(hex),
                    size: 2.6,
                    part: (part * 1.6).min(1.0),
                    colour,
                };
                picture.marks.extend(at.map(flourish).map(Drawing::Flourish));
                shout(picture, text, colour.gamma_multiply((5.0 * (1.0 - part)).min(1.0)));
            }
        }
    }
}

fn float(picture: &mut Picture, at: Hex, part: f32, text: &str, colour: Color32) {
    let at = centre(at) - vec2(0.0, 28.0 + 26.0 * part);
    picture.labels.push(Label {
        at,
        text: text.into(),
        colour,
        kind: LabelKind::Float,
        is_personal: false,
    });
}

fn shout(picture: &mut Picture, text: &str, colour: Color32) {
    picture.labels.retain(|it| it.kind != LabelKind::Shout);
    picture.labels.push(Label {
        at: Pos2::ZERO,
        text: text.into(),
        colour,
        kind: LabelKind::Shout,
        is_personal: false,
    });
}

//! Brief movements on the board that follow the events of the log.

use super::{form::Form, suspense::Suspense};
use crate::{
    app::{
        camera::{RADIUS, centre},
        picture::{Drawing, Flourish, Label, LabelKind, Motif, Picture, Style, middle},
        theme::*,
    },
    board::Hex,
    engine::prelude::*,
};
use egui::{Color32, Pos2, Vec2, vec2};

/// In a larger area, only some hexes get a motif.
const MOST_MOTIFS: usize = 48;

#[derive(Default)]
pub struct Motion {
    moves: Vec<Move>,
    /// Until then, the game waits so that people can follow it.
    held_until: f64,
    suspense: Suspense,
}

struct Move {
    kind: Kind,
    start: f64,
    seconds: f64,
}

enum Kind {
    Glide {
        who: Id,
        path: Vec<Hex>,
    },
    Flinch(Id),
    /// A spell on its way. A lobbed one rises so many hexes.
    Flight {
        from: Hex,
        to: Hex,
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

impl Motion {
    pub fn is_moving(&mut self, now: f64) -> bool {
        self.moves.retain(|it| now < it.start + it.seconds);
        !self.moves.is_empty() || self.holds(now)
    }

    pub fn holds(&self, now: f64) -> bool {
        now < self.held_until
    }

    /// Lines up the movements for these events, one after another.
    pub fn follow<'a>(&mut self, events: impl Iterator<Item = &'a Event>, world: &World, now: f64) {
        let mut start = now;
        for event in events {
            // Each lasts `seconds`, and the next begins after `beat`.
            let mut add = |kind: Option<Kind>, seconds: f64, beat: f64| {
                self.moves.extend(kind.map(|kind| Move { kind, start, seconds }));
                start += beat;
            };
            let float = |who: &Id, text: String, colour| {
                Some(Kind::Float { at: world.hex(*who)?, text, colour })
            };
            let burst = |who: &Id, colour| Some(Kind::Burst { at: world.hex(*who)?, colour });
            match &event.cue {
                Cue::Moved { who, path } => {
                    let seconds = (0.08 * path.len() as f64).min(0.9);
                    add(Some(Kind::Glide { who: *who, path: path.clone() }), seconds, seconds);
                }
                Cue::Declared { who, look } => add(burst(who, look_colour(look)), 0.5, 0.1),
                Cue::Released { who, look, hexes } => {
                    let (motif, colour) = (Motif::of(&look.icon), look_colour(look));
                    let Some(to) = middle(hexes) else { continue };
                    let from = world.hex(*who).unwrap_or(to);
                    let form = Form::of(world.map(), from, hexes);
                    let is_thrown = matches!(form, Form::Bolt | Form::Ball);
                    if form == Form::Beam {
                        let end = hexes.iter().copied().max_by_key(|hex| hex.distance(from));
                        add(end.map(|to| Kind::Beam { from, to, colour }), 0.8, 0.0);
                    } else if is_thrown {
                        let (lift, seconds) =
                            if form == Form::Ball { (0.3, 0.5) } else { (0.0, 0.3) };
                        add(Some(Kind::Flight { from, to, lift, motif, colour }), seconds, seconds);
                    }
                    let origin = if is_thrown { to } else { from };
                    add(
                        Some(Kind::Spread { origin, hexes: hexes.clone(), motif, colour }),
                        0.9,
                        0.3,
                    );
                }
                Cue::Mishap { who } => add(burst(who, RED), 0.6, 0.2),
                Cue::Upset { who, upset } => {
                    let (at, colour) =
                        (world.hex(*who), if upset.is_own_doing() { RED } else { GOLD });
                    add(burst(who, colour), 0.7, 0.0);
                    add(Some(Kind::Shout { at, text: upset.word().into(), colour }), 1.5, 1.0);
                }
                Cue::Harmed { who, amount, cause } => {
                    let colour = if *cause == Cause::Cost { BLUE } else { RED };
                    add((*cause != Cause::Cost).then_some(Kind::Flinch(*who)), 0.35, 0.0);
                    add(float(who, format!("−{amount}"), colour), 1.1, 0.3);
                }
                Cue::Spared { who } => add(float(who, "No effect".into(), INK), 1.1, 0.4),
                Cue::Left { who } => add(float(who, "Out".into(), GOLD), 1.3, 0.9),
                Cue::Rolled(_) => add(None, 0.0, 0.6),
                Cue::Note | Cue::Heading | Cue::Overruled | Cue::Rewound { .. } => {
                    add(None, 0.0, 0.12)
                }
            }
        }
        self.held_until = start.min(now + 2.5);
        let last = |is_it: fn(&Kind) -> bool| {
            let starts = self.moves.iter().filter(|it| is_it(&it.kind)).map(|it| it.start);
            starts.fold(0.0, f64::max).min(self.held_until)
        };
        self.suspense.ground_at = last(|it| matches!(it, Kind::Spread { .. }));
        self.suspense.faces_at = last(|it| matches!(it, Kind::Spread { .. } | Kind::Flinch(_)));
    }

    /// What one viewer was shown must not linger for the next.
    pub fn forget_what_was_shown(&mut self) {
        self.suspense = Suspense::default();
    }

    /// With `calm`, nothing moves: what happened is only marked where it happened.
    pub fn draw(&mut self, now: f64, calm: bool, picture: &mut Picture) {
        self.suspense.keep_back(now, picture);
        for Move { kind, start, seconds } in &self.moves {
            let part = ((now - start) / seconds).clamp(0.0, 1.0) as f32;
            match kind {
                Kind::Glide { .. } if !calm => kind.animate(part, picture),
                _ if now < *start => {}
                _ if calm => kind.mark(picture),
                _ => kind.animate(part, picture),
            }
        }
    }
}

impl Kind {
    fn mark(&self, picture: &mut Picture) {
        match *self {
            Self::Spread { ref hexes, colour, .. } => {
                picture.patch(hexes.clone(), colour, Style::Threat)
            }
            Self::Float { at, ref text, colour } => float(picture, at, 0.5, text, colour),
            Self::Shout { ref text, colour, .. } => shout(picture, text, colour),
            _ => {}
        }
    }

    fn animate(&self, part: f32, picture: &mut Picture) {
        let fading = |colour: Color32| colour.gamma_multiply(1.0 - part * part);
        let mut place = |who: Id, to: &dyn Fn(Pos2) -> Pos2| {
            picture.tokens.iter_mut().filter(|it| it.id == who).for_each(|it| it.at = to(it.at));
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
            Self::Flight { from, to, lift, motif, colour } => {
                let (from, to) = (centre(from), centre(to));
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
    picture.labels.push(Label { at, text: text.into(), colour, kind: LabelKind::Float });
}

fn shout(picture: &mut Picture, text: &str, colour: Color32) {
    picture.labels.retain(|it| it.kind != LabelKind::Shout);
    picture.labels.push(Label {
        at: Pos2::ZERO,
        text: text.into(),
        colour,
        kind: LabelKind::Shout,
    });
}

//! Brief movements on the board that follow the events of the log.

use crate::{
    app::{
        camera::{RADIUS, centre},
        picture::{Drawing, Label, LabelKind, Picture, Style, middle},
        theme::*,
    },
    board::Hex,
    engine::prelude::*,
};
use egui::{Color32, vec2};

#[derive(Default)]
pub struct Motion {
    moves: Vec<Move>,
    /// Until then, the game waits so that people can follow it.
    held_until: f64,
}

struct Move {
    kind: Kind,
    start: f64,
    seconds: f64,
}

enum Kind {
    Glide { who: Id, path: Vec<Hex> },
    Bolt { from: Hex, to: Hex, colour: Color32 },
    Flash { hexes: Vec<Hex>, colour: Color32 },
    Burst { at: Hex, colour: Color32 },
    Float { at: Hex, text: String, colour: Color32 },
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
                    let colour = look_colour(look);
                    let bolt = world.hex(*who).zip(middle(hexes)).map(|(from, to)| Kind::Bolt {
                        from,
                        to,
                        colour,
                    });
                    add(bolt, 0.3, 0.3);
                    add(Some(Kind::Flash { hexes: hexes.clone(), colour }), 0.6, 0.2);
                }
                Cue::Mishap { who } => add(burst(who, RED), 0.6, 0.2),
                Cue::Harmed { who, amount, cause } => {
                    let colour = if *cause == Cause::Cost { BLUE } else { RED };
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
        self.held_until = start.min(now + 2.0);
    }

    pub fn draw(&self, now: f64, picture: &mut Picture) {
        for Move { kind, start, seconds } in &self.moves {
            let part = ((now - start) / seconds).clamp(0.0, 1.0) as f32;
            let fading = |colour: &Color32| colour.gamma_multiply(1.0 - part * part);
            match kind {
                Kind::Glide { who, path } => {
                    let along = part * path.len().saturating_sub(1) as f32;
                    let ends = path.get(along as usize).zip(path.get(along.ceil() as usize));
                    let token = picture.tokens.iter_mut().find(|token| token.id == *who);
                    if let Some((token, (from, to))) = token.zip(ends) {
                        token.at = centre(*from).lerp(centre(*to), along.fract());
                    }
                }
                _ if now < *start => {}
                &Kind::Bolt { from, to, colour } => {
                    picture.marks.push(Drawing::Arc { from, to, colour, part })
                }
                Kind::Flash { hexes, colour } => {
                    picture.patch(hexes.clone(), fading(colour), Style::Glow)
                }
                Kind::Burst { at, colour } => {
                    picture.marks.extend([1.0, 0.6].map(|reach| Drawing::Ring {
                        at: centre(*at),
                        radius: RADIUS * (0.7 + 1.3 * part * reach),
                        colour: fading(colour),
                    }))
                }
                Kind::Float { at, text, colour } => picture.labels.push(Label {
                    at: centre(*at) - vec2(0.0, 28.0 * part),
                    text: text.clone(),
                    colour: fading(colour),
                    kind: LabelKind::Float,
                }),
            }
        }
    }
}

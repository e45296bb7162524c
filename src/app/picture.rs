//! What is on the board in one frame, as plain data. It is made from a view, so it holds no secrets.

use super::{
    camera::{Camera, RADIUS, centre},
    icons, systems, theme,
};
use crate::{
    board::{Hex, Map},
    engine::prelude::*,
};
use egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, vec2};

#[derive(Clone, Debug, PartialEq)]
pub struct Picture {
    pub map: Map,
    pub camera: Camera,
    /// The part of the screen that shows the board.
    pub frame: Rect,
    /// What is there whatever the player does: zones and lasting spells.
    pub ground: Vec<Drawing>,
    /// What the player is aiming, and what is happening just now.
    pub marks: Vec<Drawing>,
    pub tokens: Vec<Token>,
    /// The first have the first claim on space.
    pub labels: Vec<Label>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Drawing {
    Patch {
        hexes: Vec<Hex>,
        colour: Color32,
        style: Style,
    },
    /// The edges between these pairs of neighbours.
    Fence {
        pairs: Vec<(Hex, Hex)>,
        colour: Color32,
        width: f32,
    },
    Path {
        hexes: Vec<Hex>,
        colour: Color32,
    },
    /// A dotted arc, drawn as far as `part` of the way.
    Arc {
        from: Hex,
        to: Hex,
        colour: Color32,
        part: f32,
    },
    Ring {
        at: Pos2,
        radius: f32,
        colour: Color32,
    },
}

/// Patterns as well as colours tell patches apart.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Style {
    /// A thin line only.
    Outline,
    /// A wash with a line round it.
    Reach,
    /// Hatched: about to be struck.
    Threat,
    /// Dotted, with a dashed edge: a lasting effect.
    Lasting,
    /// A wash alone.
    Glow,
    Scorch,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Token {
    pub id: Id,
    pub at: Pos2,
    pub face: Face,
}

/// How a figure is drawn, on the board and in the panels.
#[derive(Clone, Debug, PartialEq)]
pub struct Face {
    pub side: Side,
    pub glyph: &'static str,
    /// From 0 to 1.
    pub vigour: Option<f32>,
    pub acting: bool,
    pub faded: bool,
}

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
}

impl Face {
    pub fn of(world: &World, figure: Id) -> Option<Self> {
        let (Figure { side, icon, .. }, clock) = (world.part(figure)?, world.resource::<Clock>());
        let active = world.is_active(figure);
        Some(Self {
            side: *side,
            glyph: icons::named(icon),
            vigour: systems::ALL
                .iter()
                .find_map(|system| system.vigour(world, figure))
                .filter(|_| active),
            acting: clock.phase == Phase::Encounter && clock.now.figure == figure,
            faded: !active || is_unseen(world, figure),
        })
    }

    pub fn ink(&self) -> Color32 {
        if self.faded { theme::FAINT } else { theme::INK }
    }

    /// All but the icon. Each side has a shape as well as a colour.
    pub fn shapes(&self, at: Pos2, radius: f32) -> Vec<Shape> {
        let colour = theme::seat_colour(Seat::Side(self.side));
        let colour = if self.faded { colour.lerp_to_gamma(theme::NIGHT, 0.6) } else { colour };
        let stroke = Stroke::new(radius * 0.16, colour);
        let polygon = |sides: u8, turn: f32, reach: f32| {
            let corner =
                |n| Vec2::angled((turn + 360.0 * f32::from(n) / f32::from(sides)).to_radians());
            let points = (0..sides).map(|n| at + corner(n) * radius * reach).collect();
            Shape::convex_polygon(points, theme::NIGHT, stroke)
        };
        let rounded = |half: f32, corner: f32| {
            let square = Rect::from_center_size(at, Vec2::splat(2.0 * half));
            egui::epaint::RectShape::new(square, corner, theme::NIGHT, stroke, StrokeKind::Middle)
                .into()
        };
        let mut shapes = vec![match self.side.0 {
            0 => {
                egui::epaint::CircleShape { center: at, radius, fill: theme::NIGHT, stroke }.into()
            }
            1 => rounded(radius * 0.92, radius * 0.35),
            2 => polygon(6, 0.0, 1.1),
            3 => polygon(4, 0.0, 1.22),
            4 => polygon(5, -90.0, 1.15),
            _ => polygon(5, 90.0, 1.15),
        }];
        if self.acting {
            shapes.insert(
                0,
                Shape::circle_stroke(at, radius * 1.34, Stroke::new(radius * 0.09, theme::INK)),
            );
        }
        if let Some(vigour) = self.vigour {
            let bar =
                Rect::from_center_size(at + vec2(0.0, radius * 1.22), vec2(1.7, 0.26) * radius);
            let colour = [theme::RED, theme::GOLD, theme::GREEN][((vigour * 3.0) as usize).min(2)];
            shapes.push(Shape::rect_filled(bar.expand(0.5), 2.0, Color32::BLACK));
            shapes.push(Shape::rect_filled(
                bar.with_max_x(bar.left() + bar.width() * vigour),
                2.0,
                colour,
            ));
        }
        shapes
    }
}

impl Picture {
    /// The board with its figures and lasting spells.
    pub fn of(world: &World, camera: Camera, frame: Rect) -> Self {
        let token = |(id, position): (Id, &Position)| {
            Some(Token { id, at: centre(position.0), face: Face::of(world, id)? })
        };
        let tokens = world.all::<Position>().filter_map(token).collect();
        let map = world.map().clone();
        let mut picture =
            Self { map, camera, frame, ground: vec![], marks: vec![], tokens, labels: vec![] };
        picture.add_scenario(world);
        systems::ALL.iter().for_each(|system| system.draw(world, &mut picture));
        for (id, part) in world.all::<PartOf>() {
            let Some(spell) = world.part::<Spell>(part.0) else { continue };
            let colour = theme::look_colour(&spell.look);
            let on_figure = world.part::<Attached>(id).and_then(|attached| world.hex(attached.0));
            if let Some(hex) = on_figure {
                picture.ground.push(Drawing::Ring {
                    at: centre(hex),
                    radius: RADIUS * 0.98,
                    colour,
                });
            }
            let Some(hex) = on_figure.or_else(|| middle(&world.hexes_of(id))) else { continue };
            let own = systems::ALL.iter().find_map(|it| it.time_left(world, part.0));
            let set = |it: &Expires| it.time_left(world.resource(), systems::round_word(world));
            // A spell with no set end is labelled by its own system.
            let Some(left) = own.or(world.part(part.0).map(set)) else { continue };
            picture.label(hex, format!("{} · {left}", spell.name), colour, LabelKind::Below);
        }
        picture
    }

    /// The places to be held, and the viewer's own figures that lie in wait.
    fn add_scenario(&mut self, world: &World) {
        for (_, &Objective { side, goal }) in world.all::<Objective>() {
            if let Goal::Hold(hex) = goal {
                let colour = theme::seat_colour(Seat::Side(side));
                self.ground.push(Drawing::Ring { at: centre(hex), radius: RADIUS * 0.8, colour });
                self.label(hex, "Hold this", colour, LabelKind::Below);
            }
        }
        for (id, Figure { name, icon, side, .. }, hex) in Lurker::waiting(world) {
            let face = Face {
                side: *side,
                glyph: icons::named(icon),
                vigour: None,
                acting: false,
                faded: true,
            };
            self.tokens.push(Token { id, at: centre(hex), face });
            self.label(hex, format!("{name}, hidden"), theme::MUTED, LabelKind::Below);
        }
    }

    pub fn patch(&mut self, hexes: impl IntoIterator<Item = Hex>, colour: Color32, style: Style) {
        self.marks.push(Drawing::Patch { hexes: hexes.into_iter().collect(), colour, style });
    }

    pub fn label(&mut self, hex: Hex, text: impl Into<String>, colour: Color32, kind: LabelKind) {
        self.labels.push(Label { at: centre(hex), text: text.into(), colour, kind });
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
        labels.sort_by_key(|label| label.kind as u8);
        for Label { at, text, colour, kind } in labels {
            let at = self.camera.on_screen(*at);
            if !self.frame.expand(reach).contains(at) {
                continue;
            }
            let (font, lift, steps): (_, _, &[f32]) = match kind {
                LabelKind::Above => (theme::bold(12.0), -reach * 0.8 - 12.0, &[0.0, -24.0, -48.0]),
                LabelKind::Below => {
                    (theme::bold(11.5), reach + 11.0, &[0.0, -2.0 * reach - 22.0, 24.0])
                }
                LabelKind::Place => (theme::serif(16.0), 0.0, &[0.0, -32.0, 32.0, -64.0, 64.0]),
                LabelKind::Float => (theme::bold(22.0), -reach, &[0.0]),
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
            let free = steps
                .iter()
                .map(place)
                .find(|rect| !taken.iter().any(|it| it.intersects(rect.shrink(1.0))));
            let Some(rect) = free.or((*kind != LabelKind::Place).then(|| place(&0.0))) else {
                continue;
            };
            let corner = rect.center() - galley.size() / 2.0;
            if matches!(kind, LabelKind::Above | LabelKind::Below) {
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

/// The hex of a set that is nearest its middle.
pub fn middle(hexes: &[Hex]) -> Option<Hex> {
    let sum = hexes.iter().fold(Vec2::ZERO, |sum, &hex| sum + centre(hex).to_vec2());
    let mean = (sum / hexes.len() as f32).to_pos2();
    hexes.iter().copied().min_by_key(|&hex| centre(hex).distance(mean) as i32)
}

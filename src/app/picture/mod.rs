//! What is on the board in one frame, as plain data. It is made from a view, so it holds no secrets.

mod face;
mod flourish;
mod label;
mod room;

pub use face::Face;
pub use flourish::{Flourish, Motif};
pub use label::{Label, LabelKind, badge};

use super::{
    camera::{Camera, RADIUS, centre},
    icons, systems, theme,
};
use crate::{
    board::{Hex, Map},
    content::battlemap::Backdrop,
    engine::prelude::*,
};
use egui::{Color32, Pos2, Rect, Vec2};

#[derive(Clone, Debug, PartialEq)]
pub struct Picture {
    pub map: Map,
    pub backdrop: Option<Backdrop>,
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
    /// A dotted arc.
    Arc {
        from: Hex,
        to: Hex,
        colour: Color32,
    },
    Line {
        ends: [Pos2; 2],
        width: f32,
        colour: Color32,
    },
    Flourish(Flourish),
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
    /// A dashed line and no more: what can be reached at a price.
    Farther,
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
    pub name: Text,
    /// Where it stands. Labels keep clear of this, so that they hold still while it moves.
    pub at: Pos2,
    /// How far from there it is drawn just now.
    pub shift: Vec2,
    pub face: Face,
}

impl Token {
    pub fn new(id: Id, name: &str, hex: Hex, face: Face) -> Self {
        Self { id, name: name.into(), at: centre(hex), shift: Vec2::ZERO, face }
    }
}

impl Picture {
    /// The board with its figures and lasting spells.
    pub fn of(world: &World, camera: Camera, frame: Rect) -> Self {
        let token = |(id, position): (Id, &Position)| {
            Some(Token::new(id, world.name(id), position.0, Face::of(world, id)?))
        };
        let tokens = world.all::<Position>().filter_map(token).collect();
        let (map, backdrop) = (world.map().clone(), world.get_resource().cloned());
        let mut picture = Self {
            map,
            backdrop,
            camera,
            frame,
            ground: vec![],
            marks: vec![],
            tokens,
            labels: vec![],
        };
        picture.add_scenario(world);
        systems::ALL.iter().for_each(|system| system.draw(world, &mut picture));
        for (id, part) in world.all::<PartOf>() {
            let Some(spell) = world.part::<Spell>(part.0) else { continue };
            // All that the referee lays has one look, and would run together on the ground.
            let is_laid = spell.caster == Id::default();
            let colour = match (world.has::<Obscures>(id), world.has::<Silences>(id)) {
                (true, _) if is_laid => theme::INK,
                (_, true) if is_laid => theme::VIOLET,
                _ => theme::look_colour(&spell.look),
            };
            let on_figure = world.part::<Attached>(id).and_then(|attached| world.hex(attached.0));
            if let Some(hex) = on_figure {
                picture.ground.push(Drawing::Ring {
                    at: centre(hex),
                    radius: RADIUS * 0.98,
                    colour,
                });
            }
            picture.add_unclaimed(world, id, colour);
            let Some(hex) = on_figure.or_else(|| middle(&world.hexes_of(id))) else { continue };
            let own = systems::ALL.iter().find_map(|it| it.time_left(world, part.0));
            let set = |it: &Expires| it.time_left(world.resource(), systems::round_word(world));
            // A spell with no set end is labelled by its own system.
            let Some(left) = own.or(world.part(part.0).map(set)) else { continue };
            let add = if on_figure.is_some() { Self::tag } else { Self::label };
            add(&mut picture, hex, format!("{} · {left}", spell.name), colour, LabelKind::Below);
        }
        picture
    }

    /// An obstacle that no system has drawn, such as one that the referee has laid.
    fn add_unclaimed(&mut self, world: &World, effect: Id, colour: Color32) {
        let is_obstacle = world.has::<Obscures>(effect)
            || world.has::<Silences>(effect)
            || world.has::<Way>(effect);
        let Some(Area(area)) = world.part(effect).filter(|_| is_obstacle) else { return };
        let is_it = |it: &Drawing| matches!(it, Drawing::Patch { hexes, colour: its, .. } if hexes[..] == area[..] && *its == colour);
        if !self.ground.iter().any(is_it) {
            self.ground.push(Drawing::Patch {
                hexes: area.to_vec(),
                colour,
                style: Style::Lasting,
            });
        }
    }

    /// The places that goals name, and the viewer's own figures that lie in wait.
    fn add_scenario(&mut self, world: &World) {
        super::objectives::draw(world, self);
        for (id, Figure { name, icon, side, .. }, hex) in Lurker::waiting(world) {
            let face = Face {
                side: *side,
                glyph: icons::named(icon),
                vigour: None,
                acting: false,
                faded: true,
            };
            self.tokens.push(Token::new(id, name, hex, face));
            self.label(hex, format!("{name}, hidden"), theme::MUTED, LabelKind::Below);
        }
    }

    pub fn patch(&mut self, hexes: impl IntoIterator<Item = Hex>, colour: Color32, style: Style) {
        self.marks.push(Drawing::Patch { hexes: hexes.into_iter().collect(), colour, style });
    }

    pub fn label(&mut self, hex: Hex, text: impl Into<String>, colour: Color32, kind: LabelKind) {
        self.labels.push(Label {
            at: centre(hex),
            text: text.into(),
            colour,
            kind,
            is_personal: false,
        });
    }

    /// A label about the figure on a hex.
    pub fn tag(&mut self, hex: Hex, text: impl Into<String>, colour: Color32, kind: LabelKind) {
        self.labels.push(Label {
            at: centre(hex),
            text: text.into(),
            colour,
            kind,
            is_personal: true,
        });
    }
}

/// The hex of a set that is nearest its middle.
pub fn middle(hexes: &[Hex]) -> Option<Hex> {
    let sum = hexes.iter().fold(Vec2::ZERO, |sum, &hex| sum + centre(hex).to_vec2());
    let mean = (sum / hexes.len() as f32).to_pos2();
    hexes.iter().copied().min_by_key(|&hex| centre(hex).distance(mean) as i32)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mist_of_no_magic_system_is_drawn_on_its_hexes() {
        let scenario = crate::content::built_in("duel").unwrap();
        let mut game = scenario.rules().finish();
        let (world, hexes) = (game.world_mut(), Vec::from_iter(Hex::at(4, 4).within(1)));
        let look = Look { icon: "wind".into(), colour: (200, 200, 200) };
        let spell = world.create(Spell { caster: Id(0), name: "Mist".into(), look });
        world.create((PartOf(spell), Area(hexes.clone().into()), Obscures("mist".into())));
        let frame = Rect::EVERYTHING;
        let picture = Picture::of(world, Camera::fitting(scenario.terrain(), frame), frame);
        let mist = Drawing::Patch { hexes, colour: theme::INK, style: Style::Lasting };
        assert!(picture.ground.contains(&mist));
    }
}

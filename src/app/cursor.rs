//! The keyboard's own pointer on a board.

use super::{
    camera::{Camera, centre},
    picture::{LabelKind, Picture, Style},
    theme::INK,
    widgets::{drop_focus, pressed},
};
use crate::{
    board::{Hex, Map},
    engine::prelude::*,
};
use egui::{Key, Modifiers, Rect, Ui, Vec2};

/// The hex that the keyboard points at, until the mouse moves.
#[derive(Clone, Copy, Default)]
pub struct Cursor(pub Option<Hex>);

/// Where the figures are, the one who acts first of all.
pub fn figures(world: &World) -> Vec<Hex> {
    let acting = world.resource::<Clock>().now.figure;
    let (before, rest): (Vec<Id>, Vec<Id>) = world.active().partition(|&id| id < acting);
    rest.into_iter().chain(before).filter_map(|id| world.hex(id)).collect()
}

/// Whether the mouse has been left alone in this frame.
pub fn is_mouse_still(ui: &Ui) -> bool {
    ui.input(|it| it.pointer.delta() == Vec2::ZERO && !it.pointer.any_down())
}

impl Cursor {
    /// Shift and the arrows move it a hex, and N takes it to the next of `figures`. A `camera` that the
    /// player has moved follows it. Returns the hex that X has picked.
    pub fn steer(
        &mut self,
        ui: &Ui,
        map: &Map,
        figures: impl FnOnce() -> Vec<Hex>,
        (camera, frame): (&mut Option<Camera>, Rect),
    ) -> Option<Hex> {
        let along =
            |less, more| pressed(ui, Modifiers::SHIFT, more) - pressed(ui, Modifiers::SHIFT, less);
        let (right, down) =
            (along(Key::ArrowLeft, Key::ArrowRight), along(Key::ArrowUp, Key::ArrowDown));
        let onward = pressed(ui, Modifiers::NONE, Key::N) as usize;
        if (right, down, onward) != (0, 0, 0) {
            let (figures, (columns, rows)) = (figures(), map.0.size());
            let first = self.0.or(figures.first().copied());
            let mut hex = first.unwrap_or(Hex::at(columns / 2, rows / 2));
            if onward > 0 {
                let place = figures.iter().position(|&it| it == hex).map_or(0, |it| it + onward);
                hex = figures.get(place % figures.len().max(1)).copied().unwrap_or(hex);
            }
            let hex = Hex::at(
                (hex.column() + right).clamp(0, columns - 1),
                (hex.row() + down).clamp(0, rows - 1),
            );
            if let Some(camera) = camera {
                let at = camera.on_screen(centre(hex));
                camera.origin += frame.shrink(60.0).clamp(at) - at;
            }
            self.0 = Some(hex);
            drop_focus(ui);
        }
        self.0.take_if(|&mut hex| !is_mouse_still(ui) || map.terrain(hex).is_none());
        self.0.filter(|_| pressed(ui, Modifiers::NONE, Key::X) > 0)
    }

    pub fn draw(self, picture: &mut Picture) {
        if let Some(hex) = self.0 {
            picture.patch([hex], INK, Style::Reach);
            picture.label(hex, "X picks", INK, LabelKind::Below);
        }
    }
}

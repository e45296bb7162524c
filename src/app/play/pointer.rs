//! Pointing at the board, with the mouse or with the keyboard's own cursor.

use super::Play;
use crate::{
    app::{
        camera::{Camera, centre},
        widgets::*,
    },
    board::Hex,
    engine::prelude::*,
};
use egui::{Key, Modifiers, Rect, Sense, Ui, Vec2};

/// The camera, and the hexes under the pointer.
pub(super) struct Pointing {
    pub camera: Camera,
    pub hover: Option<Hex>,
    pub click: Option<Hex>,
    pub drag: Option<(Hex, Hex)>,
}

impl Play {
    /// Steers the camera, and returns it with the hexes pointed at and clicked.
    pub(super) fn point(&mut self, ui: &mut Ui, frame: Rect) -> Pointing {
        let board = ui.interact(frame, egui::Id::new("board"), Sense::CLICK | Sense::DRAG);
        let moved = self.move_cursor(ui);
        let map = self.table.view.world().map();
        self.camera.take_if(|_| shortcut(ui, Key::F));
        let camera = self.camera.unwrap_or_else(|| Camera::fitting(map, frame));
        let aims = self.choices.takes_drags && board.dragged_by(egui::PointerButton::Primary);
        if !aims {
            self.camera = camera.steered(&board, keys_free(ui)).or(self.camera);
        }
        if let Some((camera, hex)) = self.camera.as_mut().zip(self.cursor.filter(|_| moved)) {
            let at = camera.on_screen(centre(hex));
            camera.origin += frame.shrink(60.0).clamp(at) - at;
        }
        let camera = self.camera.unwrap_or(camera);
        let under = |pointer: Option<egui::Pos2>| {
            Some(camera.hex_at(pointer?)).filter(|&hex| map.terrain(hex).is_some())
        };
        let (origin, pointer) =
            (ui.input(|it| it.pointer.press_origin()), board.interact_pointer_pos());
        let is_still = ui.input(|it| it.pointer.delta() == Vec2::ZERO && !it.pointer.any_down());
        self.just_uncovered &= is_still;
        self.cursor.take_if(|_| !is_still);
        let picked = self.cursor.filter(|_| pressed(ui, Modifiers::NONE, Key::X) > 0);
        Pointing {
            camera,
            hover: self.cursor.or(under(board.hover_pos().filter(|_| !self.just_uncovered))),
            click: picked.or(under(pointer.filter(|_| board.clicked()))),
            drag: under(origin).zip(under(pointer)).filter(|_| aims),
        }
    }

    /// Shift and the arrows move the cursor a hex, and N takes it to the next figure.
    fn move_cursor(&mut self, ui: &Ui) -> bool {
        let world = self.table.view.world();
        let along =
            |less, more| pressed(ui, Modifiers::SHIFT, more) - pressed(ui, Modifiers::SHIFT, less);
        let (right, down) =
            (along(Key::ArrowLeft, Key::ArrowRight), along(Key::ArrowUp, Key::ArrowDown));
        let onward = pressed(ui, Modifiers::NONE, Key::N);
        if (right, down, onward) == (0, 0, 0) {
            return false;
        }
        let figures: Vec<Hex> = world.active().filter_map(|id| world.hex(id)).collect();
        let acting = world.hex(world.resource::<Clock>().now.figure).or(figures.first().copied());
        let mut hex = self.cursor.or(acting).unwrap_or(Hex::at(0, 0));
        if onward > 0 {
            let place =
                figures.iter().position(|&it| it == hex).map_or(0, |it| it + onward as usize);
            hex = figures.get(place % figures.len().max(1)).copied().unwrap_or(hex);
        }
        let (columns, rows) = world.map().0.size();
        self.cursor = Some(Hex::at(
            (hex.column() + right).clamp(0, columns - 1),
            (hex.row() + down).clamp(0, rows - 1),
        ));
        drop_focus(ui);
        true
    }
}

//! Pointing at the board, with the mouse or with the keyboard's own cursor.

use super::Play;
use crate::{
    app::{camera::Camera, cursor, widgets::*},
    board::Hex,
    engine::prelude::*,
};
use egui::{Key, Rect, Sense, Ui};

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
        let (world, map) = (self.table.view.world(), self.table.view.world().map());
        self.camera.take_if(|_| shortcut(ui, Key::F));
        let camera = self.camera.unwrap_or_else(|| Camera::fitting(map, frame));
        let aims = self.choices.takes_drags && board.dragged_by(egui::PointerButton::Primary);
        if !aims {
            self.camera = camera.steered(&board, keys_free(ui)).or(self.camera);
        }
        let picked =
            self.cursor.steer(ui, map, || cursor::figures(world), (&mut self.camera, frame));
        let camera = self.camera.unwrap_or(camera);
        let under = |pointer: Option<egui::Pos2>| {
            Some(camera.hex_at(pointer?)).filter(|&hex| map.terrain(hex).is_some())
        };
        let (origin, pointer) =
            (ui.input(|it| it.pointer.press_origin()), board.interact_pointer_pos());
        self.just_uncovered &= cursor::is_mouse_still(ui);
        Pointing {
            camera,
            hover: self.cursor.0.or(under(board.hover_pos().filter(|_| !self.just_uncovered))),
            click: picked.or(under(pointer.filter(|_| board.clicked()))),
            drag: under(origin).zip(under(pointer)).filter(|_| aims),
        }
    }
}

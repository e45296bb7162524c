//! A position that is looked at and not played: the board, and the sheet of anyone on it.

use super::{Regions, describe, figure_at, sheet};
use crate::{
    app::{
        camera::Camera,
        cursor::{self, Cursor},
        picture::{Picture, Style},
        theme::*,
        widgets::*,
    },
    board::Hex,
    engine::prelude::*,
};
use egui::{Key, Sense, Ui, vec2};

pub struct Stage {
    /// What the viewer knows.
    pub view: Game,
    pub camera: Option<Camera>,
    /// Whose sheet is shown while the pointer is on nobody.
    pub pinned: Option<Id>,
    pub cursor: Cursor,
}

impl Stage {
    pub fn new(view: Game) -> Self {
        Self { view, camera: None, pinned: None, cursor: Cursor::default() }
    }

    /// Draws the board and the left panel. Returns the picture, and the hex that was clicked.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        regions: &Regions,
        pointed: Option<Id>,
    ) -> (Picture, Option<Hex>) {
        let (world, frame) = (self.view.world(), regions.board);
        let board = ui.interact(frame, egui::Id::new("board"), Sense::CLICK | Sense::DRAG);
        self.camera.take_if(|_| shortcut(ui, Key::F));
        let camera = self.camera.unwrap_or_else(|| Camera::fitting(world.map(), frame));
        self.camera = camera.steered(&board, keys_free(ui)).or(self.camera);
        let picked = self.cursor.steer(
            ui,
            world.map(),
            || cursor::figures(world),
            (&mut self.camera, frame),
        );
        let camera = self.camera.unwrap_or(camera);
        let hover = self.cursor.0.or(board.hover_pos().map(|it| camera.hex_at(it)));
        let hover = hover.filter(|&hex| world.map().terrain(hex).is_some());

        let mut picture = Picture::of(world, camera, frame);
        if let Some(hex) = hover {
            picture.patch([hex], INK.gamma_multiply(0.5), Style::Outline);
            describe(ui, frame, world, hex);
        }
        self.cursor.draw(&mut picture);
        let (under, acting) =
            (hover.and_then(|hex| figure_at(world, hex)), self.view.clock().now.figure);
        let shown = [pointed, under, self.pinned, Some(acting), world.active().next()];
        let shown = shown.into_iter().flatten().find(|&figure| world.has::<Figure>(figure));
        pane(ui, regions.left, vec2(20.0, 14.0), |ui| {
            sheet::show(ui, world, shown, &[], &[], None)
        });
        (picture, picked.or(hover.filter(|_| board.clicked())))
    }
}

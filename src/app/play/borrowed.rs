//! What a screen that borrows the play screen, such as a lesson, may ask of it.

use super::*;
use egui::Rect;

impl Play {
    /// A game that leaves nothing on the shelf.
    pub fn unsaved(record: Record, shelf: Shelf) -> Self {
        Self::new(record, shelf.clone(), Autosaver::idle(shelf))
    }

    pub fn record_mut(&mut self) -> &mut Record {
        &mut self.table.record
    }

    /// Whether the dice have landed and nothing more happens until the player acts.
    pub fn is_still(&self, now: f64) -> bool {
        (self.table.is_asking() || self.table.is_over()) && !self.table.motion.holds(now)
    }

    /// Closes the open action's panel, so that the last rolls are shown.
    pub fn put_tool_down(&mut self) {
        self.choose_tool(None);
    }

    /// The key that presses the action of this name.
    pub fn key_of(&self, name: &str) -> Option<Key> {
        let place = sheet::tools(&self.table).iter().position(|tool| tool.name == name)?;
        Key::from_name(&crate::app::widgets::digit(place + 1)?)
    }

    /// The part of the screen that shows the board.
    pub fn board(screen: Rect) -> Rect {
        Regions::of(screen).board
    }

    pub fn forget_camera(&mut self) {
        self.camera = None;
    }

    /// Keeps the whole map in `frame` until the player moves it. `fitted` remembers the last fit.
    pub fn fit_map(&mut self, frame: Rect, fitted: &mut Option<Camera>) {
        if self.camera.is_none() || self.camera == *fitted {
            *fitted = Some(Camera::fitting(self.table.view.world().map(), frame));
            self.camera = *fitted;
        }
    }
}

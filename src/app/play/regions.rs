use super::log;
use egui::Rect;

/// The parts of the screen.
pub struct Regions {
    pub top: Rect,
    pub left: Rect,
    pub right: Rect,
    pub banner: Rect,
    pub board: Rect,
    pub log: Rect,
}

impl Regions {
    pub fn of(screen: Rect) -> Self {
        let (top, below) = screen.split_top_bottom_at_y(screen.top() + 56.0);
        let (left, rest) = below.split_left_right_at_x(below.left() + 290.0);
        let (middle, right) = rest.split_left_right_at_x(rest.right() - 370.0);
        let (banner, middle) = middle.split_top_bottom_at_y(middle.top() + 36.0);
        let (board, log) =
            middle.split_top_bottom_at_y(middle.bottom() - log::height(screen.height() * 0.21));
        Self { top, left, right, banner, board, log }
    }
}

//! Where hexes lie on the board, and where the board lies on the screen.

use crate::board::{Hex, Map};
use egui::{Key, Pos2, Rect, Response, Vec2, pos2, vec2};

/// From a hex's centre to a corner, in board units.
pub const RADIUS: f32 = 30.0;
pub const WIDTH: f32 = RADIUS * 1.732_050_8;
const ZOOMS: std::ops::RangeInclusive<f32> = 0.04..=3.0;

pub fn centre(hex: Hex) -> Pos2 {
    pos2(WIDTH * (hex.q as f32 + hex.r as f32 / 2.0), 1.5 * RADIUS * hex.r as f32)
}

/// Clockwise. The edge towards `Hex::STEPS[n]` runs from corner n to corner n + 1.
pub fn corners(hex: Hex, radius: f32) -> [Pos2; 6] {
    std::array::from_fn(|n| {
        centre(hex) + radius * Vec2::angled((60.0 * n as f32 - 30.0).to_radians())
    })
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    /// Where the board's origin is on the screen.
    pub origin: Pos2,
    pub zoom: f32,
    /// The farthest out that the player can zoom.
    pub least_zoom: f32,
}

impl Camera {
    /// Shows the whole map in `frame`.
    pub fn fitting(map: &Map, frame: Rect) -> Self {
        let (columns, rows) = map.0.size();
        let far = pos2(WIDTH * columns as f32, centre(Hex::at(0, rows - 1)).y + RADIUS);
        let bounds = Rect::from_min_max(pos2(-WIDTH / 2.0, -RADIUS), far);
        let zoom =
            (frame.shrink(16.0).size() / bounds.size()).min_elem().clamp(*ZOOMS.start(), 1.6);
        Self {
            origin: frame.center() - bounds.center().to_vec2() * zoom,
            zoom,
            least_zoom: 0.6 * zoom,
        }
    }

    pub fn on_screen(self, point: Pos2) -> Pos2 {
        self.origin + point.to_vec2() * self.zoom
    }

    pub fn hex_at(self, screen: Pos2) -> Hex {
        const FINE: f32 = 256.0;
        let point = (screen - self.origin) / self.zoom;
        let r = point.y / (1.5 * RADIUS);
        Hex::nearest(((point.x / WIDTH - r / 2.0) * FINE) as i32, (r * FINE) as i32, FINE as i32)
    }

    /// The camera after this frame's drag, wheel and keys, if any of them moved it.
    pub fn steered(self, board: &Response, keys_free: bool) -> Option<Self> {
        let (mut pan, mut scale) = (board.drag_delta(), 1.0);
        board.ctx.input(|input| {
            if board.hovered() {
                scale = input.zoom_delta() * (input.smooth_scroll_delta.y / 400.0).exp();
            }
            let presses = |key| {
                if keys_free && !input.modifiers.command {
                    input.num_presses(key) as f32
                } else {
                    0.0
                }
            };
            pan +=
                60.0 * vec2(presses(Key::A) - presses(Key::D), presses(Key::W) - presses(Key::S));
            scale *= 1.2_f32.powf(presses(Key::Plus) + presses(Key::Equals) - presses(Key::Minus));
        });
        let zoom = (self.zoom * scale).clamp(self.least_zoom, *ZOOMS.end());
        let pivot = board.hover_pos().unwrap_or(board.rect.center());
        let origin = pivot + (self.origin - pivot) * (zoom / self.zoom) + pan;
        (pan != Vec2::ZERO || zoom != self.zoom).then_some(Self { origin, zoom, ..self })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_point_near_a_hexs_corner_picks_that_hex() {
        let camera = Camera { origin: pos2(310.0, 95.0), zoom: 0.7, least_zoom: 0.1 };
        for hex in Hex::at(3, 3).within(3) {
            for corner in corners(hex, RADIUS * 0.95) {
                assert_eq!(camera.hex_at(camera.on_screen(corner)), hex);
            }
        }
    }
}

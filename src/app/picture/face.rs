use crate::{
    app::{icons, systems, theme},
    engine::prelude::*,
};
use egui::{Color32, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, vec2};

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

impl Face {
    pub fn of(world: &World, figure: Id) -> Option<Self> {
        let (Figure { side, icon, .. }, clock) = (world.part(figure)?, world.resource::<Clock>());
        let active = world.is_active(figure);
        let is_senseless =
            world.get_resource::<crate::engine::Senseless>().is_some_and(|it| it.0(world, figure));
        Some(Self {
            side: *side,
            glyph: icons::named(icon),
            vigour: systems::ALL
                .iter()
                .find_map(|system| system.vigour(world, figure))
                .filter(|_| active),
            acting: clock.phase == Phase::Encounter && clock.now.figure == figure,
            faded: !active || is_senseless || is_unseen(world, figure),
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

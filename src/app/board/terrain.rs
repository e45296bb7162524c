//! Terrain, drawn in code.

use crate::{
    app::camera::{RADIUS, centre, corners},
    board::{Hex, Map, Terrain},
};
use egui::{Color32, Pos2, Rect, Shape, Stroke, Vec2, vec2};

const fn rgb(colour: u32) -> Color32 {
    let [_, red, green, blue] = colour.to_be_bytes();
    Color32::from_rgb(red, green, blue)
}

fn ground(terrain: Terrain) -> Color32 {
    rgb(match terrain {
        Terrain::Grass | Terrain::Tree | Terrain::Boulder => 0x2c4034,
        Terrain::Path => 0x574a3c,
        Terrain::Flagstones | Terrain::OpenDoor | Terrain::ShutDoor => 0x4a4c55,
        Terrain::Planks => 0x6b5233,
        Terrain::Shallows => 0x27506a,
        Terrain::Deeps => 0x1a3450,
        Terrain::Rubble => 0x45443f,
        Terrain::Wall => 0x5f6478,
    })
}

/// Far out, details are left off: they would be smaller than a pixel, and there would be very many.
pub fn shapes(
    map: &Map,
    pixels_per_unit: f32,
    over_picture: bool,
) -> impl Iterator<Item = Shape> + '_ {
    map.0.cells().flat_map(move |(hex, terrain)| {
        // The same for a hex at every drawing, so that the ground never shimmers.
        let grain = (hex.q * 73 + hex.r * 151 + hex.q * hex.r * 29).rem_euclid(97) as f32 / 97.0;
        if over_picture {
            return overlay(hex, terrain, grain);
        }
        let colour = ground(terrain).lerp_to_gamma(Color32::BLACK, 0.14 * grain);
        let mut shapes =
            vec![Shape::convex_polygon(corners(hex, RADIUS - 0.7).into(), colour, Stroke::NONE)];
        if pixels_per_unit > 0.3 || terrain.blocks_way() {
            details(hex, terrain, grain, &mut shapes);
        }
        shapes
    })
}

/// Over a picture, flagstones are the bare grid, and the picture shows through all else.
fn overlay(hex: Hex, terrain: Terrain, grain: f32) -> Vec<Shape> {
    // Dark beside light, so that it shows on any picture.
    let lines = [(0.0, Color32::from_black_alpha(170)), (1.2, Color32::from_white_alpha(9))];
    let line = |(inset, colour): (f32, Color32)| {
        Shape::closed_line(corners(hex, RADIUS - inset).into(), (1.2, colour))
    };
    let mut shapes = Vec::from(lines.map(line));
    let wash = |radius, fill, edge| Shape::convex_polygon(corners(hex, radius).into(), fill, edge);
    match terrain {
        Terrain::Flagstones => {}
        Terrain::Wall => {
            let edge = Stroke::new(1.6, rgb(0xb4b9cf).gamma_multiply(0.45));
            shapes.push(wash(RADIUS - 2.5, Color32::from_black_alpha(150), edge));
        }
        _ => {
            shapes.push(wash(RADIUS - 0.7, ground(terrain).gamma_multiply(0.55), Stroke::NONE));
            details(hex, terrain, grain, &mut shapes);
        }
    }
    shapes
}

fn details(hex: Hex, terrain: Terrain, grain: f32, shapes: &mut Vec<Shape>) {
    let middle = centre(hex);
    let spot = middle + Vec2::angled(grain * 40.0) * 11.0;
    let at = |from: Pos2, points: &[(f32, f32)]| {
        points.iter().map(|&(x, y)| from + vec2(x, y)).collect::<Vec<_>>()
    };
    let solid = |points: &[(f32, f32)], colour| {
        Shape::convex_polygon(at(middle, points), rgb(colour), Stroke::NONE)
    };
    let line = |from, points: &[(f32, f32)], colour| {
        Shape::line(at(from, points), Stroke::new(1.2, rgb(colour)))
    };
    let block = |offset: Vec2, size: Vec2, colour| {
        Shape::rect_filled(Rect::from_center_size(middle + offset, size), 0.0, rgb(colour))
    };
    let shadow = solid(
        &[
            (-13.0, 13.0),
            (-7.0, 9.0),
            (11.0, 9.0),
            (17.0, 13.0),
            (11.0, 17.0),
            (2.0, 18.0),
            (-7.0, 17.0),
        ],
        0x1f2e26,
    );
    let wave = |lift: f32, colour| {
        let point = |n: u8| {
            middle
                + vec2(
                    f32::from(n) * 3.0 - 12.0,
                    lift + 1.8 * (f32::from(n) * 1.2 + grain * 6.0).sin(),
                )
        };
        Shape::line((0..=8).map(point).collect(), Stroke::new(1.2, rgb(colour)))
    };
    match terrain {
        Terrain::Grass if grain < 0.5 => {
            shapes.extend(
                [-3.0, 0.0, 3.0]
                    .map(|lean| line(spot, &[(lean / 3.0, 2.0), (lean, -4.0)], 0x456349)),
            );
        }
        Terrain::Path if grain < 0.4 => {
            shapes.push(block(spot - middle, Vec2::splat(2.6), 0x6d5e4c))
        }
        Terrain::Grass | Terrain::Path => {}
        Terrain::Flagstones => shapes.extend([
            line(middle, &[(-18.0, -3.0), (18.0, -3.0)], 0x393b44),
            line(middle, &[(grain * 12.0 - 6.0, -3.0), (grain * 12.0 - 6.0, 17.0)], 0x393b44),
        ]),
        Terrain::Planks => shapes
            .extend([-14.0, 0.0, 14.0].map(|x| line(middle, &[(x, -19.0), (x, 19.0)], 0x4c3922))),
        Terrain::Shallows => shapes.push(wave(0.0, 0x5288ab)),
        Terrain::Deeps => shapes.extend([wave(-5.0, 0x35618a), wave(5.0, 0x35618a)]),
        Terrain::Rubble => shapes.extend(
            [(-8.0, 5.0), (6.0, -7.0), (8.0, 9.0)]
                .map(|(x, y)| block(vec2(x, y), vec2(7.0, 5.0), 0x66655f)),
        ),
        Terrain::Tree => shapes.extend([
            shadow,
            block(vec2(0.0, 12.0), vec2(4.0, 9.0), 0x5a452e),
            solid(&[(0.0, -9.0), (16.0, 10.0), (-16.0, 10.0)], 0x3f7d4b),
            solid(&[(0.0, -15.0), (13.0, 2.0), (-13.0, 2.0)], 0x478a52),
            solid(&[(0.0, -21.0), (9.0, -7.0), (-9.0, -7.0)], 0x52995c),
        ]),
        Terrain::Boulder => shapes.extend([
            shadow,
            solid(
                &[(-14.0, 12.0), (-11.0, -6.0), (-1.0, -14.0), (11.0, -7.0), (14.0, 12.0)],
                0x6c7184,
            ),
            solid(&[(-14.0, 12.0), (-11.0, -6.0), (-1.0, -14.0), (1.0, 12.0)], 0x868b9f),
        ]),
        Terrain::Wall => shapes.push(Shape::convex_polygon(
            corners(hex, RADIUS - 6.0).into(),
            rgb(0x858aa0),
            Stroke::NONE,
        )),
        Terrain::ShutDoor => shapes.extend([
            block(Vec2::ZERO, vec2(26.0, 34.0), 0x9a6f3c),
            line(middle, &[(-4.0, -16.0), (-4.0, 16.0)], 0x6b4a24),
            line(middle, &[(4.0, -16.0), (4.0, 16.0)], 0x6b4a24),
            Shape::circle_filled(middle + vec2(8.5, 1.0), 2.0, rgb(0xf0c85a)),
        ]),
        Terrain::OpenDoor => shapes.extend([
            block(Vec2::ZERO, vec2(26.0, 34.0), 0x2a2b33),
            solid(&[(-13.0, -17.0), (-5.0, -12.0), (-5.0, 21.0), (-13.0, 17.0)], 0x9a6f3c),
        ]),
    }
}

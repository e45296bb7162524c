use bevy::{
    asset::RenderAssetUsages,
    mesh::{Indices, PrimitiveTopology},
    prelude::*,
};
use egui::epaint::{self, Shape, TessellationOptions, Tessellator};

/// Turns shapes in board units into a mesh with soft edges. `None` if there is nothing to draw.
pub fn of(shapes: impl IntoIterator<Item = Shape>, pixels_per_unit: f32) -> Option<Mesh> {
    let options = TessellationOptions {
        coarse_tessellation_culling: false,
        prerasterized_discs: false,
        round_line_segments_to_pixels: false,
        round_rects_to_pixels: false,
        ..default()
    };
    let (mut tessellator, mut flat) =
        (Tessellator::new(pixels_per_unit, options, [1, 1], vec![]), epaint::Mesh::default());
    shapes.into_iter().for_each(|shape| tessellator.tessellate_shape(shape, &mut flat));
    if flat.is_empty() {
        return None;
    }
    let mut colours: Vec<[f32; 4]> =
        flat.vertices.iter().map(|vertex| linear(vertex.color)).collect();
    // A feather ends in clear black. Bevy does not premultiply, so lend it the colour of its shape.
    for triangle in flat.indices.chunks(3) {
        let corners = triangle.iter().map(|&corner| corner as usize);
        if let Some([red, green, blue, _]) =
            corners.clone().map(|it| colours[it]).find(|it| it[3] > 0.0)
        {
            for corner in corners.filter(|&it| flat.vertices[it].color.a() == 0) {
                colours[corner] = [red, green, blue, 0.0];
            }
        }
    }
    let places: Vec<[f32; 3]> =
        flat.vertices.iter().map(|vertex| [vertex.pos.x, -vertex.pos.y, 0.0]).collect();
    let mesh = Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::default())
        .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, places)
        .with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, colours);
    Some(mesh.with_inserted_indices(Indices::U32(flat.indices)))
}

fn linear(colour: egui::Color32) -> [f32; 4] {
    super::colour(colour).to_linear().to_f32_array()
}

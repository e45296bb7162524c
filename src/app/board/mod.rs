//! Draws the shell's picture with Bevy. Each layer is one mesh, built again only when it changes.

mod backdrop;
mod drawing;
mod eye;
mod mesh;
mod terrain;
mod tokens;

use super::{Shell, picture::Drawing};
use crate::board::Map;
use bevy::{
    asset::AssetEventSystems,
    camera::{
        CameraUpdateSystems,
        visibility::{NoFrustumCulling, VisibilitySystems},
    },
    prelude::*,
    sprite_render::AlphaMode2d,
    window::{RequestRedraw, WindowResized},
};
use bevy_egui::EguiPostUpdateSet;

pub fn plugin(app: &mut App) {
    // Between the panels and the renderer, so that both show the same picture in the same frame.
    let draw = (eye::follow, backdrop::draw, draw_layers, tokens::draw)
        .after(EguiPostUpdateSet::EndPass)
        .before(TransformSystems::Propagate)
        .before(VisibilitySystems::VisibilityPropagate)
        .before(VisibilitySystems::CalculateBounds)
        .before(CameraUpdateSystems);
    app.add_systems(Startup, (set_up, eye::set_up))
        .add_systems(PostUpdate, (draw, keep_drawing.after(AssetEventSystems)));
}

fn colour(colour: egui::Color32) -> Color {
    let [red, green, blue, alpha] = colour.to_srgba_unmultiplied();
    Color::srgba_u8(red, green, blue, alpha)
}

/// Meshes carry their own colours, so one material serves all.
#[derive(Resource)]
struct Paint(Handle<ColorMaterial>);

#[derive(Component, Clone, Copy)]
enum Layer {
    Terrain,
    Ground,
    Marks,
}

/// What a layer's mesh was built from, and for which zoom.
#[derive(Component, Default, PartialEq)]
struct Built {
    map: Option<Map>,
    over_picture: bool,
    drawings: Vec<Drawing>,
    sharpness: f32,
}

fn set_up(mut commands: Commands, mut materials: ResMut<Assets<ColorMaterial>>) {
    let paint = materials.add(ColorMaterial { alpha_mode: AlphaMode2d::Blend, ..default() });
    for layer in [Layer::Terrain, Layer::Ground, Layer::Marks] {
        let depth = Transform::from_xyz(0.0, 0.0, f32::from(layer as u8));
        commands.spawn((
            layer,
            Built::default(),
            MeshMaterial2d(paint.clone()),
            depth,
            NoFrustumCulling,
        ));
    }
    commands.insert_resource(Paint(paint));
}

/// Pixels to a board unit, in steps, so that zooming seldom rebuilds a mesh.
fn sharpness(shell: &Shell) -> f32 {
    let zoom = shell.picture().map_or(1.0, |picture| picture.camera.zoom);
    (((zoom * shell.pixels_per_point()).log2() * 2.0).round() / 2.0).exp2()
}

fn draw_layers(
    mut commands: Commands,
    shell: NonSend<Shell>,
    mut layers: Query<(Entity, &Layer, &mut Built)>,
    mut meshes: ResMut<Assets<Mesh>>,
) {
    let sharpness = sharpness(&shell);
    for (entity, layer, mut built) in &mut layers {
        let (map, drawings) = match (layer, shell.picture()) {
            (_, None) => (None, &[][..]),
            (Layer::Terrain, Some(picture)) => (Some(&picture.map), &[][..]),
            (Layer::Ground, Some(picture)) => (None, &picture.ground[..]),
            (Layer::Marks, Some(picture)) => (None, &picture.marks[..]),
        };
        let over_picture = shell.picture().is_some_and(|picture| picture.backdrop.is_some());
        if (built.map.as_ref(), &built.drawings[..], built.sharpness, built.over_picture)
            == (map, drawings, sharpness, over_picture)
        {
            continue;
        }
        *built = Built { map: map.cloned(), over_picture, drawings: drawings.to_vec(), sharpness };
        let ground = map.into_iter().flat_map(|map| terrain::shapes(map, sharpness, over_picture));
        match mesh::of(ground.chain(drawing::all(drawings)), sharpness) {
            Some(mesh) => commands.entity(entity).insert(Mesh2d(meshes.add(mesh))),
            None => commands.entity(entity).remove::<Mesh2d>(),
        };
    }
}

/// A new mesh, image or size reaches the screen a few frames after it is made.
fn keep_drawing(
    mut meshes: MessageReader<AssetEvent<Mesh>>,
    mut images: MessageReader<AssetEvent<Image>>,
    mut sizes: MessageReader<WindowResized>,
    mut redraw: MessageWriter<RequestRedraw>,
    mut calm_frames: Local<u8>,
) {
    let changes = meshes.read().count() + images.read().count() + sizes.read().count();
    *calm_frames = if changes > 0 { 0 } else { calm_frames.saturating_add(1) };
    if *calm_frames < 3 {
        redraw.write(RequestRedraw);
    }
}

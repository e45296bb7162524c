//! The board's camera, which draws only in the picture's frame, and the panels' camera above it.
//!
//! The window is cleared to the panels' colour. Clearing is free, and filling so much in egui is most of
//! a frame's cost where there is no GPU.

use super::colour;
use crate::app::{Shell, theme};
use bevy::{
    camera::{CameraOutputMode, Viewport, visibility::RenderLayers},
    core_pipeline::tonemapping::Tonemapping,
    prelude::*,
};
use bevy_egui::PrimaryEguiContext;

#[derive(Component)]
pub(super) struct Eye;

/// The dark behind the map.
#[derive(Component)]
pub(super) struct Night;

pub(super) fn set_up(
    mut commands: Commands,
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<ColorMaterial>>,
) {
    // Edges are feathered in the meshes, which costs far less than multisampling.
    let plain = (Camera2d, Msaa::Off, Tonemapping::None);
    let (clear_color, output_mode) = (colour(theme::PANEL).into(), CameraOutputMode::Skip);
    let night = (
        Night,
        Mesh2d(meshes.add(Rectangle::from_length(40_000.0))),
        MeshMaterial2d(materials.add(colour(theme::NIGHT))),
        Transform::from_xyz(0.0, 0.0, -2.0),
    );
    commands
        .spawn((Eye, plain.clone(), Camera { clear_color, output_mode, ..default() }))
        .with_child(night);
    let (clear_color, blend_state) = (ClearColorConfig::None, None);
    let output_mode = CameraOutputMode::Write { blend_state, clear_color };
    let above = Camera { order: 1, clear_color, output_mode, ..default() };
    commands.spawn((PrimaryEguiContext, plain, above, RenderLayers::none()));
}

pub(super) fn follow(
    shell: NonSend<Shell>,
    window: Single<&Window>,
    eye: Single<(&mut Camera, &mut Transform), With<Eye>>,
    mut night: Single<&mut Visibility, With<Night>>,
) {
    let (mut eye, mut place) = eye.into_inner();
    let Some(picture) = shell.picture() else {
        night.set_if_neq(Visibility::Hidden);
        return;
    };
    night.set_if_neq(Visibility::Visible);
    let (pixels, camera) = (shell.pixels_per_point(), picture.camera);
    let last = window.physical_size().saturating_sub(UVec2::ONE);
    let [min, max] = [picture.frame.min, picture.frame.max]
        .map(|it| (Vec2::new(it.x, it.y) * pixels).round().as_uvec2());
    let (min, max) = (min.min(last), max.min(last + 1).max(min.min(last) + 1));
    eye.viewport = Some(Viewport { physical_position: min, physical_size: max - min, ..default() });

    let middle = (min + max).as_vec2() / 2.0 / pixels;
    let middle = (middle - Vec2::new(camera.origin.x, camera.origin.y)) / camera.zoom;
    // egui's points are the window's unless the player has scaled the interface.
    let scale = window.scale_factor() / pixels / camera.zoom;
    place.set_if_neq(
        Transform::from_xyz(middle.x, -middle.y, 0.0).with_scale(Vec3::new(scale, scale, 1.0)),
    );
}

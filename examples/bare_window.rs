//! A bare Bevy and egui window with a plain hex grid, to measure hexcast's against. It never rests.

use bevy::{
    core_pipeline::tonemapping::Tonemapping, prelude::*, render::RenderPlugin, winit::WinitSettings,
};
use bevy_egui::{EguiContexts, EguiPlugin, EguiPrimaryContextPass};

fn main() {
    let window = Window { resolution: (1440, 900).into(), ..default() };
    App::new()
        .add_plugins(
            DefaultPlugins
                .set(WindowPlugin { primary_window: Some(window), ..default() })
                .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() }),
        )
        .add_plugins(EguiPlugin::default())
        .insert_resource(WinitSettings::continuous())
        .add_systems(Startup, lay_grid)
        .add_systems(EguiPrimaryContextPass, show_panel)
        .run();
}

/// As many hexes as `crossroads` has, and as large.
fn lay_grid(
    mut commands: Commands,
    mut meshes: ResMut<Assets<Mesh>>,
    mut paints: ResMut<Assets<ColorMaterial>>,
) {
    commands.spawn((Camera2d, Msaa::Off, Tonemapping::None));
    let hex = meshes.add(RegularPolygon::new(24.0, 6));
    let greens = [0.2, 0.25, 0.3].map(|green| paints.add(Color::srgb(0.15, green, 0.18)));
    for (row, column) in (0..13u8).flat_map(|row| (0..17u8).map(move |column| (row, column))) {
        let (x, y) = (f32::from(column) + f32::from(row % 2) / 2.0 - 8.0, f32::from(row) - 6.0);
        let paint = MeshMaterial2d(greens[usize::from(row + column) % 3].clone());
        commands.spawn((Mesh2d(hex.clone()), paint, Transform::from_xyz(x * 43.3, y * 37.5, 0.0)));
    }
}

fn show_panel(mut contexts: EguiContexts) -> Result {
    egui::Window::new("A bare window")
        .show(contexts.ctx_mut()?, |ui| ui.label("It draws every frame."));
    Ok(())
}

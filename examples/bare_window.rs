//! An empty Bevy window with hexcast's size and features, to measure start-up and memory against.

use bevy::{prelude::*, render::RenderPlugin, winit::WinitSettings};

fn main() {
    let window = Window { resolution: (1440, 900).into(), ..default() };
    App::new()
        .add_plugins(
            DefaultPlugins
                .set(WindowPlugin { primary_window: Some(window), ..default() })
                .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() }),
        )
        .insert_resource(WinitSettings::desktop_app())
        .add_systems(Startup, |mut commands: Commands| {
            commands.spawn((Camera2d, Msaa::Off));
        })
        .run();
}

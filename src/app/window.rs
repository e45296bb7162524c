//! The Bevy app: a window that rests unless something moves.

use super::{Shell, board, input};
use crate::record::{Opened, Shelf};
use bevy::{
    log::{Level, LogPlugin},
    prelude::*,
    render::RenderPlugin,
    window::WindowResizeConstraints,
    winit::{UpdateMode, WinitSettings},
};
use bevy_egui::{EguiContexts, EguiGlobalSettings, EguiPlugin, EguiPrimaryContextPass};
use std::{panic, path::PathBuf, time::Duration};

/// Opens the start screen, or what was given. The error says why there can be no window.
pub fn run(opened: Option<(Opened, PathBuf)>, seed: Option<u64>) -> Result<(), String> {
    let mut shell = Shell::new(Shelf::usual(), seed);
    if let Some((opened, path)) = opened {
        shell.take_up(opened, &path);
    }
    let rest = UpdateMode::reactive_low_power(Duration::from_secs(3600));
    let mut app = open_window()?;
    app.insert_resource(WinitSettings { focused_mode: rest, unfocused_mode: rest })
        .insert_resource(EguiGlobalSettings { auto_create_primary_context: false, ..default() })
        .insert_non_send(shell)
        // There is one texture, the fonts', so nothing is gained by an array of them.
        .add_plugins((EguiPlugin { bindless_mode_array_size: None }, board::plugin, input::plugin))
        // Or a new font atlas reaches the renderer a frame late, and every panel blinks.
        .configure_sets(
            PostUpdate,
            bevy_egui::EguiPostUpdateSet::PostProcessOutput.before(bevy::asset::AssetEventSystems),
        )
        .add_systems(Update, super::screenshot::take_when_asked)
        .add_systems(EguiPrimaryContextPass, show_shell);
    app.run();
    Ok(())
}

/// Bevy panics where there is no display, and has no way to ask first.
fn open_window() -> Result<App, String> {
    let window = Window {
        title: "hexcast".into(),
        resolution: (1440, 900).into(),
        resize_constraints: WindowResizeConstraints {
            min_width: 800.0,
            min_height: 450.0,
            ..default()
        },
        ..default()
    };
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let app = panic::catch_unwind(|| {
        let mut app = App::new();
        app.add_plugins(
            DefaultPlugins
                .set(WindowPlugin { primary_window: Some(window), ..default() })
                .set(LogPlugin { level: Level::ERROR, ..default() })
                // Or a resting window stays blank until its pipelines happen to be ready.
                .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() }),
        );
        app
    });
    panic::set_hook(usual_hook);
    app.map_err(|panic| match panic.downcast_ref::<String>() {
        Some(cause) if !cause.contains("event loop") => cause.clone(),
        _ => "there is no display that it can use".into(),
    })
}

fn show_shell(
    mut contexts: EguiContexts,
    mut shell: NonSendMut<Shell>,
    mut exit: MessageWriter<AppExit>,
) -> Result {
    let context = contexts.ctx_mut()?;
    let whole = super::widgets::over(super::theme::PANEL)
        .layer_id(egui::LayerId::background())
        .max_rect(context.viewport_rect());
    shell.show(&mut egui::Ui::new(context.clone(), "window".into(), whole));
    if shell.has_quit() {
        exit.write(AppExit::Success);
    }
    Ok(())
}

//! A picture of the whole window. A screen asks through egui's memory, and Bevy answers there.

use crate::content::{self, Faults};
use bevy::{
    prelude::*,
    render::view::screenshot::{Screenshot, ScreenshotCaptured},
};
use bevy_egui::EguiContexts;
use std::{io::Cursor, path::PathBuf};

#[derive(Clone, Default)]
struct Wanted(PathBuf);

#[derive(Clone)]
struct Taken(Result<PathBuf, Faults>);

/// Asks for the next frame as a PNG. Frames must keep coming until it is [`taken`].
pub fn ask(context: &egui::Context, path: PathBuf) {
    context.data_mut(|data| data.insert_temp(egui::Id::NULL, Wanted(path)));
}

/// Where the picture went, once.
pub fn taken(context: &egui::Context) -> Option<Result<PathBuf, Faults>> {
    context.data_mut(|data| {
        let taken = data.get_temp::<Taken>(egui::Id::NULL)?;
        data.remove::<Taken>(egui::Id::NULL);
        Some(taken.0)
    })
}

pub fn take_when_asked(mut contexts: EguiContexts, mut commands: Commands) {
    let Ok(context) = contexts.ctx_mut().cloned() else { return };
    let Some(Wanted(path)) = context.data_mut(|data| data.remove_temp(egui::Id::NULL)) else {
        return;
    };
    commands.spawn(Screenshot::primary_window()).observe(
        move |captured: On<ScreenshotCaptured>| {
            let png = encode(captured.image.clone()).map_err(|error| {
                Faults::one(path.display(), None, format!("cannot be made: {error}"))
            });
            let written =
                png.and_then(|png| content::write_bytes(&path, &png)).map(|()| path.clone());
            context.data_mut(|data| data.insert_temp(egui::Id::NULL, Taken(written)));
        },
    );
}

fn encode(frame: Image) -> Result<Vec<u8>, Box<dyn std::error::Error>> {
    let mut png = Cursor::new(Vec::new());
    frame.try_into_dynamic()?.to_rgb8().write_to(&mut png, image::ImageFormat::Png)?;
    Ok(png.into_inner())
}

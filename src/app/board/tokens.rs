//! One entity for each figure: a mesh for its ring and bar, and a sprite for its icon.

use super::{Paint, colour, mesh, sharpness};
use crate::{
    app::{Shell, camera::RADIUS, icons, picture::Face},
    engine::Id,
};
use ab_glyph::{Font, FontRef};
use bevy::{
    asset::RenderAssetUsages,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};
use std::collections::BTreeMap;

const ICON: f32 = RADIUS * 0.78;

#[derive(Default)]
pub(super) struct Drawn {
    tokens: BTreeMap<Id, (Entity, Face, f32)>,
    icons: BTreeMap<(&'static str, u32), Handle<Image>>,
}

pub(super) fn draw(
    mut commands: Commands,
    shell: NonSend<Shell>,
    paint: Res<Paint>,
    (mut meshes, mut images): (ResMut<Assets<Mesh>>, ResMut<Assets<Image>>),
    mut places: Query<&mut Transform, With<Mesh2d>>,
    mut drawn: Local<Drawn>,
) {
    let sharpness = sharpness(&shell);
    let mut stale = std::mem::take(&mut drawn.tokens);
    for token in shell.picture().into_iter().flat_map(|picture| &picture.tokens) {
        let face = &token.face;
        let depth = 10.0 + f32::from(u8::from(!face.faded) + u8::from(face.acting));
        let at = token.at + token.shift;
        let place = Transform::from_xyz(at.x, -at.y, depth);
        let current = stale.get(&token.id).is_some_and(|old| (&old.1, old.2) == (face, sharpness));
        if let Some(old) = current.then(|| stale.remove(&token.id)).flatten() {
            if let Ok(mut transform) = places.get_mut(old.0) {
                transform.set_if_neq(place);
            }
            drawn.tokens.insert(token.id, old);
            continue;
        }
        let Some(ring) = mesh::of(face.shapes(egui::Pos2::ZERO, RADIUS * 0.64), sharpness) else {
            continue;
        };
        let pixels = (ICON * sharpness * 1.5).ceil() as u32;
        let image = drawn
            .icons
            .entry((face.glyph, pixels))
            .or_insert_with(|| images.add(rasterise(face.glyph, pixels)));
        let icon = Sprite {
            image: image.clone(),
            color: colour(face.ink()),
            custom_size: Some(Vec2::splat(ICON)),
            ..default()
        };
        let mut entity =
            commands.spawn((Mesh2d(meshes.add(ring)), MeshMaterial2d(paint.0.clone()), place));
        entity.with_child((icon, Transform::from_xyz(0.0, 0.0, 0.5)));
        drawn.tokens.insert(token.id, (entity.id(), face.clone(), sharpness));
    }
    for (entity, ..) in stale.into_values() {
        commands.entity(entity).despawn();
    }
}

/// The glyph in white, in the middle of a clear square.
fn rasterise(glyph: &str, pixels: u32) -> Image {
    let size = Extent3d { width: pixels, height: pixels, depth_or_array_layers: 1 };
    let (clear, format) = ([255, 255, 255, 0], TextureFormat::Rgba8UnormSrgb);
    let mut image =
        Image::new_fill(size, TextureDimension::D2, &clear, format, RenderAssetUsages::default());
    let outline = FontRef::try_from_slice(icons::font()).ok().and_then(|font| {
        font.outline_glyph(font.glyph_id(glyph.chars().next()?).with_scale(pixels as f32))
    });
    if let Some(outline) = outline {
        let margin = |extent: f32| pixels.saturating_sub(extent as u32) / 2;
        let (left, top) =
            (margin(outline.px_bounds().width()), margin(outline.px_bounds().height()));
        outline.draw(|x, y, cover| {
            // A glyph that overhangs its square is cropped.
            image.set_color_at(left + x, top + y, Color::WHITE.with_alpha(cover * cover)).ok();
        });
    }
    image
}

//! The referee's own picture, as a sprite under the hexes.

use crate::{
    app::{Shell, camera::WIDTH},
    content::battlemap::{self, Backdrop},
};
use bevy::{
    asset::RenderAssetUsages,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};

/// A little darker than it is, so that figures and spells stand out.
const SHADE: Color = Color::srgb(0.9, 0.9, 0.9);

pub(super) fn draw(
    mut commands: Commands,
    shell: NonSend<Shell>,
    mut images: ResMut<Assets<Image>>,
    mut shown: Local<Option<(Backdrop, Entity)>>,
    // It outlasts the sprite, since the curtain takes the board away at every change of seat.
    mut uploaded: Local<Option<(battlemap::Image, Handle<Image>)>>,
) {
    let wanted = shell.picture().and_then(|picture| picture.backdrop.as_ref());
    if wanted == shown.as_ref().map(|it| &it.0) {
        return;
    }
    if let Some((_, entity)) = shown.take() {
        commands.entity(entity).despawn();
    }
    let Some((backdrop, source)) = wanted.and_then(|it| Some((it, it.image.as_ref()?))) else {
        return;
    };
    uploaded.take_if(|it| it.0 != *source);
    let (_, image) = uploaded.get_or_insert_with(|| (source.clone(), images.add(texture(source))));
    let size = Vec2::new(backdrop.width as f32, backdrop.height() as f32) * WIDTH;
    let middle = Vec2::new(backdrop.corner.0 as f32, backdrop.corner.1 as f32) * WIDTH + size / 2.0;
    let sprite =
        Sprite { image: image.clone(), custom_size: Some(size), color: SHADE, ..default() };
    let entity = commands.spawn((sprite, Transform::from_xyz(middle.x, -middle.y, -1.0)));
    *shown = Some((backdrop.clone(), entity.id()));
}

/// With smaller copies, without which a large picture sparkles when it is seen whole.
fn texture(source: &battlemap::Image) -> Image {
    let whole = source.pixels();
    let size = Extent3d { width: whole.width(), height: whole.height(), depth_or_array_layers: 1 };
    let (format, usage) = (TextureFormat::Rgba8UnormSrgb, RenderAssetUsages::RENDER_WORLD);
    let mut image = Image::new_uninit(size, TextureDimension::D2, format, usage);
    let (mut data, mut last) = (whole.as_bytes().to_vec(), None);
    for level in (1..5).take_while(|level| size.width.min(size.height) >> level > 0) {
        let larger = last.as_ref().unwrap_or(whole);
        let smaller = larger.thumbnail_exact(size.width >> level, size.height >> level);
        data.extend_from_slice(smaller.as_bytes());
        (last, image.texture_descriptor.mip_level_count) = (Some(smaller), level + 1);
    }
    image.data = Some(data);
    image
}

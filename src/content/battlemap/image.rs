use crate::content::{Faults, file::read_bytes};
use base64::{Engine, engine::general_purpose::STANDARD};
use image::{
    DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, codecs::jpeg::JpegEncoder,
};
use std::{fmt, io::Cursor, path::Path, sync::Arc};
use xxhash_rust::xxh3::xxh3_64;

pub const PICTURE_ENDINGS: [&str; 4] = ["png", "jpg", "jpeg", "webp"];
pub(super) const MAX_MEGABYTES: u64 = 128;
const MAX_MEGAPIXELS: u64 = 150;
const MAX_PIXELS_A_SIDE: u32 = 20_000;
/// Longer sides are scaled down to this, which every graphics card takes.
const KEPT_PIXELS_A_SIDE: u32 = 4096;
/// Heavier files are made lighter, since every save carries its picture.
const KEPT_BYTES: usize = 16 << 20;

/// A picture that is fit to draw and to carry. Copies share it.
#[derive(Clone)]
pub struct Image(Arc<Held>);

struct Held {
    bytes: Vec<u8>,
    format: ImageFormat,
    pixels: DynamicImage,
    hash: u64,
    /// Of the file before it was scaled down.
    source_hash: u64,
}

impl Image {
    pub fn open(path: &Path) -> Result<Self, Faults> {
        let image = read_bytes(path, MAX_MEGABYTES).and_then(Self::read);
        image.map_err(|why| Faults::one(path.display(), None, why))
    }

    /// The error follows the file's name in a sentence.
    pub fn read(mut bytes: Vec<u8>) -> Result<Self, String> {
        let known = [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::WebP];
        let format = image::guess_format(&bytes).ok().filter(|it| known.contains(it));
        let mut format = format.ok_or("is not a PNG, JPEG or WebP picture")?;
        let (mut pixels, source_hash) = (decode(&bytes, format)?, xxh3_64(&bytes));
        let is_large = pixels.width().max(pixels.height()) > KEPT_PIXELS_A_SIDE;
        if is_large {
            pixels = pixels.thumbnail(KEPT_PIXELS_A_SIDE, KEPT_PIXELS_A_SIDE);
        }
        if is_large || bytes.len() > KEPT_BYTES {
            pixels = on_black(pixels);
            (bytes, format) = (Vec::new(), ImageFormat::Jpeg);
            let encoder = JpegEncoder::new_with_quality(&mut bytes, 85);
            pixels.write_with_encoder(encoder).map_err(|it| format!("cannot be scaled: {it}"))?;
        }
        let (hash, pixels) = (xxh3_64(&bytes), pixels.into_rgba8().into());
        Ok(Self(Held { bytes, format, pixels, hash, source_hash }.into()))
    }

    /// Takes base64, with or without the heading of a data address.
    pub fn from_text(text: &str) -> Result<Self, String> {
        let mut text = text.rsplit_once(',').map_or(text, |parts| parts.1).as_bytes().to_vec();
        text.retain(|byte| !byte.is_ascii_whitespace());
        Self::read(STANDARD.decode(text).map_err(|_| "is damaged")?)
    }

    pub fn to_text(&self) -> String {
        STANDARD.encode(self.bytes())
    }

    pub fn bytes(&self) -> &[u8] {
        &self.0.bytes
    }

    /// Always 8-bit RGBA.
    pub fn pixels(&self) -> &DynamicImage {
        &self.0.pixels
    }

    /// It is made from the contents, so two pictures never take each other's place.
    pub fn file_name(&self) -> String {
        let ending = self.0.format.extensions_str().first().unwrap_or(&"png");
        format!("map-{:016x}.{ending}", self.0.hash)
    }

    pub(super) fn came_from(&self, bytes: &[u8]) -> bool {
        [self.0.hash, self.0.source_hash].contains(&xxh3_64(bytes))
    }
}

/// The size is read from the heading, and refused before anything is unpacked.
fn decode(bytes: &[u8], format: ImageFormat) -> Result<DynamicImage, String> {
    let too_large = |size: String| {
        format!(
            "is {size}past the limit of {MAX_PIXELS_A_SIDE} pixels a side and {MAX_MEGAPIXELS} megapixels: export it smaller"
        )
    };
    let fault = |error| match error {
        ImageError::Limits(_) => too_large(String::new()),
        other => format!("is damaged: {other}"),
    };
    let reader = ImageReader::with_format(Cursor::new(bytes), format);
    let mut decoder = reader.into_decoder().map_err(fault)?;
    let (width, height) = decoder.dimensions();
    if width.max(height) > MAX_PIXELS_A_SIDE
        || u64::from(width) * u64::from(height) > MAX_MEGAPIXELS * 1_000_000
    {
        return Err(too_large(format!("{width} × {height} pixels, ")));
    }
    let orientation = decoder.orientation().map_err(fault)?;
    let mut pixels = DynamicImage::from_decoder(decoder).map_err(fault)?;
    pixels.apply_orientation(orientation);
    Ok(pixels)
}

/// JPEG has no transparency, and what lies under a clear pixel may be anything.
fn on_black(pixels: DynamicImage) -> DynamicImage {
    if !pixels.color().has_alpha() {
        return pixels.into_rgb8().into();
    }
    let mut pixels = pixels.into_rgba8();
    for pixel in pixels.pixels_mut().filter(|pixel| pixel.0[3] < u8::MAX) {
        pixel.0 = pixel.0.map(|part| (u16::from(part) * u16::from(pixel.0[3]) / 255) as u8);
    }
    DynamicImage::from(pixels).into_rgb8().into()
}

impl PartialEq for Image {
    fn eq(&self, other: &Self) -> bool {
        self.0.hash == other.0.hash
    }
}

impl fmt::Debug for Image {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.file_name())
    }
}

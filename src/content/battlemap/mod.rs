//! Other people's maps: a picture under the hexes, and Universal VTT files that bring walls too.
//!
//! Places are [`Point`]s, in hex widths from the middle of the first hex.

mod image;
mod point;
mod vtt;
mod walls;

pub use image::{Image, PICTURE_ENDINGS};
pub use point::Point;
pub use vtt::{DENSITIES, Laid, Plan, VTT_ENDINGS};

use super::{
    Faults,
    file::{read_bytes, write_bytes},
};
use crate::{
    board::{Hex, MAX_SIDE},
    engine::prelude::*,
};
use std::path::{Component as Step, Path};

/// A picture under the map, and how it lies.
#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Backdrop {
    /// From the scenario's folder, and within it.
    pub file: String,
    /// In hexes.
    pub width: f64,
    /// Its top left corner.
    #[serde(default)]
    pub corner: (f64, f64),
    /// Absent until the file has been read.
    #[serde(skip)]
    pub image: Option<Image>,
}

/// Finer than any screen shows, and short in a file.
fn rounded(length: f64) -> f64 {
    (length * 1000.0).round() / 1000.0
}

impl Backdrop {
    pub fn new(image: Option<Image>, width: f64, corner: Point) -> Self {
        let file = image.as_ref().map(Image::file_name).unwrap_or_default();
        Self { file, width: rounded(width), corner: (rounded(corner.x), rounded(corner.y)), image }
    }

    pub fn height(&self) -> f64 {
        let pixels = self.image.as_ref().map(Image::pixels);
        self.width * pixels.map_or(1.0, |it| f64::from(it.height()) / f64::from(it.width()))
    }

    /// The columns and rows of the map that covers it.
    pub fn hexes(&self) -> (i32, i32) {
        let far = Point::new(self.corner.0 + self.width, self.corner.1 + self.height());
        ((far.x.ceil() as i32).max(1), ((far.y / Point::ROW).ceil() as i32).max(1))
    }

    /// The same picture with the middle of a hex at `first`, and `second` so many hexes from it.
    pub fn scaled(&self, first: Point, second: Point, apart: f64) -> Result<Self, Refusal> {
        let factor = apart / (second - first).length();
        ensure!(factor.is_finite() && factor > 0.0, "Click two different points.");
        let width = self.width * factor;
        let (most, longest) = (MAX_SIDE as f64, width.max(self.height() * factor / Point::ROW));
        let (fits, has_room) = (longest <= most, width >= 2.0);
        ensure!(
            fits,
            "That makes the map {longest:.0} hexes across, past the limit of {most}: click further apart."
        );
        ensure!(has_room, "That makes the map less than 2 hexes wide: click closer together.");
        let inside = (first - Point::new(self.corner.0, self.corner.1)) * factor;
        let row = (inside.y / Point::ROW).floor() as i32;
        let column = (inside.x - Point::of(Hex::at(0, row)).x).floor() as i32;
        let corner = Point::of(Hex::at(column, row)) - inside;
        Ok(Self { file: self.file.clone(), ..Self::new(self.image.clone(), width, corner) })
    }

    pub(super) fn check(&self, flaws: &mut Flaws) {
        if !stays_inside(&self.file) {
            flaws.add("file", self.outside());
        }
        flaws.range("width", self.width, 1.0..=1000.0);
        flaws.range("corner", self.corner.0, -1000.0..=1000.0);
        flaws.range("corner", self.corner.1, -1000.0..=1000.0);
    }

    fn outside(&self) -> String {
        format!(
            "the picture \"{}\" is not in the scenario’s folder: put it there, and name it from there",
            self.file
        )
    }

    /// The file's bytes, unless the way to it leaves `folder`, by its name or by a link.
    fn bytes_in(&self, folder: &Path) -> Result<Vec<u8>, String> {
        if !stays_inside(&self.file) {
            return Err(self.outside());
        }
        let unreadable = |error| format!("the picture \"{}\" cannot be read: {error}", self.file);
        let folder = folder.join(".").canonicalize().map_err(unreadable)?;
        let path = folder.join(self.file.replace('\\', "/")).canonicalize().map_err(unreadable)?;
        if !path.starts_with(&folder) || !path.is_file() {
            return Err(self.outside());
        }
        read_bytes(&path, image::MAX_MEGABYTES)
            .map_err(|why| format!("the picture \"{}\" {why}", self.file))
    }

    /// Reads the picture of the file at `owner`.
    pub fn fetch(&mut self, owner: &Path) -> Result<(), Faults> {
        let fault = |message| Faults::one(owner.display(), None, message);
        let bytes = self.bytes_in(folder_of(owner)).map_err(fault)?;
        let unfit = |why| fault(format!("the picture \"{}\" {why}", self.file));
        self.image = Some(Image::read(bytes).map_err(unfit)?);
        Ok(())
    }

    /// Makes sure that a file at `owner` will find its picture, copying it beside it if need be.
    pub fn put_beside(&mut self, owner: &Path) -> Result<(), Faults> {
        let Some(image) = &self.image else { return Ok(()) };
        if !self.bytes_in(folder_of(owner)).is_ok_and(|bytes| image.came_from(&bytes)) {
            self.file = image.file_name();
            write_bytes(&folder_of(owner).join(&self.file), image.bytes())?;
        }
        Ok(())
    }

    /// Refers to the one copy that all files in `folder` share, which is written the first time.
    pub fn share_in(&mut self, folder: &Path) -> Result<(), Faults> {
        let Some(image) = &self.image else { return Ok(()) };
        self.file = format!("pictures/{}", image.file_name());
        let path = folder.join(&self.file);
        if !path.is_file() {
            // If the folder cannot be made, writing says so.
            std::fs::create_dir_all(folder_of(&path)).ok();
            write_bytes(&path, image.bytes())?;
        }
        Ok(())
    }
}

fn folder_of(file: &Path) -> &Path {
    file.parent().unwrap_or(Path::new("."))
}

/// By the rules of every system, since a scenario travels.
fn stays_inside(file: &str) -> bool {
    let file = file.replace('\\', "/");
    let mut steps = Path::new(&file).components();
    !file.contains(':') && steps.all(|step| matches!(step, Step::Normal(_) | Step::CurDir))
}

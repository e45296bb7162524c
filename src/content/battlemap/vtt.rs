//! Universal VTT files: a picture, with lines for its walls, objects and doors, measured in squares.

use super::{
    Backdrop, Image, Point,
    walls::{self, Doorway},
};
use crate::{
    board::{Hex, MAX_SIDE, Map},
    content::{Faults, file::read_text_up_to},
};
use serde::Deserialize;
use std::path::Path;

pub const VTT_ENDINGS: [&str; 3] = ["dd2vtt", "uvtt", "df2vtt"];
/// How many hexes may span one square.
pub const DENSITIES: [f64; 4] = [1.0, 1.5, 2.0, 3.0];
/// In squares.
const SMALL: f64 = 12.0;
const MAX_MEGABYTES: u64 = 192;
const MAX_POINTS: usize = 500_000;
/// In squares, for all lines together.
const MAX_LENGTH: f64 = 100_000.0;

#[derive(Deserialize)]
struct File {
    resolution: Resolution,
    line_of_sight: Option<Vec<Vec<Point>>>,
    objects_line_of_sight: Option<Vec<Vec<Point>>>,
    portals: Option<Vec<Portal>>,
    image: Option<String>,
}

#[derive(Deserialize)]
struct Resolution {
    #[serde(default)]
    map_origin: Point,
    map_size: Point,
}

#[derive(Deserialize)]
struct Portal {
    bounds: [Point; 2],
    closed: Option<bool>,
}

/// A file that has been read, and can be laid on hexes of any size.
pub struct Plan {
    file: File,
    image: Option<Image>,
}

/// A plan on hexes.
pub struct Laid {
    pub map: Map,
    pub picture: Option<Backdrop>,
    /// Hexes to a square.
    pub density: f64,
    /// The top left corner of the plan.
    pub corner: Point,
    /// Where a way was too narrow for hexes of this size, and a wall had to close it.
    pub pinched: Vec<Hex>,
}

impl Plan {
    pub fn open(path: &Path) -> Result<Self, Faults> {
        Self::read(&path.display().to_string(), &read_text_up_to(path, MAX_MEGABYTES)?)
    }

    /// `name` stands for the file in faults.
    pub fn read(name: &str, text: &str) -> Result<Self, Faults> {
        let fault = |message: String| Faults::one(name, None, message);
        let mut file: File = serde_json::from_str(text)
            .map_err(|error| fault(format!("is not a Universal VTT map: {error}")))?;
        let picture = file.image.take().filter(|text| !text.is_empty());
        let mut plan = Self { file, image: None };
        let Point { x, y } = plan.file.resolution.map_size;
        if x < 2.0 || y < 2.0 || plan.size(1.0).is_none() {
            let rows = (MAX_SIDE as f64 * Point::ROW).floor();
            return Err(fault(format!(
                "is {x} × {y} squares: the limits are 2 × 2 and {MAX_SIDE} × {rows}"
            )));
        }
        if plan.lines().map(<[Point]>::len).sum::<usize>() > MAX_POINTS {
            return Err(fault(format!("has walls past the limit of {MAX_POINTS} points")));
        }
        let steps = plan.lines().flat_map(|line| line.windows(2));
        if steps.map(|ends| (ends[1] - ends[0]).length()).sum::<f64>() > MAX_LENGTH {
            return Err(fault(format!("has walls past the limit of {MAX_LENGTH} squares in all")));
        }
        let image = picture.map(|text| Image::from_text(&text)).transpose();
        plan.image = image.map_err(|why| fault(format!("its picture {why}")))?;
        Ok(plan)
    }

    pub fn doors(&self) -> usize {
        self.file.portals.as_ref().map_or(0, Vec::len)
    }

    fn lines(&self) -> impl Iterator<Item = &[Point]> {
        let File { line_of_sight, objects_line_of_sight, portals, .. } = &self.file;
        let lines = line_of_sight.iter().chain(objects_line_of_sight).flatten().map(|it| &it[..]);
        lines.chain(portals.iter().flatten().map(|portal| &portal.bounds[..]))
    }

    /// The middle of every hex is on the plan, or a wall that ends at its edge could be walked round.
    fn size(&self, density: f64) -> Option<(i32, i32)> {
        let size = self.file.resolution.map_size * density;
        let (columns, rows) = ((size.x + 0.3).floor(), ((size.y - 0.2) / Point::ROW + 1.0).floor());
        (columns.max(rows) <= MAX_SIDE as f64).then_some((columns as i32, rows as i32))
    }

    /// `None` if that would take too many hexes.
    pub fn lay(&self, density: f64) -> Option<Laid> {
        let File { resolution, line_of_sight, objects_line_of_sight, portals, .. } = &self.file;
        let (size, extent) = (self.size(density)?, resolution.map_size * density);
        let span = Point::new(f64::from(size.0) - 0.5, f64::from(size.1 - 1) * Point::ROW);
        // Off centre by a hair, since walls are drawn on round numbers and must miss hexes' middles.
        let corner = (span - extent) * 0.5 + Point::new(0.013, 0.007);
        let place = |point: Point| (point - resolution.map_origin) * density + corner;
        let placed = |lines: &Option<Vec<Vec<Point>>>| -> Vec<Vec<Point>> {
            lines.iter().flatten().map(|line| line.iter().copied().map(place).collect()).collect()
        };
        let doorway = |portal: &Portal| Doorway {
            ends: portal.bounds.map(place),
            squares: (portal.bounds[1] - portal.bounds[0]).length(),
            shut: portal.closed.unwrap_or(true),
        };
        let doors: Vec<Doorway> = portals.iter().flatten().map(doorway).collect();
        let (map, pinched) =
            walls::lay(size, &placed(line_of_sight), &placed(objects_line_of_sight), &doors);
        let picture = self.image.clone().map(|it| Backdrop::new(Some(it), extent.x, corner));
        Some(Laid { map, picture, density, corner, pinched })
    }

    /// On the largest hexes that leave every way open, or else those that close the fewest.
    pub fn lay_best(&self) -> Option<Laid> {
        let mut best: Option<Laid> = None;
        let Point { x, y } = self.file.resolution.map_size;
        // Walls take whole hexes, which would leave little of a small map's rooms.
        let least = if x.max(y) <= SMALL { 2.0 } else { 1.0 };
        for laid in DENSITIES.into_iter().filter(|&it| it >= least).map_while(|it| self.lay(it)) {
            if laid.pinched.is_empty() {
                return Some(laid);
            }
            best = best.filter(|it| it.pinched.len() <= laid.pinched.len()).or(Some(laid));
        }
        best
    }
}

//! The arithmetic of Ether. The cast, the preview and the odds all come here.

use crate::games::percentile::{Characteristics, Pool};

/// The measures that each ring of a ball or an emanation takes.
pub const RING: i32 = 6;
/// The SIZ of an object that one measure imbues.
pub const SIZE_A_MEASURE: i32 = 6;
/// The Rule of Four, and the most that elements alone make a measure cost.
pub const COMPLEX: i32 = 4;
pub const MAX_INTENSITY: i32 = 99;
pub const MAX_RADIUS: i32 = 20;
/// The skills that turn measures into MP.
pub const PRIME_ELEMENTS: [&str; 4] = ["Earth", "Fire", "Air", "Water"];

/// A row of the Bolt Table. Past its end, rows are added together.
pub fn bolt_dice(table: &[Pool], measures: i32) -> Pool {
    let (rows, before) = (table.len().max(1) as i32, (measures - 1).max(0));
    let whole = table.last().map(|last| last.times(before / rows)).unwrap_or_default();
    whole + table.get((before % rows) as usize).cloned().unwrap_or_default()
}

pub fn beam_measures(intensity: i32, hexes: i32) -> i32 {
    intensity * hexes
}

pub fn ball_measures(intensity: i32, radius: i32) -> i32 {
    intensity + RING * radius
}

pub fn emanation_measures(intensity: i32, radius: i32) -> i32 {
    intensity + RING * (radius - 1)
}

/// A substance whose composition is unknown counts as four elements.
pub fn mp_per_measure(elements: usize, specific: bool, unknown: bool) -> i32 {
    (if unknown { COMPLEX } else { COMPLEX.min(elements as i32) }) + i32::from(specific)
}

/// The rings round the centre that take full damage.
pub fn full_rings(radius: i32, emanation: bool) -> i32 {
    (radius / 2).max(emanation.into())
}

/// What a roll comes to in the full rings or in the half.
pub fn force(roll: i32, halved: bool) -> i32 {
    if halved { (roll + 1) / 2 } else { roll }
}

/// The hexes that a gust drives a figure back.
pub fn gust_hexes(force: i32, size: i32) -> i32 {
    let size = size.max(1);
    ((3 * force + size - 1) / size).min(5)
}

pub fn explosion_dice(table: &[Pool], size: i32) -> Pool {
    bolt_dice(table, size).times(2)
}

pub fn explosion_radius(size: i32) -> i32 {
    size / SIZE_A_MEASURE
}

/// What a newly opened element skill starts from, before its d6.
pub fn magic_modifier(of: &Characteristics) -> i32 {
    (of.int - 10 + of.pow - 10 + (of.dex - 10) / 2).max(0)
}

//! Starting places: evenly round the map, on safe ground from which every side can reach the rest.

use crate::{
    board::{Hex, Map, Routes, Terrain},
    content::Scenario,
};
use std::collections::BTreeSet;

/// How many turnings of the ring of sides are tried.
const TURNINGS: usize = 12;

/// The hexes of each side, for sides of these sizes. `None` if the map is too small.
pub(super) fn starting(ground: &Scenario, sizes: &[usize]) -> Option<Vec<Vec<Hex>>> {
    let map = ground.terrain().with_doors_open();
    let is_safe = |hex: &Hex| {
        !matches!(map.terrain(*hex), Some(Terrain::OpenDoor | Terrain::Shallows))
            && !ground.hazards.iter().any(|hazard| hazard.hexes.contains(hex))
    };
    let mut free: BTreeSet<Hex> = mainland(&map).into_iter().filter(is_safe).collect();
    let is_roomy = |hex: &Hex| hex.neighbours().iter().filter(|it| free.contains(it)).count() >= 4;
    let roomy: Vec<Hex> = free.iter().copied().filter(is_roomy).collect();
    let camps =
        camps(&map, if roomy.is_empty() { Vec::from_iter(free.clone()) } else { roomy }, sizes)?;

    let gather = |(&camp, &size): (&Hex, &usize)| {
        let nearest = walks(&map, camp);
        let band = nearest.reached().iter().copied().filter(|hex| free.remove(hex)).take(size);
        Some(band.collect::<Vec<_>>()).filter(|band| band.len() == size)
    };
    camps.iter().zip(sizes).map(gather).collect()
}

fn walks(map: &Map, from: Hex) -> Routes {
    Routes::find(map, from, u16::MAX - 1, |_, _| Some(1))
}

/// The largest stretch of ground that can be walked.
fn mainland(map: &Map) -> Vec<Hex> {
    let open = map.0.cells().map(|cell| cell.0).filter(|&hex| map.is_open(hex));
    let (mut unseen, mut largest) = (BTreeSet::from_iter(open), Vec::new());
    while let Some(&hex) = unseen.first().filter(|_| unseen.len() > largest.len()) {
        let stretch = walks(map, hex).reached().to_vec();
        stretch.iter().for_each(|hex| _ = unseen.remove(hex));
        largest = std::cmp::max_by_key(largest, stretch, Vec::len);
    }
    largest
}

/// One of `sites` for each side, as far and as evenly apart as a ring round the map allows.
fn camps(map: &Map, sites: Vec<Hex>, sizes: &[usize]) -> Option<Vec<Hex>> {
    let (ring, count) = (ring(map), sizes.len());
    let turned = |turning: usize| -> Option<Vec<Hex>> {
        let camp = |side: usize| {
            let wish = ring.get((side * TURNINGS + turning) * ring.len() / (count * TURNINGS))?;
            sites.iter().copied().min_by_key(|site| site.distance(*wish))
        };
        (0..count).map(camp).collect()
    };
    let merit = |camps: &Vec<Hex>| {
        let gap = |side: usize| {
            let others = (0..count).filter(|&other| other != side);
            others.map(|other| camps[other].distance(camps[side])).min().unwrap_or(0)
        };
        let gaps = || (0..count).map(gap);
        3 * gaps().min().unwrap_or(0) - gaps().max().unwrap_or(0)
    };
    // Two sides are evenly placed however it is turned, and meet sooner face to face.
    let turnings = if count == 2 { 1 } else { TURNINGS };
    (0..turnings).filter_map(turned).max_by_key(merit)
}

/// The hexes of a rectangle a little inside the map's edge, clockwise from the middle of the west.
fn ring(map: &Map) -> Vec<Hex> {
    let (columns, rows) = map.0.size();
    let (left, top) = (columns / 8, rows / 8);
    let (right, bottom) = (columns - 1 - left, rows - 1 - top);
    let mut ring: Vec<Hex> = (top..=bottom).rev().map(|row| Hex::at(left, row)).collect();
    ring.extend((left + 1..right).map(|column| Hex::at(column, top)));
    ring.extend((top..=bottom).map(|row| Hex::at(right, row)));
    ring.extend((left + 1..right).rev().map(|column| Hex::at(column, bottom)));
    ring.rotate_left((bottom - top) as usize / 2);
    ring
}

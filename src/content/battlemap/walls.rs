//! Turns thin lines into whole hexes of wall.
//!
//! Nothing leaks, because every step between two hexes that crosses a line gets a wall at one end.
//! That is the end nearer the line, unless a wall there would close a way.

use super::Point;
use crate::board::{Grid, Hex, Map, Terrain};
use std::collections::BTreeMap;

/// Lines run on by this much, to close the cracks that map makers leave at corners.
const OVERRUN: f64 = 0.06;
/// How many rings round a hex are searched for another way.
const DETOUR: i32 = 3;
/// Fewer hexes than this are a corner, and no room.
const ROOM: usize = 3;
/// No more floor than this within the rings searched is a passage, and no open ground.
const PASSAGE: usize = 8;

pub struct Doorway {
    pub ends: [Point; 2],
    pub squares: f64,
    pub shut: bool,
}

#[derive(Clone, Copy)]
struct Cell {
    terrain: Terrain,
    /// Its middle, or for a door the point of the doorway that it stands for.
    spot: Point,
    /// It is a door or the step before one, and stays open.
    kept: bool,
    /// For each of `Hex::STEPS`, whether a line lies across it.
    barred: [bool; 6],
}

/// What a wall on a hex would do to the floor near it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Harm {
    None,
    /// It takes the end off a narrow passage.
    Shortens,
    /// It leaves no way between the floor on two sides of it.
    Closes,
}

struct Floor {
    cells: Grid<Cell>,
    /// For a barred step from one hex to another, how much of it lies before the first line.
    gaps: BTreeMap<(Hex, Hex), f64>,
    pinched: Vec<Hex>,
}

/// Returns the map, and the places where a way could not be kept open.
pub fn lay(
    size: (i32, i32),
    walls: &[Vec<Point>],
    objects: &[Vec<Point>],
    doors: &[Doorway],
) -> (Map, Vec<Hex>) {
    let cells = Grid::filled(size, ()).map(|(hex, ())| Cell {
        terrain: Terrain::Flagstones,
        spot: Point::of(hex),
        kept: false,
        barred: [false; 6],
    });
    let mut floor = Floor { cells, gaps: BTreeMap::new(), pinched: vec![] };
    let hung: Vec<Vec<Hex>> = doors.iter().map(|door| floor.hang(door)).collect();
    let lines = walls.iter().chain(objects).map(|line| &line[..]);
    for ends in lines.chain(doors.iter().map(|door| &door.ends[..])).flat_map(|it| it.windows(2)) {
        floor.bar(ends[0], ends[1]);
    }
    for (door, hexes) in doors.iter().zip(hung) {
        hexes.into_iter().for_each(|hex| floor.keep_steps(hex, door));
    }
    objects.iter().for_each(|outline| floor.fill(outline));
    floor.raise_walls();
    floor.fill_pockets();
    floor.pinched.sort_unstable();
    floor.pinched.dedup();
    (Map(floor.cells.map(|(_, cell)| cell.terrain)), floor.pinched)
}

/// How far along from `from` to `to` the line from `a` to `b` is crossed.
fn crossing(from: Point, to: Point, a: Point, b: Point) -> Option<f64> {
    let (step, line) = (to - from, b - a);
    let along = (a - from).cross(line) / step.cross(line);
    let across = (a - from).cross(step) / step.cross(line);
    [along, across].iter().all(|part| (0.0..=1.0).contains(part)).then_some(along)
}

impl Floor {
    fn change(&mut self, hex: Hex, change: impl FnOnce(&mut Cell)) {
        if let Some(mut cell) = self.cells.get(hex) {
            change(&mut cell);
            self.cells.set(hex, cell);
        }
    }

    fn is(&self, hex: Hex, test: impl FnOnce(Cell) -> bool) -> bool {
        self.cells.get(hex).is_some_and(test)
    }

    fn is_floor(&self, hex: Hex) -> bool {
        self.is(hex, |cell| cell.terrain == Terrain::Flagstones)
    }

    /// The neighbours that no line parts from a hex, or those that one does.
    fn beside(&self, hex: Hex, barred: bool) -> impl Iterator<Item = Hex> + use<> {
        let bars = self.cells.get(hex).map(|cell| cell.barred).into_iter().flatten();
        hex.neighbours().into_iter().zip(bars).filter(move |it| it.1 == barred).map(|it| it.0)
    }

    /// A door for each whole square of the doorway's width, and at least one.
    fn hang(&mut self, &Doorway { ends: [a, b], squares, shut }: &Doorway) -> Vec<Hex> {
        let (leaves, mut hexes) = ((squares as u32).max(1), Vec::new());
        let terrain = if shut { Terrain::ShutDoor } else { Terrain::OpenDoor };
        for leaf in 0..leaves {
            let spot = a + (b - a) * ((f64::from(leaf) + 0.5) / f64::from(leaves));
            if self.is_floor(spot.hex()) {
                self.change(spot.hex(), |cell| *cell = Cell { terrain, spot, kept: true, ..*cell });
                hexes.push(spot.hex());
            }
        }
        if hexes.is_empty() && self.is(((a + b) * 0.5).hex(), |_| true) {
            self.pinched.push(((a + b) * 0.5).hex());
        }
        hexes
    }

    /// Notes every step that a line lies across.
    fn bar(&mut self, a: Point, b: Point) {
        let length = (b - a).length();
        if length == 0.0 {
            return;
        }
        let (samples, overrun) = (length as u32 * 2 + 2, (b - a) * (OVERRUN / length));
        let mut near: Vec<Hex> = (0..=samples)
            .map(|sample| (a + (b - a) * (f64::from(sample) / f64::from(samples))).hex())
            .collect();
        near.dedup();
        for hex in near.into_iter().flat_map(|hex| hex.within(1)) {
            let Some(here) = self.cells.get(hex) else { continue };
            for (way, next) in hex.neighbours().into_iter().enumerate() {
                let Some(there) = self.cells.get(next) else { continue };
                let Some(part) = crossing(here.spot, there.spot, a - overrun, b + overrun) else {
                    continue;
                };
                // A door stands on its own line, and some makers draw the wall through it too.
                let on_line =
                    |it: Cell| it.kept && ((it.spot - a).cross(b - a) / length).abs() < 0.1;
                if on_line(here) || on_line(there) {
                    continue;
                }
                for (from, to, way, part) in
                    [(hex, next, way, part), (next, hex, way + 3, 1.0 - part)]
                {
                    self.change(from, |cell| cell.barred[way % 6] = true);
                    let gap = self.gaps.entry((from, to)).or_insert(part);
                    *gap = gap.min(part);
                }
            }
        }
    }

    /// Keeps a hex open on each side of a door: the one most squarely before it that can be.
    fn keep_steps(&mut self, door: Hex, &Doorway { ends: [a, b], .. }: &Doorway) {
        let Some(Cell { spot, .. }) = self.cells.get(door) else { return };
        for side in [1.0, -1.0] {
            let way = |hex: Hex| Point::of(hex) - spot;
            let squareness = |hex: Hex| side * (b - a).cross(way(hex)) / way(hex).length();
            let can_stay =
                |hex: Hex| !self.beside(hex, true).any(|other| self.is(other, |it| it.kept));
            let steps = self.beside(door, false).filter(|&hex| self.is_floor(hex) && can_stay(hex));
            let steps = steps.filter(|&hex| squareness(hex) > 0.0);
            match steps.max_by(|&x, &y| squareness(x).total_cmp(&squareness(y))) {
                Some(step) => self.change(step, |cell| cell.kept = true),
                // A door at the edge of the map leads off it.
                None if door.neighbours().iter().any(|&it| self.cells.get(it).is_none()) => {}
                None => self.pinched.push(door),
            }
        }
    }

    /// An object fills the hexes inside it. One too small to hold a hex's middle fills its own.
    fn fill(&mut self, outline: &[Point]) {
        let (Some(&first), Some(&last)) = (outline.first(), outline.last()) else { return };
        if outline.len() < 4 || (last - first).length() > 0.25 {
            return;
        }
        let bound = |pick: fn(f64, f64) -> f64| {
            outline.iter().fold(first, |a, b| Point::new(pick(a.x, b.x), pick(a.y, b.y)))
        };
        let (least, most, (columns, rows)) = (bound(f64::min), bound(f64::max), self.cells.size());
        let mut inside = Vec::new();
        for row in least.hex().row().max(0)..=most.hex().row().min(rows - 1) {
            let y = Point::of(Hex::at(0, row)).y;
            let edges = outline.iter().zip(outline.iter().cycle().skip(1));
            let mut cuts: Vec<f64> = edges
                .filter(|(a, b)| (a.y > y) != (b.y > y))
                .map(|(a, b)| a.x + (b.x - a.x) * (y - a.y) / (b.y - a.y))
                .map(|x| x - Point::of(Hex::at(0, row)).x)
                .collect();
            cuts.sort_by(f64::total_cmp);
            for span in cuts.chunks_exact(2) {
                let span = (span[0].ceil() as i32).max(0)..=(span[1].floor() as i32).min(columns);
                inside.extend(span.map(|column| Hex::at(column, row)));
            }
        }
        let own = ((least + most) * 0.5).hex();
        if inside.is_empty() && self.is(own, |it| !it.kept) && self.harm(own) < Harm::Closes {
            inside.push(own);
        }
        for hex in inside.into_iter().filter(|&hex| self.is(hex, |it| !it.kept)).collect::<Vec<_>>()
        {
            self.change(hex, |cell| cell.terrain = Terrain::Wall);
        }
    }

    fn raise_walls(&mut self) {
        let mut steps: Vec<(f64, Hex, Hex)> =
            self.gaps.iter().map(|(&(near, far), &gap)| (gap, near, far)).collect();
        steps.sort_by(|a, b| a.0.total_cmp(&b.0));
        for (_, near, far) in steps {
            if [near, far].iter().any(|&hex| self.is(hex, |it| it.terrain == Terrain::Wall)) {
                continue;
            }
            let free = [near, far].into_iter().filter(|&hex| self.is(hex, |it| !it.kept));
            let best = free.map(|hex| (self.harm(hex), hex)).min_by_key(|it| it.0);
            let (harm, wall) = best.unwrap_or((Harm::Closes, near));
            if harm == Harm::Closes {
                self.pinched.push(wall);
            }
            self.change(wall, |cell| cell.terrain = Terrain::Wall);
        }
    }

    /// A hex that is left alone among walls could only trap a figure.
    fn fill_pockets(&mut self) {
        let is_shut_in = |hex: Hex| {
            hex.neighbours().iter().all(|&it| !self.is(it, |it| it.terrain != Terrain::Wall))
        };
        let pockets = self.cells.cells().filter(|it| !it.1.kept && is_shut_in(it.0));
        for (hex, _) in pockets.collect::<Vec<_>>() {
            self.change(hex, |cell| cell.terrain = Terrain::Wall);
        }
    }

    fn harm(&self, hex: Hex) -> Harm {
        let starts: Vec<Hex> = self.beside(hex, false).filter(|&it| self.is_floor(it)).collect();
        let (mut seen, mut rooms, mut corners) = (vec![hex], 0, 0);
        for &start in &starts {
            if seen.contains(&start) {
                continue;
            }
            let first = seen.len();
            seen.push(start);
            let mut place = first;
            while let Some(&here) = seen.get(place) {
                for next in self.beside(here, false) {
                    if next.distance(hex) <= DETOUR && self.is_floor(next) && !seen.contains(&next)
                    {
                        seen.push(next);
                    }
                }
                place += 1;
            }
            let part = &seen[first..];
            let has_door = part.iter().any(|&it| self.is(it, |cell| cell.kept));
            *(if part.len() >= ROOM || has_door { &mut rooms } else { &mut corners }) += 1;
        }
        match rooms {
            2.. => Harm::Closes,
            1 if (corners > 0 || starts.len() == 1) && seen.len() <= PASSAGE => Harm::Shortens,
            _ => Harm::None,
        }
    }
}

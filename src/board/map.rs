use super::{Hex, Terrain};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// The most columns, and the most rows, that a map may have.
pub const MAX_SIDE: usize = 250;

/// One value for each hex of a rectangle. Copies share their cells until one is changed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid<T> {
    columns: i32,
    rows: i32,
    cells: Arc<Vec<T>>,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum GridFault {
    #[error("the map is empty: give it at least one row of hexes")]
    Empty,
    #[error("the map is {0} × {1} hexes, past the limit of {MAX_SIDE} × {MAX_SIDE}")]
    TooLarge(usize, usize),
    #[error("row {row} has {found} hexes but row 0 has {wanted}: make the rows equally long")]
    Ragged { row: usize, found: usize, wanted: usize },
    #[error("row {row} has the unknown sign '{sign}': use one of {known}")]
    UnknownSign { row: usize, sign: char, known: String },
}

impl Grid<char> {
    /// Reads a sign a hex. Spaces are skipped, so that odd rows can be indented as they are drawn.
    pub fn read(rows: &[String]) -> Result<Self, GridFault> {
        let signs = |row: &String| row.chars().filter(|sign| !sign.is_whitespace()).collect();
        let rows: Vec<Vec<char>> = rows.iter().map(signs).collect();
        let wanted = rows.first().map(Vec::len).filter(|&n| n > 0).ok_or(GridFault::Empty)?;
        if wanted.max(rows.len()) > MAX_SIDE {
            return Err(GridFault::TooLarge(wanted, rows.len()));
        }
        if let Some(row) = rows.iter().position(|row| row.len() != wanted) {
            return Err(GridFault::Ragged { row, found: rows[row].len(), wanted });
        }
        Ok(Self { columns: wanted as i32, rows: rows.len() as i32, cells: rows.concat().into() })
    }

    /// The rows as people write them: spaced, and the odd ones set in.
    pub fn drawn(&self) -> Vec<String> {
        let row = |(place, signs): (usize, &[char])| {
            signs.iter().flat_map(|&sign| [' ', sign]).skip(1 - place % 2).collect()
        };
        self.cells.chunks(self.columns as usize).enumerate().map(row).collect()
    }
}

impl<T: Copy> Grid<T> {
    /// The size is brought within the limits.
    pub fn filled(size: (i32, i32), value: T) -> Self {
        let [columns, rows] = [size.0, size.1].map(|side| side.clamp(1, MAX_SIDE as i32));
        Self { columns, rows, cells: vec![value; (columns * rows) as usize].into() }
    }

    pub fn size(&self) -> (i32, i32) {
        (self.columns, self.rows)
    }

    pub fn get(&self, hex: Hex) -> Option<T> {
        self.index(hex).map(|index| self.cells[index])
    }

    pub fn set(&mut self, hex: Hex, value: T) {
        if let Some(index) = self.index(hex) {
            Arc::make_mut(&mut self.cells)[index] = value;
        }
    }

    /// Every hex with its value, row by row.
    pub fn cells(&self) -> impl Iterator<Item = (Hex, T)> + '_ {
        self.cells.iter().enumerate().map(|(index, &value)| (self.hex(index), value))
    }

    pub fn map<U>(&self, convert: impl FnMut((Hex, T)) -> U) -> Grid<U> {
        let cells = Arc::new(self.cells().map(convert).collect());
        Grid { columns: self.columns, rows: self.rows, cells }
    }

    fn hex(&self, index: usize) -> Hex {
        Hex::at(index as i32 % self.columns, index as i32 / self.columns)
    }

    fn index(&self, hex: Hex) -> Option<usize> {
        let (column, row) = (hex.column(), hex.row());
        ((0..self.columns).contains(&column) && (0..self.rows).contains(&row))
            .then(|| (row * self.columns + column) as usize)
    }
}

/// The terrain of every hex.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<String>", into = "Vec<String>")]
pub struct Map(pub Grid<Terrain>);

impl Map {
    pub fn terrain(&self, hex: Hex) -> Option<Terrain> {
        self.0.get(hex)
    }

    pub fn drawn(&self) -> Vec<String> {
        self.0.map(|(_, terrain)| terrain.sign()).drawn()
    }

    /// Opening a door is free, so this is where figures can get to.
    pub fn with_doors_open(&self) -> Self {
        Self(self.0.map(|(_, it)| if it == Terrain::ShutDoor { Terrain::OpenDoor } else { it }))
    }

    /// Whether a figure could stand here.
    pub fn is_open(&self, hex: Hex) -> bool {
        self.terrain(hex).is_some_and(|terrain| !terrain.blocks_way())
    }
}

impl TryFrom<Vec<String>> for Map {
    type Error = GridFault;

    fn try_from(rows: Vec<String>) -> Result<Self, GridFault> {
        let signs = Grid::read(&rows)?;
        if let Some((hex, sign)) = signs.cells().find(|cell| Terrain::from_sign(cell.1).is_none()) {
            let known = Terrain::LEGEND.map(|entry| entry.1.to_string()).join(" ");
            return Err(GridFault::UnknownSign { row: hex.row() as usize, sign, known });
        }
        Ok(Self(signs.map(|(_, sign)| Terrain::from_sign(sign).unwrap_or(Terrain::Grass))))
    }
}

impl From<Map> for Vec<String> {
    fn from(Map(grid): Map) -> Self {
        let row = |row: &[Terrain]| row.iter().map(|terrain| terrain.sign()).collect();
        grid.cells.chunks(grid.columns as usize).map(row).collect()
    }
}

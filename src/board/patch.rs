use super::Hex;

/// A value for each hex of a map, with room only for the rectangle that has been written to. A short
/// search therefore costs the same on a map of any size.
#[derive(Clone, Debug)]
pub(super) struct Patch<T> {
    map: (i32, i32),
    corner: (i32, i32),
    size: (i32, i32),
    cells: Vec<T>,
}

impl<T: Copy + Default> Patch<T> {
    /// `map` is the columns and rows that it may grow to.
    pub fn new(map: (i32, i32)) -> Self {
        Self { map, corner: (0, 0), size: (0, 0), cells: Vec::new() }
    }

    pub fn get(&self, hex: Hex) -> T {
        self.index(hex).map_or_else(T::default, |index| self.cells[index])
    }

    /// `None` off the map.
    #[inline]
    pub fn entry(&mut self, hex: Hex) -> Option<&mut T> {
        let index = self.index(hex).or_else(|| self.grow(hex))?;
        self.cells.get_mut(index)
    }

    fn index(&self, hex: Hex) -> Option<usize> {
        let (column, row) = (hex.column() - self.corner.0, hex.row() - self.corner.1);
        ((0..self.size.0).contains(&column) && (0..self.size.1).contains(&row))
            .then(|| (row * self.size.0 + column) as usize)
    }

    /// Takes in a hex, with a margin as wide as itself so that it seldom grows again.
    #[cold]
    fn grow(&mut self, hex: Hex) -> Option<usize> {
        let widen = |at: i32, first: i32, length: i32, limit: i32| {
            let margin = length.max(8);
            let (from, to) = match at {
                _ if length == 0 => (at - margin, at + margin + 1),
                _ if at < first => (at - margin, first + length),
                _ if at >= first + length => (first, at + margin + 1),
                _ => (first, first + length),
            };
            (0..limit).contains(&at).then(|| (from.max(0), to.min(limit) - from.max(0)))
        };
        let (left, columns) = widen(hex.column(), self.corner.0, self.size.0, self.map.0)?;
        let (top, rows) = widen(hex.row(), self.corner.1, self.size.1, self.map.1)?;
        let mut cells = vec![T::default(); (columns * rows) as usize];
        for (row, old) in (self.corner.1..).zip(self.cells.chunks(self.size.0.max(1) as usize)) {
            let start = ((row - top) * columns + self.corner.0 - left) as usize;
            cells[start..][..old.len()].copy_from_slice(old);
        }
        *self = Self { map: self.map, corner: (left, top), size: (columns, rows), cells };
        self.index(hex)
    }
}

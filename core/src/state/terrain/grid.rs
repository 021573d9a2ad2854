//! The square cells that paths are found on.

use crate::base::math::{Fixed, Point, Rect, Vector};

#[derive(Clone, Copy, Debug)]
pub(crate) struct PathGrid {
    corner: Vector,
    /// A cell's side is two to this power, in raw units.
    pub shift: u32,
    pub columns: i32,
    pub rows: i32,
}

impl PathGrid {
    /// The smallest cells, of a map unit or more, with which `most` cover the map.
    pub(crate) fn new(corner: Vector, most: usize) -> Self {
        let with = |shift: u32| Self {
            corner,
            shift,
            columns: ((corner.x - 1) >> shift) + 1,
            rows: ((corner.y - 1) >> shift) + 1,
        };
        (Fixed::FRAC_NBITS..28)
            .map(with)
            .find(|grid| grid.columns as u64 * grid.rows as u64 <= most as u64)
            .unwrap_or(with(28))
    }

    pub(crate) fn map(&self) -> Rect {
        Rect { min: Point::default(), max: self.corner.point() }
    }

    pub(crate) fn side(&self) -> i32 {
        1 << self.shift
    }

    pub(crate) fn len(&self) -> usize {
        (self.columns * self.rows) as usize
    }

    /// The column and row of the cell that is nearest to a place.
    #[inline]
    pub(crate) fn cell(&self, place: Vector) -> Vector {
        Vector::new(
            (place.x >> self.shift).min(self.columns - 1).max(0),
            (place.y >> self.shift).min(self.rows - 1).max(0),
        )
    }

    pub(crate) fn has(&self, cell: Vector) -> bool {
        (0..self.columns).contains(&cell.x) && (0..self.rows).contains(&cell.y)
    }

    #[inline]
    pub(crate) fn index(&self, cell: Vector) -> usize {
        (cell.y * self.columns + cell.x) as usize
    }

    /// Its middle, or the nearest to that on the map.
    #[inline]
    pub(crate) fn centre(&self, cell: Vector) -> Vector {
        let axis = |at: i32, edge: i32| ((at << self.shift) + self.side() / 2).min(edge);
        Vector::new(axis(cell.x, self.corner.x), axis(cell.y, self.corner.y))
    }
}

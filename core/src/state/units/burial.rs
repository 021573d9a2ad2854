//! Finding the cells that are too full, and burying the units that do not count there.

use core::ops::Range;

use super::fields::Tag;
use super::grid::UnitGrid;
use crate::base::math::Vectors;
use crate::base::simd::{Ints, Simd};
use crate::model::limits;

/// The positions of sorted rows, and the cells that they are sorted by.
#[derive(Clone, Copy)]
pub(super) struct SortedCells<'a> {
    pub x: &'a [i32],
    pub y: &'a [i32],
    pub cell_shift: u32,
}

impl SortedCells<'_> {
    #[inline(always)]
    fn share_a_cell(self, row: usize, other: usize) -> bool {
        let cell = |raw: i32| UnitGrid::cell(raw, self.cell_shift);
        cell(self.x[row]) == cell(self.x[other]) && cell(self.y[row]) == cell(self.y[other])
    }

    /// The first of some rows whose cell has more than [`UnitGrid::SOLID_PER_CELL`] of them.
    #[inline(always)]
    pub(super) fn first_overfull<S: Simd>(self, simd: S, rows: Range<usize>) -> Option<usize> {
        let x = &self.x[..rows.end];
        let y = &self.y[..rows.end];
        let mut at = rows.start;
        while S::LANES > 1 && at + UnitGrid::SOLID_PER_CELL + S::LANES <= rows.end {
            let later = at + UnitGrid::SOLID_PER_CELL;
            let first = Vectors { x: simd.load(x, at), y: simd.load(y, at) };
            let last = Vectors { x: simd.load(x, later), y: simd.load(y, later) };
            let apart =
                UnitGrid::cells(first, self.cell_shift) - UnitGrid::cells(last, self.cell_shift);
            if apart.are_zero().any() {
                break;
            }
            at += S::LANES;
        }
        (at..rows.end.saturating_sub(UnitGrid::SOLID_PER_CELL))
            .find(|&row| self.share_a_cell(row, row + UnitGrid::SOLID_PER_CELL))
    }

    /// Buries the units of some rows that do not count, and says whether there are any. None of
    /// them may be marked as buried yet.
    #[inline(always)]
    pub(super) fn bury(self, simd: impl Simd, tags: &mut [Tag], mut rows: Range<usize>) -> bool {
        let mut any = false;
        while let Some(first) = self.first_overfull(simd, rows.clone()) {
            let mut counts = [0; limits::FACTIONS];
            rows.start = first;
            while rows.start < rows.end && self.share_a_cell(first, rows.start) {
                let tag = &mut tags[rows.start];
                counts[tag.faction().index()] += 1;
                tag.set_buried(counts[tag.faction().index()] > UnitGrid::SOLID_PER_CELL);
                any |= tag.is_buried();
                rows.start += 1;
            }
        }
        any
    }
}

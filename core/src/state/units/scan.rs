//! Skipping quickly over the rows that need no work.

use core::ops::Range;

use bytemuck::{Pod, cast_slice};

use super::access::Units;
use super::lanes::Tags;
use crate::base::math::Bits;
use crate::base::simd::baseline;
use crate::base::simd::{Ints, Simd};
use crate::base::spatial::pyramid::LEAF;

/// The rows under `len` whose item in a column is not `usual`.
#[inline(always)]
pub(crate) fn unusual_rows<S: Simd, T: Pod>(
    simd: S,
    column: &[T],
    len: usize,
    usual: T,
) -> impl Iterator<Item = usize> {
    let usual: i32 = bytemuck::cast(usual);
    rows_where(
        simd,
        column,
        0..len,
        #[inline(always)]
        move |items| !items.equals(usual),
    )
}

/// The rows whose items in a column meet a condition. `rows` must start at a whole leaf, or be empty.
#[inline(always)]
pub(crate) fn rows_where<S: Simd, T: Pod>(
    simd: S,
    column: &[T],
    rows: Range<usize>,
    condition: impl Fn(S::Ints) -> S::Ints,
) -> impl Iterator<Item = usize> {
    let items = cast_slice::<T, i32>(&column[rows.start..rows.end.next_multiple_of(LEAF)]);
    let leaves = items.as_chunks().0.iter();
    RowsWhere { simd, leaves, condition, end: rows.end, next_leaf: rows.start, lanes: Bits(0) }
}

impl Units<'_> {
    pub(crate) fn slipping_rows(&self) -> impl Iterator<Item = usize> {
        rows_where(baseline(), self.columns.tags, 0..self.len(), |tags| Tags(tags).are_slipping())
    }

    /// The rows of the units whose kinds have their bits set.
    #[inline(always)]
    pub(crate) fn rows_of_kinds(&self, simd: impl Simd, kinds: u32) -> impl Iterator<Item = usize> {
        rows_where(
            simd,
            self.columns.tags,
            0..self.len(),
            #[inline(always)]
            move |tags| Tags(tags).are_among(kinds),
        )
    }
}

struct RowsWhere<'a, S, F> {
    simd: S,
    leaves: core::slice::Iter<'a, [i32; LEAF]>,
    condition: F,
    end: usize,
    next_leaf: usize,
    lanes: Bits,
}

impl<S: Simd, F: Fn(S::Ints) -> S::Ints> Iterator for RowsWhere<'_, S, F> {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        loop {
            if let Some(lane) = self.lanes.next() {
                return Some(self.next_leaf - LEAF + lane).filter(|&row| row < self.end);
            }
            let leaf = self.leaves.next()?;
            self.lanes = Bits(self.simd.signs_of(
                LEAF,
                #[inline(always)]
                |at| (self.condition)(self.simd.load(leaf, at)),
            ));
            self.next_leaf += LEAF;
        }
    }
}

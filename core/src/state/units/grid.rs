//! The cells by which rows are sorted, and by which crowding is judged.

use super::fields::{INDEX_BITS, Tag};
use crate::base::math::{ONE, Vector, Vectors};
use crate::base::simd::Ints;
use crate::base::spatial::curve;

/// How a battle's kinds divide the map. It follows from their radii alone.
///
/// Bodies come in two sizes. *Small* ones are points under the pyramid. *Big* ones are boxes in a
/// quadtree, so that one giant does not widen every search among hares.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct UnitGrid {
    /// A bit for each big kind.
    big_kinds: u32,
    /// The side of a cell is two to this power, in raw units: for small bodies, then for big.
    cell_shifts: [u32; 2],
    /// The largest radius of a small kind, then of a big one.
    pub widest: [i32; 2],
    /// Whether all small kinds have one radius.
    pub uniform: bool,
}

impl UnitGrid {
    /// Of one faction's units in one cell, this many with the lowest slots are *solid*, and the rest
    /// are *buried*. A buried unit blocks and pushes nobody and is not sought as the nearest target;
    /// it makes its way out of the heap. This is what bounds the work for a unit in any crowd.
    /// Bodies that do not overlap never fill a cell so far.
    pub(crate) const SOLID_PER_CELL: usize = 8;

    /// A kind is big if its radius is over this, and also over `BIG_RATIO` times the smallest kind's.
    const BIG_RADIUS: i32 = 32 * ONE;
    const BIG_RATIO: i32 = 3;
    /// A cell is at most this many fifths of the narrowest radius across, which is 1.6 diameters.
    const CELL_FIFTHS: i32 = 16;

    /// Divides the map for kinds with these radii.
    pub(crate) fn new(radii: impl Iterator<Item = i32> + Clone) -> Self {
        let smallest = radii.clone().min().unwrap_or(0);
        let threshold = smallest.saturating_mul(Self::BIG_RATIO).max(Self::BIG_RADIUS);
        let mut grid = Self::default();
        for (kind, radius) in radii.clone().enumerate() {
            grid.big_kinds |= u32::from(radius > threshold) << (kind % 32);
        }
        grid.fitted_to(radii.enumerate())
    }

    /// This grid, with cells for some of the kinds alone. Each comes with its radius.
    pub(crate) fn fitted_to(self, kinds: impl Iterator<Item = (usize, i32)>) -> Self {
        let mut narrowest = [1 << 24; 2];
        let mut widest = [0; 2];
        for (kind, radius) in kinds {
            let size = usize::from(self.is_big(kind));
            narrowest[size] = narrowest[size].min(radius);
            widest[size] = widest[size].max(radius);
        }
        // A cell is at least one map unit across, so that cell numbers fit in 16 bits.
        let cell_shifts = narrowest.map(|radius| (radius * Self::CELL_FIFTHS / 5).max(ONE).ilog2());
        Self { cell_shifts, widest, uniform: narrowest[0] == widest[0], ..self }
    }

    #[inline(always)]
    pub(crate) fn is_big(&self, kind: usize) -> bool {
        (self.big_kinds >> (kind % 32)) & 1 != 0
    }

    #[inline(always)]
    pub(super) fn cell_shift(&self, big: bool) -> u32 {
        self.cell_shifts[usize::from(big)]
    }

    /// Whether two positions of a unit are in different cells, or might be.
    #[inline(always)]
    pub(super) fn crosses(&self, tag: Tag, from: Vector, to: Vector) -> bool {
        ((from.x ^ to.x) | (from.y ^ to.y)) >> self.cell_shift(self.is_big(tag.kind())) != 0
    }

    /// The key that rows are sorted by: small units before big ones, then by cell along the Hilbert
    /// curve, then by slot.
    #[inline(always)]
    pub(super) fn sort_key(&self, tag: Tag, position: Vector) -> u64 {
        if self.is_big(tag.kind()) {
            1 << (32 + INDEX_BITS) | Self::key_in_cells(tag, position, self.cell_shifts[1])
        } else {
            Self::key_in_cells(tag, position, self.cell_shifts[0])
        }
    }

    #[inline(always)]
    fn key_in_cells(tag: Tag, position: Vector, shift: u32) -> u64 {
        let rank = curve::rank((position.x >> shift) as u32, (position.y >> shift) as u32);
        u64::from(rank) << INDEX_BITS | u64::from(tag.slot())
    }

    /// The column or the row of a coordinate's cell. The far edge of the largest map belongs to the last.
    #[inline(always)]
    pub(super) fn cell(coordinate: i32, shift: u32) -> i32 {
        (coordinate >> shift).min(0xFFFF)
    }

    /// Does what [`cell`](Self::cell) does, in every lane.
    #[inline(always)]
    pub(super) fn cells<I: Ints>(positions: Vectors<I>, shift: u32) -> Vectors<I> {
        Vectors {
            x: (positions.x >> shift).at_most(0xFFFF),
            y: (positions.y >> shift).at_most(0xFFFF),
        }
    }
}

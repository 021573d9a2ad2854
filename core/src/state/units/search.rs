//! Searching both halves of the index, the pyramid and the quadtree, as one.

use core::ops::Range;

use super::access::Units;
use super::columns::points;
use super::fields::Tag;
use super::sizes::quadtree_nodes;
use crate::base::math::{Bits, Fixed, Rect, Vector};
use crate::base::simd::{Baseline, Simd, baseline, vectorised};
use crate::base::spatial::pyramid::{LEAF, Pyramid};
use crate::base::spatial::{Leaves, QuadTree, Seeker, Walk};
use crate::model::ids::FactionSet;

/// The units that a search may find, as a set of their tags' classes.
#[derive(Clone, Copy)]
pub(crate) struct SearchMask(pub u16);

impl SearchMask {
    #[inline(always)]
    pub(crate) fn all(factions: FactionSet) -> Self {
        Self(u16::from_le_bytes([factions.0; 2]))
    }

    /// The units of these factions but for the buried, which bounds the work in any crowd.
    #[inline(always)]
    pub(crate) fn solid(factions: FactionSet) -> Self {
        Self(factions.0.into())
    }
}

impl<'a> Units<'a> {
    #[inline(always)]
    pub(crate) fn pyramid(&self) -> Pyramid<'a> {
        let columns = &self.columns;
        Pyramid {
            nodes: columns.pyramid,
            shape: &self.header.shape,
            points: points(columns.x, columns.y, columns.tags).evened(),
        }
    }

    /// The small units whose centres lie in `area`, and the big ones that may touch it.
    #[inline]
    pub(crate) fn rows_in(&self, area: Rect, mask: SearchMask) -> FoundRows<'a, Baseline> {
        self.rows_in_with(baseline(), area, mask)
    }

    /// Does what [`rows_in`](Self::rows_in) does, from inside a kernel.
    #[inline(always)]
    pub(crate) fn rows_in_with<S: Simd>(
        &self,
        simd: S,
        area: Rect,
        mask: SearchMask,
    ) -> FoundRows<'a, S> {
        self.rows(simd, area, area, mask)
    }

    /// Every unit whose body touches `area`, and some that nearly do.
    #[inline]
    pub(crate) fn rows_near(&self, area: Rect, mask: SearchMask) -> FoundRows<'a, Baseline> {
        self.rows_near_with(baseline(), area, mask)
    }

    /// Does what [`rows_near`](Self::rows_near) does, from inside a kernel.
    #[inline(always)]
    pub(crate) fn rows_near_with<S: Simd>(
        &self,
        simd: S,
        area: Rect,
        mask: SearchMask,
    ) -> FoundRows<'a, S> {
        self.rows(simd, area.grown(Fixed::from_bits(self.header.grid.widest[0])), area, mask)
    }

    #[cfg_attr(small_module, optimize(speed), inline(never))]
    #[cfg_attr(all(vector_unit, not(small_module)), inline(always))]
    fn rows<S: Simd>(
        &self,
        simd: S,
        centres: Rect,
        bodies: Rect,
        mask: SearchMask,
    ) -> FoundRows<'a, S> {
        let leaves = self.pyramid().leaves_in(simd, centres, mask.0);
        FoundRows { leaves, leaf: 0, lanes: Bits(0), big: self.big_rows(mask), bodies }
    }

    #[cfg_attr(small_module, optimize(speed), inline(never))]
    #[cfg_attr(not(small_module), inline(always))]
    pub(crate) fn big_rows(&self, mask: SearchMask) -> BigRows<'a> {
        let header = self.header;
        let limit = self.header.big_unit_limit as usize;
        let mut big = BigRows { walk: Walk::DONE, scan: 0..0, tags: self.columns.tags, mask };
        if header.buried[1] && mask.0 > u16::from(u8::MAX) {
            // The tree leaves the buried out.
            big.scan = header.shape.points()..self.len();
        } else if self.has_big(mask) {
            big.walk = QuadTree::reopen(self.columns.quadtree, limit, quadtree_nodes(limit)).walk();
        }
        big
    }

    /// Whether the index has any big unit that a search may find.
    #[inline(always)]
    pub(crate) fn has_big(&self, mask: SearchMask) -> bool {
        self.header.big_classes & mask.0 != 0
    }

    /// Offers `seeker` every small unit whose centre is within its limit.
    #[inline(always)]
    pub(crate) fn seek_small(&self, from: Vector, mask: SearchMask, seeker: &mut impl Seeker) {
        vectorised!(self.width, |simd| self.pyramid().seek(simd, from, mask.0, seeker));
    }

    /// Offers `seeker` every big unit whose centre is within its limit.
    #[inline(always)]
    pub(crate) fn seek_big(&self, from: Vector, mask: SearchMask, seeker: &mut impl Seeker) {
        let mut big = self.big_rows(mask);
        while let Some(row) = big.next(|bounds| {
            from.distance_squared(bounds.clamp(from.point()).raw()) <= seeker.limit()
        }) {
            let distance_squared = from.distance_squared(self.position(row));
            if distance_squared <= seeker.limit() {
                seeker.offer(row, distance_squared);
            }
        }
    }
}

/// A search among the big units.
#[derive(Clone)]
pub(crate) struct BigRows<'a> {
    walk: Walk<'a>,
    scan: Range<usize>,
    tags: &'a [Tag],
    mask: SearchMask,
}

impl BigRows<'_> {
    /// The next unit whose box may pass `test`.
    #[inline(always)]
    pub(crate) fn next(&mut self, test: impl Fn(Rect) -> bool) -> Option<usize> {
        let in_tree = self.walk.next(self.mask.0.into(), test).map(|row| row as usize);
        in_tree.or_else(|| self.scan.find(|&row| (self.mask.0 >> self.tags[row].class()) & 1 != 0))
    }
}

/// The rows that a search of a rectangle finds.
pub(crate) struct FoundRows<'a, S: Simd> {
    leaves: Leaves<'a, S>,
    leaf: usize,
    lanes: Bits,
    big: BigRows<'a>,
    bodies: Rect,
}

impl<S: Simd> Iterator for FoundRows<'_, S> {
    type Item = usize;

    #[cfg_attr(small_module, optimize(speed), inline(never))]
    #[cfg_attr(all(vector_unit, not(small_module)), inline(always))]
    fn next(&mut self) -> Option<usize> {
        loop {
            if let Some(lane) = self.lanes.next() {
                return Some(self.leaf * LEAF + lane);
            }
            let Some(leaf) = self.leaves.next() else {
                return self.big.next(|bounds| bounds.intersects(self.bodies));
            };
            (self.leaf, self.lanes) = leaf;
        }
    }
}

//! Searching a pyramid for the points nearest to a place.
//!
//! Most searches know of a point nearly as good as the answer, and so meet few boxes. Those are
//! listed a level at a time, with hardly a branch. A search that meets many goes best first.

use super::pyramid::{CLASS_SHIFT, FAN, LEAF, MAX_LEVELS, Node, Pyramid};
use crate::base::math::{Bits, Vector};
use crate::base::simd::{Ints, Simd, apart, pair, unpair};

/// A seeker keeps the best results of a search, and so tells it how far to look.
pub(crate) trait Seeker {
    /// Returns the squared distance beyond which nothing is wanted. It may only shrink.
    fn limit(&self) -> u64;

    /// Takes a point that is within the limit.
    fn offer(&mut self, index: usize, distance_squared: u64);
}

/// A search lists at most this many boxes of a level.
const MOST_LISTED: usize = 16;
pub(super) const NOTHING: i32 = i32::MAX;
const CHILD_BITS: i32 = FAN as i32 - 1;

/// A coarse squared distance, widened to allow for rounding both ends.
#[inline(always)]
pub(super) fn with_slack(distance_squared: i32) -> i32 {
    let over_the_root = 1 << ((33 - distance_squared.leading_zeros()) / 2);
    distance_squared.saturating_add(3 * over_the_root + 4)
}

/// Returns a lower bound on the squared distance between two boxes, each given by its corners.
/// Coordinates are coarse, so the bound allows one step of error on each axis.
#[inline(always)]
pub(super) fn lower_bounds_squared<S: Simd>(
    simd: S,
    from: (S::Ints, S::Ints),
    (min, max): (S::Ints, S::Ints),
) -> S::Ints {
    let one = simd.splat(pair(1, 1));
    let sure = min.pair_sub(from.1).pair_max(from.0.pair_sub(max)).pair_max(one) - one;
    sure.dot(sure)
}

/// Writes a lower bound on the squared distance to each child, with the child's number in the
/// lowest bits.
#[inline(always)]
pub(super) fn fill_lower_bounds<S: Simd>(
    simd: S,
    node: &Node,
    from: (S::Ints, S::Ints),
    classes: u16,
    lower_bounds: &mut [i32; FAN],
) {
    for child in (0..FAN).step_by(S::LANES) {
        let numbered = (lower_bounds_squared(simd, from, node.corners(simd, child)) & !CHILD_BITS)
            | simd.counting_from(child);
        (numbered | ((node.lacking(simd, child, classes) >> 31) & NOTHING))
            .store(lower_bounds, child);
    }
}

/// Removes the smallest lower bound if it is within the limit, and returns its child.
#[inline(always)]
pub(super) fn take_least<S: Simd>(
    simd: S,
    lower_bounds: &mut [i32; FAN],
    limit: i32,
) -> Option<usize> {
    let mut least = simd.load(lower_bounds, 0);
    for child in (0..FAN).step_by(S::LANES).skip(1) {
        least = least.min(simd.load(lower_bounds, child));
    }
    if (!(simd.splat(limit) - least)).signs() == 0 {
        return None;
    }
    let least = least.least();
    let child = (least & CHILD_BITS) as usize;
    let run = (least & CHILD_BITS) as usize / S::LANES * S::LANES;
    (simd.load(lower_bounds, run) | (simd.load(lower_bounds, run).equals(least) & NOTHING))
        .store(lower_bounds, run);
    Some(child)
}

/// Lists `first` plus the number of each bit of a node's `children` after `len` items, and gives
/// the new length.
#[inline(always)]
fn store_numbers<S: Simd>(
    simd: S,
    first: usize,
    children: u32,
    list: &mut [u32],
    len: usize,
) -> usize {
    if S::LANES == FAN {
        simd.store_numbers(first, children, list, len);
        return len + children.count_ones() as usize;
    }
    let mut len = len;
    for child in Bits(children) {
        list[len] = (first + child) as u32;
        len += 1;
    }
    len
}

impl Node {
    /// Returns a bit for each box with these classes that seems nearer to a coarse place than `limit`.
    #[inline(always)]
    pub(super) fn children_near<S: Simd>(
        &self,
        simd: S,
        place: i32,
        classes: u16,
        limit: i32,
    ) -> u32 {
        if S::LANES == FAN {
            let place = simd.splat(place);
            let (min, max) = self.corners(simd, 0);
            let gap = place.pair_max(min).pair_min(max).pair_sub(place);
            return ((gap.dot(gap) - limit) & !self.lacking(simd, 0, classes)).signs();
        }
        // With one lane, it pays to stop at the first test that fails.
        let (x, y) = unpair(place);
        let mut near = 0;
        for child in 0..FAN {
            if self.classes[child] & classes != 0 {
                let (left, top) = unpair(self.min[child]);
                let (right, bottom) = unpair(self.max[child]);
                let across = x.max(left).min(right) - x;
                let down = y.max(top).min(bottom) - y;
                if across * across + down * down < limit {
                    near |= 1 << child;
                }
            }
        }
        near
    }
}

impl Pyramid<'_> {
    /// Offers `seeker` every point of these classes that is within its limit.
    #[inline(always)]
    pub(crate) fn seek<S: Simd>(
        &self,
        simd: S,
        from: Vector,
        classes: u16,
        seeker: &mut impl Seeker,
    ) {
        let place = self.coarse(from);
        let limit = with_slack(self.coarse_limit(seeker.limit()));
        let mut room = [[0; MOST_LISTED + FAN]; 2];
        if let Some(leaves) = self.leaves_within(simd, place, classes, limit, &mut room) {
            let mut limit = limit;
            for &leaf in leaves {
                limit = self.offer_leaf(simd, leaf as usize, (from, place), classes, limit, seeker);
            }
            return;
        }
        apart!(
            simd,
            self.visit_nearest_leaves(
                simd,
                (simd.splat(place), simd.splat(place)),
                classes,
                limit,
                #[inline(always)]
                |leaf, limit| self.offer_leaf(simd, leaf, (from, place), classes, limit, seeker),
            )
        );
    }

    #[inline(always)]
    pub(super) fn coarse_limit(&self, limit: u64) -> i32 {
        (limit >> (2 * self.shape.shift)).min(i32::MAX as u64) as i32
    }

    /// Lists the leaves with these classes that seem nearer to a coarse place than `limit`, unless
    /// some level has too many such boxes.
    #[inline(always)]
    fn leaves_within<'a, S: Simd>(
        &self,
        simd: S,
        place: i32,
        classes: u16,
        limit: i32,
        [first, second]: &'a mut [[u32; MOST_LISTED + FAN]; 2],
    ) -> Option<&'a [u32]> {
        let mut parents = first;
        let mut children = second;
        let mut len = usize::from(self.shape.levels > 0);
        for level in (0..self.shape.levels as usize).rev() {
            for &parent in &parents[..core::mem::take(&mut len)] {
                let near =
                    self.node(level, parent as usize).children_near(simd, place, classes, limit);
                len = store_numbers(simd, parent as usize * FAN, near, children, len);
                if len > MOST_LISTED {
                    return None;
                }
            }
            core::mem::swap(&mut parents, &mut children);
        }
        Some(&parents[..len])
    }

    /// Offers a leaf's points that seem nearer than a coarse limit, and gives the new limit.
    #[inline(always)]
    pub(super) fn offer_leaf<S: Simd>(
        &self,
        simd: S,
        leaf: usize,
        (from, place): (Vector, i32),
        classes: u16,
        limit: i32,
        seeker: &mut impl Seeker,
    ) -> i32 {
        let points = self.points.leaf(leaf);
        let near = self.points_near(simd, leaf, place, classes, limit);
        if near == 0 {
            return limit;
        }
        for lane in Bits(near) {
            let point = Vector::new(points.x[lane % LEAF], points.y[lane % LEAF]);
            let distance_squared = from.distance_squared(point);
            if distance_squared <= seeker.limit() {
                seeker.offer(leaf * LEAF + lane, distance_squared);
            }
        }
        with_slack(self.coarse_limit(seeker.limit()))
    }

    /// Returns a bit for each point of a leaf, of these classes, that seems nearer to a coarse place
    /// than `limit`.
    #[inline(always)]
    fn points_near<S: Simd>(
        &self,
        simd: S,
        leaf: usize,
        place: i32,
        classes: u16,
        limit: i32,
    ) -> u32 {
        let points = self.points.leaf(leaf);
        let shift = self.shape.shift;
        if S::LANES > 1 {
            let near = simd.signs_of(
                LEAF,
                #[inline(always)]
                |at| {
                    let offsets = points.coarse(simd, at, shift).pair_sub(simd.splat(place));
                    offsets.dot(offsets) - limit
                },
            );
            return if near == 0 { 0 } else { near & self.points_of(simd, leaf, classes) };
        }
        let (x, y) = unpair(place);
        let mut near = 0;
        for at in 0..(self.shape.points() - leaf * LEAF).min(LEAF) {
            if (classes >> (points.labels[at] >> CLASS_SHIFT)) & 1 != 0 {
                let across = (points.x[at] >> shift) - x;
                let down = (points.y[at] >> shift) - y;
                if across * across + down * down < limit {
                    near |= 1 << at;
                }
            }
        }
        near
    }

    /// Finds a leaf's points of these classes that may be within a coarse squared distance of a
    /// box.
    #[inline(always)]
    pub(super) fn points_within<S: Simd>(
        &self,
        simd: S,
        leaf: usize,
        from: (S::Ints, S::Ints),
        classes: u16,
        limit: i32,
    ) -> Bits {
        let points = self.points.leaf(leaf);
        let near = simd.signs_of(
            LEAF,
            #[inline(always)]
            |at| {
                let point = points.coarse(simd, at, self.shape.shift);
                !(simd.splat(limit) - lower_bounds_squared(simd, from, (point, point)))
            },
        );
        Bits(near & self.points_of(simd, leaf, classes))
    }

    /// Visits each leaf with these classes that may be within a coarse squared distance of a box.
    /// `visit` takes the current limit and returns the new one.
    #[inline(always)]
    pub(super) fn visit_nearest_leaves<S: Simd>(
        &self,
        simd: S,
        from: (S::Ints, S::Ints),
        classes: u16,
        limit: i32,
        mut visit: impl FnMut(usize, i32) -> i32,
    ) {
        let Some(top) = (self.shape.levels as usize).checked_sub(1) else { return };
        let under_nothing = |limit: i32| limit.min(NOTHING - FAN as i32) | CHILD_BITS;

        // Each level holds the lower bounds of the children that have not been visited.
        let mut open = [[NOTHING; FAN]; MAX_LEVELS];
        let mut level = top;
        let mut node = 0;
        let mut limit = under_nothing(limit);
        fill_lower_bounds(simd, self.node(top, 0), from, classes, &mut open[top]);
        while level <= top {
            match take_least(simd, &mut open[level], limit).map(|child| node * FAN + child) {
                None => {
                    level += 1;
                    node /= FAN;
                }
                Some(leaf) if level == 0 => limit = under_nothing(visit(leaf, limit)),
                Some(child) => {
                    level -= 1;
                    node = child;
                    fill_lower_bounds(
                        simd,
                        self.node(level, node),
                        from,
                        classes,
                        &mut open[level],
                    );
                }
            }
        }
    }
}

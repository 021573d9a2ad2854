//! Searching a pyramid for the points nearest to a place.
//!
//! Most searches know of a point nearly as good as the answer, and so meet few boxes. Those are
//! listed a level at a time, with hardly a branch. A search that meets many goes best first.

use super::pyramid::{FAN, LEAF, MAX_LEVELS, Node, Pyramid};
use crate::base::math::{Bits, Vector};
use crate::base::simd::{Ints, Simd, pair};

/// A seeker keeps the best results of a search, and so tells it how far to look.
pub(crate) trait Seeker {
    /// Returns the squared distance beyond which nothing is wanted. It may only shrink.
    fn limit(&self) -> u64;

    /// Takes a point that is within the limit.
    fn offer(&mut self, index: usize, distance_squared: u64);
}

/// A search lists at most this many boxes of a level.
const MOST_LISTED: usize = 16;
const NOTHING: i32 = i32::MAX;
const CHILD_BITS: i32 = FAN as i32 - 1;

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
fn fill_lower_bounds<S: Simd>(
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
fn take_least<S: Simd>(simd: S, lower_bounds: &mut [i32; FAN], limit: i32) -> Option<usize> {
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
        let coarse = simd.splat(self.coarse(from));
        let limit = self.coarse_limit(seeker.limit());
        let mut room = [[0; MOST_LISTED + FAN]; 2];
        if let Some(leaves) = self.leaves_within(simd, coarse, classes, limit, &mut room) {
            for &leaf in leaves {
                self.offer_leaf(simd, leaf as usize, (from, coarse), classes, seeker);
            }
            return;
        }
        simd.apart(
            #[inline(always)]
            || {
                self.visit_nearest_leaves(
                    simd,
                    (coarse, coarse),
                    classes,
                    limit,
                    #[inline(always)]
                    |leaf, _| {
                        self.offer_leaf(simd, leaf, (from, coarse), classes, seeker);
                        self.coarse_limit(seeker.limit())
                    },
                )
            },
        );
    }

    #[inline(always)]
    pub(super) fn coarse_limit(&self, limit: u64) -> i32 {
        (limit >> (2 * self.shape.shift)).min(i32::MAX as u64) as i32
    }

    /// Lists the leaves with these classes that may be within a coarse squared distance of a
    /// point, unless some level has too many such boxes.
    #[inline(always)]
    fn leaves_within<'a, S: Simd>(
        &self,
        simd: S,
        from: S::Ints,
        classes: u16,
        limit: i32,
        room: &'a mut [[u32; MOST_LISTED + FAN]; 2],
    ) -> Option<&'a [u32]> {
        let [parents, children] = room;
        let (mut parents, mut children) = (parents, children);
        let mut len = usize::from(self.shape.levels > 0);
        for level in (0..self.shape.levels as usize).rev() {
            let nodes = &self.nodes[self.shape.starts[level] as usize..];
            for &parent in &parents[..core::mem::take(&mut len)] {
                let node = &nodes[parent as usize];
                for child in (0..FAN).step_by(S::LANES) {
                    let distance =
                        lower_bounds_squared(simd, (from, from), node.corners(simd, child));
                    let is_near =
                        !((simd.splat(limit) - distance) | node.lacking(simd, child, classes));
                    simd.store_numbers(
                        parent as usize * FAN + child,
                        is_near.signs(),
                        children,
                        len,
                    );
                    len += is_near.count();
                    if len > MOST_LISTED {
                        return None;
                    }
                }
            }
            core::mem::swap(&mut parents, &mut children);
        }
        Some(&parents[..len])
    }

    #[inline(always)]
    fn offer_leaf<S: Simd>(
        &self,
        simd: S,
        leaf: usize,
        (from, coarse): (Vector, S::Ints),
        classes: u16,
        seeker: &mut impl Seeker,
    ) {
        let points = self.points.leaf(leaf);
        let limit = self.coarse_limit(seeker.limit());
        for lane in self.points_within(simd, leaf, (coarse, coarse), classes, limit) {
            let place = Vector::new(points.x[lane % LEAF], points.y[lane % LEAF]);
            let distance_squared = from.distance_squared(place);
            if distance_squared <= seeker.limit() {
                seeker.offer(leaf * LEAF + lane, distance_squared);
            }
        }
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

//! Best-first search of a pyramid, for the points nearest to a place.

use super::pyramid::{Classes, FAN, LEAF, MAX_LEVELS, Node, Pyramid};
use crate::base::math::{Bits, Vector};
use crate::base::simd::{Ints, Simd, pair};

/// A seeker keeps the best results of a search, and so tells it how far to look.
pub(crate) trait Seeker {
    /// Returns the squared distance beyond which nothing is wanted. It may only shrink.
    fn limit(&self) -> u64;

    /// Takes a point that is within the limit.
    fn offer(&mut self, index: usize, distance_squared: u64);
}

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
    /// Offers `seeker` every point of these classes that is within its limit, nearer boxes first.
    #[inline(always)]
    pub(crate) fn seek<S: Simd>(
        &self,
        simd: S,
        from: Vector,
        classes: u16,
        seeker: &mut impl Seeker,
    ) {
        let coarse = simd.splat(self.coarse(from));
        let shift = self.shape.shift;
        let coarse_limit = |limit: u64| (limit >> (2 * shift)).min(i32::MAX as u64) as i32;
        self.visit_nearest_leaves(
            simd,
            (coarse, coarse),
            classes,
            coarse_limit(seeker.limit()),
            #[inline(always)]
            |leaf, limit| {
                let points = self.points.leaf(leaf);
                for lane in self.points_within(simd, leaf, (coarse, coarse), classes, limit) {
                    let distance_squared = from.distance_squared(Vector::new(
                        points.x[lane % LEAF],
                        points.y[lane % LEAF],
                    ));
                    if distance_squared <= seeker.limit() {
                        seeker.offer(leaf * LEAF + lane, distance_squared);
                    }
                }
                coarse_limit(seeker.limit())
            },
        );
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
        let wanted = Classes::new(classes);
        let near = simd.signs_of(
            LEAF,
            #[inline(always)]
            |at| {
                let point = points.coarse(simd, at, self.shape.shift);
                points.mask(simd, at, wanted)
                    & !(simd.splat(limit) - lower_bounds_squared(simd, from, (point, point)))
            },
        );
        Bits(near & self.occupied(leaf))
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

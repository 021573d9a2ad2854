//! Best-first search of a pyramid, for the points nearest to a place.

use super::pyramid::{Classes, FAN, LEAF, MAX_LEVELS, Node, Pyramid};
use crate::math::{Bits, Vector};
use crate::simd::{Ints, Simd, pair};

/// Keeps the best of what a search finds, and so tells it how far to look.
pub(crate) trait Seeker {
    /// The squared distance beyond which nothing is wanted. It may only shrink.
    fn limit(&self) -> u64;

    /// Takes a point that is within the limit.
    fn offer(&mut self, index: usize, distance_squared: u64);
}

const NOTHING: i32 = i32::MAX;
const CHILD_BITS: i32 = FAN as i32 - 1;

/// A floor under the squared distance from a point to boxes. All are coarse, so each end of a gap may
/// be up to a step out.
#[inline(always)]
fn floors_squared<S: Simd>(simd: S, from: S::Ints, (min, max): (S::Ints, S::Ints)) -> S::Ints {
    let one = simd.splat(pair(1, 1));
    let sure = min.pair_sub(from).pair_max(from.pair_sub(max)).pair_max(one) - one;
    sure.dot(sure)
}

/// For each box, a floor under its squared distance, with the child's number in the lowest bits.
#[inline(always)]
fn fill_floors<S: Simd>(
    simd: S,
    node: &Node,
    from: S::Ints,
    classes: u16,
    floors: &mut [i32; FAN],
) {
    for child in (0..FAN).step_by(S::LANES) {
        let numbered = (floors_squared(simd, from, node.corners(simd, child)) & !CHILD_BITS)
            | simd.counting_from(child);
        (numbered | ((node.lacking(simd, child, classes) >> 31) & NOTHING)).store(floors, child);
    }
}

/// Removes the least of the floors, if that is within the limit, and gives its child.
#[inline(always)]
fn take_least<S: Simd>(simd: S, floors: &mut [i32; FAN], limit: i32) -> Option<usize> {
    let mut least = simd.load(floors, 0);
    for child in (0..FAN).step_by(S::LANES).skip(1) {
        least = least.min(simd.load(floors, child));
    }
    if (!(simd.splat(limit) - least)).signs() == 0 {
        return None;
    }
    let least = least.least();
    let (child, run) =
        ((least & CHILD_BITS) as usize, (least & CHILD_BITS) as usize / S::LANES * S::LANES);
    (simd.load(floors, run) | (simd.load(floors, run).equals(least) & NOTHING)).store(floors, run);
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
        let Some(top) = (self.shape.levels as usize).checked_sub(1) else { return };
        let (coarse, shift, wanted) =
            (simd.splat(self.coarse(from)), self.shape.shift, Classes::new(classes));
        let coarse_limit = |limit: u64| {
            (limit >> (2 * shift)).min((NOTHING - FAN as i32) as u64) as i32 | CHILD_BITS
        };

        // At each level, the floors of the children that are yet to be visited.
        let mut open = [[NOTHING; FAN]; MAX_LEVELS];
        let (mut level, mut node, mut limit) = (top, 0, coarse_limit(seeker.limit()));
        fill_floors(simd, self.node(top, 0), coarse, classes, &mut open[top]);
        while level <= top {
            let Some(child) =
                take_least(simd, &mut open[level], limit).map(|child| node * FAN + child)
            else {
                (level, node) = (level + 1, node / FAN);
                continue;
            };
            if level > 0 {
                (level, node) = (level - 1, child);
                fill_floors(simd, self.node(level, node), coarse, classes, &mut open[level]);
                continue;
            }
            let points = self.points.leaf(child);
            let near = simd.signs_of(
                LEAF,
                #[inline(always)]
                |at| {
                    let point = points.coarse(simd, at, shift);
                    points.among(simd, at, wanted)
                        & !(simd.splat(limit) - floors_squared(simd, coarse, (point, point)))
                },
            );
            for lane in Bits(near & self.occupied(child)) {
                let distance_squared = from
                    .distance_squared(Vector::new(points.x[lane % LEAF], points.y[lane % LEAF]));
                if distance_squared <= seeker.limit() {
                    seeker.offer(child * LEAF + lane, distance_squared);
                    limit = coarse_limit(seeker.limit());
                }
            }
        }
    }
}

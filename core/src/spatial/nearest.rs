//! Best-first search of a pyramid, for the points nearest to a place.

use super::pyramid::{FAN, LEAF, MAX_LEVELS, Node, Pyramid};
use crate::math::Vector;
use crate::simd::*;

/// Keeps the best of what a search finds, and so tells it how far to look.
pub(crate) trait Seeker {
    /// The squared distance beyond which nothing is wanted. It may only shrink.
    fn limit(&self) -> u64;

    /// Takes a point that is within the limit.
    fn offer(&mut self, index: usize, distance_squared: u64);
}

const NOTHING: i32 = i32::MAX;
const CHILD_BITS: i32 = FAN as i32 - 1;

/// A floor under the squared length of coarse gaps, whose ends may each be up to a step out.
#[inline(always)]
fn floors_squared<S: Simd>(gaps: i16x16<S>) -> i32x8<S> {
    let sure = gaps.max(1) - 1;
    dots(sure, sure)
}

/// For each box, a floor under its squared distance, with the child's number in the lowest bits.
#[inline(always)]
fn floors<S: Simd>(node: &Node, from: i16x16<S>, classes: u16) -> i32x8<S> {
    let (simd, (min, max)) = (from.simd, node.corners(from.simd));
    let numbered = (floors_squared((min - from).max(from - max)) & !CHILD_BITS) | load(simd, &[0, 1, 2, 3, 4, 5, 6, 7], 0);
    numbered | ((node.lacking(simd, classes) >> 31) & NOTHING)
}

impl Pyramid<'_> {
    /// Offers `seeker` every point of these classes that is within its limit, nearer boxes first.
    #[inline(always)]
    pub(crate) fn seek<S: Simd>(&self, simd: S, from: Vector, classes: u16, seeker: &mut impl Seeker) {
        let Some(top) = (self.shape.levels as usize).checked_sub(1) else { return };
        let (coarse, nothing) = (splat_pair(simd, self.coarse(from)), i32x8::splat(simd, NOTHING));
        let coarse_limit = |limit: u64| (limit >> (2 * self.shape.shift)).min((NOTHING - FAN as i32) as u64) as i32 | CHILD_BITS;

        // The floors of the children yet to be visited: in hand for this level, and put by for those above.
        let (mut open, mut above) = (floors(self.node(top, 0), coarse, classes), [nothing; MAX_LEVELS]);
        let (mut level, mut node, mut limit) = (top, 0, coarse_limit(seeker.limit()));
        loop {
            while signs(limit - open) == 0xFF {
                if level == top {
                    return;
                }
                (level, node) = (level + 1, node / FAN);
                open = above[level];
            }
            let best = open.reduce_min();
            open = open.simd_eq(best).select(nothing, open);
            let child = node * FAN + (best & CHILD_BITS) as usize;
            if level > 0 {
                above[level] = open;
                (level, node) = (level - 1, child);
                open = floors(self.node(level, node), coarse, classes);
                continue;
            }
            let near = self.lanes(simd, child, #[inline(always)] |half| {
                half.among(classes) & !(limit - floors_squared((half.coarse(self.shape.shift) - coarse).abs()))
            });
            for lane in near {
                let point = Vector::new(self.points.x[child][lane % LEAF], self.points.y[child][lane % LEAF]);
                if from.distance_squared(point) <= seeker.limit() {
                    seeker.offer(child * LEAF + lane, from.distance_squared(point));
                    limit = coarse_limit(seeker.limit());
                }
            }
        }
    }
}

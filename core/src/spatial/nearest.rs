//! Best-first search of a pyramid, for the points nearest to a place.

use super::pyramid::{CLASS_SHIFT, FAN, LEAF, MAX_LEVELS, Node, Points, Pyramid};
use crate::math::{Bits, Vector, mask_of};

/// Keeps the best of what a search finds, and so tells it how far to look.
pub(crate) trait Seeker {
    /// The squared distance beyond which nothing is wanted. It may only shrink.
    fn limit(&self) -> u64;

    /// Takes a point that is within the limit.
    fn offer(&mut self, index: usize, distance_squared: u64);
}

const NOTHING: u32 = u32::MAX;
const CHILD_BITS: u32 = FAN as u32 - 1;

/// A floor under the squared length of a coarse offset, whose ends may each be up to a step out.
#[inline(always)]
fn floor_squared(dx: i32, dy: i32) -> u32 {
    let (dx, dy) = (dx.wrapping_sub(1).max(0), dy.wrapping_sub(1).max(0));
    dx.wrapping_mul(dx).wrapping_add(dy.wrapping_mul(dy)) as u32
}

/// For each box, a floor under its squared distance, with the child's number in the lowest bits.
#[inline(always)]
fn floors(node: &Node, from: Vector, classes: u16) -> [u32; FAN] {
    let mut floors = [0; FAN];
    for (child, floor) in floors.iter_mut().enumerate() {
        let outside = |at: i32, min: i16, max: i16| {
            i32::from(min).wrapping_sub(at).max(at.wrapping_sub(max.into()))
        };
        let dx = outside(from.x, node.min_x[child], node.max_x[child]);
        let dy = outside(from.y, node.min_y[child], node.max_y[child]);
        let unwanted = if node.classes[child] & classes == 0 { NOTHING } else { 0 };
        *floor = floor_squared(dx, dy) & !CHILD_BITS | child as u32 | unwanted;
    }
    floors
}

impl Pyramid<'_> {
    /// Offers `seeker` every point of these classes that is within its limit, nearer boxes first.
    #[inline(always)]
    pub(crate) fn seek(&self, from: Vector, classes: u16, seeker: &mut impl Seeker) {
        let Some(top) = (self.shape.levels as usize).checked_sub(1) else { return };
        let coarse = Vector::new(self.coarse(from.x).into(), self.coarse(from.y).into());
        let floors_of =
            |level: usize, node: usize| &self.nodes[self.shape.starts[level] as usize + node];

        let mut open = [[NOTHING; FAN]; MAX_LEVELS];
        // At each level, the children with floors under this have been visited.
        let mut visited = [0; MAX_LEVELS];
        let (mut level, mut node) = (top, 0);
        open[top] = floors(floors_of(top, 0), coarse, classes);
        while level <= top {
            let limit = (seeker.limit() >> (2 * self.shape.shift)).min(i32::MAX as u64) as u32;
            let mut best = NOTHING;
            for floor in open[level] {
                best = best.min(if floor >= visited[level] { floor } else { NOTHING });
            }
            if best > limit | CHILD_BITS {
                (level, node) = (level + 1, node / FAN);
                continue;
            }
            visited[level] = best + 1;
            let child = node * FAN + (best & CHILD_BITS) as usize;
            if level == 0 {
                self.seek_in_leaf(
                    child,
                    from,
                    self.near_lanes(child, coarse, classes, limit),
                    seeker,
                );
            } else {
                (level, node) = (level - 1, child);
                (open[level], visited[level]) =
                    (floors(floors_of(level, node), coarse, classes), 0);
            }
        }
    }

    #[inline(always)]
    fn near_lanes(&self, leaf: usize, coarse: Vector, classes: u16, limit: u32) -> Bits {
        let Points { x, y, labels } = self.points;
        let (x, y, labels) = (&x[leaf], &y[leaf], &labels[leaf]);
        let apart =
            |fine: i32, coarse: i32| (fine >> self.shape.shift).wrapping_sub(coarse).wrapping_abs();
        let near = mask_of::<LEAF>(|lane| {
            (floor_squared(apart(x[lane], coarse.x), apart(y[lane], coarse.y)) <= limit)
                & ((u32::from(classes) >> (labels[lane] >> CLASS_SHIFT)) & 1 != 0)
        });
        Bits(near & self.occupied(leaf))
    }

    #[inline(always)]
    fn seek_in_leaf(&self, leaf: usize, from: Vector, lanes: Bits, seeker: &mut impl Seeker) {
        let (x, y) = (&self.points.x[leaf], &self.points.y[leaf]);
        for lane in lanes {
            let distance_squared =
                from.distance_squared(Vector::new(x[lane % LEAF], y[lane % LEAF]));
            if distance_squared <= seeker.limit() {
                seeker.offer(leaf * LEAF + lane, distance_squared);
            }
        }
    }
}

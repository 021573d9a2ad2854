//! A word of marks for each box of a pyramid, with which a search can skip more than classes let it.

use super::nearest::{NOTHING, Seeker, fill_lower_bounds, take_least, with_slack};
use super::pyramid::{FAN, MAX_LEVELS, Pyramid, PyramidShape};
use super::window::{Descent, Window};
use crate::base::math::{Bits, Vector};
use crate::base::simd::{Ints, Simd, baseline};

/// Gives each higher box the marks of all the leaves under it, and returns those of every leaf.
/// `marks` is laid out as the pyramid's nodes are.
pub(crate) fn spread_marks(marks: &mut [[u32; FAN]], shape: &PyramidShape) -> u32 {
    let union = |node: &[u32; FAN]| node.iter().fold(0, |all, marks| all | marks);
    for level in 1..shape.levels as usize {
        let (lower, upper) =
            marks[..shape.starts[level + 1] as usize].split_at_mut(shape.starts[level] as usize);
        let children = &lower[shape.starts[level - 1] as usize..];
        for (child, marks) in upper.as_flattened_mut().iter_mut().enumerate() {
            *marks = children.get(child).map_or(0, union);
        }
    }
    marks[..shape.nodes()].last().map_or(0, union)
}

impl Pyramid<'_> {
    /// Offers `seeker` every point of these classes that is within its limit, but for those under a
    /// box that is not marked. `is_marked` takes a node's index, and that of a box in it.
    #[inline(never)]
    pub(crate) fn seek_marked(
        &self,
        from: Vector,
        classes: u16,
        is_marked: impl Fn(usize, usize) -> bool,
        seeker: &mut impl Seeker,
    ) {
        let simd = baseline();
        let place = self.coarse(from);
        let corners = (simd.splat(place), simd.splat(place));
        let levels = self.shape.levels as usize;
        let Some(mut level) = levels.checked_sub(1) else { return };
        let mut limit = with_slack(self.coarse_limit(seeker.limit()));
        let mut lower_bounds = [[NOTHING; FAN]; MAX_LEVELS];
        let mut node = 0;
        fill_lower_bounds(simd, self.node(level, node), corners, classes, &mut lower_bounds[level]);
        while level < levels {
            match take_least(simd, &mut lower_bounds[level], limit.min(NOTHING - 1)) {
                None => {
                    level += 1;
                    node /= FAN;
                }
                Some(child) if !is_marked(self.shape.starts[level] as usize + node, child) => {}
                Some(child) if level == 0 => {
                    limit = self.offer_leaf(
                        simd,
                        node * FAN + child,
                        (from, place),
                        classes,
                        limit,
                        seeker,
                    );
                }
                Some(child) => {
                    level -= 1;
                    node = node * FAN + child;
                    fill_lower_bounds(
                        simd,
                        self.node(level, node),
                        corners,
                        classes,
                        &mut lower_bounds[level],
                    );
                }
            }
        }
    }

    /// Shows `visit` each leaf that touches a window and has any of the `wanted` marks, with the
    /// points of it that are in the window.
    #[inline(always)]
    pub(crate) fn visit_marked<S: Simd>(
        &self,
        simd: S,
        window: &Window,
        (marks, wanted): (&[[u32; FAN]], u32),
        mut visit: impl FnMut(usize, Bits),
    ) {
        let children_of = core::convert::identity(
            #[inline(always)]
            |level: usize, index: usize| {
                let marks = &marks[self.shape.starts[level] as usize + index];
                let is_marked = simd.signs_of(
                    FAN,
                    #[inline(always)]
                    |child| !(simd.load(marks, child) & wanted as i32).equals(0),
                );
                is_marked & window.coarse.children_of(simd, self.node(level, index))
            },
        );
        let mut descent = Descent::new(self);
        while let Some(node) = descent.next_where(children_of) {
            for leaf in Bits(children_of(0, node)).map(|child| node * FAN + child) {
                visit(leaf, self.points_in(simd, leaf, window));
            }
        }
    }
}

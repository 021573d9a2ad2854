//! A word of marks for each box of a pyramid, with which a search can skip more than classes let it.

use super::pyramid::{FAN, Pyramid, PyramidShape};
use super::window::{Descent, Window};
use crate::base::math::Bits;
use crate::base::simd::{Ints, Simd};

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

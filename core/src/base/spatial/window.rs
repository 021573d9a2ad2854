//! Finding the points of a pyramid that lie in a rectangle.

use super::pyramid::{FAN, LEAF, Node, Pyramid};
use crate::base::math::{Bits, Rect, Vector, Vectors};
use crate::base::simd::{Ints, Simd};

/// A rectangle, and the classes of point that are sought in it.
#[derive(Clone, Copy)]
pub(crate) struct Window {
    min: Vector,
    max: Vector,
    pub coarse: CoarseWindow,
}

/// A window whose corners are the pyramid's coarse [`pair`](crate::base::simd::pair)s.
#[derive(Clone, Copy)]
pub(crate) struct CoarseWindow {
    pub min: i32,
    pub max: i32,
    pub classes: u16,
}

impl Window {
    /// Whether each point is outside the rectangle, whatever its class.
    #[inline(always)]
    fn excludes<I: Ints>(&self, points: Vectors<I>) -> I {
        (points.x - self.min.x)
            | (points.x.all(self.max.x) - points.x)
            | (points.y - self.min.y)
            | (points.y.all(self.max.y) - points.y)
    }
}

impl CoarseWindow {
    /// Whether each box touches the rectangle, and holds a class that is sought.
    #[inline(always)]
    pub(super) fn touches<I: Ints>(&self, (min, max): (I, I), classes: I) -> I {
        let is_lacking = (classes & i32::from(self.classes)) - 1;
        !(self.misses(min, max) | is_lacking)
    }

    /// Whether each box, with coarse corners, is clear of the rectangle.
    #[inline(always)]
    pub(crate) fn misses<I: Ints>(&self, min: I, max: I) -> I {
        // Coordinates have 15 bits, so a half is negative on any axis where the boxes are apart.
        // The low half only borrows from the high one when they are apart already.
        let apart = (min.all(self.max) - min) | (max - self.min);
        apart | (apart << 16)
    }

    /// Returns a bit for each box of a node that it [touches](Self::touches).
    #[inline(always)]
    pub(super) fn children_of<S: Simd>(&self, simd: S, node: &Node) -> u32 {
        simd.signs_of(
            FAN,
            #[inline(always)]
            |child| self.touches(node.corners(simd, child), simd.load_narrow(&node.classes, child)),
        )
    }
}

impl<'a> Pyramid<'a> {
    #[inline(always)]
    pub(crate) fn window(&self, area: Rect, classes: u16) -> Window {
        // Points are never negative, so after this clamp no subtraction can overflow.
        let min = area.min.raw();
        let max = area.max.raw();
        let min = Vector::new(min.x.max(0), min.y.max(0));
        let max = Vector::new(max.x.max(-1), max.y.max(-1));
        let coarse = CoarseWindow { min: self.coarse(min), max: self.coarse(max), classes };
        Window { min, max, coarse }
    }

    /// Returns a bit for each point of a leaf that is in a window, and of a class that it seeks.
    #[inline(always)]
    pub(super) fn points_in(&self, simd: impl Simd, leaf: usize, window: &Window) -> Bits {
        let points = self.points.leaf(leaf);
        let inside = simd.signs_of(
            LEAF,
            #[inline(always)]
            |at| {
                let places = Vectors { x: simd.load(points.x, at), y: simd.load(points.y, at) };
                !window.excludes(places)
            },
        );
        Bits(inside & self.points_of(simd, leaf, window.coarse.classes))
    }

    /// Finds the points of these classes that lie in `area`, a leaf at a time and in order.
    #[inline(always)]
    pub(crate) fn leaves_in<S: Simd>(self, simd: S, area: Rect, classes: u16) -> Leaves<'a, S> {
        Leaves {
            simd,
            pyramid: self,
            window: self.window(area, classes),
            descent: Descent::new(&self),
            node: 0,
            children: Bits(0),
        }
    }
}

/// A walk down a pyramid, to the lowest nodes whose own boxes touch a window.
pub(super) struct Descent {
    level: usize,
    node: usize,
    /// This stack has a byte for each level, with a bit for each child that is still to be visited.
    pending: u64,
}

impl Descent {
    #[inline(always)]
    pub(super) fn new(pyramid: &Pyramid<'_>) -> Self {
        // The walk starts at an imaginary node whose only child is the root.
        let level = pyramid.shape.levels as usize;
        Self { level, node: 0, pending: u64::from(level > 0) }
    }

    /// Returns the index of the next of those nodes.
    #[inline(always)]
    pub(super) fn next<S: Simd>(
        &mut self,
        simd: S,
        pyramid: &Pyramid<'_>,
        window: &CoarseWindow,
    ) -> Option<usize> {
        self.next_where(
            #[inline(always)]
            |level, index| window.children_of(simd, pyramid.node(level, index)),
        )
    }

    /// Does what [`next`](Self::next) does. `children_of` picks boxes of the node at a level and an index.
    #[inline(always)]
    pub(super) fn next_where(
        &mut self,
        children_of: impl Fn(usize, usize) -> u32,
    ) -> Option<usize> {
        while self.pending != 0 {
            let finished_levels = self.pending.trailing_zeros() as usize / FAN;
            self.pending >>= finished_levels * FAN;
            self.node >>= finished_levels * FAN.ilog2() as usize;
            self.level += finished_levels;

            let child = self.node * FAN + self.pending.trailing_zeros() as usize;
            self.pending &= self.pending - 1;
            if self.level == 1 {
                return Some(child);
            }
            self.level -= 1;
            self.node = child;
            self.pending = self.pending << FAN | u64::from(children_of(self.level, child));
        }
        None
    }
}

/// This iterator yields the number of each leaf that touches a window, and which of its points match.
pub(crate) struct Leaves<'a, S: Simd> {
    simd: S,
    pyramid: Pyramid<'a>,
    window: Window,
    descent: Descent,
    /// The lowest node that the walk is in, and its leaves that are still to come.
    node: usize,
    children: Bits,
}

impl<S: Simd> Iterator for Leaves<'_, S> {
    type Item = (usize, Bits);

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        loop {
            if let Some(child) = self.children.next() {
                let leaf = self.node * FAN + child;
                return Some((leaf, self.pyramid.points_in(self.simd, leaf, &self.window)));
            }
            self.node = self.descent.next(self.simd, &self.pyramid, &self.window.coarse)?;
            self.children =
                Bits(self.window.coarse.children_of(self.simd, self.pyramid.node(0, self.node)));
        }
    }
}

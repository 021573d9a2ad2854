//! A pyramid of bounding boxes over a list of points.
//!
//! Each run of [`LEAF`] points has a box, each [`FAN`] boxes have a box, and so on up. A box also
//! says which of 16 classes of point it holds, so a search skips the wrong classes as it skips
//! empty ground. Answers are right for any order of the points, and fast when points that are near
//! on the map are near in the list. The pyramid's size depends on the points, not on the map.

use bytemuck::{Pod, Zeroable};

use crate::base::math::{Bits, Rect, Vector, shift_to_fit};
use crate::base::simd::{Ints, Simd, pair};

/// Each lowest box covers this many points.
pub(crate) const LEAF: usize = 16;
/// Each higher box covers this many boxes.
pub(crate) const FAN: usize = 8;
/// Six levels hold `LEAF * FAN^6` points, which is over four million.
pub(super) const MAX_LEVELS: usize = 6;
/// A point's class is the top four bits of its label.
pub(crate) const CLASS_SHIFT: u32 = 28;

/// A node holds eight sibling boxes side by side, so that one vector tests them all.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Node {
    /// The corners are coarse [`pair`]s.
    min: [i32; FAN],
    max: [i32; FAN],
    /// Each box has a bit for each class that it holds. An unused box has none.
    classes: [u16; FAN],
}

/// This is one box in coarse coordinates, with the classes that it holds.
struct CoarseBox {
    min: i32,
    max: i32,
    classes: u16,
}

impl CoarseBox {
    const EMPTY: Self = Self { min: 0x7FFF_7FFF, max: 0, classes: 0 };

    /// Returns the box that encloses `count` others. `corners` loads a vector of them from an
    /// index.
    #[inline(always)]
    fn enclosing<S: Simd>(
        count: usize,
        classes: u16,
        corners: impl Fn(usize) -> (S::Ints, S::Ints),
    ) -> Self {
        let (mut min, mut max) = corners(0);
        for run in 1..count / S::LANES {
            let next = corners(run * S::LANES);
            min = min.pair_min(next.0);
            max = max.pair_max(next.1);
        }
        Self {
            min: pair((min & 0xFFFF).least(), min.least() >> 16),
            max: pair((max & 0xFFFF).greatest(), max.greatest() >> 16),
            classes,
        }
    }
}

impl Node {
    #[inline(always)]
    fn set(&mut self, child: usize, bounds: CoarseBox) {
        self.min[child] = bounds.min;
        self.max[child] = bounds.max;
        self.classes[child] = bounds.classes;
    }

    #[inline(always)]
    pub(super) fn corners<S: Simd>(&self, simd: S, child: usize) -> (S::Ints, S::Ints) {
        (simd.load(&self.min, child), simd.load(&self.max, child))
    }

    /// Returns the corners of one box, repeated in every lane.
    #[inline(always)]
    pub(super) fn box_of<S: Simd>(&self, simd: S, child: usize) -> (S::Ints, S::Ints) {
        (simd.splat(self.min[child]), simd.splat(self.max[child]))
    }

    /// Returns a negative lane for each box that holds none of these classes.
    #[inline(always)]
    pub(super) fn lacking<S: Simd>(&self, simd: S, child: usize, classes: u16) -> S::Ints {
        (simd.load_narrow(&self.classes, child) & i32::from(classes)) - 1
    }

    #[inline(always)]
    fn whole<S: Simd>(&self, simd: S) -> CoarseBox {
        let classes = self.classes.into_iter().fold(0, |all, classes| all | classes);
        CoarseBox::enclosing::<S>(
            FAN,
            classes,
            #[inline(always)]
            |child| self.corners(simd, child),
        )
    }
}

/// The shape says where each level lies among the nodes, for a number of points and a size of map.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct PyramidShape {
    points: u32,
    pub(super) levels: u32,
    /// These are the indices of each level's first node, lowest level first, and then the total.
    pub(super) starts: [u32; MAX_LEVELS + 1],
    /// Nodes hold coordinates shifted right by this much, so that they fit in 15 bits.
    pub(super) shift: u32,
}

impl PyramidShape {
    /// `extent` is the largest coordinate that a point may have.
    pub(crate) const fn new(points: usize, extent: i32) -> Self {
        let mut starts = [0; MAX_LEVELS + 1];
        let mut levels = 0;
        let mut boxes = points.div_ceil(LEAF);
        while levels < MAX_LEVELS && (boxes > 1 || (levels == 0 && boxes == 1)) {
            boxes = boxes.div_ceil(FAN);
            starts[levels + 1] = starts[levels] + boxes as u32;
            levels += 1;
        }
        Self {
            points: points as u32,
            levels: levels as u32,
            starts,
            shift: shift_to_fit(extent, 15),
        }
    }

    pub(crate) const fn nodes(&self) -> usize {
        self.starts[self.levels as usize] as usize
    }

    pub(crate) const fn lowest_nodes(&self) -> usize {
        self.starts[1] as usize
    }

    pub(crate) const fn points(&self) -> usize {
        self.points as usize
    }
}

/// The points are stored as columns, each padded to whole leaves.
#[derive(Clone, Copy)]
pub(crate) struct Points<'a> {
    pub x: &'a [[i32; LEAF]],
    pub y: &'a [[i32; LEAF]],
    pub labels: &'a [[u32; LEAF]],
}

/// A leaf is the points under one lowest box.
#[derive(Clone, Copy)]
pub(crate) struct Leaf<'a> {
    pub x: &'a [i32; LEAF],
    pub y: &'a [i32; LEAF],
    pub labels: &'a [u32; LEAF],
}

impl<'a> Points<'a> {
    #[inline(always)]
    pub(crate) fn leaf(&self, leaf: usize) -> Leaf<'a> {
        Leaf { x: &self.x[leaf], y: &self.y[leaf], labels: &self.labels[leaf] }
    }
}

impl Leaf<'_> {
    /// Loads a vector of points from `at` as [`pair`]s, shifted right by `shift`.
    #[inline(always)]
    pub(crate) fn coarse<S: Simd>(self, simd: S, at: usize, shift: u32) -> S::Ints {
        (simd.load(self.x, at) >> shift).paired_with(simd.load(self.y, at) >> shift)
    }

    /// Returns a negative lane for each point of these classes.
    #[inline(always)]
    pub(super) fn mask<S: Simd>(self, simd: S, at: usize, classes: Classes) -> S::Ints {
        simd.splat(classes.0).shl_each(simd.load(self.labels, at).shr_unsigned(CLASS_SHIFT))
    }

    /// Returns the bounding box of the first `count` points.
    #[inline(always)]
    fn bounds<S: Simd>(self, simd: S, count: usize, shift: u32) -> CoarseBox {
        let classes =
            self.labels[..count].iter().fold(0_u32, |all, label| all | 1 << (label >> CLASS_SHIFT));
        CoarseBox::enclosing::<S>(
            LEAF,
            classes as u16,
            #[inline(always)]
            |at| {
                let points = self.coarse(simd, at, shift);
                let unused = !((simd.counting_from(at) - count as i32) >> 31);
                ((points & !unused) | (unused & CoarseBox::EMPTY.min), points & !unused)
            },
        )
    }
}

/// This set of classes starts at the top bit, so that shifting left by a class puts its bit in the
/// sign.
#[derive(Clone, Copy)]
pub(super) struct Classes(pub i32);

impl Classes {
    #[inline(always)]
    pub(super) fn new(classes: u16) -> Self {
        Self(u32::from(classes).reverse_bits() as i32)
    }
}

/// Fits some of the lowest nodes to the `count` points that are under them.
#[inline(always)]
pub(crate) fn refit_leaves<S: Simd>(
    simd: S,
    nodes: &mut [Node],
    shape: &PyramidShape,
    points: Points<'_>,
    count: usize,
) {
    for leaf in 0..nodes.len() * FAN {
        let bounds = match count.saturating_sub(leaf * LEAF) {
            0 => CoarseBox::EMPTY,
            count @ ..LEAF => points.leaf(leaf).bounds(simd, count, shape.shift),
            _ => points.leaf(leaf).bounds(simd, LEAF, shape.shift),
        };
        nodes[leaf / FAN].set(leaf % FAN, bounds);
    }
}

/// Fits all the higher nodes to the lowest.
#[inline(always)]
pub(crate) fn refit_levels<S: Simd>(simd: S, nodes: &mut [Node], shape: &PyramidShape) {
    for level in 1..shape.levels as usize {
        let (lower, upper) = nodes.split_at_mut(shape.starts[level] as usize);
        let children = &lower[shape.starts[level - 1] as usize..];
        for child in 0..children.len().next_multiple_of(FAN) {
            let bounds =
                if child < children.len() { children[child].whole(simd) } else { CoarseBox::EMPTY };
            upper[child / FAN].set(child % FAN, bounds);
        }
    }
}

/// A pyramid borrows its fitted nodes and its points.
#[derive(Clone, Copy)]
pub(crate) struct Pyramid<'a> {
    pub nodes: &'a [Node],
    pub shape: &'a PyramidShape,
    pub points: Points<'a>,
}

impl<'a> Pyramid<'a> {
    /// Converts a position to a coarse [`pair`], clamped to the range of the map.
    #[inline(always)]
    pub(super) fn coarse(&self, place: Vector) -> i32 {
        let axis = |coordinate: i32| (coordinate >> self.shape.shift).clamp(0, i16::MAX.into());
        pair(axis(place.x), axis(place.y))
    }

    #[inline(always)]
    pub(super) fn node(&self, level: usize, index: usize) -> &'a Node {
        &self.nodes[self.shape.starts[level] as usize + index]
    }

    /// Returns a bit for each point that a leaf holds.
    #[inline(always)]
    pub(super) fn occupied(&self, leaf: usize) -> u32 {
        (1 << (self.shape.points() - leaf * LEAF).min(LEAF)) - 1
    }

    /// Finds the points of these classes that lie in `area`, a leaf at a time and in order.
    #[inline(always)]
    pub(crate) fn leaves_in<S: Simd>(self, simd: S, area: Rect, classes: u16) -> Leaves<'a, S> {
        // Points are never negative, so after this clamp no subtraction can overflow.
        let min = area.min.raw();
        let max = area.max.raw();
        let min = Vector::new(min.x.max(0), min.y.max(0));
        let max = Vector::new(max.x.max(-1), max.y.max(-1));
        let window = CoarseBox { min: self.coarse(min), max: self.coarse(max), classes };
        // The walk starts at an imaginary node whose only child is the root.
        let level = self.shape.levels as usize;
        Leaves {
            simd,
            pyramid: self,
            min,
            max,
            window,
            classes: Classes::new(classes),
            level,
            node: 0,
            pending: u64::from(level > 0),
        }
    }
}

/// This iterator walks down a pyramid. It yields each leaf's number, and which of its lanes match.
pub(crate) struct Leaves<'a, S: Simd> {
    simd: S,
    pyramid: Pyramid<'a>,
    min: Vector,
    max: Vector,
    window: CoarseBox,
    classes: Classes,
    level: usize,
    node: usize,
    /// This stack has a byte for each level, with a bit for each child that is still to be visited.
    pending: u64,
}

impl<S: Simd> Leaves<'_, S> {
    #[inline(always)]
    fn children_overlapping(&self, node: &Node) -> u32 {
        let simd = self.simd;
        let window = &self.window;
        simd.signs_of(
            FAN,
            #[inline(always)]
            |child| {
                let (min, max) = node.corners(simd, child);
                // Coordinates have 15 bits, so a half is negative on any axis where the boxes are
                // apart. The low half only borrows from the high one when they are apart already.
                let apart = (simd.splat(window.max) - min) | (max - window.min);
                !(apart | (apart << 16) | node.lacking(simd, child, window.classes))
            },
        )
    }

    #[inline(always)]
    fn matches(&self, leaf: usize) -> Bits {
        let simd = self.simd;
        let points = self.pyramid.points.leaf(leaf);
        let inside = simd.signs_of(
            LEAF,
            #[inline(always)]
            |at| {
                let x = simd.load(points.x, at);
                let y = simd.load(points.y, at);
                let outside = (x - self.min.x)
                    | (simd.splat(self.max.x) - x)
                    | (y - self.min.y)
                    | (simd.splat(self.max.y) - y);
                points.mask(simd, at, self.classes) & !outside
            },
        );
        Bits(inside & self.pyramid.occupied(leaf))
    }
}

impl<S: Simd> Iterator for Leaves<'_, S> {
    type Item = (usize, Bits);

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        while self.pending != 0 {
            let finished_levels = self.pending.trailing_zeros() as usize / FAN;
            self.pending >>= finished_levels * FAN;
            self.node >>= finished_levels * FAN.ilog2() as usize;
            self.level += finished_levels;

            let child = self.node * FAN + self.pending.trailing_zeros() as usize;
            self.pending &= self.pending - 1;
            if self.level == 0 {
                return Some((child, self.matches(child)));
            }
            self.level -= 1;
            self.node = child;
            self.pending = self.pending << FAN
                | u64::from(self.children_overlapping(self.pyramid.node(self.level, child)));
        }
        None
    }
}

//! A pyramid of bounding boxes over a list of points.
//!
//! Each run of [`LEAF`] points has a box, each [`FAN`] boxes have a box, and so on up. A box also
//! says which of 16 classes of point it holds, so a search passes over the wrong classes as it
//! does over empty ground. Answers are right for any order of the points, and fast when points
//! that are near on the map are near in the list. Its size follows the points, not the map.

use bytemuck::{Pod, Zeroable};

use crate::math::{Bits, Rect, Vector, shift_to_fit};
use crate::simd::*;

/// Points under one lowest box.
pub(crate) const LEAF: usize = 16;
/// Boxes under one higher box.
pub(crate) const FAN: usize = 8;
/// Enough for `LEAF * FAN^6` points, which is over four million.
pub(super) const MAX_LEVELS: usize = 6;
/// A point's class is the top four bits of its label.
pub(crate) const CLASS_SHIFT: u32 = 28;

/// Eight sibling boxes, side by side so that one vector tests them all.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Node {
    /// Corners, as coarse [`pair`]s.
    min: [i32; FAN],
    max: [i32; FAN],
    /// Zero where there is no box.
    classes: [u16; FAN],
}

/// One box, with the classes that it holds.
struct Patch {
    min: i32,
    max: i32,
    classes: u16,
}

impl Patch {
    const EMPTY: Self = Self { min: 0x7FFF_7FFF, max: 0, classes: 0 };

    /// The box round two boxes' corners in each lane.
    #[inline(always)]
    fn round<S: Simd>(min: i16x16<S>, max: i16x16<S>, classes: u16) -> Self {
        let (min, max) = (min.bitcast::<i32x8<S>>(), max.bitcast::<i32x8<S>>());
        Self {
            min: pair((min & 0xFFFF).reduce_min(), min.reduce_min() >> 16),
            max: pair((max & 0xFFFF).reduce_max(), max.reduce_max() >> 16),
            classes,
        }
    }
}

impl Node {
    #[inline(always)]
    fn set(&mut self, child: usize, patch: Patch) {
        (self.min[child], self.max[child], self.classes[child]) = (patch.min, patch.max, patch.classes);
    }

    #[inline(always)]
    pub(super) fn corners<S: Simd>(&self, simd: S) -> (i16x16<S>, i16x16<S>) {
        (load(simd, &self.min, 0).bitcast(), load(simd, &self.max, 0).bitcast())
    }

    /// -1 for the boxes that hold none of these classes, and positive or 0 for the rest.
    #[inline(always)]
    pub(super) fn lacking<S: Simd>(&self, simd: S, classes: u16) -> i32x8<S> {
        let (low, high) = fearless_simd::u16x8::from_slice(simd, &self.classes).widen();
        (low.combine(high).bitcast::<i32x8<S>>() & i32::from(classes)) - 1
    }

    #[inline(always)]
    fn whole<S: Simd>(&self, simd: S) -> Patch {
        let (min, max) = self.corners(simd);
        Patch::round(min, max, self.classes.into_iter().fold(0, |all, classes| all | classes))
    }
}

/// Where each level lies among the nodes, for some number of points on some map.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Shape {
    points: u32,
    pub(super) levels: u32,
    /// The index of each level's first node, lowest level first, and then the end.
    pub(super) starts: [u32; MAX_LEVELS + 1],
    /// Nodes hold coordinates shifted right by this much, so that they fit in 15 bits.
    pub(super) shift: u32,
}

impl Shape {
    /// `extent` is the largest coordinate that a point may have.
    pub(crate) const fn new(points: usize, extent: i32) -> Self {
        let mut starts = [0; MAX_LEVELS + 1];
        let (mut levels, mut boxes) = (0, points.div_ceil(LEAF));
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

    pub(crate) const fn points(&self) -> usize {
        self.points as usize
    }
}

/// Points as columns, each padded to whole leaves.
#[derive(Clone, Copy)]
pub(crate) struct Points<'a> {
    pub x: &'a [[i32; LEAF]],
    pub y: &'a [[i32; LEAF]],
    pub labels: &'a [[u32; LEAF]],
}

/// Half of a leaf, in vectors.
#[derive(Clone, Copy)]
pub(crate) struct Half<S: Simd> {
    pub x: i32x8<S>,
    pub y: i32x8<S>,
    pub labels: i32x8<S>,
}

impl<S: Simd> Half<S> {
    #[inline(always)]
    pub(crate) fn coarse(self, shift: u32) -> i16x16<S> {
        pairs(self.x >> shift, self.y >> shift)
    }

    /// Negative for the points of these classes.
    #[inline(always)]
    pub(super) fn among(self, classes: u16) -> i32x8<S> {
        let class = self.labels.bitcast::<u32x8<S>>() >> CLASS_SHIFT;
        (u32x8::splat(self.x.simd, u32::from(classes).reverse_bits()) << class).bitcast()
    }
}

impl Points<'_> {
    #[inline(always)]
    pub(crate) fn halves<S: Simd>(&self, simd: S, leaf: usize) -> [Half<S>; 2] {
        let (x, y, labels) = (&self.x[leaf], &self.y[leaf], &self.labels[leaf]);
        [
            Half { x: load(simd, x, 0), y: load(simd, y, 0), labels: load(simd, labels, 0) },
            Half { x: load(simd, x, 8), y: load(simd, y, 8), labels: load(simd, labels, 8) },
        ]
    }

    #[inline(always)]
    fn patch<S: Simd>(&self, simd: S, leaf: usize, shift: u32) -> Patch {
        let [low, high] = self.halves(simd, leaf);
        let (low, high) = (low.coarse(shift), high.coarse(shift));
        let classes = self.labels[leaf].iter().fold(0_u32, |all, label| all | 1 << (label >> CLASS_SHIFT));
        Patch::round(low.min(high), low.max(high), classes as u16)
    }

    /// The box of a leaf that has only `count` points.
    #[inline(always)]
    fn part_patch<S: Simd>(&self, simd: S, leaf: usize, count: usize, shift: u32) -> Patch {
        fn padded<T: Copy>(mut leaf: [T; LEAF], count: usize) -> [[T; LEAF]; 1] {
            let first = leaf[0];
            leaf[count..].fill(first);
            [leaf]
        }
        let (x, y, labels) = (&padded(self.x[leaf], count), &padded(self.y[leaf], count), &padded(self.labels[leaf], count));
        Points { x, y, labels }.patch(simd, 0, shift)
    }
}

/// Fits every box to the points as they now stand.
#[inline(always)]
pub(crate) fn refit<S: Simd>(simd: S, nodes: &mut [Node], shape: &Shape, points: Points<'_>) {
    let (whole_leaves, rest) = (shape.points() / LEAF, shape.points() % LEAF);
    for leaf in 0..shape.starts[1] as usize * FAN {
        let patch = if leaf < whole_leaves {
            points.patch(simd, leaf, shape.shift)
        } else if leaf == whole_leaves && rest > 0 {
            points.part_patch(simd, leaf, rest, shape.shift)
        } else {
            Patch::EMPTY
        };
        nodes[leaf / FAN].set(leaf % FAN, patch);
    }
    for level in 1..shape.levels as usize {
        let (lower, upper) = nodes.split_at_mut(shape.starts[level] as usize);
        let children = &lower[shape.starts[level - 1] as usize..];
        for child in 0..children.len().next_multiple_of(FAN) {
            let patch = if child < children.len() { children[child].whole(simd) } else { Patch::EMPTY };
            upper[child / FAN].set(child % FAN, patch);
        }
    }
}

/// A fitted pyramid with its points.
#[derive(Clone, Copy)]
pub(crate) struct Pyramid<'a> {
    pub nodes: &'a [Node],
    pub shape: &'a Shape,
    pub points: Points<'a>,
}

impl<'a> Pyramid<'a> {
    /// Any place as a coarse [`pair`], moved onto the map if it is off it.
    #[inline(always)]
    pub(super) fn coarse(&self, place: Vector) -> i32 {
        let axis = |coordinate: i32| (coordinate >> self.shape.shift).clamp(0, i16::MAX.into());
        pair(axis(place.x), axis(place.y))
    }

    #[inline(always)]
    pub(super) fn node(&self, level: usize, index: usize) -> &'a Node {
        &self.nodes[self.shape.starts[level] as usize + index]
    }

    /// The lanes of a leaf that hold a point, and for which `test` is negative.
    #[inline(always)]
    pub(super) fn lanes<S: Simd>(&self, simd: S, leaf: usize, test: impl Fn(Half<S>) -> i32x8<S>) -> Bits {
        let [low, high] = self.points.halves(simd, leaf);
        let occupied = (1 << (self.shape.points() - leaf * LEAF).min(LEAF)) - 1;
        Bits((signs(test(low)) | signs(test(high)) << 8) & occupied)
    }

    /// The points of these classes that lie in `area`, a leaf at a time and in order.
    #[inline(always)]
    pub(crate) fn leaves_in<S: Simd>(self, simd: S, area: Rect, classes: u16) -> Leaves<'a, S> {
        // Points are never negative, so after this no difference from one can overflow.
        let (min, max) = (area.min.raw(), area.max.raw());
        let (min, max) = (Vector::new(min.x.max(0), min.y.max(0)), Vector::new(max.x.max(-1), max.y.max(-1)));
        let window = Patch { min: self.coarse(min), max: self.coarse(max), classes };
        // The walk starts above the root, at a node whose only child the root is.
        let level = self.shape.levels as usize;
        Leaves { simd, pyramid: self, min, max, window, level, node: 0, pending: u64::from(level > 0) }
    }
}

/// A walk down a pyramid. Yields each leaf's number, and which of its lanes match.
pub(crate) struct Leaves<'a, S: Simd> {
    simd: S,
    pyramid: Pyramid<'a>,
    min: Vector,
    max: Vector,
    window: Patch,
    level: usize,
    node: usize,
    /// A stack with a byte for each level: the children still to visit.
    pending: u64,
}

impl<S: Simd> Leaves<'_, S> {
    #[inline(always)]
    fn children_met(&self, node: &Node) -> u32 {
        let (min, max) = node.corners(self.simd);
        // Coordinates have 15 bits, so a difference is negative on whichever axis they are apart.
        let apart = (splat_pair(self.simd, self.window.max) - min) | (max - splat_pair(self.simd, self.window.min));
        let apart: i32x8<S> = apart.bitcast();
        signs(!(apart | (apart << 16) | node.lacking(self.simd, self.window.classes)))
    }

    #[inline(always)]
    fn matches(&self, half: Half<S>) -> i32x8<S> {
        let outside = (half.x - self.min.x) | (self.max.x - half.x) | (half.y - self.min.y) | (self.max.y - half.y);
        half.among(self.window.classes) & !outside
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
                return Some((child, self.pyramid.lanes(self.simd, child, #[inline(always)] |half| self.matches(half))));
            }
            (self.level, self.node) = (self.level - 1, child);
            self.pending = self.pending << FAN | u64::from(self.children_met(self.pyramid.node(self.level, child)));
        }
        None
    }
}

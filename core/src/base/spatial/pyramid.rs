//! A pyramid of bounding boxes over a list of points.
//!
//! Each run of [`LEAF`] points has a box, each [`FAN`] boxes have a box, and so on up. A box also
//! says which of 16 classes of point it holds, so a search skips the wrong classes as it skips
//! empty ground. Answers are right for any order of the points, and fast when points that are near
//! on the map are near in the list. The pyramid's size depends on the points, not on the map.

use core::ops::Range;

use bytemuck::{Pod, Zeroable};

use crate::base::math::{Bits, Rect, Vector, Vectors, shift_to_fit};
use crate::base::simd::{Ints, MAX_LANES, Simd, pair, unpair};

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
    pub(super) min: [i32; FAN],
    pub(super) max: [i32; FAN],
    /// Each box has a bit for each class that it holds. An unused box has none.
    pub(super) classes: [u16; FAN],
}

impl Node {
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
    /// These columns, cut to one length so that one check of a leaf's number serves them all.
    #[inline(always)]
    pub(crate) fn evened(self) -> Self {
        Self { y: &self.y[..self.x.len()], labels: &self.labels[..self.x.len()], ..self }
    }

    #[inline(always)]
    pub(crate) fn leaf(&self, leaf: usize) -> Leaf<'a> {
        Leaf { x: &self.x[leaf], y: &self.y[leaf], labels: &self.labels[leaf] }
    }
}

impl Leaf<'_> {
    /// Loads a vector of points from `at` as [`pair`]s, shifted right by `shift`.
    #[inline(always)]
    pub(crate) fn coarse<S: Simd>(self, simd: S, at: usize, shift: u32) -> S::Ints {
        simd.load(self.x, at).shifted_and_paired_with(simd.load(self.y, at), shift)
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

    /// Coarse coordinates are shifted right by this much.
    #[inline(always)]
    pub(crate) fn shift(&self) -> u32 {
        self.shape.shift
    }

    /// Does what [`coarse`](Self::coarse) does, for positions on the map.
    #[inline(always)]
    pub(crate) fn coarse_each<I: Ints>(&self, places: Vectors<I>) -> I {
        places.shifted_pairs(self.shape.shift)
    }

    #[inline(always)]
    pub(super) fn node(&self, level: usize, index: usize) -> &'a Node {
        &self.nodes[self.shape.starts[level] as usize + index]
    }

    /// Returns a box round the points of some leaves, of which there is at least one.
    pub(crate) fn area_of(&self, leaves: Range<usize>) -> Rect {
        let mut min = Vector::new(i32::MAX, i32::MAX);
        let mut max = Vector::ZERO;
        for leaf in leaves {
            let node = self.node(0, leaf / FAN);
            let (left, top) = unpair(node.min[leaf % FAN]);
            let (right, bottom) = unpair(node.max[leaf % FAN]);
            min = Vector::new(min.x.min(left), min.y.min(top));
            max = Vector::new(max.x.max(right + 1), max.y.max(bottom + 1));
        }
        let fine = |corner: Vector| {
            Vector::new(corner.x << self.shape.shift, corner.y << self.shape.shift)
        };
        Rect { min: fine(min).point(), max: fine(max).point() }
    }

    #[inline(always)]
    pub(crate) fn classes_of(&self, leaf: usize) -> u16 {
        self.nodes[leaf / FAN].classes[leaf % FAN]
    }

    /// Returns a bit for each point that a leaf holds.
    #[inline(always)]
    pub(super) fn occupied(&self, leaf: usize) -> u32 {
        (1 << (self.shape.points() - leaf * LEAF).min(LEAF)) - 1
    }

    /// Returns a bit for each point of a leaf that is of these classes.
    #[inline(always)]
    pub(super) fn points_of<S: Simd>(&self, simd: S, leaf: usize, classes: u16) -> u32 {
        let labels = &self.points.labels[leaf];
        if S::LANES == MAX_LANES && S::SHIFTS_EACH_LANE {
            let is_wanted = simd.signs_of(
                LEAF,
                #[inline(always)]
                |at| {
                    let class = simd.load(labels, at).shr_unsigned(CLASS_SHIFT);
                    simd.splat(classes.into()).shl_each(class ^ 31)
                },
            );
            return is_wanted & self.occupied(leaf);
        }
        // Most leaves hold one class or two.
        let mut unwanted = 0;
        for class in Bits((self.classes_of(leaf) & !classes).into()) {
            unwanted |= simd.signs_of(
                LEAF,
                #[inline(always)]
                |at| simd.load(labels, at).shr_unsigned(CLASS_SHIFT).equals(class as i32),
            );
        }
        !unwanted & self.occupied(leaf)
    }
}

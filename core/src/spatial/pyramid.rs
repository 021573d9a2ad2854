//! A pyramid of bounding boxes over a list of points.
//!
//! Each run of [`LEAF`] points has a box, each [`FAN`] boxes have a box, and so on up. A box also
//! says which of 16 classes of point it holds, so a search passes over the wrong classes as it
//! does over empty ground. Answers are right for any order of the points, and fast when points
//! that are near on the map are near in the list. Its size follows the points, not the map.

use bytemuck::{Pod, Zeroable};

use crate::math::{Bits, Rect, Vector, mask_of, shift_to_fit};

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
    pub(super) min_x: [i16; FAN],
    pub(super) min_y: [i16; FAN],
    pub(super) max_x: [i16; FAN],
    pub(super) max_y: [i16; FAN],
    /// Zero where there is no box.
    pub(super) classes: [u16; FAN],
}

/// A box in the coarse coordinates of the nodes, with a set of classes.
#[derive(Clone, Copy)]
struct Patch {
    min_x: i16,
    min_y: i16,
    max_x: i16,
    max_y: i16,
    classes: u16,
}

impl Patch {
    const EMPTY: Self = Self { min_x: i16::MAX, min_y: i16::MAX, max_x: 0, max_y: 0, classes: 0 };
}

impl Node {
    #[inline(always)]
    fn set(&mut self, child: usize, patch: Patch) {
        self.min_x[child] = patch.min_x;
        self.min_y[child] = patch.min_y;
        self.max_x[child] = patch.max_x;
        self.max_y[child] = patch.max_y;
        self.classes[child] = patch.classes;
    }

    #[inline(always)]
    fn whole(&self) -> Patch {
        Patch {
            min_x: self.min_x.into_iter().fold(i16::MAX, i16::min),
            min_y: self.min_y.into_iter().fold(i16::MAX, i16::min),
            max_x: self.max_x.into_iter().fold(0, i16::max),
            max_y: self.max_y.into_iter().fold(0, i16::max),
            classes: self.classes.into_iter().fold(0, |all, classes| all | classes),
        }
    }

    #[inline(always)]
    fn meeting(&self, window: Patch) -> u32 {
        mask_of::<FAN>(|child| {
            (self.min_x[child] <= window.max_x)
                & (self.max_x[child] >= window.min_x)
                & (self.min_y[child] <= window.max_y)
                & (self.max_y[child] >= window.min_y)
                & (self.classes[child] & window.classes != 0)
        })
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

impl Points<'_> {
    #[inline(always)]
    fn patch(&self, leaf: usize, count: usize, shift: u32) -> Patch {
        let (x, y, labels) =
            (&self.x[leaf][..count], &self.y[leaf][..count], &self.labels[leaf][..count]);
        let least =
            |column: &[i32]| (column.iter().copied().fold(i32::MAX, i32::min) >> shift) as i16;
        let most = |column: &[i32]| (column.iter().copied().fold(0, i32::max) >> shift) as i16;
        let classes = labels.iter().fold(0_u32, |all, label| all | 1 << (label >> CLASS_SHIFT));
        Patch {
            min_x: least(x),
            min_y: least(y),
            max_x: most(x),
            max_y: most(y),
            classes: classes as u16,
        }
    }
}

/// Fits every box to the points as they now stand.
#[inline(always)]
pub(crate) fn refit(nodes: &mut [Node], shape: &Shape, points: Points<'_>) {
    let (whole_leaves, rest) = (shape.points() / LEAF, shape.points() % LEAF);
    for leaf in 0..shape.starts[1] as usize * FAN {
        let patch = if leaf < whole_leaves {
            points.patch(leaf, LEAF, shape.shift)
        } else if leaf == whole_leaves && rest > 0 {
            points.patch(leaf, rest, shape.shift)
        } else {
            Patch::EMPTY
        };
        nodes[leaf / FAN].set(leaf % FAN, patch);
    }
    for level in 1..shape.levels as usize {
        let (lower, upper) = nodes.split_at_mut(shape.starts[level] as usize);
        let children = &lower[shape.starts[level - 1] as usize..];
        for child in 0..children.len().next_multiple_of(FAN) {
            upper[child / FAN]
                .set(child % FAN, children.get(child).map_or(Patch::EMPTY, Node::whole));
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
    #[inline(always)]
    pub(super) fn coarse(&self, coordinate: i32) -> i16 {
        (coordinate >> self.shape.shift).clamp(0, i16::MAX.into()) as i16
    }

    /// The lanes of a leaf that hold a point.
    #[inline(always)]
    pub(super) fn occupied(&self, leaf: usize) -> u32 {
        (1 << (self.shape.points() - leaf * LEAF).min(LEAF)) - 1
    }

    /// The points of these classes that lie in `area`, a leaf at a time and in order.
    #[inline(always)]
    pub(crate) fn leaves_in(self, area: Rect, classes: u16) -> Leaves<'a> {
        let (min, max) = (area.min.raw(), area.max.raw());
        let window = Patch {
            min_x: self.coarse(min.x),
            min_y: self.coarse(min.y),
            max_x: self.coarse(max.x),
            max_y: self.coarse(max.y),
            classes,
        };
        // The walk starts above the root, at a node whose only child the root is.
        let level = self.shape.levels as usize;
        Leaves { pyramid: self, min, max, window, level, node: 0, pending: u64::from(level > 0) }
    }
}

/// A walk down a pyramid. Yields each leaf's first index, and which of its lanes match.
#[derive(Clone)]
pub(crate) struct Leaves<'a> {
    pyramid: Pyramid<'a>,
    min: Vector,
    max: Vector,
    window: Patch,
    level: usize,
    node: usize,
    /// A stack with a byte for each level: the children still to visit.
    pending: u64,
}

impl Leaves<'_> {
    #[inline(always)]
    fn matches(&self, leaf: usize) -> u32 {
        let Points { x, y, labels } = self.pyramid.points;
        let (x, y, labels) = (&x[leaf], &y[leaf], &labels[leaf]);
        let classes = u32::from(self.window.classes);
        let inside = mask_of::<LEAF>(|lane| {
            (x[lane] >= self.min.x)
                & (x[lane] <= self.max.x)
                & (y[lane] >= self.min.y)
                & (y[lane] <= self.max.y)
                & ((classes >> (labels[lane] >> CLASS_SHIFT)) & 1 != 0)
        });
        inside & self.pyramid.occupied(leaf)
    }
}

impl Iterator for Leaves<'_> {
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
                return Some((child * LEAF, Bits(self.matches(child))));
            }
            self.level -= 1;
            self.node = child;
            let node = &self.pyramid.nodes[self.pyramid.shape.starts[self.level] as usize + child];
            self.pending = self.pending << FAN | u64::from(node.meeting(self.window));
        }
        None
    }
}

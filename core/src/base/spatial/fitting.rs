//! Fitting a pyramid's boxes to its points.

use super::pyramid::{CLASS_SHIFT, FAN, LEAF, Leaf, Node, Points, PyramidShape};
use crate::base::simd::{Ints, MAX_LANES, Simd, pair};

/// An unused box is inside out, so that it adds nothing to the box above it.
const EMPTY_MIN: i32 = 0x7FFF_7FFF;

/// In each lane, a box with coarse [`pair`]s for corners, and the classes that it holds.
#[derive(Clone, Copy)]
struct Boxes<I> {
    min: I,
    max: I,
    classes: I,
}

impl<I: Ints> Boxes<I> {
    #[inline(always)]
    fn empty(simd: impl Simd<Ints = I>) -> Self {
        Self { min: simd.splat(EMPTY_MIN), max: simd.splat(0), classes: simd.splat(0) }
    }

    #[inline(always)]
    fn including(self, other: Self) -> Self {
        Self {
            min: self.min.pair_min(other.min),
            max: self.max.pair_max(other.max),
            classes: self.classes | other.classes,
        }
    }

    /// Takes the lanes of both as one list, and joins its boxes in twos.
    #[inline(always)]
    fn joined_in_twos(self, other: Self) -> Self {
        let min = self.min.unzip(other.min);
        let max = self.max.unzip(other.max);
        let classes = self.classes.unzip(other.classes);
        let even = Self { min: min.0, max: max.0, classes: classes.0 };
        even.including(Self { min: min.1, max: max.1, classes: classes.1 })
    }
}

impl Node {
    /// Makes each child the box round all the lanes that `boxes_of` gives for it.
    #[inline(always)]
    fn fit<S: Simd>(&mut self, boxes_of: impl Fn(usize) -> Boxes<S::Ints>) {
        const { assert!(FAN == MAX_LANES) };
        for child in (0..FAN).step_by(S::LANES) {
            let boxes = if S::LANES == 1 {
                boxes_of(child)
            } else {
                // Three rounds leave one lane for each child, with far fewer shuffles than to
                // reduce each alone.
                let front = boxes_of(0).joined_in_twos(boxes_of(1));
                let front = front.joined_in_twos(boxes_of(2).joined_in_twos(boxes_of(3)));
                let back = boxes_of(4).joined_in_twos(boxes_of(5));
                let back = back.joined_in_twos(boxes_of(6).joined_in_twos(boxes_of(7)));
                front.joined_in_twos(back)
            };
            boxes.min.store(&mut self.min, child);
            boxes.max.store(&mut self.max, child);
            for lane in 0..S::LANES {
                self.classes[child + lane] = boxes.classes.lane(lane) as u16;
            }
        }
    }

    /// Boxes that together enclose its children.
    #[inline(always)]
    fn boxes<S: Simd>(&self, simd: S) -> Boxes<S::Ints> {
        let mut all = Boxes::empty(simd);
        for child in (0..FAN).step_by(S::LANES) {
            let (min, max) = self.corners(simd, child);
            all =
                all.including(Boxes { min, max, classes: simd.load_narrow(&self.classes, child) });
        }
        all
    }
}

impl Leaf<'_> {
    /// Boxes that together enclose all of its points.
    #[inline(always)]
    fn boxes<S: Simd>(self, simd: S, shift: u32) -> Boxes<S::Ints> {
        let mut all = Boxes::empty(simd);
        for at in (0..LEAF).step_by(S::LANES) {
            let points = self.coarse(simd, at, shift);
            let class = simd.load(self.labels, at).shr_unsigned(CLASS_SHIFT);
            let classes = simd.splat(1).shl_each(class);
            all = all.including(Boxes { min: points, max: points, classes });
        }
        all
    }

    /// The corners and the classes of its first `count` points, of which there is at least one.
    #[inline(never)]
    fn plain_box(self, count: usize, shift: u32) -> [i32; 3] {
        let [mut left, mut top] = [i32::MAX; 2];
        let [mut right, mut bottom, mut classes] = [0; 3];
        for at in 0..count.min(LEAF) {
            left = left.min(self.x[at]);
            right = right.max(self.x[at]);
            top = top.min(self.y[at]);
            bottom = bottom.max(self.y[at]);
            classes |= 1 << (self.labels[at] >> CLASS_SHIFT);
        }
        [pair(left >> shift, top >> shift), pair(right >> shift, bottom >> shift), classes]
    }
}

/// Fits some of the lowest nodes to the `count` points that are under them.
#[cfg_attr(not(small_module), inline(always))]
#[cfg_attr(small_module, inline(never), optimize(speed))]
pub(crate) fn fit_leaves<S: Simd>(
    simd: S,
    nodes: &mut [Node],
    shape: &PyramidShape,
    points: Points<'_>,
    count: usize,
) {
    for (index, node) in nodes.iter_mut().enumerate() {
        if S::LANES > 1 && (index + 1) * FAN * LEAF <= count {
            node.fit::<S>(
                #[cfg_attr(not(small_module), inline(always))]
                #[cfg_attr(small_module, inline(never))]
                |child| points.leaf(index * FAN + child).boxes(simd, shape.shift),
            );
            continue;
        }
        for child in 0..FAN {
            let leaf = index * FAN + child;
            let [min, max, classes] = match count.saturating_sub(leaf * LEAF) {
                0 => [EMPTY_MIN, 0, 0],
                count => points.leaf(leaf).plain_box(count, shape.shift),
            };
            node.min[child] = min;
            node.max[child] = max;
            node.classes[child] = classes as u16;
        }
    }
}

/// Fits all the higher nodes to the lowest.
#[inline(always)]
pub(crate) fn fit_levels<S: Simd>(simd: S, nodes: &mut [Node], shape: &PyramidShape) {
    for level in 1..shape.levels as usize {
        let (lower, upper) = nodes.split_at_mut(shape.starts[level] as usize);
        for (node, children) in
            upper.iter_mut().zip(lower[shape.starts[level - 1] as usize..].chunks(FAN))
        {
            node.fit::<S>(
                #[cfg_attr(not(small_module), inline(always))]
                #[cfg_attr(small_module, inline(never))]
                |child| match children.get(child) {
                    Some(child) => child.boxes(simd),
                    None => Boxes::empty(simd),
                },
            );
        }
    }
}

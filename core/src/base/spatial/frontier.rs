//! A few runs of points that hold all those near a place, however many those are.

use super::nearest::with_slack;
use super::pyramid::{FAN, LEAF, Pyramid};
use crate::base::math::{Bits, Vector};
use crate::base::simd::Simd;

/// A frontier has at most this many boxes. It bears on which points a sample finds.
const MOST_BOXES: usize = 24;

/// The boxes of one level of a pyramid that are near a place.
pub(crate) struct Frontier {
    boxes: heapless::Vec<u32, MOST_BOXES>,
    /// Each box covers this many consecutive points.
    span: usize,
}

impl Frontier {
    /// How many points its boxes cover. Some of those may lie past the last point.
    pub(crate) fn len(&self) -> usize {
        self.boxes.len() * self.span
    }

    /// The index of the point that is `nth` of those that it covers.
    #[inline(always)]
    pub(crate) fn point(&self, nth: usize) -> usize {
        self.boxes[nth >> self.span.ilog2()] as usize * self.span + (nth & (self.span - 1))
    }
}

impl Pyramid<'_> {
    /// Finds the lowest level at which few boxes with these classes are within a squared distance.
    #[inline(always)]
    pub(crate) fn frontier(
        &self,
        simd: impl Simd,
        from: Vector,
        classes: u16,
        limit: u64,
    ) -> Frontier {
        let place = self.coarse(from);
        let limit = with_slack(self.coarse_limit(limit));
        let levels = self.shape.levels;
        let mut frontier = Frontier { boxes: heapless::Vec::new(), span: LEAF * FAN.pow(levels) };
        frontier.boxes.extend((levels > 0).then_some(0));
        for level in (0..levels as usize).rev() {
            let mut boxes = heapless::Vec::new();
            for &parent in &frontier.boxes {
                let near =
                    self.node(level, parent as usize).children_near(simd, place, classes, limit);
                for child in Bits(near) {
                    if boxes.push(parent * FAN as u32 + child as u32).is_err() {
                        return frontier;
                    }
                }
            }
            frontier = Frontier { boxes, span: frontier.span / FAN };
        }
        frontier
    }
}

//! The leaves round a place, listed so that many searches there share one walk of the pyramid.

use super::pyramid::{FAN, Pyramid};
use super::window::{CoarseWindow, Descent};
use crate::base::simd::{Ints, Simd};

/// The most leaves in a list. A chip has little stack.
const MOST_LEAVES: usize = Word::BITS as usize;
/// Whole vectors are stored, so the columns have room for one more.
const ROOM: usize = MOST_LEAVES + FAN;

/// Some leaves with their boxes, as columns.
pub(crate) struct LeafList {
    min: [i32; ROOM],
    max: [i32; ROOM],
    classes: [i32; ROOM],
    numbers: [u32; ROOM],
    len: usize,
}

impl LeafList {
    pub(crate) const MOST: usize = MOST_LEAVES;
    pub(crate) const EMPTY: Self =
        Self { min: [0; ROOM], max: [0; ROOM], classes: [0; ROOM], numbers: [0; ROOM], len: 0 };

    /// Lists the leaves that touch a window, and says whether there was room for them all.
    #[inline(always)]
    #[must_use]
    pub(crate) fn fill<S: Simd>(
        &mut self,
        simd: S,
        pyramid: &Pyramid<'_>,
        window: &CoarseWindow,
    ) -> bool {
        let mut descent = Descent::new(pyramid);
        let mut len = 0;
        while let Some(index) = descent.next(simd, pyramid, window) {
            let node = pyramid.node(0, index);
            for child in (0..FAN).step_by(S::LANES) {
                let (min, max) = node.corners(simd, child);
                let classes = simd.load_narrow(&node.classes, child);
                let touches = window.touches((min, max), classes).signs();
                min.store_chosen(touches, &mut self.min, len);
                max.store_chosen(touches, &mut self.max, len);
                classes.store_chosen(touches, &mut self.classes, len);
                simd.store_numbers(index * FAN + child, touches, &mut self.numbers, len);
                len += touches.count_ones() as usize;
                if len > MOST_LEAVES {
                    return false;
                }
            }
        }
        // The rest of the last vector holds no class, so no window touches it.
        simd.splat(0).store(&mut self.classes, len);
        self.len = len;
        true
    }

    /// The listed leaves that touch a window.
    #[inline(always)]
    pub(crate) fn touching<S: Simd>(&self, simd: S, window: &CoarseWindow) -> LeafSet {
        let mut chosen = 0;
        let mut at = 0;
        while at < self.len.min(MOST_LEAVES) {
            let corners = (simd.load(&self.min, at), simd.load(&self.max, at));
            let touches = window.touches(corners, simd.load(&self.classes, at));
            chosen |= Word::from(touches.signs()) << at;
            at += S::LANES;
        }
        LeafSet(chosen)
    }

    /// The numbers that the leaves have in their pyramid.
    #[inline(always)]
    pub(crate) fn numbers(&self) -> &[u32] {
        &self.numbers[..self.len]
    }

    /// The number of the leaf at a place in the list.
    #[inline(always)]
    pub(crate) fn number(&self, place: usize) -> usize {
        self.numbers[place % MOST_LEAVES] as usize
    }
}

#[cfg(vector_unit)]
type Word = u64;
#[cfg(not(vector_unit))]
type Word = u32;

/// Some places in a [`LeafList`], as a bit for each.
#[derive(Clone, Copy)]
pub(crate) struct LeafSet(Word);

impl LeafSet {
    #[inline(always)]
    pub(crate) fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline(always)]
    pub(crate) fn remove_if(&mut self, place: usize, condition: bool) {
        self.0 &= !(Word::from(condition) << place);
    }
}

impl Iterator for LeafSet {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        if self.is_empty() {
            return None;
        }
        let place = self.0.trailing_zeros();
        self.0 &= self.0 - 1;
        Some(place as usize)
    }
}

//! The nearest points to all those of a leaf, in one walk of the pyramid.

use super::nearest::floors_squared;
use super::pyramid::{CLASS_SHIFT, Classes, FAN, LEAF, Pyramid};
use crate::math::Bits;
use crate::simd::{Ints, Simd, pair};

/// The points of a leaf as they seek. Each array has an item for each.
struct Seekers {
    places: [i32; LEAF],
    /// As [`Classes`].
    wanted: [i32; LEAF],
    /// The coarse squared distance within which it is sure to have found a point. Negative if it seeks nothing.
    limits: [i32; LEAF],
}

impl Seekers {
    /// Whether any may find a nearer point in a box.
    #[inline(always)]
    fn may_gain<S: Simd>(&self, simd: S, corners: (S::Ints, S::Ints)) -> bool {
        simd.signs_of(
            LEAF,
            #[inline(always)]
            |at| {
                let place = simd.load(&self.places, at);
                !(simd.load(&self.limits, at) - floors_squared(simd, (place, place), corners))
            },
        ) != 0
    }

    /// Narrows the limits by a point, and writes a floor under its squared distance from each that wants it.
    #[inline(always)]
    fn meet<S: Simd>(&mut self, simd: S, point: S::Ints, class: u32, floors: &mut [i32; LEAF]) {
        let one = simd.splat(pair(1, 1));
        for at in (0..LEAF).step_by(S::LANES) {
            let place = simd.load(&self.places, at);
            let gap = place.pair_sub(point).pair_max(point.pair_sub(place));
            let unwanted = (!(simd.load(&self.wanted, at) << class) >> 31) & i32::MAX;
            let (least, most) = (gap.pair_max(one) - one, gap + one);
            (least.dot(least) | unwanted).store(floors, at);
            // From corner to corner of the largest map, the square wraps and the subtraction wraps back.
            simd.load(&self.limits, at)
                .min((most.dot(most) - 1) | unwanted)
                .store(&mut self.limits, at);
        }
    }

    #[inline(always)]
    fn widest_limit<S: Simd>(&self, simd: S) -> i32 {
        (0..LEAF)
            .step_by(S::LANES)
            .map(|at| simd.load(&self.limits, at).greatest())
            .fold(0, i32::max)
    }
}

impl Pyramid<'_> {
    /// For each lane of a leaf, calls `offer` with the lane and the index of all its nearest points, and of a few others.
    /// `wanted` has the classes that each class seeks.
    #[inline(always)]
    pub(crate) fn seek_from_leaf<S: Simd>(
        &self,
        simd: S,
        home: usize,
        wanted: &[u16; 16],
        mut offer: impl FnMut(usize, usize),
    ) {
        let (mut seekers, mut classes) =
            (Seekers { places: self.places(simd, home), wanted: [0; LEAF], limits: [-1; LEAF] }, 0);
        for lane in Bits(self.occupied(home)).map(|lane| lane % LEAF) {
            let wanted = wanted[(self.points.labels[home][lane] >> CLASS_SHIFT) as usize];
            (seekers.wanted[lane], seekers.limits[lane]) =
                (Classes::new(wanted).0, if wanted == 0 { -1 } else { i32::MAX - 1 });
            classes |= wanted;
        }
        let corners = |leaf: usize| self.node(0, leaf / FAN).box_of(simd, leaf % FAN);
        let (from, mut floors) = (corners(home), [[0; LEAF]; LEAF]);
        let mut limit = i32::MAX;
        self.visit_nearest_leaves(
            simd,
            from,
            classes,
            limit,
            #[inline(always)]
            |leaf, _| {
                if !seekers.may_gain(simd, corners(leaf)) {
                    return limit;
                }
                let (near, places) =
                    (self.points_within(simd, leaf, from, classes, limit), self.places(simd, leaf));
                for other in Bits(near.0).map(|other| other % LEAF) {
                    seekers.meet(
                        simd,
                        simd.splat(places[other]),
                        self.points.labels[leaf][other] >> CLASS_SHIFT,
                        &mut floors[other],
                    );
                }
                // A bit for each pair, so that there are few loops to mispredict.
                let mut pairs = [0_u64; LEAF / 4];
                for other in near.map(|other| other % LEAF) {
                    let lanes = simd.signs_of(
                        LEAF,
                        #[inline(always)]
                        |at| {
                            !(simd.load(&seekers.limits, at) - simd.load(&floors[other], at)
                                | simd.load(&seekers.limits, at))
                        },
                    );
                    pairs[other / 4] |= u64::from(lanes) << (other % 4 * LEAF);
                }
                for (first, mut pairs) in (leaf * LEAF..).step_by(4).zip(pairs) {
                    while pairs != 0 {
                        let pair = pairs.trailing_zeros() as usize;
                        offer(pair % LEAF, first + pair / LEAF);
                        pairs &= pairs - 1;
                    }
                }
                limit = seekers.widest_limit(simd);
                limit
            },
        );
    }

    #[inline(always)]
    fn places<S: Simd>(&self, simd: S, leaf: usize) -> [i32; LEAF] {
        let mut places = [0; LEAF];
        for at in (0..LEAF).step_by(S::LANES) {
            // Rows past the last hold anything.
            (self.points.leaf(leaf).coarse(simd, at, self.shape.shift) & pair(0x7FFF, 0x7FFF))
                .store(&mut places, at);
        }
        places
    }
}

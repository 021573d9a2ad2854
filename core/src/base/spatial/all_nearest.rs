//! Finds the nearest neighbours of all the points of a leaf, in one walk of the pyramid.

use super::nearest::lower_bounds_squared;
use super::pyramid::{CLASS_SHIFT, FAN, LEAF, Pyramid};
use crate::base::math::Bits;
use crate::base::simd::{Ints, Simd, pair};

/// This many candidates are buffered before they are offered. By the end of a search, most can be
/// ruled out.
const MAX_CANDIDATES: usize = if cfg!(vector_unit) { 4 * LEAF } else { LEAF };

/// This set of classes starts at the top bit, so that shifting left by a class puts its bit in the
/// sign.
#[derive(Clone, Copy)]
struct Classes(i32);

impl Classes {
    #[inline(always)]
    fn new(classes: u16) -> Self {
        Self(u32::from(classes).reverse_bits() as i32)
    }
}

/// Each point of the leaf is one query, with one item in each array.
struct Queries {
    places: [i32; LEAF],
    /// Each query wants these classes, encoded as in [`Classes`].
    wanted: [i32; LEAF],
    /// Each query has found a point within this coarse squared distance. It is negative if the
    /// query wants nothing.
    limits: [i32; LEAF],
}

impl Queries {
    /// Says whether any query may find a nearer point in a box.
    #[inline(always)]
    fn may_gain<S: Simd>(&self, simd: S, corners: (S::Ints, S::Ints)) -> bool {
        simd.signs_of(
            LEAF,
            #[inline(always)]
            |at| {
                let place = simd.load(&self.places, at);
                !(simd.load(&self.limits, at) - lower_bounds_squared(simd, (place, place), corners))
            },
        ) != 0
    }

    /// Tightens the limits with a candidate, and writes a lower bound on its squared distance from
    /// each query. Says whether it may be the nearest to any.
    #[inline(always)]
    fn add_candidate<S: Simd>(
        &mut self,
        simd: S,
        point: S::Ints,
        class: u32,
        lower_bounds: &mut [i32; LEAF],
    ) -> bool {
        let one = simd.splat(pair(1, 1));
        let mut too_far = simd.splat(-1);
        for at in (0..LEAF).step_by(S::LANES) {
            let place = simd.load(&self.places, at);
            let limit = simd.load(&self.limits, at);
            let gap = place.pair_sub(point).pair_max(point.pair_sub(place));
            let unwanted = (!(simd.load(&self.wanted, at) << class) >> 31).shr_unsigned(1);
            let least = gap.pair_max(one) - one;
            let most = gap + one;
            let lower_bound = least.dot(least) | unwanted;
            lower_bound.store(lower_bounds, at);
            too_far = too_far & (limit - lower_bound);
            // From corner to corner of the largest map, the square wraps and the subtraction wraps
            // back.
            limit.min((most.dot(most) - 1) | unwanted).store(&mut self.limits, at);
        }
        (!too_far).signs() != 0
    }

    /// Offers each candidate to the queries for which it may still be the nearest.
    #[inline(always)]
    fn offer_candidates<S: Simd>(
        &self,
        simd: S,
        points: &[(usize, [i32; LEAF])],
        offer: &mut impl FnMut(usize, usize),
    ) {
        // One mask holds a bit for each pair, so that there are few loops to mispredict.
        for four in points.chunks(4) {
            let mut pairs = 0_u64;
            for (_, lower_bounds) in four.iter().rev() {
                pairs = pairs << LEAF
                    | u64::from(simd.signs_of(
                        LEAF,
                        #[inline(always)]
                        |at| !(simd.load(&self.limits, at) - simd.load(lower_bounds, at)),
                    ));
            }
            while pairs != 0 {
                let pair = pairs.trailing_zeros() as usize;
                offer(pair % LEAF, four[pair / LEAF].0);
                pairs &= pairs - 1;
            }
        }
    }

    #[inline(always)]
    fn widest_limit<S: Simd>(&self, simd: S) -> i32 {
        let mut negated = simd.splat(0);
        for at in (0..LEAF).step_by(S::LANES) {
            negated = negated.min(simd.splat(0) - simd.load(&self.limits, at));
        }
        -negated.least()
    }
}

impl Pyramid<'_> {
    /// Calls `offer` with each lane of a leaf and the index of each of its nearest points, and of a
    /// few others. `wanted` lists the classes that each class looks for.
    #[inline(always)]
    pub(crate) fn seek_from_leaf<S: Simd>(
        &self,
        simd: S,
        home: usize,
        wanted: &[u16; 16],
        mut offer: impl FnMut(usize, usize),
    ) {
        let mut queries =
            Queries { places: self.places(simd, home), wanted: [0; LEAF], limits: [-1; LEAF] };
        let mut classes = 0;
        for lane in Bits(self.occupied(home)).map(|lane| lane % LEAF) {
            let wanted = wanted[(self.points.labels[home][lane] >> CLASS_SHIFT) as usize];
            queries.wanted[lane] = Classes::new(wanted).0;
            queries.limits[lane] = if wanted == 0 { -1 } else { i32::MAX - 1 };
            classes |= wanted;
        }
        let corners = |leaf: usize| self.node(0, leaf / FAN).box_of(simd, leaf % FAN);
        let from = corners(home);
        let mut limit = i32::MAX;
        let mut candidates = [(0, [0; LEAF]); MAX_CANDIDATES];
        let mut len = 0;
        let mut visit = core::convert::identity(
            #[inline(always)]
            |leaf: usize| {
                if !queries.may_gain(simd, corners(leaf)) {
                    return limit;
                }
                if len + LEAF > MAX_CANDIDATES {
                    queries.offer_candidates(
                        simd,
                        &candidates[..core::mem::take(&mut len)],
                        &mut offer,
                    );
                }
                let places = self.places(simd, leaf);
                for other in
                    self.points_within(simd, leaf, from, classes, limit).map(|other| other % LEAF)
                {
                    let (index, lower_bounds) = &mut candidates[len % MAX_CANDIDATES];
                    *index = leaf * LEAF + other;
                    len += usize::from(queries.add_candidate(
                        simd,
                        simd.splat(places[other]),
                        self.points.labels[leaf][other] >> CLASS_SHIFT,
                        lower_bounds,
                    ));
                }
                limit = queries.widest_limit(simd);
                limit
            },
        );
        // The home leaf goes first, since it tightens the limits most.
        let first_limit = visit(home);
        self.visit_nearest_leaves(
            simd,
            from,
            classes,
            first_limit,
            #[inline(always)]
            |leaf, limit| if leaf == home { limit } else { visit(leaf) },
        );
        queries.offer_candidates(simd, &candidates[..len], &mut offer);
    }

    #[inline(always)]
    fn places<S: Simd>(&self, simd: S, leaf: usize) -> [i32; LEAF] {
        let mut places = [0; LEAF];
        for at in (0..LEAF).step_by(S::LANES) {
            // Rows past the last may hold anything, so they are masked into range.
            (self.points.leaf(leaf).coarse(simd, at, self.shape.shift) & pair(0x7FFF, 0x7FFF))
                .store(&mut places, at);
        }
        places
    }
}

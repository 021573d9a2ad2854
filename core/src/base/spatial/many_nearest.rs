//! Finding the nearest point to each of several places that are close together.
//!
//! The searches share one walk of the pyramid, with one in each lane. Each keeps its own limit, so
//! it opens only the leaves that it would open alone.

use core::hint::select_unpredictable;

use super::nearest::with_slack;
use super::pyramid::{FAN, LEAF, Pyramid};
use crate::base::math::{Bits, Vector};
use crate::base::simd::{Ints, MAX_LANES, Simd, pair};

/// Searches are given up if, between them, they meet more boxes than this on one level.
const MOST_BOXES: usize = 160;
/// A visit is a box's number, with a bit for each lane above this many bits.
const BOX_BITS: u32 = 24;

/// One search, and what it has found.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct NearestSearch {
    /// This must be on the map.
    pub from: Vector,
    pub classes: u16,
    /// The squared distance of `nearest`, or until there is one, the farthest that is wanted.
    pub limit: u64,
    /// Whether the answer may be much nearer than the limit. It bears only on speed.
    pub is_loose: bool,
    pub nearest: Option<u32>,
    /// Whether the answer is not known: the search was given up, or two points are equally near.
    pub is_unsure: bool,
}

impl NearestSearch {
    #[inline(always)]
    fn offer(&mut self, point: usize, distance_squared: u64) {
        let is_better = distance_squared <= self.limit;
        let is_tied = distance_squared == self.limit && self.nearest.is_some();
        self.is_unsure = select_unpredictable(is_better, is_tied, self.is_unsure);
        self.nearest = select_unpredictable(is_better, Some(point as u32), self.nearest);
        self.limit = self.limit.min(distance_squared);
    }
}

/// The working memory of some searches.
pub(crate) struct ManyNearest {
    /// The boxes of a level that are near the box round all the places.
    candidates: [u32; MOST_BOXES + FAN],
    /// Those of them that are near enough for some lane.
    visits: [u32; MOST_BOXES + 1],
}

/// A search in each lane, in coarse coordinates.
struct Lanes<I> {
    places: I,
    /// Every point that is wanted seems nearer than this.
    limits: I,
    /// A lane with no search wants no class.
    classes: I,
}

impl ManyNearest {
    pub(crate) const BLANK: Self = Self { candidates: [0; _], visits: [0; _] };

    #[inline(always)]
    pub(crate) fn run<S: Simd>(
        &mut self,
        simd: S,
        pyramid: &Pyramid<'_>,
        searches: &mut [NearestSearch],
    ) {
        let shift = pyramid.shape.shift;
        for searches in searches.chunks_mut(S::LANES) {
            let first = searches[0].from;
            let mut places = [pair(first.x >> shift, first.y >> shift); MAX_LANES];
            let mut limits = [0; MAX_LANES];
            let mut classes = [0; MAX_LANES];
            let mut is_loose = false;
            for (lane, search) in searches.iter().enumerate().take(MAX_LANES) {
                places[lane] = pair(search.from.x >> shift, search.from.y >> shift);
                limits[lane] = with_slack(pyramid.coarse_limit(search.limit));
                classes[lane] = i32::from(search.classes);
                is_loose |= search.is_loose;
            }
            let mut lanes = Lanes {
                places: simd.load(&places, 0),
                limits: simd.load(&limits, 0),
                classes: simd.load(&classes, 0),
            };
            let all_classes = classes.into_iter().fold(0, |all, classes| all | classes) as u16;
            match self.list_leaves(simd, pyramid, &mut lanes, all_classes, is_loose) {
                Some(visits) => open_leaves(simd, pyramid, visits, lanes, searches),
                None => searches.iter_mut().for_each(|search| search.is_unsure = true),
            }
        }
    }

    /// Lists the visits to leaves, unless some level has too many boxes.
    #[inline(always)]
    fn list_leaves<S: Simd>(
        &mut self,
        simd: S,
        pyramid: &Pyramid<'_>,
        lanes: &mut Lanes<S::Ints>,
        all_classes: u16,
        is_loose: bool,
    ) -> Option<&[u32]> {
        let places = lanes.places;
        let least = simd.splat(pair((places & 0xFFFF).least(), places.least() >> 16));
        let most = simd.splat(pair((places & 0xFFFF).greatest(), places.greatest() >> 16));
        self.visits[0] = 0;
        let mut len = usize::from(pyramid.shape.levels > 0);
        for level in (0..pyramid.shape.levels as usize).rev() {
            let nodes = &pyramid.nodes[pyramid.shape.starts[level] as usize..];
            let widest = lanes.limits.greatest();
            let mut count = 0;
            for &visit in &self.visits[..len] {
                let parent = (visit % (1 << BOX_BITS)) as usize;
                let node = &nodes[parent];
                for child in (0..FAN).step_by(S::LANES) {
                    let (min, max) = node.corners(simd, child);
                    let gap =
                        min.pair_sub(most).pair_max(least.pair_sub(max)).pair_max(simd.splat(0));
                    let is_near = (gap.dot(gap) - widest) & !node.lacking(simd, child, all_classes);
                    simd.store_numbers(
                        parent * FAN + child,
                        is_near.signs(),
                        &mut self.candidates,
                        count,
                    );
                    count += is_near.count();
                    if count > MOST_BOXES {
                        return None;
                    }
                }
            }

            len = 0;
            for &child in &self.candidates[..count] {
                let node = &nodes[child as usize / FAN];
                let (min, max) = node.box_of(simd, child as usize % FAN);
                let is_lacking =
                    (lanes.classes & i32::from(node.classes[child as usize % FAN])) - 1;
                let gap = places.pair_max(min).pair_min(max).pair_sub(places);
                let is_near = (gap.dot(gap) - lanes.limits) & !is_lacking;
                self.visits[len] = child | is_near.signs() << BOX_BITS;
                len += usize::from(is_near.any());
                if is_loose {
                    lanes.limits = is_lacking
                        .pick(lanes.limits, lanes.limits.min(beyond_box(places, min, max)));
                }
            }
        }
        Some(&self.visits[..len])
    }
}

/// A limit that every point of a box is well within, with all the slack that rounding needs.
#[inline(always)]
fn beyond_box<I: Ints>(places: I, min: I, max: I) -> I {
    let farthest = places.pair_sub(min).pair_max(max.pair_sub(places));
    let squared = farthest.dot(farthest);
    // This is over the square of three steps more.
    let limit = squared + (squared >> 6) + 1024;
    limit.pick(limit.all(i32::MAX), limit)
}

/// Offers each search the points of its leaves that may be within its limit.
#[inline(always)]
fn open_leaves<S: Simd>(
    simd: S,
    pyramid: &Pyramid<'_>,
    visits: &[u32],
    mut lanes: Lanes<S::Ints>,
    searches: &mut [NearestSearch],
) {
    for &visit in visits {
        let number = (visit % (1 << BOX_BITS)) as usize;
        let leaf = pyramid.points.leaf(number);
        let mut points = [0; LEAF];
        for at in (0..LEAF).step_by(S::LANES) {
            leaf.coarse(simd, at, pyramid.shape.shift).store(&mut points, at);
        }
        let mut classes = 0;
        let mut wanted = 0;
        for lane in Bits(visit >> BOX_BITS) {
            if lanes.classes.lane(lane) != classes {
                classes = lanes.classes.lane(lane);
                wanted = pyramid.points_of(simd, number, classes as u16);
            }
            let place = simd.splat(lanes.places.lane(lane));
            let limit = lanes.limits.lane(lane);
            let near = wanted
                & simd.signs_of(
                    LEAF,
                    #[inline(always)]
                    |at| {
                        let offsets = simd.load(&points, at).pair_sub(place);
                        offsets.dot(offsets) - limit
                    },
                );
            if near != 0 {
                let search = &mut searches[lane];
                for point in Bits(near).map(|point| point % LEAF) {
                    let offset = Vector::new(leaf.x[point], leaf.y[point]) - search.from;
                    search.offer(number * LEAF + point, offset.length_squared());
                }
                lanes
                    .limits
                    .set_lane(lane, limit.min(with_slack(pyramid.coarse_limit(search.limit))));
            }
        }
    }
}

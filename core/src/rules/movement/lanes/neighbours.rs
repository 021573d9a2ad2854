//! The solid units round each party, gathered into columns.

use super::group::Group;
use super::leaves::NearLeaves;
use super::parties::Party;
use crate::base::simd::{Ints, MAX_LANES, Simd};
use crate::base::spatial::pyramid::{LEAF, Pyramid};
use crate::base::spatial::{CoarseWindow, LeafList};
use crate::state::units::Tags;

/// A lane's set of neighbours is the bits of a word, so they are tried in batches of this many.
pub(super) const BATCH: usize = 32;
/// There is room for a party's own group and all that its leaves hold, in whole batches. A batch is
/// read with one item beyond it, which stands for nobody.
const ROOM: usize = (MAX_LANES + LeafList::MOST * LEAF).next_multiple_of(BATCH) + 1;

/// A party's neighbours. The list starts with its own group, each lane's unit at that lane's number.
pub(super) struct Neighbours {
    /// These are [`pair`](crate::base::simd::pair)s at the probes' scale, which wrap.
    positions: [i32; ROOM],
    /// These are left out where they are known to be all alike.
    tags: [i32; ROOM],
    rows: [i32; ROOM],
    len: usize,
    /// For each leaf of the block's list, a bit for each of its units that is a neighbour.
    chosen: [u32; LeafList::MOST],
    /// A bit for each unit of the group that counts: it is small, solid and in the window.
    own: u32,
}

/// Up to [`BATCH`] neighbours.
pub(super) struct Batch<'a, I> {
    pub positions: &'a [i32; BATCH + 1],
    pub tags: &'a [i32; BATCH + 1],
    pub rows: &'a [i32; BATCH + 1],
    pub len: usize,
    /// For each lane, a bit for each of them that counts and is not itself.
    pub others: I,
}

impl Neighbours {
    pub(super) const NONE: Self = Self {
        positions: [0; ROOM],
        tags: [0; ROOM],
        rows: [0; ROOM],
        len: 0,
        chosen: [0; _],
        own: 0,
    };

    /// Starts the list with a group.
    #[inline(always)]
    pub(super) fn start<S: Simd>(
        &mut self,
        simd: S,
        group: &Group<S::Ints>,
        window: &CoarseWindow,
        pyramid: &Pyramid<'_>,
        shift: u32,
    ) {
        let rows = simd.counting_from(group.first_row);
        group.positions.shifted_pairs(shift).store(&mut self.positions, 0);
        group.tags.0.store(&mut self.tags, 0);
        rows.store(&mut self.rows, 0);
        let places = pyramid.coarse_each(group.positions);
        let is_out = window.misses(places, places) | group.tags.are_buried();
        self.own = ((rows - pyramid.shape.points() as i32) & !is_out).signs();
    }

    /// Adds the solid units in a party's window, but for those of its group, which starts at `own_row`.
    #[inline(always)]
    pub(super) fn gather<S: Simd>(
        &mut self,
        simd: S,
        own_row: usize,
        party: &Party<S::Ints>,
        leaves: &NearLeaves,
        with_tags: bool,
    ) {
        // All the choosing comes first. A processor may hold a load back until it knows where every
        // earlier store goes, so one loop for both would run a leaf at a time.
        let window = party.window;
        let own = ((1 << S::LANES) - 1) << (own_row % LEAF);
        let mut fruitful = party.leaves;
        for place in party.leaves {
            let leaf = leaves.at(place);
            let mut left_out = own * u32::from(leaf.first_row == own_row / LEAF * LEAF);
            for at in (0..LEAF).step_by(S::LANES) {
                let places = simd.load(&leaf.places, at);
                left_out |= window.misses(places, places).signs() << at;
            }
            self.chosen[place % LeafList::MOST] = !left_out;
            fruitful.remove_if(place, left_out == (1 << LEAF) - 1);
        }

        let mut len = S::LANES;
        for place in fruitful {
            let leaf = leaves.at(place);
            let mut end = len.min(ROOM - LEAF);
            for at in (0..LEAF).step_by(S::LANES) {
                let chosen = (self.chosen[place % LeafList::MOST] >> at) % (1 << S::LANES);
                simd.load(&leaf.positions, at).store_chosen(chosen, &mut self.positions, end);
                simd.store_numbers(leaf.first_row + at, chosen, &mut self.rows, end);
                if with_tags {
                    simd.load(&leaf.tags, at).store_chosen(chosen, &mut self.tags, end);
                }
                end += chosen.count_ones() as usize;
            }
            len = end;
        }
        self.len = len;
    }

    /// The batch from `start` on, if the list is that long.
    #[inline(always)]
    pub(super) fn batch<S: Simd>(&self, simd: S, start: usize) -> Option<Batch<'_, S::Ints>> {
        if start >= self.len {
            return None;
        }
        let len = (self.len - start).min(BATCH);
        let listed = u32::MAX >> (BATCH - len);
        Some(Batch {
            positions: self.positions[start..].first_chunk()?,
            tags: self.tags[start..].first_chunk()?,
            rows: self.rows[start..].first_chunk()?,
            len,
            others: if start == 0 {
                !simd.lane_bits() & (listed & (self.own | u32::MAX << S::LANES)) as i32
            } else {
                simd.splat(listed as i32)
            },
        })
    }

    /// Whether `is_odd` holds for the tag of any of them, or of the group.
    #[inline(always)]
    pub(super) fn has_any<S: Simd>(
        &self,
        simd: S,
        is_odd: impl Fn(Tags<S::Ints>) -> S::Ints,
    ) -> bool {
        let mut any = simd.splat(0);
        let mut unread = simd.counting_from(0) - self.len as i32;
        for tags in self.tags[..self.len.next_multiple_of(S::LANES)].chunks_exact(S::LANES) {
            any = any | unread & is_odd(Tags(simd.load(tags, 0)));
            unread = unread + S::LANES as i32;
        }
        any.any()
    }
}

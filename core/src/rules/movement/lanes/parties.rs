//! Dividing the units that search into parties, and finding the leaves round each.

use super::group::Group;
use super::leaves::NearLeaves;
use crate::base::math::Rect;
use crate::base::simd::{Ints, Simd, apart, unpair};
use crate::base::spatial::{CoarseWindow, LeafSet};
use crate::model::ids::{FactionId, FactionSet};
use crate::rules::movement::contacts::ROUNDING_STEPS;
use crate::rules::movement::surroundings::Surroundings;
use crate::state::units::{SearchMask, Tags};

/// A party's window spans at most this many of a probe's steps, so an offset within it fits in 16 bits.
const MOST_SPAN: i32 = 3 << 13;
/// From a group that spans more, a party is those within this many steps of one of them. An offset
/// is then at most twice this, plus a probe's range, plus `2^13` for a step of the pyramid.
const NEARBY: i32 = 3 << 11;

/// Some lanes of a group that are close together, and so share their neighbours.
pub(super) struct Party<I> {
    /// The group's place in its block.
    pub group: usize,
    pub lanes: I,
    pub window: CoarseWindow,
    pub leaves: LeafSet,
}

/// The parties that wait to feel.
pub(super) type Parties<I> = heapless::Vec<Party<I>, 32>;

impl Surroundings<'_> {
    /// How far beyond a probe the centre of a small unit that it feels can be.
    #[inline(always)]
    fn margin(&self) -> i32 {
        self.units.header.grid.widest[0] + (ROUNDING_STEPS << self.contact_shifts[0])
    }

    /// The area that the units of a block search, if any does.
    #[inline(always)]
    pub(super) fn area_of_block<I: Ints>(&self, groups: &[Group<I>]) -> Option<Rect> {
        let (first, others) = groups.split_first()?;
        let mut boxes = first.boxes(first.waiting, self.margin());
        for group in others {
            boxes = boxes.including(group.boxes(group.waiting, self.margin()));
        }
        Some(boxes.whole()).filter(|area| area.min.x <= area.max.x)
    }

    /// Finds the leaves in a window, and says whether there was room for them.
    #[inline(always)]
    pub(super) fn find_leaves<S: Simd>(
        &self,
        simd: S,
        window: &CoarseWindow,
        leaves: &mut NearLeaves,
    ) -> bool {
        apart!(simd, leaves.fill(simd, &self.units.pyramid(), window, self.contact_shifts[0]))
    }

    /// Makes parties of the lanes that wait, while there is room. It says whether none is left.
    ///
    /// Unless the leaves are those of the whole block, it finds them for one party and stops there.
    #[inline(always)]
    pub(super) fn form_parties<S: Simd>(
        &self,
        simd: S,
        groups: &mut [Group<S::Ints>],
        (leaves, are_shared): (&mut NearLeaves, bool),
        parties: &mut Parties<S::Ints>,
    ) -> bool {
        parties.clear();
        let pyramid = self.units.pyramid();
        for (index, group) in groups.iter_mut().enumerate() {
            while group.waiting.any() {
                if parties.is_full() || !are_shared && !parties.is_empty() {
                    return false;
                }
                let (lanes, [min, max]) = self.close_together(group, pyramid.shift());
                group.waiting = group.waiting & !lanes;
                let classes = SearchMask::solid(self.factions_met(group.tags, lanes)).0;
                let window = CoarseWindow { min, max, classes };
                if are_shared || self.find_leaves(simd, &window, leaves) {
                    let leaves = leaves.list.touching(simd, &window);
                    if !leaves.is_empty() {
                        parties.extend([Party { group: index, lanes, window, leaves }]);
                    }
                } else {
                    group.is_alone = group.is_alone | lanes;
                }
            }
        }
        true
    }

    /// Picks waiting lanes that can be a party, and gives the corners of the window that they search.
    #[inline(always)]
    fn close_together<I: Ints>(&self, group: &Group<I>, pyramid_shift: u32) -> (I, [i32; 2]) {
        let shift = self.contact_shifts[0];
        let [min, max] = group.boxes(group.waiting, self.margin()).coarse_whole(pyramid_shift);
        let (width, height) = unpair(max - min);
        if ((width.max(height) + 1) << pyramid_shift) >> shift <= MOST_SPAN {
            return (group.waiting, [min, max]);
        }
        let lanes = group.near_the_first(group.waiting, NEARBY << shift);
        (lanes, group.boxes(lanes, self.margin()).coarse_whole(pyramid_shift))
    }

    /// The factions that some lanes may meet. An army that slips to its places meets only enemies.
    #[inline(always)]
    fn factions_met<I: Ints>(&self, tags: Tags<I>, lanes: I) -> FactionSet {
        if (lanes & !tags.are_slipping() & !tags.are_buried()).any() {
            return FactionSet::ALL;
        }
        let faction = tags.factions().lane(0);
        if (lanes & !tags.factions().equals(faction)).any() {
            return FactionSet::ALL;
        }
        self.units.settings.enemies_of(FactionId(faction as u8))
    }
}

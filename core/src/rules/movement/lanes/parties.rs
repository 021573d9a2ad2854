//! Dividing the units that search into parties, and finding the leaves round each.

use super::group::Group;
use super::leaves::NearLeaves;
use crate::base::math::Rect;
use crate::base::simd::{Ints, Simd, apart};
use crate::base::spatial::{LeafSet, Window};
use crate::model::ids::{FactionId, FactionSet};
use crate::rules::movement::contacts::ROUNDING_STEPS;
use crate::rules::movement::surroundings::Surroundings;
use crate::state::units::{SearchMask, Tags};

/// A party's area spans at most this many coarse steps, so an offset to any neighbour fits in 16 bits.
/// That leaves room for a step of the pyramid, which can be `2^13` of these.
const MOST_SPAN: i32 = 3 << 13;
/// From a group that spans more, a party is those within this many steps of one of them.
const NEARBY: i32 = 1 << 13;

/// Some lanes of a group that are close together, and so share their neighbours.
pub(super) struct Party<I> {
    /// The group's place in its block.
    pub group: usize,
    pub lanes: I,
    pub window: Window,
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
        window: &Window,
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
                let (lanes, area) = self.close_together(group);
                group.waiting = group.waiting & !lanes;
                let mask = SearchMask::solid(self.factions_met(group.tags, lanes));
                let window = pyramid.window(area, mask.0);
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

    /// Picks waiting lanes that can be a party, and gives the area that they search.
    #[inline(always)]
    fn close_together<I: Ints>(&self, group: &Group<I>) -> (I, Rect) {
        let shift = self.contact_shifts[0];
        let waiting = group.waiting;
        let area = group.boxes(waiting, self.margin()).whole();
        let span = area.max.raw() - area.min.raw();
        if span.x.max(span.y) >> shift <= MOST_SPAN {
            return (waiting, area);
        }
        let lanes = group.near_the_first(waiting, NEARBY << shift);
        (lanes, group.boxes(lanes, self.margin()).whole())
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

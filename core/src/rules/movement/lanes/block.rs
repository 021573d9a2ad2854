//! The passes over each block of rows.

use super::group::{GROUPS, Group};
use super::leaves::NearLeaves;
use super::neighbours::Neighbours;
use super::parties::Parties;
use super::presses::Presses;
use crate::base::math::Bits;
use crate::base::simd::{Ints, Simd, apart};
use crate::model::ids::FactionSet;
use crate::rules::movement::marks::Marks;
use crate::rules::movement::surroundings::{MovingRows, Surroundings};
use crate::state::units::{NOBODY, SearchMask, States, Tags};

/// The working memory for finding contacts.
pub(super) struct Lists<I> {
    leaves: NearLeaves,
    parties: Parties<I>,
    neighbours: Neighbours,
    presses: Presses,
}

impl<I: Ints> Lists<I> {
    pub(super) const EMPTY: Self = Self {
        leaves: NearLeaves::NONE,
        parties: Parties::new(),
        neighbours: Neighbours::NONE,
        presses: Presses::NONE,
    };
}

impl Surroundings<'_> {
    #[inline(always)]
    pub(in crate::rules::movement) fn act_in_lanes<S: Simd>(
        &self,
        simd: S,
        moving: &mut MovingRows<'_>,
        marks: &mut Marks<'_>,
    ) {
        moving.victims[..moving.len].fill(NOBODY);
        let mut room = [Group::blank(simd); GROUPS];
        let mut lists = Lists::EMPTY;
        for start in (0..moving.len).step_by(GROUPS * S::LANES) {
            let count = apart!(simd, self.plan_block(simd, moving, start, &mut room));
            if count > 0 {
                let groups = &mut room[..count];
                self.find_contacts(simd, groups, &mut lists, marks);
                apart!(
                    simd,
                    for group in groups {
                        self.stride_group(simd, group, moving);
                    }
                );
            }
        }
    }

    /// Plans the groups of the block from `start` on, but for those that are wholly idle. It gives
    /// how many it has put in `room`.
    #[inline(always)]
    fn plan_block<S: Simd>(
        &self,
        simd: S,
        moving: &MovingRows<'_>,
        start: usize,
        room: &mut [Group<S::Ints>; GROUPS],
    ) -> usize {
        let end = moving.len.min(start + GROUPS * S::LANES).next_multiple_of(S::LANES);
        let states = moving.states[start..end].chunks_exact(S::LANES);
        let tags = self.columns().tags[moving.first_row + start..].chunks_exact(S::LANES);
        let mut count = 0;
        for (index, (states, tags)) in states.zip(tags).enumerate() {
            let at = start + index * S::LANES;
            let is_busy =
                !States(simd.load(states, 0)).are_idle() | Tags(simd.load(tags, 0)).are_buried();
            if is_busy.any() || self.is_any_on_course(moving.first_row + at, S::LANES) {
                self.plan_group(simd, moving, at, &mut room[count % GROUPS]);
                count += 1;
            }
        }
        count
    }

    #[inline(always)]
    fn is_any_on_course(&self, first_row: usize, rows: usize) -> bool {
        self.units.header.uses_courses()
            && self.columns().courses[first_row..][..rows].iter().any(|course| course.flags != 0)
    }

    /// Finds who blocks each unit that searches, and how it is pushed.
    #[inline(always)]
    pub(super) fn find_contacts<S: Simd>(
        &self,
        simd: S,
        groups: &mut [Group<S::Ints>],
        lists: &mut Lists<S::Ints>,
        marks: &mut Marks<'_>,
    ) {
        let Lists { leaves, parties, neighbours, presses } = lists;
        if let Some(area) = self.area_of_block(groups) {
            let window =
                self.units.pyramid().window(area, SearchMask::solid(FactionSet::ALL).0).coarse;
            let are_shared = self.find_leaves(simd, &window, leaves);
            if self.units.header.big_units > 0 {
                apart!(simd, self.feel_big(simd, groups, area, presses));
            }
            let mut is_done = false;
            while !is_done {
                is_done =
                    apart!(simd, self.form_parties(simd, groups, (leaves, are_shared), parties));
                apart!(
                    simd,
                    self.feel_small(simd, groups, (parties, leaves), neighbours, presses, marks)
                );
                apart!(simd, presses.push_all(self, groups, marks));
            }
        }
        for group in groups {
            for lane in Bits(group.is_alone.signs()) {
                let row = group.first_row + lane;
                group.set_contacts(lane, &self.contacts_alone(simd, row, &group.plan(lane), marks));
            }
        }
    }
}

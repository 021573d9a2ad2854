//! Sparing the units that are [asleep](UnitState::is_asleep) a search for their contacts.
//!
//! Pressing is mutual, and two sleeping units did not press on each other. So only those that are
//! awake search, and they *nudge* whomever they press on. A sleeping unit that was nudged then works
//! out its push after all. Every step is what it would have been without this shortcut.

use super::contacts::{Contacts, GroupContacts, Neighbours};
use super::marks::{Marks, NUDGED, REACHES_OUT};
use super::plan::Plan;
use super::surroundings::{MovingRows, Surroundings};
use crate::base::math::{Vector, square};
use crate::base::simd::{MAX_LANES, Simd};
use crate::base::spatial::pyramid::LEAF;
use crate::state::units::{Aim, Doing, NOBODY, UnitState, unusual_rows};

impl Surroundings<'_> {
    /// Runs the whole tick of a sleeping unit that stands, or strikes where it stands, and gives
    /// the word of its victim. It gives `None` for a unit that must wake.
    #[inline(always)]
    pub(super) fn stay(&self, row: usize, state: &mut UnitState) -> Option<u32> {
        let units = &self.units;
        let course = self.units.course(row);
        let in_reach = match state.aim() {
            _ if course.flags != 0 || course.stunned_ticks > 0 => return None,
            Aim::Stand => false,
            aim @ (Aim::Strike | Aim::Attack) => {
                let mine = units.traits(row);
                let target = self.columns().aims[row] as usize;
                let farthest = mine.radius + units.traits(target).radius + mine.reach;
                let in_reach = (units.position(target) - units.position(row)).length_squared()
                    <= square(farthest);
                Some(in_reach).filter(|&in_reach| in_reach || aim == Aim::Strike)?
            }
            _ => return None,
        };
        state.cooldown = state.cooldown.saturating_sub(1);
        state.set_blocked(false);
        state.set_doing(if in_reach { Doing::Striking } else { Doing::Standing });
        state.fall_asleep();
        Some(if in_reach && state.cooldown == 0 {
            self.strike(row, self.columns().aims[row], state)
        } else {
            NOBODY
        })
    }

    /// The contacts of one unit as it stands.
    #[inline(always)]
    fn contacts_of<S: Simd>(&self, simd: S, row: usize, marks: &mut Marks<'_>) -> Contacts {
        let mut found = GroupContacts::default();
        let mut neighbours = Neighbours::NONE;
        let lane = row % S::LANES;
        self.find_contacts(
            simd,
            (row - lane, 1 << lane),
            &[Plan::STAND; MAX_LANES],
            &mut neighbours,
            &mut found,
            marks,
        );
        found.of(lane)
    }

    /// Pushes the sleeping units that were nudged. A unit that found its own contacts and was
    /// pressed on is awake, so none is pushed twice.
    #[inline(always)]
    pub(super) fn push_the_nudged<S: Simd>(&self, simd: S, moving: &mut MovingRows<'_>) {
        for at in unusual_rows(simd, moving.marks, moving.steps.len(), 0) {
            if moving.marks[at] & NUDGED != 0 && moving.states[at].is_asleep() {
                let row = moving.first_row + at;
                let push = self.contacts_of(simd, moving.first_row + at, &mut Marks::none()).push;
                moving.states[at].wake();
                if push != Vector::ZERO {
                    moving.steps[at] = self.step_of(row, self.near_terrain(row), push.half());
                }
            }
        }
    }

    /// Pushes the sleeping units that one of another chunk pressed on. `all` is every row.
    #[inline(always)]
    pub(super) fn nudge_across_chunks<S: Simd>(&self, simd: S, all: &mut MovingRows<'_>) {
        let rows = all.steps.len();
        for leaf in (0..rows).step_by(LEAF) {
            if all.marks[leaf..leaf + LEAF].iter().fold(0, |any, word| any | word) & REACHES_OUT
                != 0
            {
                for row in leaf..rows.min(leaf + LEAF) {
                    if all.marks[row] & REACHES_OUT != 0 {
                        self.contacts_of(simd, row, &mut Marks::over_all(all.marks));
                    }
                }
            }
        }
        self.push_the_nudged(simd, all);
    }
}

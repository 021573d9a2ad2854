//! Sparing the units that are [asleep](UnitState::is_asleep) a search for their contacts.
//!
//! Pressing is mutual, and two sleeping units did not press on each other. So only those that are
//! awake search, and they *nudge* whomever they press on. A sleeping unit that was nudged then works
//! out its push after all. Every step is what it would have been without this shortcut.

use super::marks::{Marks, NUDGED, REACHES_OUT};
use super::plan::Plan;
use super::surroundings::{MovingRows, Surroundings};
use crate::base::math::Vector;
use crate::base::simd::Simd;
use crate::base::spatial::pyramid::LEAF;
use crate::state::units::unusual_rows;

impl Surroundings<'_> {
    /// Pushes the sleeping units that were nudged. A unit that found its own contacts and was
    /// pressed on is awake, so none is pushed twice.
    #[inline(always)]
    pub(super) fn push_the_nudged<S: Simd>(&self, simd: S, moving: &mut MovingRows<'_>) {
        for at in unusual_rows(simd, moving.marks, moving.len, 0) {
            if moving.marks[at] & NUDGED != 0 && moving.states[at].is_asleep() {
                let row = moving.first_row + at;
                let push =
                    self.contacts_alone(simd, row, &Plan::STAND, &mut Marks::none()).pushes.sum();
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
        let rows = all.len;
        for leaf in (0..rows).step_by(LEAF) {
            if all.marks[leaf..leaf + LEAF].iter().fold(0, |any, word| any | word) & REACHES_OUT
                != 0
            {
                for row in leaf..rows.min(leaf + LEAF) {
                    if all.marks[row] & REACHES_OUT != 0 {
                        self.contacts_alone(
                            simd,
                            row,
                            &Plan::STAND,
                            &mut Marks::over_all(all.marks),
                        );
                    }
                }
            }
        }
        self.push_the_nudged(simd, all);
    }
}

//! Sparing the [calm](State::is_calm) a look at their neighbours.
//!
//! Pressing is mutual, and two calm units did not press on each other. So only the others look round, and they *nudge* whomever
//! they press on. A calm unit that was nudged then works out its push after all, and every step is what it would have been.

use super::contacts::{GroupContacts, Neighbours};
use super::plan::Plan;
use super::{MovingRows, Surroundings};
use crate::base::math::{Vector, square};
use crate::base::simd::{MAX_LANES, Simd};
use crate::base::spatial::pyramid::LEAF;
use crate::state::units::{Aim, Doing, NOBODY, UnitState, unusual_rows};

const NUDGED: u32 = 1;
/// It presses on a unit of another chunk, which it cannot mark.
const REACHES_OUT: u32 = 2;

/// A word for each row of a chunk.
pub(super) struct Marks<'a> {
    first_row: usize,
    words: &'a mut [u32],
    pub is_any_nudged: bool,
    pub reaches_out: bool,
}

impl<'a> Marks<'a> {
    #[inline(always)]
    pub(super) fn new(first_row: usize, words: &'a mut [u32], rows: usize) -> Self {
        words[..rows].fill(0);
        Self { first_row, words: &mut words[..rows], is_any_nudged: false, reaches_out: false }
    }

    pub(super) fn none() -> Self {
        Self::new(0, &mut [], 0)
    }

    #[inline(always)]
    pub(super) fn nudge(&mut self, row: usize, other: usize) {
        if let Some(word) = self.words.get_mut(other.wrapping_sub(self.first_row)) {
            *word = *word | NUDGED;
            self.is_any_nudged = true;
        } else if let Some(word) = self.words.get_mut(row.wrapping_sub(self.first_row)) {
            *word = *word | REACHES_OUT;
            self.reaches_out = true;
        }
    }
}

impl Surroundings<'_> {
    /// The whole tick of a calm unit that stands, or strikes where it stands; with the word of its victim. `None` for any other.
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

    /// What one unit feels as it stands.
    #[inline(always)]
    fn contacts_of<S: Simd>(&self, simd: S, row: usize, marks: &mut Marks<'_>) -> super::Contacts {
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

    /// A unit that looked round and was pressed on is not calm, so those here have not looked.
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

    /// `all` is every row, once each chunk is done.
    #[inline(always)]
    pub(super) fn nudge_across_chunks<S: Simd>(&self, simd: S, all: &mut MovingRows<'_>) {
        let rows = all.steps.len();
        for leaf in (0..rows).step_by(LEAF) {
            if all.marks[leaf..leaf + LEAF].iter().fold(0, |any, word| any | word) & REACHES_OUT
                != 0
            {
                for row in leaf..rows.min(leaf + LEAF) {
                    if all.marks[row] & REACHES_OUT != 0 {
                        self.contacts_of(
                            simd,
                            row,
                            &mut Marks { words: all.marks, ..Marks::none() },
                        );
                    }
                }
            }
        }
        self.push_the_nudged(simd, all);
    }
}

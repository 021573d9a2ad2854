//! A young tree's date of planting, which is kept in the high bits of its link. It is only for drawing.

use super::tree::SLOT_BITS;

/// A date counts from 1 up to this, and then starts again. A grown tree's date is 0.
pub(crate) const DATES: u64 = (1 << (32 - SLOT_BITS)) - 1;
const TICKS_PER_DATE: u64 = 4;
/// A tree is grown after this long.
const YOUTH_TICKS: u64 = 512;

/// The link of a tree that is planted in this tick.
pub(super) fn dated_link(tick: u64) -> u32 {
    ((tick / TICKS_PER_DATE % DATES) as u32 + 1) << SLOT_BITS
}

/// About how old the tree with this link is, unless it is grown.
pub(crate) fn age_ticks(link: u32, tick: u64) -> Option<u16> {
    let planted = u64::from((link >> SLOT_BITS).checked_sub(1)?) * TICKS_PER_DATE;
    let age = (tick + DATES * TICKS_PER_DATE - planted) % (DATES * TICKS_PER_DATE);
    (age < YOUTH_TICKS).then_some(age as u16)
}

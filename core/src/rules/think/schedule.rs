//! Whose turn it is to think.

use super::thoughts::Thought;
use crate::base::math::Bits;
use crate::base::random::{Dice, Purpose, shuffle_lanes};
use crate::base::simd::{Ints, MAX_LANES, Simd};
use crate::state::forest::Forest;
use crate::state::units::{Aim, NOBODY, States, Tags, Units};

/// Whose turn it is to think. The seed gives each slot one tick of every think period.
#[derive(Clone, Copy)]
pub(super) struct Schedule {
    key: u32,
    period: u32,
    turn: u32,
}

impl Schedule {
    pub(super) fn new(units: &Units<'_>, tick: u64) -> Self {
        let period = units.settings.think_period_ticks.into();
        let key = Dice::keyed(units.settings.seed, 0, Purpose::Schedule).roll() as u32;
        Self { key, period, turn: (tick % u64::from(period)) as u32 }
    }

    #[inline(always)]
    fn are_due<I: Ints>(self, slots: I) -> I {
        (shuffle_lanes(slots, self.key).shr_unsigned(16) * self.period as i32)
            .shr_unsigned(16)
            .equals(self.turn as i32)
    }
}

/// Lists the units whose turn it is, and those whose target or tree is gone. It gives how many
/// they are.
#[inline(always)]
pub(super) fn list_thinkers(
    simd: impl Simd,
    units: &Units<'_>,
    forest: &Forest<'_>,
    schedule: Schedule,
    thoughts: &mut [Thought],
) -> usize {
    const WORD: usize = u32::BITS as usize;
    let mut count = 0;
    // The rows are listed a word of bits at a time, since the end of each word is hard to predict.
    for first in (0..units.len()).step_by(WORD) {
        let len = (units.len() - first).min(WORD);
        let mut thinking = 0;
        for at in (0..len).step_by(MAX_LANES) {
            thinking |= thinkers_among(simd, units, forest, schedule, first + at) << at;
        }
        for lane in Bits(thinking) {
            thoughts[count].row_and_code = ((first + lane) as u32) << 8;
            count += 1;
        }
    }
    count
}

/// Gives a bit for each unit that thinks, of the [`MAX_LANES`] rows from `first` on.
#[inline(always)]
fn thinkers_among(
    simd: impl Simd,
    units: &Units<'_>,
    forest: &Forest<'_>,
    schedule: Schedule,
    first: usize,
) -> u32 {
    let columns = &units.columns;
    let in_use = (1 << (units.len() - first).min(MAX_LANES)) - 1;
    let states = |lane: usize| States(simd.load(columns.states, first + lane));
    let mut thinking = simd.signs_of(
        MAX_LANES,
        #[inline(always)]
        |lane| {
            let lost_target = states(lane).aim_at_units()
                & simd.load(columns.aims, first + lane).equals(NOBODY as i32);
            lost_target | schedule.are_due(Tags(simd.load(columns.tags, first + lane)).slots())
        },
    );
    if forest.header.max_trees > 0 {
        let chopping = simd.signs_of(
            MAX_LANES,
            #[inline(always)]
            |lane| states(lane).have_aim(Aim::Chop),
        );
        for lane in Bits(chopping & in_use) {
            let tree = forest.columns.trees.get(columns.aims[first + lane] as usize);
            thinking |= u32::from(tree.is_some_and(|tree| !tree.is_standing())) << lane;
        }
    }
    thinking & in_use
}

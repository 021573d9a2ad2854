//! What time does to poison, stuns, cooldowns, stamina and mana.

use crate::base::codec::Codec;
use crate::base::math::Bits;
use crate::base::simd::{Simd, vectorised};
use crate::base::spatial::pyramid::LEAF;
use crate::model::events::Cause;
use crate::model::kinds::StoredKind;
use crate::rules::effects::Harm;
use crate::state::units::{Doing, Poison, Tags, UnitsMut};

/// Runs every timer down by one tick, and lets poison hurt.
#[inline(never)]
pub(super) fn pass_time(harm: &mut Harm<'_, '_>) {
    let has_timers = |traits: &StoredKind| traits.stamina > 0 || traits.has_skills();
    if !harm.units.shared().kinds().iter().any(|kind| has_timers(&kind.traits)) {
        return;
    }
    let timed_kinds = harm.units.header.timed_kinds;
    if timed_kinds == 0 {
        return;
    }
    let rows = harm.units.header.rows as usize;
    vectorised!(harm.units.width, |simd| {
        for first in (0..rows).step_by(LEAF) {
            let tags = &harm.units.columns.tags[first..first + LEAF];
            let are_timed = simd.signs_of(
                LEAF,
                #[inline(always)]
                |at| Tags(simd.load(tags, at)).are_among(timed_kinds),
            );
            for row in Bits(are_timed).map(|lane| first + lane) {
                if row < rows && has_timer(harm.units, row) {
                    pass_time_for(harm, row);
                }
            }
        }
    });
}

#[cfg_attr(not(small_module), inline(always))]
fn has_timer(units: &UnitsMut<'_>, row: usize) -> bool {
    let columns = &units.columns;
    let condition = &columns.conditions[columns.tags[row].slot() as usize];
    let cooldowns = condition.cooldowns.iter().fold(0, |any, ticks| any | ticks);
    let debts = condition.stamina_debt | condition.mana_debt;
    cooldowns | debts | condition.poison.ticks_left | u32::from(columns.courses[row].stunned_ticks)
        != 0
}

#[inline(never)]
fn pass_time_for(harm: &mut Harm<'_, '_>, row: usize) {
    let columns = &mut harm.units.columns;
    if let Some(left) = columns.courses[row].stunned_ticks.checked_sub(1) {
        columns.courses[row].stunned_ticks = left;
        columns.states[row].set_doing(Doing::Unconscious);
    }
    let condition = &mut columns.conditions[columns.tags[row].slot() as usize];
    condition.cooldowns = condition.cooldowns.map(|ticks| ticks.saturating_sub(1));
    condition.stamina_debt = condition.stamina_debt.saturating_sub(1);
    condition.mana_debt = condition.mana_debt.saturating_sub(1);
    let poison = condition.poison;
    let poisoner = condition.poisoner;
    if let Some(ticks_left) = poison.ticks_left.checked_sub(1) {
        condition.poison.ticks_left = ticks_left;
        if ticks_left == 0 {
            condition.poison = Poison::default();
            condition.poisoner = [0; 2];
        }
        if ticks_left.is_multiple_of(poison.period_ticks) {
            harm.hurt(
                row,
                poison.damage as u16,
                Codec::from_words(&poisoner).flatten(),
                Cause::Poison,
            );
        }
    }
}

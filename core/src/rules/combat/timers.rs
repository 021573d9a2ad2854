//! What time does to poison, stuns, cooldowns, stamina and mana.

use crate::base::codec::Codec;
use crate::model::kinds::StoredKind;
use crate::rules::effects::Harm;
use crate::state::units::{Doing, Poison, UnitsMut};

/// Runs every timer down by one tick, and lets poison hurt.
#[inline(never)]
pub(super) fn pass_time(harm: &mut Harm<'_, '_>) {
    let has_timers = |traits: &StoredKind| traits.stamina > 0 || traits.has_skills();
    if !harm.units.shared().kinds().iter().any(|kind| has_timers(&kind.traits)) {
        return;
    }
    let mut row = 0;
    while let Some(found) = next_with_timers(harm.units, row) {
        pass_time_for(harm, found);
        row = found + 1;
    }
}

/// The first row from `start` on whose unit has any timer running. Most have none.
#[inline(always)]
fn next_with_timers(units: &UnitsMut<'_>, start: usize) -> Option<usize> {
    let columns = &units.columns;
    let rows = start..units.header.rows as usize;
    let mut units = columns.tags[rows.clone()].iter().zip(&columns.courses[rows]);
    let skipped = units.position(|(tag, course)| {
        let condition = &columns.conditions[tag.slot() as usize];
        let others = [condition.poison.ticks_left, condition.stamina_debt, condition.mana_debt];
        let cooldowns = condition.cooldowns.iter().fold(0, |any, timer| any | timer);
        others.iter().fold(cooldowns, |any, timer| any | timer) | u32::from(course.stunned_ticks)
            != 0
    })?;
    Some(start + skipped)
}

#[inline(always)]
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
            harm.hurt(row, poison.damage as u16, |_| Codec::from_words(&poisoner).flatten());
        }
    }
}

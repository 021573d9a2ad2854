//! What time does to poison, stuns, cooldowns, stamina and mana.

use crate::base::codec::Codec;
use crate::model::kinds::StoredKind;
use crate::rules::effects::Harm;
use crate::state::units::{Doing, Poison};

/// Runs every timer down by one tick, and lets poison hurt.
#[inline(never)]
pub(super) fn pass_time(harm: &mut Harm<'_, '_>) {
    let has_timers = |traits: &StoredKind| traits.stamina > 0 || traits.has_skills();
    if !harm.units.shared().kinds().iter().any(|kind| has_timers(&kind.traits)) {
        return;
    }
    for row in 0..harm.units.header.rows as usize {
        let columns = &mut harm.units.columns;
        if let Some(left) = columns.courses[row].stunned_ticks.checked_sub(1) {
            columns.courses[row].stunned_ticks = left;
            columns.states[row].set_doing(Doing::Unconscious);
        }
        let condition = &mut columns.conditions[columns.tags[row].slot() as usize];
        for timer in condition
            .cooldowns
            .iter_mut()
            .chain([&mut condition.stamina_debt, &mut condition.mana_debt])
        {
            *timer = timer.saturating_sub(1);
        }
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
}

//! Health and shields that come back with time.

use crate::base::math::Amount;
use crate::model::events::Cause;
use crate::rules::effects::Harm;
use crate::state::units::{Chore, Chores};

/// Gives each unit this tick's part of its regeneration, and of its shield's.
#[inline(never)]
pub(super) fn recover(harm: &mut Harm<'_, '_>, tick: u64) {
    let second = Second::new(tick, harm.units.settings.ticks_per_second);
    let mut recovering = Chores::of(Chore::Recovering, harm.units);
    while let Some(row) = recovering.next(harm.units) {
        let is_recharging = recharge(harm, row, second);
        if regenerate(harm, row, second) || is_recharging {
            harm.units.note_chore(Chore::Recovering, row);
        }
    }
}

/// Says whether the shield has more to regain.
#[inline(always)]
fn recharge(harm: &mut Harm<'_, '_>, row: usize, second: Second) -> bool {
    let kind = harm.units.columns.tags[row].kind();
    let rate = Amount(harm.units.shared().body(kind).traits.shield_regeneration);
    let vitals = &mut harm.units.vitals_mut(row).lasting;
    if vitals.shield_wait > 0 {
        vitals.shield_wait -= 1;
        return true;
    }
    vitals.shield_lost = (vitals.shield_lost - second.part_of(rate)).max(Amount::ZERO);
    rate > Amount::ZERO && vitals.shield_lost > Amount::ZERO
}

/// Says whether the health will change again.
#[inline(always)]
fn regenerate(harm: &mut Harm<'_, '_>, row: usize, second: Second) -> bool {
    let units = harm.units.shared();
    let own = Amount(units.body(units.columns.tags[row].kind()).traits.regeneration);
    let rate = own + units.modifier(row).regeneration();
    if rate < Amount::ZERO {
        harm.hurt_exactly(row, Amount::ZERO, second.part_of(-rate), None, Cause::Drain);
        return true;
    }
    let is_healing = rate > Amount::ZERO && units.health(row) < units.full_health(row);
    if is_healing {
        harm.units.heal(row, second.part_of(rate));
    }
    is_healing
}

/// A tick's place in its second.
#[derive(Clone, Copy)]
struct Second {
    tick: u32,
    ticks: u32,
}

impl Second {
    fn new(tick: u64, ticks_per_second: u16) -> Self {
        Self { tick: (tick % u64::from(ticks_per_second)) as u32, ticks: ticks_per_second.into() }
    }

    /// This tick's part of an amount that is not negative. The parts of a second add up to it exactly.
    #[inline(always)]
    fn part_of(self, amount: Amount) -> Amount {
        let steps = amount.0 as u32;
        let rest = steps % self.ticks;
        let has_extra_step = rest * self.tick % self.ticks + rest >= self.ticks;
        Amount((steps / self.ticks + u32::from(has_extra_step)) as i32)
    }
}

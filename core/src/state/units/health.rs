//! A unit's exact health and its shield, and the chores that go with them.

use super::access::{Units, UnitsMut};
use super::vitals::{Chore, Vitals};
use crate::base::math::{Amount, Bits};
use crate::model::limits::HAS_COMBAT;

impl<'a> Units<'a> {
    /// A unit's vitals, unless the battle has had no use for them.
    #[cfg_attr(not(small_module), inline(always))]
    pub(crate) fn vitals(&self, row: usize) -> Option<&'a Vitals> {
        let vitals = if self.header.uses_combat() { self.columns.vitals } else { return None };
        vitals.get(self.columns.tags[row].slot() as usize)
    }

    #[cfg_attr(not(small_module), inline(always))]
    pub(crate) fn health(&self, row: usize) -> Amount {
        let rounding = self.vitals(row).map_or(0, |vitals| vitals.lasting.rounding);
        Amount::before_rounding(self.columns.health[row].hp, rounding)
    }

    #[cfg_attr(not(small_module), inline(always))]
    pub(crate) fn full_health(&self, row: usize) -> Amount {
        if self.header.uses_combat() {
            self.modifier(row).full_health_of(self.body(self.columns.tags[row].kind()))
        } else {
            Amount::whole(self.traits(row).hp.into())
        }
    }

    /// What its shield can still take.
    #[cfg_attr(not(small_module), inline(always))]
    pub(crate) fn shield(&self, row: usize) -> Amount {
        let kind = self.columns.tags[row].kind();
        if !self.header.combat.shielded.includes(kind) {
            return Amount::ZERO;
        }
        let full = Amount(self.body(kind).traits.shield_hp);
        self.vitals(row).map_or(full, |vitals| full - vitals.lasting.shield_lost)
    }
}

impl UnitsMut<'_> {
    /// The battle must have room for combat.
    #[cfg_attr(not(small_module), inline(always))]
    pub(crate) fn vitals_mut(&mut self, row: usize) -> &mut Vitals {
        &mut self.columns.vitals[self.columns.tags[row].slot() as usize]
    }

    /// Sets a unit's health. With no room for combat, it is rounded up.
    #[inline]
    pub(crate) fn set_health(&mut self, row: usize, health: Amount) {
        self.columns.health[row].hp = health.rounded_up();
        if HAS_COMBAT && !self.columns.vitals.is_empty() {
            self.vitals_mut(row).lasting.rounding = health.rounding();
            self.header.combat.is_used |= health.rounding() != 0;
        }
    }

    /// Gives a unit health, up to its full health.
    pub(crate) fn heal(&mut self, row: usize, health: Amount) {
        let shared = self.shared();
        self.set_health(row, (shared.health(row) + health).min(shared.full_health(row)));
    }

    /// The battle must have room for combat.
    #[inline]
    pub(crate) fn note_chore(&mut self, chore: Chore, row: usize) {
        let slot = self.columns.tags[row].slot() as usize;
        self.columns.chores[slot / 32][chore as usize] |= 1 << (slot % 32);
        self.header.combat.has_chores[chore as usize] = true;
    }
}

/// Goes through the units that have a chore, in the order of their slots. It takes the chore off
/// each, so one that is not done must be noted again.
pub(crate) struct Chores {
    chore: Chore,
    next_run: usize,
    runs: usize,
    bits: Bits,
}

impl Chores {
    pub(crate) fn of(chore: Chore, units: &mut UnitsMut<'_>) -> Self {
        let has_any = core::mem::take(&mut units.header.combat.has_chores[chore as usize]);
        let runs = if has_any { units.header.slots.div_ceil(32) as usize } else { 0 };
        Self { chore, next_run: 0, runs, bits: Bits(0) }
    }

    /// The row of the next unit.
    #[inline]
    pub(crate) fn next(&mut self, units: &mut UnitsMut<'_>) -> Option<usize> {
        loop {
            for bit in self.bits.by_ref() {
                let slot = (self.next_run - 1) * 32 + bit;
                if let Some(row) = units.columns.entries[slot].row() {
                    return Some(row);
                }
            }
            let run = units.columns.chores[..self.runs].get_mut(self.next_run)?;
            self.bits = Bits(core::mem::take(&mut run[self.chore as usize]));
            self.next_run += 1;
        }
    }
}

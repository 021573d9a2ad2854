//! Bringing a unit's stats up to date with its modifiers.

use crate::base::math::{Amount, Bits};
use crate::model::ids::FactionId;
use crate::model::kinds::Modifier;
use crate::rules::kinds::allow_speed;
use crate::state::units::{Chore, Step, Units, UnitsMut};

/// Readies the units for modifiers, unless that is done. There must be room for them.
pub(crate) fn start_modifiers(units: &mut UnitsMut<'_>) {
    if !core::mem::replace(&mut units.header.combat.has_modifiers, true) {
        units.header.combat.is_used = true;
        bytemuck::fill_zeroes(&mut units.columns.modifiers[..units.header.slots as usize]);
    }
}

/// Adds up a unit's modifiers afresh. It keeps the same share of its health.
#[inline(never)]
pub(crate) fn update_stats(units: &mut UnitsMut<'_>, row: usize) {
    let old_full_health = units.shared().full_health(row);
    add_up_modifiers(units, row);
    let shared = units.shared();
    let full_health = shared.full_health(row);
    if full_health != old_full_health {
        let health = shared.health(row).share(full_health, old_full_health);
        units.set_health(row, health.clamp(Amount::from_steps(1), full_health));
    }
}

/// Does what [`update_stats`] does, for each of a faction's units of a kind.
pub(crate) fn update_stats_of_kind(units: &mut UnitsMut<'_>, faction: FactionId, kind: usize) {
    for row in 0..units.header.rows as usize {
        let tag = units.columns.tags[row];
        if tag.kind() == kind && tag.faction() == faction && units.columns.health[row].hp > 0 {
            update_stats(units, row);
        }
    }
}

/// Sets the sum of a unit's modifiers, and leaves its health alone.
pub(crate) fn add_up_modifiers(units: &mut UnitsMut<'_>, row: usize) {
    let tag = units.columns.tags[row];
    let total = sum_of_modifiers(&units.shared(), row);
    units.columns.modifiers[tag.slot() as usize].total = total;
    if total.speed_per_tick() != 0 || total.reach() != 0 {
        units.header.combat.moving_differently.add_if(true, tag.kind());
        lengthen_steps(units, tag.kind(), units.shared().speed(row));
    }
    let is_disarmed = total.attack() < Amount::ZERO && is_disarmed(&units.shared(), row);
    units.header.combat.disarmed.add_if(is_disarmed, tag.kind());
    if total.regeneration() != Amount::ZERO
        || units.columns.combat_kinds[tag.kind()].traits.body.regeneration != 0
    {
        units.note_chore(Chore::Recovering, row);
    }
}

/// Whether its modifiers leave either of a unit's weapons with no attack.
fn is_disarmed(units: &Units<'_>, row: usize) -> bool {
    let kind = units.columns.tags[row].kind();
    let is_blunt = |is_sidearm: bool| {
        units.weapon(kind, is_sidearm).attack() + units.modifier(row).attack() <= Amount::ZERO
    };
    is_blunt(false) || units.combat_traits(kind).sidearm.exists() && is_blunt(true)
}

fn sum_of_modifiers(units: &Units<'_>, row: usize) -> Modifier {
    let tag = units.columns.tags[row];
    let kinds = units.columns.combat_kinds;
    let modifiers = &units.columns.modifiers[tag.slot() as usize];
    let mut sum = modifiers.own.sum();
    sum.add(kinds[tag.kind()].upgrades[tag.faction().index()].sum());
    for (place, &bearers) in modifiers.auras.iter().enumerate() {
        Bits(bearers).for_each(|kind| sum.add(kinds[kind].traits.auras[place].modifier()));
    }
    sum
}

/// Makes a kind's steps long enough for a speed. They are kept in 16 bits, so they may lose some precision.
fn lengthen_steps(units: &mut UnitsMut<'_>, kind: usize, speed: i32) {
    let columns = &mut units.columns;
    let old_shift = columns.kinds[kind].step_shift;
    allow_speed(&mut columns.kinds[kind], speed);
    let shift = columns.kinds[kind].step_shift;
    if shift != old_shift {
        let rows = columns.steps.iter_mut().zip(&columns.tags[..units.header.rows as usize]);
        for (step, _) in rows.filter(|(_, tag)| tag.kind() == kind) {
            *step = Step::new(step.vector(old_shift), shift);
        }
    }
}

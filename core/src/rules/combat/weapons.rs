//! From the start of an attack to its blow: the weapon's own period, and its wind-up.

use crate::base::codec::Codec;
use crate::base::math::square;
use crate::base::simd::baseline;
use crate::model::commands::Order;
use crate::model::ids::UnitId;
use crate::rules::tuning;
use crate::rules::victims::{Victim, Victims};
use crate::state::units::{Aim, Chore, Chores, Doing, Units, UnitsMut, Windup};

/// Holds back each attack that has a wind-up, and gives back those whose wind-up is over.
#[inline(always)]
pub(in crate::rules) fn ready(units: &mut UnitsMut<'_>, victims: &mut Victims<'_>) {
    if units.header.uses_combat() {
        ready_all(units, victims);
    }
}

#[inline(never)]
fn ready_all(units: &mut UnitsMut<'_>, victims: &mut Victims<'_>) {
    // A unit that starts an attack is dealt with whole, since its last wind-up may end just then.
    let (mut victims, room) = victims.with_spare();
    let rows = victims.strikers(baseline(), units.header.rows as usize);
    let count = room.iter_mut().zip(rows).map(|(held, row)| *held = row as u32).count();
    let mut winding = Chores::of(Chore::WindingUp, units);
    while let Some(row) = winding.next(units) {
        if victims.get(row) == Victim::Nobody {
            victims.replace(row, wind_up(units, row));
        }
    }
    for row in room[..count].iter().map(|&row| row as usize) {
        let released = wind_up(units, row);
        let struck = start(units, row, victims.get(row));
        let is_new = released == Victim::Nobody || struck == Victim::Whatever;
        victims.replace(row, if is_new { struck } else { released });
    }
}

/// Starts the attack that a unit has chosen in this tick, and gives what it strikes at once.
fn start(units: &mut UnitsMut<'_>, row: usize, victim: Victim) -> Victim {
    let shared = units.shared();
    let Victim::Unit(target) = victim else {
        units.columns.states[row].cooldown = shared.attack_period(row);
        return victim;
    };
    if !shared.may_fight(row, target) {
        units.columns.states[row].cooldown = 0;
        return Victim::Nobody;
    }
    let weapon = shared.weapon_against(row, target);
    let windup = Windup {
        ticks_left: weapon.traits.windup_ticks as u16,
        is_sidearm: weapon.is_sidearm.into(),
        is_charge: (shared.columns.states[row].doing() == Doing::Charging).into(),
        target: shared.id_at(target).to_words(),
    };
    units.columns.states[row].cooldown = shared.modifier(row).attack_period_of(weapon);
    if windup.ticks_left == 0 {
        return victim;
    }
    units.vitals_mut(row).lasting.windup = windup;
    units.note_chore(Chore::WindingUp, row);
    Victim::Nobody
}

/// Runs any wind-up of a unit down by one tick, and gives what it strikes if that is over. One that
/// is interrupted costs no cooldown.
#[inline]
fn wind_up(units: &mut UnitsMut<'_>, row: usize) -> Victim {
    let windup = core::mem::take(&mut units.vitals_mut(row).lasting.windup);
    let Some(ticks_left) = windup.ticks_left.checked_sub(1) else { return Victim::Nobody };
    let Some(target) = target_of(&units.shared(), row, windup) else {
        units.columns.states[row].cooldown = 0;
        return Victim::Nobody;
    };
    if ticks_left > 0 {
        units.vitals_mut(row).lasting.windup = Windup { ticks_left, ..windup };
        units.note_chore(Chore::WindingUp, row);
        return Victim::Nobody;
    }
    if windup.is_charge != 0 {
        units.columns.states[row].set_doing(Doing::Charging);
    }
    Victim::Unit(target)
}

/// The row that a wind-up is aimed at, unless it is interrupted.
fn target_of(units: &Units<'_>, row: usize, windup: Windup) -> Option<usize> {
    let target = units.row_of(UnitId::from_words(&windup.target)?)?;
    let tags = units.columns.tags;
    let weapon = units.weapon_against(row, target);
    let goes_on = units.course(row).stunned_ticks == 0
        && !has_turned_from(units, row, target)
        && !has_got_away(units, row, target)
        && units.header.enemies[tags[row].faction().index()].contains(tags[target].faction())
        && units.may_fight(row, target)
        && u8::from(weapon.is_sidearm) == windup.is_sidearm;
    goes_on.then_some(target)
}

/// Whether a unit has given a target up. One that only picks another in its reach ends its swing first.
fn has_turned_from(units: &Units<'_>, row: usize, target: usize) -> bool {
    let state = units.columns.states[row];
    let order = units.columns.entries[units.columns.tags[row].slot() as usize].order();
    let is_going_after = state.aim() == Aim::Attack && state.doing() != Doing::Striking;
    !state.aims_at_unit()
        || units.columns.aims[row] != target as u32 && (order == Order::Hunt || is_going_after)
}

fn has_got_away(units: &Units<'_>, row: usize, target: usize) -> bool {
    let contact = units.traits(row).radius + units.traits(target).radius;
    let farthest = tuning::WINDUP_LEEWAY.of(contact + units.reach_against(row, target));
    units.position(row).distance_squared(units.position(target)) > square(farthest)
}

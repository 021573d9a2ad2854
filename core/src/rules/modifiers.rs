//! What a tick does for modifiers: it finds who is in each aura, and ends those whose time is up.

use super::effects::{update_stats, update_stats_of_kind};
use crate::base::math::{Bits, Fixed, Rect, square};
use crate::base::simd::vectorised;
use crate::model::ids::FactionId;
use crate::model::limits;
use crate::state::block::WorldMut;
use crate::state::scratch::Scratch;
use crate::state::units::{Chore, Chores, SearchMask, Units, UnitsMut};

/// Once in each think period, finds who is in each aura.
#[cfg_attr(not(small_module), inline(always))]
pub(super) fn spread_auras(world: &mut WorldMut<'_>, scratch: &mut Scratch<'_>) {
    let period = world.units.settings.think_period_ticks;
    if world.units.header.uses_modifiers() && world.progress.tick.is_multiple_of(period.into()) {
        (0..limits::AURAS).for_each(|place| spread(&mut world.units, scratch, place));
    }
}

/// Spreads the auras that have this place in their kinds' lists.
#[inline(never)]
fn spread(units: &mut UnitsMut<'_>, scratch: &mut Scratch<'_>, place: usize) {
    let kinds = units.columns.combat_kinds[..units.header.kinds.into()].iter().rev();
    let bearers =
        kinds.fold(0, |bits, kind| bits << 1 | u32::from(kind.traits.auras[place].exists()));
    if bearers == 0 {
        return;
    }
    let (covering, _) = scratch.two_columns::<u32, u32>();
    let covering = &mut covering[..units.header.rows as usize];
    covering.fill(0);
    mark_the_covered(&units.shared(), bearers, place, covering);
    for (row, &kinds) in covering.iter().enumerate() {
        let slot = units.columns.tags[row].slot() as usize;
        if core::mem::replace(&mut units.columns.modifiers[slot].auras[place], kinds) != kinds {
            update_stats(units, row);
        }
    }
}

/// Gives each row a bit for each kind of bearer in whose aura it is.
fn mark_the_covered(units: &Units<'_>, bearers: u32, place: usize, covering: &mut [u32]) {
    vectorised!(units.width, |simd| {
        for bearer in units.rows_of_kinds(simd, bearers) {
            let tag = units.columns.tags[bearer];
            let aura = &units.combat_traits(tag.kind()).auras[place];
            let factions = if aura.affects_enemies() {
                units.settings.enemies_of(tag.faction())
            } else {
                units.settings.friends_of(tag.faction())
            };
            let centre = units.position(bearer);
            let reach = aura.range().to_bits() + units.traits(bearer).radius;
            let area = Rect::around(centre.point(), Fixed::from_bits(reach));
            for row in units.rows_near_with(simd, area, SearchMask::all(factions)) {
                let farthest = reach + units.traits(row).radius;
                let is_in = centre.distance_squared(units.position(row)) <= square(farthest);
                covering[row] |= u32::from(is_in) << tag.kind();
            }
        }
    });
}

/// Runs each timed modifier down by one tick.
#[cfg_attr(not(small_module), inline(always))]
pub(super) fn pass_time(units: &mut UnitsMut<'_>) {
    if units.header.uses_modifiers() {
        pass_time_for_upgrades(units);
        pass_time_for_units(units);
        find_the_disarmed(units);
    }
}

/// Finds afresh which kinds have a disarmed unit, so that a battle agrees with one loaded from its save.
#[inline(never)]
fn find_the_disarmed(units: &mut UnitsMut<'_>) {
    let kinds = core::mem::take(&mut units.header.combat.disarmed);
    if kinds.is_empty() {
        return;
    }
    for row in 0..units.header.rows as usize {
        if kinds.includes(units.columns.tags[row].kind()) && units.columns.health[row].hp > 0 {
            update_stats(units, row);
        }
    }
}

#[inline(never)]
fn pass_time_for_upgrades(units: &mut UnitsMut<'_>) {
    for kind in Bits(core::mem::take(&mut units.header.combat.upgraded_for_a_time).bits()) {
        for faction in 0..limits::FACTIONS {
            let upgrades = &mut units.columns.combat_kinds[kind].upgrades[faction];
            let has_any_ended = upgrades.pass_tick();
            units.header.combat.upgraded_for_a_time.add_if(upgrades.has_timed(), kind);
            if has_any_ended {
                update_stats_of_kind(units, FactionId(faction as u8), kind);
            }
        }
    }
}

#[inline(never)]
fn pass_time_for_units(units: &mut UnitsMut<'_>) {
    let mut timed = Chores::of(Chore::Timed, units);
    while let Some(row) = timed.next(units) {
        let own = &mut units.columns.modifiers[units.columns.tags[row].slot() as usize].own;
        let has_any_ended = own.pass_tick();
        if own.has_timed() {
            units.note_chore(Chore::Timed, row);
        }
        if has_any_ended {
            update_stats(units, row);
        }
    }
}

//! The commands that a game's rules can give to units, and players cannot.

use crate::base::math::{Amount, Point, Vector};
use crate::model::commands::Order;
use crate::model::events::Cause;
use crate::model::ids::{FactionId, KindId};
use crate::model::refusal::Refusal;
use crate::rules::effects::{Harm, clear_walls_of, give_order, go_straight, leave_corpse, remove};
use crate::rules::effects::{add_up_modifiers, update_stats};
use crate::state::block::WorldMut;
use crate::state::scratch::RowList;
use crate::state::units::{Chore, Condition, Home, NOBODY, Step, UnitsMut, Vitals};

pub(super) fn damage(world: &mut WorldMut<'_>, row: usize, health: u16) {
    // The unit's hurt is still that of the last tick, which brains have yet to read.
    let hurt = core::mem::take(&mut world.units.columns.health[row].hurt);
    Harm {
        units: &mut world.units,
        forest: &mut world.forest,
        log: &mut world.log,
        any_died: &mut false,
    }
    .hurt(row, health, None, Cause::Command);
    world.units.columns.health[row].hurt = hurt;
    if world.units.columns.health[row].hp == 0 {
        world.shots.set_trigger(world.units.columns.tags[row].slot(), None);
        leave_corpse(world, row);
    }
}

/// Moves units, as they stand, so that their centre is at `place`.
#[inline(never)]
pub(super) fn teleport(world: &mut WorldMut<'_>, rows: &RowList<'_>, place: Point) {
    let mean = |axis: &[i32]| {
        let sum: i64 = rows.iter().map(|row| i64::from(axis[row])).sum();
        (sum / rows.len().max(1) as i64) as i32
    };
    let centre = Vector::new(mean(world.units.columns.x), mean(world.units.columns.y));
    for row in rows.iter() {
        let position = world.units.shared().position(row);
        teleport_one(world, row, (place.raw() + position - centre).point());
    }
}

fn teleport_one(world: &mut WorldMut<'_>, row: usize, place: Point) {
    let units = &mut world.units;
    let place = units.settings.map().clamp(place).raw();
    let radius = units.shared().traits(row).radius;
    let terrain = world.terrain.for_walkers().filter(|_| !units.shared().is_flying(row));
    let Some(place) = terrain.map_or(Some(place), |terrain| {
        terrain.as_met_by(units.shared().is_building(row)).free_place_near(place, radius)
    }) else {
        return;
    };
    units.put(row, place);
    go_straight(units, row);
    if units.columns.entries[units.columns.tags[row].slot() as usize].order() == Order::Guard {
        give_order(units, row, Order::Guard);
    }
}

/// Changes the kind of all of the units, or of none if there is no room for so many big ones or buildings.
#[inline(never)]
pub(super) fn set_kind(
    world: &mut WorldMut<'_>,
    rows: &RowList<'_>,
    kind: KindId,
) -> Result<(), Refusal> {
    let header = &*world.units.header;
    if header.grid.is_big(kind.index()) {
        let is_small = |&row: &usize| !header.grid.is_big(world.units.columns.tags[row].kind());
        let growing = rows.iter().filter(is_small).count() as u32;
        Refusal::NoRoom.unless(growing <= header.big_unit_limit - header.big_units)?;
    }
    let rising = rows.iter().filter(|&row| !world.units.shared().is_building(row)).count();
    Refusal::NoRoom.unless(header.buildings.has_room_for(kind.index(), rising as u32))?;
    rows.iter().for_each(|row| set_kind_of_one(world, row, kind));
    Ok(())
}

fn set_kind_of_one(world: &mut WorldMut<'_>, row: usize, kind: KindId) {
    let units = &mut world.units;
    let tag = units.columns.tags[row];
    if tag.kind() == kind.index() {
        return;
    }
    let old = units.columns.kinds[tag.kind()].traits;
    let new = units.columns.kinds[kind.index()].traits;
    let was_flying = units.shared().is_flying(row);
    let old_health = units.shared().health(row);
    let old_full_health = units.shared().full_health(row);
    units.set_badge(row, tag.faction(), kind);
    units.columns.steps[row] = Step::NONE;
    if units.header.uses_combat() {
        refit(units, row);
    }
    // The share is rounded up to whole points, as far as the new kind has them.
    let full_health = units.shared().full_health(row);
    let share = (old_health.0 as u64 * full_health.0 as u64).div_ceil(old_full_health.0 as u64);
    units.set_health(row, Amount::whole(Amount(share as i32).rounded_up().into()).min(full_health));
    let columns = &mut units.columns;
    columns.states[row].cooldown = columns.states[row].cooldown.min(new.attack_period_ticks);
    if let Some(condition) = columns.conditions.get_mut(tag.slot() as usize) {
        *condition = Condition {
            poison: condition.poison,
            poisoner: condition.poisoner,
            ..Condition::default()
        };
    }
    units.note_timer(row);
    go_straight(units, row);
    if old.brain.as_str() != new.brain.as_str() {
        units.memory_mut(row).fill(0);
    }
    world.shots.set_trigger(tag.slot(), None);
    // A unit that was on the ground stays even if it has no room, as stored battles require.
    if let Some(terrain) = world.terrain.for_walkers()
        && !clear_walls_of(units, &terrain, row, units.settings.map())
        && was_flying
    {
        remove(world, row);
    }
}

/// Gives a unit that has changed its kind a full shield, no wind-up, and the upgrades of its new kind.
fn refit(units: &mut UnitsMut<'_>, row: usize) {
    *units.vitals_mut(row) = Vitals::default();
    units.note_chore(Chore::Recovering, row);
    if units.header.uses_modifiers() {
        add_up_modifiers(units, row);
    }
}

pub(super) fn set_faction(units: &mut UnitsMut<'_>, row: usize, faction: FactionId) {
    let tag = units.columns.tags[row];
    if tag.faction() == faction {
        return;
    }
    units.set_badge(row, faction, tag.badge().kind);
    if units.header.uses_modifiers() {
        update_stats(units, row);
    }
    let slot = tag.slot() as usize;
    let columns = &mut units.columns;
    if let Some(army) = columns.homes[slot].army() {
        columns.armies[army.index()].alive -= 1;
        columns.homes[slot] = Home::new(columns.homes[slot].place(), None);
    }
    let order = match columns.entries[slot].order() {
        kept @ (Order::Wait | Order::Hold | Order::Charge | Order::Steered) => kept,
        Order::ChargeAt(_) => Order::Charge,
        _ => Order::Guard,
    };
    give_order(units, row, order);
    go_straight(units, row);
}

/// Has each unit whose target has come over to its side think again at once.
#[inline(never)]
pub(super) fn spare_new_friends(units: &mut UnitsMut<'_>) {
    for row in 0..units.header.rows as usize {
        let shared = units.shared();
        let tags = &*units.columns.tags;
        if shared.target_of(row).is_some_and(|target| {
            !shared.settings.enemies_of(tags[row].faction()).contains(tags[target].faction())
        }) {
            units.columns.aims[row] = NOBODY;
        }
    }
}

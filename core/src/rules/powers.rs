//! What a game's rules can do to units, and players cannot. All of it may leave the index behind.

use bytemuck::cast_slice;

use super::blows;
use super::blows::Harm;
use super::building::clear_walls_of;
use super::orders::{give_order, go_straight, selected};
use crate::base::math::{Point, Vector};
use crate::model::commands::{Action, Order};
use crate::model::ids::{FactionId, KindId};
use crate::model::refusal::Refusal;
use crate::state::block::WorldMut;
use crate::state::units::{Condition, Home, NOBODY, Step, UnitsMut};

/// For the first `count` rows in the scratch.
#[inline(never)]
pub(super) fn apply(world: &mut WorldMut<'_>, count: usize, action: Action) -> Result<(), Refusal> {
    let units = world.units.shared();
    let rows = &cast_slice::<u64, u32>(world.private.scratch)[..count];
    let mut centre = Vector::ZERO;
    match action {
        Action::Teleport(..) => {
            let mean = |axis: &[i32]| {
                (rows.iter().map(|&row| i64::from(axis[row as usize])).sum::<i64>()
                    / count.max(1) as i64) as i32
            };
            centre = Vector::new(mean(units.columns.x), mean(units.columns.y));
        }
        Action::SetKind(_, kind) if units.header.grid.is_big(kind.index()) => {
            let growing = rows
                .iter()
                .filter(|&&row| !units.header.grid.is_big(units.columns.tags[row as usize].kind()))
                .count();
            Refusal::NoRoom
                .unless(growing as u32 <= units.header.big_unit_limit - units.header.big_units)?;
        }
        _ => {}
    }
    for index in 0..count {
        let row = selected(world, index);
        match action {
            Action::Damage(_, health) => damage(world, row, health),
            Action::Heal(_, health) => world.units.heal(row, health),
            Action::Teleport(_, place) => teleport(
                world,
                row,
                (place.raw() + world.units.shared().position(row) - centre).point(),
            ),
            Action::SetKind(_, kind) => set_kind(world, row, kind),
            Action::SetFaction(_, faction) => set_faction(&mut world.units, row, faction),
            _ => {}
        }
    }
    Ok(())
}

fn damage(world: &mut WorldMut<'_>, row: usize, health: u16) {
    // That is still the last tick's, which brains have yet to read.
    let hurt = core::mem::take(&mut world.units.columns.health[row].hurt);
    Harm {
        units: &mut world.units,
        forest: &mut world.forest,
        log: &mut world.log,
        any_died: &mut false,
    }
    .hurt(row, health, |_| None);
    world.units.columns.health[row].hurt = hurt;
    if world.units.columns.health[row].hp == 0 {
        world.shots.set_trigger(world.units.columns.tags[row].slot(), None);
        blows::leave_corpse(world, row);
    }
}

fn teleport(world: &mut WorldMut<'_>, row: usize, place: Point) {
    let units = &mut world.units;
    let place = units.settings.map().clamp(place).raw();
    let radius = units.shared().traits(row).radius;
    let Some(place) = world
        .terrain
        .if_any()
        .map_or(Some(place), |terrain| terrain.free_place_near(place, radius))
    else {
        return;
    };
    units.put(row, place);
    go_straight(units, row);
    if units.columns.entries[units.columns.tags[row].slot() as usize].order() == Order::Guard {
        give_order(units, row, Order::Guard);
    }
}

fn set_kind(world: &mut WorldMut<'_>, row: usize, kind: KindId) {
    let units = &mut world.units;
    let tag = units.columns.tags[row];
    if tag.kind() == kind.index() {
        return;
    }
    let old = units.columns.kinds[tag.kind()].traits;
    let new = units.columns.kinds[kind.index()].traits;
    units.set_badge(row, tag.faction(), kind);
    let columns = &mut units.columns;
    let share = (u32::from(columns.health[row].hp) * u32::from(new.hp)).div_ceil(old.hp.into());
    columns.health[row].hp = share as u16;
    columns.steps[row] = Step::NONE;
    columns.states[row].cooldown = columns.states[row].cooldown.min(new.attack_period_ticks);
    if let Some(condition) = columns.conditions.get_mut(tag.slot() as usize) {
        *condition = Condition {
            poison: condition.poison,
            poisoner: condition.poisoner,
            ..Condition::default()
        };
    }
    go_straight(units, row);
    if old.brain() != new.brain() {
        let words = world.private.brain_words;
        world.private.memories[row * words..][..words].fill(0);
    }
    world.shots.set_trigger(tag.slot(), None);
    if let Some(terrain) = world.terrain.if_any() {
        clear_walls_of(units, &terrain, row, units.settings.map());
    }
}

fn set_faction(units: &mut UnitsMut<'_>, row: usize, faction: FactionId) {
    let tag = units.columns.tags[row];
    if tag.faction() == faction {
        return;
    }
    units.set_badge(row, faction, tag.badge().kind);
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

/// After changes of faction. Those whose targets are now friends think again at once.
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

//! Landing the tick's blows, all together, so that two duellists can kill each other.

use super::hits::{Attack, Hits};
use super::{recovery, sieges, timers};
use crate::base::math::{Factor, Vector};
use crate::base::random::{Chance, Dice, Purpose};
use crate::base::simd::{Ints, Simd, vectorised};
use crate::base::spatial::pyramid::LEAF;
use crate::model::events::Cause;
use crate::model::ids::UnitId;
use crate::model::kinds::StoredKind;
use crate::model::limits::HAS_TACTICS;
use crate::rules::effects::{Harm, raise_alarm};
use crate::rules::game::Game;
use crate::rules::victims::{Victim, Victims};
use crate::state::block::WorldMut;
use crate::state::terrain::Terrain;
use crate::state::units::{Doing, Health, Healths, UnitsMut};

#[inline(never)]
pub(in crate::rules) fn land(world: &mut WorldMut<'_>, game: &dyn Game, mut victims: Victims<'_>) {
    if world.units.header.has_sieges() {
        sieges::land_blows(world, &victims);
    }
    let rows = world.units.header.rows as usize;
    let tick = world.progress.tick;
    let dice = Dice::keyed(world.units.settings.seed, tick, Purpose::Accuracy);
    let terrain = world.terrain.if_any();
    let terrain = terrain.as_ref();
    let mut hits = Hits::new(game, &world.units, world.rules_memory, world.game_values, tick);
    let mut harm = Harm {
        units: &mut world.units,
        forest: &mut world.forest,
        log: &mut world.log,
        any_died: &mut world.any_died,
    };
    // Builds for chips leave the shortcut out, to save flash.
    let are_simple = cfg!(vector_unit)
        && hits.are_plain(harm.units)
        && terrain.is_none()
        && !harm.units.has_conditions();
    let (victims, chargers) = victims.with_spare();
    let mut charges = 0;
    vectorised!(harm.units.width, |simd| {
        forget_hurt(simd, &mut harm.units.columns.health[..rows.next_multiple_of(LEAF)]);
        if harm.units.header.uses_combat() {
            recovery::recover(&mut harm, tick);
        }
        while hits.next_pass(harm.units) {
            for row in victims.strikers(simd, rows) {
                let victim = victims.get(row);
                if are_simple && strike_simply(&mut harm, &dice, row, victim) {
                    continue;
                }
                let cause = strike(&mut harm, &mut hits, terrain, &dice, row, victim);
                if HAS_TACTICS && cause == Some(Cause::Charge) && hits.are_landing() {
                    chargers[charges] = row as u32;
                    charges += 1;
                }
            }
        }
    });
    if harm.units.has_conditions() {
        chargers[..charges].iter().for_each(|&row| pay_for_charge(harm.units, row as usize));
        timers::pass_time(&mut harm);
    }
}

/// Does what [`strike`] does where hits are plain and there are no walls or conditions. It gives up,
/// and returns false, on a tree and on a victim that cannot see so far.
#[inline(always)]
fn strike_simply(harm: &mut Harm<'_, '_>, dice: &Dice, row: usize, victim: Victim) -> bool {
    let Victim::Unit(victim) = victim else { return false };
    let units = harm.units.shared();
    let mine = units.traits(row);
    let theirs = units.traits(victim);
    if mine.reach > theirs.sight() {
        return false;
    }
    let by = units.id_at(row);
    if is_accurate(mine, dice, by) {
        harm.hurt_plainly(victim, theirs.damage_from(mine.attack), Some(by), Cause::Melee);
    }
    true
}

#[inline(always)]
fn is_accurate(weapon: &StoredKind, dice: &Dice, striker: UnitId) -> bool {
    let accuracy = Chance(weapon.accuracy);
    accuracy == Chance::ALWAYS || dice.of(striker.slot.into()).succeeds(accuracy)
}

/// Lands a blow, and gives its cause if it reached a unit.
#[cfg_attr(vector_unit, inline(never))]
fn strike(
    harm: &mut Harm<'_, '_>,
    hits: &mut Hits<'_>,
    terrain: Option<&Terrain<'_>>,
    dice: &Dice,
    row: usize,
    victim: Victim,
) -> Option<Cause> {
    let units = harm.units.shared();
    let tag = units.columns.tags[row];
    let by = units.id_at(row);
    // A view that is handed to a call is written out in full, so the rare calls get views of their own.
    let is_sidearm =
        units.has_several_ranges(row) && victim.weapon_of(&harm.units.shared(), row).is_sidearm;
    let weapon = units.weapon(tag.kind(), is_sidearm);
    if !is_accurate(weapon.basic, dice, by) {
        return None;
    }
    let from = units.position(row);
    let is_behind_wall = |place: Vector| terrain.is_some_and(|terrain| !terrain.sees(from, place));
    match victim {
        Victim::Unit(victim)
            if !is_behind_wall(units.position(victim))
                || harm.units.shared().attacks_over_walls(row, victim) =>
        {
            let reach = harm.units.shared().reach_against(row, victim);
            let is_unseen = reach > units.traits(victim).sight();
            let charge = charge_of(harm.units, row);
            if is_unseen && hits.are_landing() && harm.units.settings.version().guards_answer_fire()
            {
                raise_alarm(harm.units, victim, row, 0);
            }
            let cause = if charge.is_some() { Cause::Charge } else { Cause::Melee };
            let charge = charge.unwrap_or(0);
            let attack = Attack { by, tag, is_sidearm, cause, from, charge, strength: Factor::ONE };
            hits.land(harm, victim, attack);
            Some(cause)
        }
        Victim::Tree(slot)
            if hits.are_landing()
                && (!is_behind_wall(harm.forest.columns.trees[slot].position())
                    || units.is_flying(row)) =>
        {
            harm.damage_tree(slot, weapon.basic.attack, Some(by));
            None
        }
        _ => None,
    }
}

#[inline(always)]
fn forget_hurt<S: Simd>(simd: S, health: &mut [Health]) {
    for group in health.chunks_exact_mut(S::LANES) {
        Healths(simd.load(group, 0)).unhurt().0.store(group, 0);
    }
}

/// What a blow gains by ending a charge, if there is the stamina for it.
#[inline(always)]
fn charge_of(units: &UnitsMut<'_>, row: usize) -> Option<u16> {
    if !units.has_conditions() || units.columns.states[row].doing() != Doing::Charging {
        return None;
    }
    let tag = units.columns.tags[row];
    let traits = &units.columns.kinds[tag.kind()].traits;
    let mut debt = units.columns.conditions[tag.slot() as usize].stamina_debt;
    traits.stamina_reserve().spend(&mut debt, 1).then_some(traits.charge_attack as u16)
}

/// Spends a point of stamina. That waits until all blows have landed, so that no hook sees their order.
fn pay_for_charge(units: &mut UnitsMut<'_>, row: usize) {
    let tag = units.columns.tags[row];
    let reserve = units.columns.kinds[tag.kind()].traits.stamina_reserve();
    reserve.spend(&mut units.columns.conditions[tag.slot() as usize].stamina_debt, 1);
    units.note_timer(row);
}

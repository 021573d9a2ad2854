//! Landing the tick's blows, all together, so that two duellists can kill each other.

use super::hits::{Attack, Hits};
use super::{recovery, timers};
use crate::base::math::{Factor, Vector};
use crate::base::random::{Chance, Dice, Purpose};
use crate::base::simd::{Ints, Simd, vectorised};
use crate::base::spatial::pyramid::LEAF;
use crate::model::events::Cause;
use crate::rules::effects::Harm;
use crate::rules::effects::raise_alarm;
use crate::rules::game::Game;
use crate::rules::victims::{Victim, Victims};
use crate::state::block::WorldMut;
use crate::state::terrain::Terrain;
use crate::state::units::{Doing, Health, Healths, UnitsMut};

#[inline(never)]
pub(in crate::rules) fn land(world: &mut WorldMut<'_>, game: &dyn Game, victims: Victims<'_>) {
    let rows = world.units.header.rows as usize;
    let tick = world.progress.tick;
    let dice = Dice::keyed(world.units.settings.seed, tick, Purpose::Accuracy);
    let terrain = world.terrain.if_any();
    let mut hits = Hits::new(game, &world.units, world.rules_memory, world.extras, tick);
    let mut harm = Harm {
        units: &mut world.units,
        forest: &mut world.forest,
        log: &mut world.log,
        any_died: &mut world.any_died,
    };
    vectorised!(harm.units.width, |simd| {
        forget_hurt(simd, &mut harm.units.columns.health[..rows.next_multiple_of(LEAF)]);
        if harm.units.header.uses_combat() {
            recovery::recover(&mut harm, tick);
        }
        while hits.next_pass(harm.units) {
            for row in victims.strikers(simd, rows) {
                strike(&mut harm, &mut hits, terrain.as_ref(), &dice, row, victims.get(row));
            }
        }
    });
    if harm.units.has_conditions() {
        timers::pass_time(&mut harm);
    }
}

#[inline(always)]
fn strike(
    harm: &mut Harm<'_, '_>,
    hits: &mut Hits<'_>,
    terrain: Option<&Terrain<'_>>,
    dice: &Dice,
    row: usize,
    victim: Victim,
) {
    let units = harm.units.shared();
    let tag = units.columns.tags[row];
    let weapon = victim.weapon_of(&units, row);
    let accuracy = Chance(weapon.basic.accuracy);
    if accuracy != Chance::ALWAYS && !dice.of(tag.slot().into()).succeeds(accuracy) {
        return;
    }
    let by = units.id_at(row);
    let from = units.position(row);
    let is_behind_wall = |place: Vector| terrain.is_some_and(|terrain| !terrain.sees(from, place));
    match victim {
        Victim::Unit(victim)
            if !is_behind_wall(units.position(victim)) || units.attacks_over_walls(row, victim) =>
        {
            let is_sidearm = weapon.is_sidearm;
            let is_unseen = weapon.basic.reach > units.traits(victim).sight();
            let charge = charge_of(harm.units, row, hits.are_landing());
            if is_unseen && hits.are_landing() && harm.units.settings.version().guards_answer_fire()
            {
                raise_alarm(harm.units, victim, row, 0);
            }
            let cause = if charge.is_some() { Cause::Charge } else { Cause::Melee };
            let charge = charge.unwrap_or(0);
            hits.land(
                harm,
                victim,
                Attack { by, tag, is_sidearm, cause, from, charge, strength: Factor::ONE },
            );
        }
        Victim::Tree(slot)
            if hits.are_landing()
                && (!is_behind_wall(harm.forest.columns.trees[slot].position())
                    || units.is_flying(row)) =>
        {
            harm.damage_tree(slot, weapon.basic.attack, Some(by));
        }
        _ => {}
    }
}

#[inline(always)]
fn forget_hurt<S: Simd>(simd: S, health: &mut [Health]) {
    for group in health.chunks_exact_mut(S::LANES) {
        Healths(simd.load(group, 0)).unhurt().0.store(group, 0);
    }
}

/// What a blow gains by ending a charge, if there is the stamina for it. That is spent if it `is_landing`.
#[inline(always)]
fn charge_of(units: &mut UnitsMut<'_>, row: usize, is_landing: bool) -> Option<u16> {
    if !units.has_conditions() || units.columns.states[row].doing() != Doing::Charging {
        return None;
    }
    let tag = units.columns.tags[row];
    let traits = &units.columns.kinds[tag.kind()].traits;
    let attack = traits.charge_attack as u16;
    let mut debt = units.columns.conditions[tag.slot() as usize].stamina_debt;
    let has_stamina = traits.stamina_reserve().spend(&mut debt, 1);
    if has_stamina && is_landing {
        units.columns.conditions[tag.slot() as usize].stamina_debt = debt;
        units.note_timer(row);
    }
    has_stamina.then_some(attack)
}

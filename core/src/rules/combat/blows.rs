//! Landing the tick's blows, all together, so that two duellists can kill each other.

use super::timers;
use crate::base::math::Vector;
use crate::base::random::{Chance, Dice, Purpose};
use crate::base::simd::{Ints, Simd, vectorised};
use crate::base::spatial::pyramid::LEAF;
use crate::rules::effects::Harm;
use crate::rules::effects::raise_alarm;
use crate::rules::victims::{Victim, Victims};
use crate::state::block::WorldMut;
use crate::state::units::{Doing, Health, Healths, UnitsMut};

#[inline(never)]
pub(in crate::rules) fn land(world: &mut WorldMut<'_>, victims: Victims<'_>) {
    let rows = world.units.header.rows as usize;

    let dice = Dice::keyed(world.units.settings.seed, world.progress.tick, Purpose::Accuracy);
    let answers_fire = world.units.settings.version().guards_answer_fire();
    let terrain = world.terrain.if_any();
    let mut harm = Harm {
        units: &mut world.units,
        forest: &mut world.forest,
        log: &mut world.log,
        any_died: &mut world.any_died,
    };
    vectorised!(harm.units.width, |simd| {
        forget_hurt(simd, &mut harm.units.columns.health[..rows.next_multiple_of(LEAF)]);
        for row in victims.strikers(simd, rows) {
            let striker = harm.units.columns.tags[row];
            let traits = &harm.units.columns.kinds[striker.kind()].traits;
            let accuracy = Chance(traits.accuracy);
            let attack = traits.attack;
            let reach = traits.reach;
            let from = harm.units.shared().position(row);
            let is_behind_wall = |victim: Vector| {
                terrain.as_ref().is_some_and(|terrain| !terrain.sees(from, victim))
            };
            match victims.get(row) {
                _ if accuracy != Chance::ALWAYS
                    && !dice.of(striker.slot().into()).succeeds(accuracy) => {}
                Victim::Unit(victim) if !is_behind_wall(harm.units.shared().position(victim)) => {
                    let attack = if harm.units.has_conditions() {
                        attack.saturating_add(spend_on_charge(harm.units, row))
                    } else {
                        attack
                    };
                    if answers_fire && reach > harm.units.shared().traits(victim).sight() {
                        raise_alarm(harm.units, victim, row, 0);
                    }
                    harm.wound(victim, attack, from, |generations| striker.id(generations));
                }
                Victim::Tree(slot)
                    if !is_behind_wall(harm.forest.columns.trees[slot].position()) =>
                {
                    harm.damage_tree(slot, attack, Some(striker.id(harm.units.columns.generations)))
                }
                _ => {}
            }
        }
    });
    if harm.units.has_conditions() {
        timers::pass_time(&mut harm);
    }
}

#[inline(always)]
fn forget_hurt<S: Simd>(simd: S, health: &mut [Health]) {
    for group in health.chunks_exact_mut(S::LANES) {
        Healths(simd.load(group, 0)).unhurt().0.store(group, 0);
    }
}

/// What a blow gains by ending a charge, if there is the stamina for it.
fn spend_on_charge(units: &mut UnitsMut<'_>, row: usize) -> u16 {
    let tag = units.columns.tags[row];
    let columns = &mut units.columns;
    let traits = &columns.kinds[tag.kind()].traits;
    let debt = &mut columns.conditions[tag.slot() as usize].stamina_debt;
    if columns.states[row].doing() == Doing::Charging && traits.stamina_reserve().spend(debt, 1) {
        let attack = traits.charge_attack as u16;
        units.note_timer(row);
        attack
    } else {
        0
    }
}

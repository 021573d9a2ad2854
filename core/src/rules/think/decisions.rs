//! One unit's thought: asking its brain, checking the answer, and adopting it.

use super::morale;
use super::thoughts::{CARRY_ON, CAST, Thought, UNCHANGED};
use crate::base::spatial::NearestSearch;
use crate::model::commands::Order;
use crate::model::ids::UnitId;
use crate::model::limits::HAS_TACTICS;
use crate::rules::brains::note_chase;
use crate::rules::brains::{Brain, EnemyCache, Intent, Melee, ResolvedBrain, Senses};
use crate::state::units::{Aim, NOBODY, UnitsMut};

/// Gives the code and the argument of a thought that needs no brain, if this is one.
#[inline(always)]
pub(super) fn decide_at_once(
    senses: &Senses<'_>,
    brain: &ResolvedBrain<'_>,
    cache: &mut EnemyCache,
) -> Option<(u8, u32)> {
    let Senses { units, row, .. } = *senses;
    let aim = units.columns.states[row].aim();
    Some(match (senses.order(), aim) {
        _ if units.course(row).stunned_ticks > 0 => (CARRY_ON, NOBODY),
        _ if units.is_routing(row) => flee(senses, &mut cache.last_threat),
        (Order::Steered, Aim::Steer) => (aim as u8, units.columns.aims[row]),
        (Order::Steered, _) => (Aim::Stand as u8, NOBODY),
        (Order::Hunt, Aim::Chop) if units.wall_of(row).is_some() => (CARRY_ON, NOBODY),
        _ if matches!(brain, ResolvedBrain::Melee) && Melee::would_keep_on(senses, cache) => {
            (UNCHANGED, NOBODY)
        }
        _ => return None,
    })
}

/// Gives the code of a thought that a scout's search settles, if this is one, and its target's row.
#[inline(always)]
pub(super) fn decide_by_scouting(
    senses: &Senses<'_>,
    brain: &ResolvedBrain<'_>,
    scouted: &NearestSearch,
) -> Option<(u8, u32)> {
    let ResolvedBrain::Melee = brain else { return None };
    let target = Melee::would_attack(senses, scouted)?;
    let is_unchanged = senses.target == Some(target) && Melee::is_pursuing(senses);
    Some((if is_unchanged { UNCHANGED } else { Aim::Attack as u8 }, target as u32))
}

#[inline(never)]
fn flee(senses: &Senses<'_>, last_threat: &mut Option<usize>) -> (u8, u32) {
    resolve_apart(senses, morale::flee(senses, last_threat))
}

/// Asks a unit's brain, and gives the code and the argument of its thought.
#[inline(always)]
pub(super) fn decide(
    senses: &Senses<'_>,
    brain: &ResolvedBrain<'_>,
    memory: &mut [u32],
) -> (u8, u32) {
    if senses.units.is_in_ranks(senses.row) {
        return decide_in_ranks(senses, brain, memory);
    }
    if senses.has_own_traits() {
        return decide_with_own_traits(senses, brain, memory);
    }
    resolve(senses, brain.think(senses, memory))
}

#[inline(never)]
fn decide_in_ranks(senses: &Senses<'_>, brain: &dyn Brain, memory: &mut [u32]) -> (u8, u32) {
    resolve_apart(senses, senses.think_in_ranks(brain, memory))
}

#[inline(never)]
fn decide_with_own_traits(senses: &Senses<'_>, brain: &dyn Brain, memory: &mut [u32]) -> (u8, u32) {
    let traits = senses.own_traits();
    resolve_apart(senses, brain.think(&senses.with_traits(&traits), memory))
}

/// The rare thoughts share this copy of [`resolve`].
#[inline(never)]
fn resolve_apart(senses: &Senses<'_>, intent: Intent) -> (u8, u32) {
    resolve(senses, intent)
}

/// Turns an intent into a code and an argument. One that cannot be carried out comes to nothing.
#[inline(always)]
fn resolve(senses: &Senses<'_>, intent: Intent) -> (u8, u32) {
    let Senses { units, forest, enemies, .. } = *senses;
    let against = |aim: Aim, id: UnitId| {
        let target = units
            .row_of(id)
            .filter(|&target| enemies.contains(units.columns.tags[target].faction()))
            .filter(|&target| aim == Aim::Retreat || units.may_fight(senses.row, target));
        target.map_or((Aim::Stand, NOBODY), |target| (aim, target as u32))
    };
    let (aim, argument) = match intent {
        Intent::Stand => (Aim::Stand, NOBODY),
        Intent::Strike(id) => against(Aim::Strike, id),
        Intent::Attack(id) => against(Aim::Attack, id),
        Intent::Retreat(id) => against(Aim::Retreat, id),
        Intent::Chop(tree) => {
            let standing =
                forest.slot_of(tree).filter(|&slot| forest.columns.trees[slot].is_standing());
            standing.map_or((Aim::Stand, NOBODY), |slot| (Aim::Chop, slot as u32))
        }
        Intent::WalkTo(destination) => (Aim::WalkTo, units.settings.pack(destination)),
        Intent::Return => (Aim::Return, NOBODY),
        _ if !HAS_TACTICS => return (CARRY_ON, NOBODY),
        Intent::Cast(skill, _) | Intent::Revive(skill, _) => {
            return senses
                .target_of_skill(intent)
                .map_or((CARRY_ON, NOBODY), |target| (CAST + skill, target as u32));
        }
    };
    (aim as u8, argument)
}

/// Makes a thought the unit's aim.
#[inline]
pub(super) fn adopt(units: &mut UnitsMut<'_>, thought: Thought) {
    let row = thought.row();
    let code = thought.code();
    let (aim, argument) = match (code, units.columns.states[row]) {
        (..CARRY_ON, _) => (Aim::from_code(code), thought.argument),
        (_, state) if state.aims_at_unit() && units.columns.aims[row] == NOBODY => {
            (Aim::Stand, NOBODY)
        }
        (_, state) => (state.aim(), units.columns.aims[row]),
    };
    if code < CARRY_ON && units.settings.version().guards_have_a_leash() {
        note_chase(units, row, aim);
    }
    let columns = &mut units.columns;
    let walks = columns.kinds[columns.tags[row].kind()].traits.speed > 0;
    columns.states[row].set_aim(aim);
    columns.aims[row] = argument;
    units.set_slipping(row, aim == Aim::Return && walks);
    // A unit that was only pushed off still counts as arrived, so each thought checks that its home is free.
    let keeps_arrival =
        aim == Aim::Return && units.settings.version().pushed_units_yield_their_home();
    if !matches!(aim, Aim::Stand | Aim::Strike) && !keeps_arrival {
        units.columns.entries[units.columns.tags[row].slot() as usize].set_arrived(false);
    }
}

//! Ending what is over, before a unit thinks.

use super::thinking::UNITS_IN_CACHE;
use super::thoughts::Thought;
use crate::model::commands::Order;
use crate::rules::brains::{is_at_home, is_home_taken};
use crate::rules::effects::give_order;
use crate::state::forest::Forest;
use crate::state::units::{Aim, NOBODY, Units, UnitsMut};

/// Stops each thinker from chopping a tree that has fallen. A unit that only carries on would
/// otherwise keep aiming at a slot that another tree may take.
#[inline(never)]
pub(super) fn forget_felled_trees(
    units: &mut UnitsMut<'_>,
    forest: &Forest<'_>,
    thoughts: &[Thought],
) {
    for thought in thoughts {
        let state = &mut units.columns.states[thought.row()];
        let aim = &mut units.columns.aims[thought.row()];
        let tree = forest.columns.trees.get(*aim as usize).filter(|_| state.aim() == Aim::Chop);
        if tree.is_some_and(|tree| !tree.is_standing()) {
            state.set_aim(Aim::Stand);
            *aim = NOBODY;
        }
    }
}

/// Ends each hunt whose prey is gone, and each walk that has come to its place.
#[inline(never)]
pub(super) fn note_arrivals(units: &mut UnitsMut<'_>, thoughts: &mut [Thought]) {
    let shared = units.shared();
    let len = units.executor.chunk_len(thoughts.len(), 1);
    let mut is_any = false;
    let look = |thoughts: &mut [Thought]| {
        if cfg!(vector_unit) && shared.len() > UNITS_IN_CACHE {
            prefetch_homes(&shared, thoughts);
        }
        thoughts.iter_mut().fold(false, |any, thought| {
            thought.argument = has_come_to_an_end(&shared, thought.row()).into();
            any | (thought.argument != 0)
        })
    };
    units.executor.each(thoughts.chunks_mut(len), look, |any| is_any |= any);
    for row in thoughts
        .iter()
        .take_while(|_| is_any)
        .filter(|thought| thought.argument != 0)
        .map(|thought| thought.row())
    {
        let slot = units.columns.tags[row].slot() as usize;
        // A hunt for a wall has no target, and goes on. This is rare, so it is not asked of every thinker.
        if units.columns.entries[slot].order() == Order::Hunt
            && units.shared().wall_of(row).is_some()
        {
            continue;
        }
        let has_target = units.shared().target_of(row).is_some();
        // A regiment arrives as a body.
        let is_in_ranks = units.shared().is_in_ranks(row);
        let entry = &mut units.columns.entries[slot];
        entry.set_arrived(true);
        if entry.order().ends_at_home() && !is_in_ranks {
            entry.set_order(Order::Guard);
        } else if entry.order() == Order::Hunt && !has_target {
            give_order(units, row, Order::Guard);
        }
    }
}

/// These reads are far apart in memory. With no branch between them, they are fetched side by side.
#[inline(always)]
fn prefetch_homes(units: &Units<'_>, thoughts: &[Thought]) {
    let columns = &units.columns;
    core::hint::black_box(thoughts.iter().fold(0, |sum, thought| {
        let slot = columns.tags[thought.row()].slot() as usize;
        let stands = columns.states[thought.row()].aim() == Aim::Stand;
        sum ^ columns.entries[slot].taken_row() as u64 ^ columns.homes[slot * usize::from(stands)].0
    }));
}

/// Whether a unit's hunt or walk is over. A walk is over when the unit is at its place, or cannot
/// walk, or is blocked with an enemy on its place.
#[inline(always)]
fn has_come_to_an_end(units: &Units<'_>, row: usize) -> bool {
    let tag = units.columns.tags[row];
    let state = units.columns.states[row];
    let entry = units.columns.entries[tag.slot() as usize];
    let is_on_its_way =
        entry.order().ends_at_home() || !entry.has_arrived() && state.aim() == Aim::Return;
    let is_barred = || {
        state.aim() == Aim::Return
            && state.is_blocked()
            && is_home_taken(units, row, units.settings.enemies_of(tag.faction()))
    };
    entry.order() == Order::Hunt && units.target_of(row).is_none()
        || is_on_its_way && (units.traits(row).speed == 0 || is_at_home(units, row) || is_barred())
}

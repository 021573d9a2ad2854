//! What each phase promises to those after it.
//!
//! Builds with debug assertions check these in every tick. Other builds have none of this code.

use super::think::Thoughts;
use super::victims::{Victim, Victims};
use crate::state::block::WorldMut;
use crate::state::commands::CommandQueue;
use crate::state::units::{Aim, Units};

/// Each tick checks one row in this many, in turn, so that checking costs little.
const ROW_STRIDE: usize = 8;

/// No command that is due still waits, and the index is up to date.
pub(super) fn after_commands(world: &WorldMut<'_>, queue: &CommandQueue<'_>) {
    debug_assert!(
        CommandQueue::read(queue.waiting())
            .next()
            .is_none_or(|first| first.tick() > Some(world.progress.tick)),
        "a command that is due still waits"
    );
    index_is_up_to_date(world);
}

/// An aim at a unit names a row in use, an aim at a tree names a standing one, and no claim is left.
pub(super) fn after_think(world: &WorldMut<'_>, thoughts: &Thoughts<'_>) {
    debug_assert!(thoughts.rows().is_sorted_by(|a, b| a < b), "the thinkers are out of order");
    check_rows(world, "an aim names nothing", |units, row| {
        let state = units.columns.states[row];
        let aim = units.columns.aims[row] as usize;
        match state.aim() {
            Aim::Chop if units.wall_of(row).is_some() => true,
            Aim::Chop => world.forest.columns.trees[aim].is_standing(),
            _ => !state.aims_at_unit() || aim < units.len(),
        }
    });
    check_rows(world, "a claim is left over", |units, row| {
        units.condition(row).is_none_or(|condition| condition.claimed == 0)
    });
}

/// Every course names a formation that there is room for, or none.
pub(super) fn after_paths(world: &WorldMut<'_>) {
    check_rows(world, "a course names no formation", |units, row| {
        units.course(row).formation as usize <= world.formations.len()
    });
}

/// The forest's queues add up to its slots, and none is over its cap.
pub(super) fn after_forest(world: &WorldMut<'_>) {
    let forest = &*world.forest.header;
    debug_assert_eq!(forest.living.len + forest.ring.len + forest.free.len, forest.slots);
    debug_assert!(forest.living.len <= forest.max_trees && forest.ring.len <= forest.max_stumps);
}

/// Every step ends on the map, and every victim exists.
pub(super) fn after_act(world: &WorldMut<'_>, victims: &Victims<'_>) {
    check_rows(world, "a step leaves the map", |units, row| {
        let step = units.columns.steps[row].vector(units.prepared_kind(row).step_shift);
        units.settings.map().contains((units.position(row) + step).point())
    });
    check_rows(world, "a victim does not exist", |units, row| match victims.get(row) {
        Victim::Nobody => true,
        Victim::Unit(victim) => victim < units.len(),
        Victim::Tree(slot) => slot < world.forest.header.slots as usize,
        Victim::Wall(piece) => piece.index() < world.terrain.shared().read().slots(),
        Victim::Whatever => false,
    });
}

/// Every commanded shot is spent, and any death is noted.
pub(super) fn after_blows(world: &WorldMut<'_>) {
    debug_assert!(!world.shots.header.triggered, "a command to fire is left over");
    check_rows(world, "a death went unnoted", |units, row| {
        world.any_died || units.columns.health[row].hp > 0
    });
}

/// The dead, and only the dead, have given up their slots.
pub(super) fn after_shots(world: &WorldMut<'_>) {
    let header = &*world.units.header;
    debug_assert_eq!(header.alive.iter().sum::<u32>(), header.rows - header.empty_rows);
    check_rows(world, "a slot does not match its unit's health", |units, row| {
        has_its_slot(units, row) == (units.columns.health[row].hp > 0)
    });
}

/// Every row holds a living unit, and the rows are sorted by place.
pub(super) fn index_is_up_to_date(world: &WorldMut<'_>) {
    let header = &*world.units.header;
    debug_assert!(header.empty_rows == 0 && header.sorted_rows == header.rows, "a sort is due");
    check_rows(world, "a slot does not lead to its row", has_its_slot);
    check_rows(world, "the rows are out of order", |units, row| units.is_in_order(row));
}

fn has_its_slot(units: &Units<'_>, row: usize) -> bool {
    units.columns.entries[units.columns.tags[row].slot() as usize].row() == Some(row)
}

#[inline(always)]
fn check_rows(world: &WorldMut<'_>, fault: &str, holds: impl Fn(&Units<'_>, usize) -> bool) {
    if cfg!(debug_assertions) {
        let units = world.units.shared();
        let first = world.progress.tick as usize % ROW_STRIDE;
        for row in (first..units.len()).step_by(ROW_STRIDE) {
            assert!(holds(&units, row), "row {row}: {fault}");
        }
    }
}

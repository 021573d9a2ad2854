//! The tables of units' courses and conditions, and of formations.

use super::units::UnitTable;
use crate::base::codec::record;
use crate::format::error::SaveError;
use crate::format::table::{Extent, SavedBattle, Table, is_used};
use crate::model::commands::Order;
use crate::model::limits;
use crate::rules::commands::validate_order;
use crate::rules::game::Game;
use crate::state::block::WorldRef;
use crate::state::formations::FormationState;
use crate::state::regiments::Regiment;
use crate::state::units::{Condition, Course, Units};
use crate::world::Builder;

record! {
    /// What a unit has only in a battle with tactics.
    #[derive(Clone, Copy, Default, PartialEq, Eq)]
    pub(in crate::format) struct TacticsRecord {
        course: Course => flat(),
        condition: Condition => flat(),
        chase_start: u32,
    }
}

impl TacticsRecord {
    fn of(units: &Units<'_>, row: usize) -> Self {
        Self {
            course: units.course(row),
            condition: units.condition(row).copied().unwrap_or_default(),
            chase_start: units.columns.chase_starts[units.columns.tags[row].slot() as usize],
        }
    }
}

/// Each unit's course and condition, by slot.
pub(in crate::format) struct TacticsTable;

impl Table for TacticsTable {
    const NUMBER: u32 = 15;
    const NOUN: &str = "unit";
    const EXTENT: Extent = Extent::Sparse;

    type Record = TacticsRecord;

    fn len(world: &WorldRef<'_>) -> usize {
        let units = &world.units;
        let is_plain = |row: usize| TacticsRecord::of(units, row) == TacticsRecord::default();
        if units.header.uses_courses() && !(0..units.len()).all(is_plain) {
            units.header.slots as usize
        } else {
            0
        }
    }

    fn get(world: &WorldRef<'_>, slot: usize) -> Option<Self::Record> {
        Some(TacticsRecord::of(&world.units, world.units.columns.entries[slot].row()?))
    }

    fn audit(save: &SavedBattle<'_>, _: &dyn Game) -> Result<(), SaveError> {
        let room = &save.capacity;
        let fits = room.has_courses() && save.len::<Self>() == save.len::<UnitTable>();
        save.check_each::<Self>(|_, TacticsRecord { course, condition, chase_start: _ }| {
            let needs_conditions = condition != Condition::default() || course.stunned_ticks > 0;
            // Only a regiment's members are in ranks, and nobody is struck between ticks.
            let has_valid_flags = !limits::HAS_COMBAT || {
                let formation =
                    save.get::<FormationTable>((course.formation as usize).wrapping_sub(1));
                !course.has(Course::STRUCK)
                    && (!course.has(Course::OF_RANKS)
                        || formation.is_some_and(|it| it.is_regiment()))
            };
            fits && has_valid_flags
                && course.formation <= room.formations()
                && condition.claimed == 0
                && (room.has_conditions() || !needs_conditions)
        })
    }

    fn restore(
        builder: &mut Builder<'_>,
        save: &SavedBattle<'_>,
        _: &dyn Game,
    ) -> Result<(), SaveError> {
        let units = builder.world().units;
        for (slot, record) in save.records::<Self>() {
            units.header.has_courses = true;
            let Some(row) = units.columns.entries[slot].row() else { continue };
            units.columns.courses[row] = record.course;
            units.columns.chase_starts[slot] = record.chase_start;
            if let Some(condition) = units.columns.conditions.get_mut(slot) {
                units.header.timed_kinds = u32::MAX;
                units.header.has_fear = true;
                *condition = record.condition;
            }
        }
        Ok(())
    }
}

/// A regiment hands its order to its members, so that must be an order that they can have.
fn is_possible_regiment(save: &SavedBattle<'_>, formation: &FormationState) -> bool {
    let Some(Regiment { order, .. }) = Regiment::of(formation) else { return false };
    save.settings.version().has_combat()
        && (order.suits_ranks() || matches!(order, Order::Move | Order::Advance))
        && validate_order(save, order).is_ok()
}

/// The formations, up to the last that is in use.
pub(in crate::format) struct FormationTable;

impl Table for FormationTable {
    const NUMBER: u32 = 16;
    const NOUN: &str = "formation";

    type Record = FormationState;

    fn len(world: &WorldRef<'_>) -> usize {
        world.other.formations.iter().rposition(is_used).map_or(0, |last| last + 1)
    }

    fn get(world: &WorldRef<'_>, index: usize) -> Option<Self::Record> {
        Some(world.other.formations[index])
    }

    fn audit(save: &SavedBattle<'_>, _: &dyn Game) -> Result<(), SaveError> {
        let fits = save.len::<Self>() <= save.capacity.formations() as usize;
        save.check_each::<Self>(|_, formation| {
            let is_sound = !formation.is_regiment() || is_possible_regiment(save, &formation);
            fits && is_sound && formation.is_valid(save.settings.map())
        })
    }

    fn restore(
        builder: &mut Builder<'_>,
        save: &SavedBattle<'_>,
        _: &dyn Game,
    ) -> Result<(), SaveError> {
        let world = builder.world();
        for (index, formation) in save.records::<Self>() {
            world.units.header.has_courses = true;
            world.units.header.combat.has_regiments |= formation.is_regiment();
            world.formations[index] = formation;
        }
        Ok(())
    }
}

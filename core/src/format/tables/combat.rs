//! The table of units' vitals and modifiers.

use super::setup::KindTable;
use super::units::UnitTable;
use crate::base::codec::record;
use crate::base::math::Amount;
use crate::format::error::SaveError;
use crate::format::table::{Extent, SavedBattle, Table};
use crate::model::limits;
use crate::rules::effects::{add_up_modifiers, start_modifiers};
use crate::rules::game::Game;
use crate::state::block::WorldRef;
use crate::state::modifiers::{Modifiers, UnitModifiers};
use crate::state::units::{Chore, LastingVitals, Units, UnitsMut};
use crate::world::Builder;

record! {
    /// What a unit has only in a battle with room for combat.
    #[derive(Clone, Copy, Default, PartialEq, Eq)]
    pub(in crate::format) struct CombatRecord {
        vitals: LastingVitals => flat(),
        auras: [u32; limits::AURAS],
        modifiers: Modifiers => flat(),
    }
}

impl CombatRecord {
    /// The battle must use combat.
    fn of(units: &Units<'_>, row: usize) -> Self {
        let slot = units.columns.tags[row].slot() as usize;
        let modifiers = units.columns.modifiers.get(slot).filter(|_| units.header.uses_modifiers());
        // The total follows from the rest.
        let UnitModifiers { own, auras, total: _ } = modifiers.copied().unwrap_or_default();
        Self { vitals: units.columns.vitals[slot].lasting, auras, modifiers: own }
    }

    fn has_modifiers(&self) -> bool {
        *self != Self { vitals: self.vitals, ..Self::default() }
    }
}

/// Each unit's vitals and modifiers, by slot.
pub(in crate::format) struct CombatTable;

impl Table for CombatTable {
    const NUMBER: u32 = 26;
    const NOUN: &str = "unit";
    const EXTENT: Extent = Extent::Sparse;

    type Record = CombatRecord;

    fn len(world: &WorldRef<'_>) -> usize {
        let units = &world.units;
        let is_plain = |row: usize| CombatRecord::of(units, row) == CombatRecord::default();
        if units.header.uses_combat() && !(0..units.len()).all(is_plain) {
            units.header.slots as usize
        } else {
            0
        }
    }

    fn get(world: &WorldRef<'_>, slot: usize) -> Option<Self::Record> {
        Some(CombatRecord::of(&world.units, world.units.columns.entries[slot].row()?))
    }

    fn audit(save: &SavedBattle<'_>, _: &dyn Game) -> Result<(), SaveError> {
        let fits = save.capacity.has_combat()
            && save.settings.version().has_combat()
            && save.len::<Self>() == save.len::<UnitTable>();
        let kinds = (1_u64 << save.len::<KindTable>()) - 1;
        save.check_each::<Self>(|_, record| {
            fits && i32::from(record.vitals.rounding) < Amount::ONE.to_steps()
                && limits::AMOUNT.contains(&record.vitals.shield_lost)
                && record.auras.iter().all(|&bearers| u64::from(bearers) <= kinds)
                && (save.allows_modifiers() || !record.has_modifiers())
        })
    }

    fn restore(
        builder: &mut Builder<'_>,
        save: &SavedBattle<'_>,
        _: &dyn Game,
    ) -> Result<(), SaveError> {
        let mut units = builder.world().units;
        for (slot, record) in save.records::<Self>() {
            units.header.combat.is_used = true;
            units.columns.vitals[slot].lasting = record.vitals;
            if record.has_modifiers() {
                start_modifiers(&mut units);
                units.columns.modifiers[slot].own = record.modifiers;
                units.columns.modifiers[slot].auras = record.auras;
            }
        }
        if !units.columns.vitals.is_empty() {
            (0..units.header.rows as usize).for_each(|row| resume(&mut units, row));
        }
        Ok(())
    }
}

/// Works out what follows from a unit's records, and holds its health and its shield within their ranges.
fn resume(units: &mut UnitsMut<'_>, row: usize) {
    if units.header.uses_modifiers() {
        add_up_modifiers(units, row);
        units.note_chore(Chore::Timed, row);
    }
    units.heal(row, Amount::ZERO);
    if units.header.uses_combat() {
        let excess = -units.shared().shield(row).min(Amount::ZERO);
        let vitals = &mut units.vitals_mut(row).lasting;
        vitals.shield_lost = vitals.shield_lost - excess;
        units.note_chore(Chore::Recovering, row);
        units.note_chore(Chore::WindingUp, row);
    }
}

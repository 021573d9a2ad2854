//! The commands that change stats.

use crate::model::ids::{FactionId, KindId};
use crate::model::kinds::Modifier;
use crate::model::refusal::Refusal;
use crate::rules::effects::{start_modifiers, update_stats, update_stats_of_kind};
use crate::state::scratch::RowList;
use crate::state::units::{Chore, UnitsMut};

/// Changes the stats of all of the units, or of none if any has no room for the change.
#[inline(never)]
pub(super) fn modify(
    units: &mut UnitsMut<'_>,
    rows: &RowList<'_>,
    modifier: Modifier,
    ticks: Option<u16>,
) -> Result<(), Refusal> {
    start(units)?;
    let slot_of = |units: &UnitsMut<'_>, row: usize| units.columns.tags[row].slot() as usize;
    let changed = |units: &UnitsMut<'_>, row: usize| {
        units.columns.modifiers[slot_of(units, row)]
            .own
            .with(modifier, ticks)
            .ok_or(Refusal::NoRoom)
    };
    rows.iter().try_for_each(|row| changed(units, row).map(drop))?;
    for row in rows.iter() {
        units.columns.modifiers[slot_of(units, row)].own = changed(units, row)?;
        units.note_chore(Chore::Timed, row);
        update_stats(units, row);
    }
    Ok(())
}

#[inline(never)]
pub(super) fn upgrade(
    units: &mut UnitsMut<'_>,
    faction: FactionId,
    kind: KindId,
    modifier: Modifier,
    ticks: Option<u16>,
) -> Result<(), Refusal> {
    start(units)?;
    let upgrades = &mut units.columns.combat_kinds[kind.index()].upgrades[faction.index()];
    *upgrades = upgrades.with(modifier, ticks).ok_or(Refusal::NoRoom)?;
    units.header.combat.upgraded_for_a_time.add_if(ticks.is_some(), kind.index());
    update_stats_of_kind(units, faction, kind.index());
    Ok(())
}

fn start(units: &mut UnitsMut<'_>) -> Result<(), Refusal> {
    Refusal::NoRoom.unless(!units.columns.modifiers.is_empty())?;
    start_modifiers(units);
    Ok(())
}

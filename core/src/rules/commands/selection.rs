//! Finding the units that a command is for.

use crate::model::commands::{Action, Issuer, Selection};
use crate::model::refusal::Refusal;
use crate::state::scratch::{RowList, Scratch};
use crate::state::units::Units;

/// The rows that an action is for, in the order of their slots. Each unit that it names must be alive.
///
/// Earlier commands may have left the index out of date, so this does without it.
pub(super) fn rows_for<'a>(
    units: &Units<'_>,
    action: &Action,
    issuer: Issuer,
    scratch: &'a mut Scratch<'_>,
) -> Result<RowList<'a>, Refusal> {
    if let Some(target) = action.target() {
        units.row_of(target).ok_or(Refusal::NoSuchUnit)?;
    }
    let Some(selection) = action.selection() else { return Ok(scratch.list(core::iter::empty())) };
    let tags = units.columns.tags;
    let slots = match selection {
        Selection::Unit(id) => {
            let faction = tags[units.row_of(id).ok_or(Refusal::NoSuchUnit)?].faction();
            Refusal::Forbidden
                .unless(!matches!(issuer, Issuer::Player(player) if player != faction))?;
            id.slot..id.slot + 1
        }
        Selection::Army(army) => units.armies()[army.index()].slots(),
        Selection::Faction(_) | Selection::Within(..) => 0..units.header.slots,
    };
    let rows = units.rows_by_slot(slots).filter(|&row| match selection {
        Selection::Unit(_) => true,
        Selection::Army(army) => {
            units.columns.homes[tags[row].slot() as usize].army() == Some(army)
        }
        Selection::Faction(faction) => tags[row].faction() == faction,
        Selection::Within(faction, area) => {
            tags[row].faction() == faction && area.contains(units.position(row).point())
        }
    });
    Ok(scratch.list(rows))
}

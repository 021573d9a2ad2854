//! Finding the units that a command is for.

use crate::base::math::Rect;
use crate::model::commands::{Action, Issuer, Selection};
use crate::model::ids::FactionId;
use crate::model::refusal::Refusal;
use crate::state::scratch::{RowList, Scratch};
use crate::state::units::{SearchMask, Units, sort_keys};

/// The rows that an action is for, in the order of their slots. Each unit that it names must be alive.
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
        Selection::Faction(_) => 0..units.header.slots,
        Selection::Within(faction, area) => return Ok(rows_within(units, faction, area, scratch)),
    };
    let rows = units.rows_by_slot(slots).filter(|&row| match selection {
        Selection::Unit(_) | Selection::Within(..) => true,
        Selection::Army(army) => {
            units.columns.homes[tags[row].slot() as usize].army() == Some(army)
        }
        Selection::Faction(faction) => tags[row].faction() == faction,
    });
    Ok(scratch.list(rows))
}

/// Earlier commands may have left the index out of date. It is still right about the rows that are
/// sorted, but for the dead, and the rest are looked at one by one.
#[inline(never)]
fn rows_within<'a>(
    units: &Units<'_>,
    faction: FactionId,
    area: Rect,
    scratch: &'a mut Scratch<'_>,
) -> RowList<'a> {
    let columns = &units.columns;
    let sorted = units.header.sorted_rows as usize;
    let indexed = units.rows_in(area, SearchMask::all(faction.into())).filter(|&row| row < sorted);
    let rows = indexed.chain(sorted..units.len()).filter(|&row| {
        columns.entries[columns.tags[row].slot() as usize].row() == Some(row)
            && columns.tags[row].faction() == faction
            && area.contains(units.position(row).point())
    });
    let mut rows = scratch.list(rows);
    rows.sort_by(|row| columns.tags[row].slot(), |keys| sort_keys(units.width, keys));
    rows
}

//! Finding the units that a command is for.

use crate::base::math::Rect;
use crate::model::commands::{Action, Issuer, Roster, Selection};
use crate::model::ids::FactionId;
use crate::model::limits::HAS_TACTICS;
use crate::model::refusal::Refusal;
use crate::state::commands::{StoredCommand, decode};
use crate::state::scratch::{RowList, Scratch};
use crate::state::units::{SearchMask, Units, sort_keys};

/// The rows that an action is for, in the order of their slots. Each unit that it names must be alive.
///
/// `earlier` has the commands that this tick has carried out so far.
pub(super) fn rows_for<'a>(
    units: &Units<'_>,
    action: &Action,
    issuer: Issuer,
    earlier: &[StoredCommand],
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
            Refusal::Forbidden.unless(may_command(issuer, faction))?;
            id.slot..id.slot + 1
        }
        Selection::Army(army) => units.armies()[army.index()].slots(),
        Selection::Faction(_) => 0..units.header.slots,
        Selection::Within(faction, area) => return Ok(rows_within(units, faction, area, scratch)),
        Selection::Group(_) if !HAS_TACTICS => return Err(Refusal::LeftOut),
        Selection::Group(rosters) => {
            let first = earlier.len().checked_sub(rosters as usize).ok_or(Refusal::NoSuchGroup)?;
            return rows_enlisted(units, issuer, &earlier[first..], scratch);
        }
    };
    let rows = units.rows_by_slot(slots).filter(|&row| match selection {
        Selection::Unit(_) | Selection::Within(..) | Selection::Group(_) => true,
        Selection::Army(army) => {
            units.columns.homes[tags[row].slot() as usize].army() == Some(army)
        }
        Selection::Faction(faction) => tags[row].faction() == faction,
    });
    Ok(scratch.list(rows))
}

/// The living units that some commands enlist, and that their issuer may command.
///
/// A player is not told that it named another's unit, since that would show who lives in the fog.
#[inline(never)]
fn rows_enlisted<'a>(
    units: &Units<'_>,
    issuer: Issuer,
    commands: &[StoredCommand],
    scratch: &'a mut Scratch<'_>,
) -> Result<RowList<'a>, Refusal> {
    let roster_of = |stored: &StoredCommand| {
        let command = decode(stored).filter(|command| command.issuer() == issuer)?;
        if let Action::Enlist(roster) = command.action() { Some(roster) } else { None }
    };
    let mut start = units.header.slots;
    let mut end = 0;
    for stored in commands {
        let first_slot = roster_of(stored).ok_or(Refusal::NoSuchGroup)?.first_slot;
        start = start.min(first_slot);
        end = end.max(first_slot.saturating_add(Roster::SLOTS).min(units.header.slots));
    }
    let ids = commands.iter().filter_map(roster_of).flat_map(Roster::units);
    let enlisted = ids.filter_map(|id| {
        let row = units.row_of(id)?;
        may_command(issuer, units.columns.tags[row].faction())
            .then_some(((id.slot - start) as usize, row))
    });
    Ok(scratch.sparse_list(end.saturating_sub(start) as usize, enlisted))
}

fn may_command(issuer: Issuer, faction: FactionId) -> bool {
    !matches!(issuer, Issuer::Player(player) if player != faction)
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

//! Writes a battle's units as CSV.

use std::io::{self, Write};

use leveret_core::{FactionId, KindId, Storage, World};

use crate::base::text::{csv_writer, exact, spreadsheet_text};
use crate::scenario::Scenario;

/// Writes a header, then the living units in id order: `id,faction,kind,x,y,hp,doing`. A scenario with
/// combat traits adds `health,shield`, which have fractions.
pub fn write_units_csv(
    out: impl Write,
    scenario: &Scenario,
    world: &World<impl Storage>,
) -> io::Result<()> {
    let mut writer = csv_writer(out);
    writer.write_record(unit_titles(scenario)).map_err(io_error)?;
    write_rows(writer, scenario, world, None)
}

/// Writes the rows of [`write_units_csv`] with no header, and with the world's tick before each.
#[doc(hidden)]
pub fn write_trace_rows(
    out: impl Write,
    scenario: &Scenario,
    world: &World<impl Storage>,
) -> io::Result<()> {
    write_rows(csv_writer(out), scenario, world, Some(&world.tick().to_string()))
}

/// The titles of the columns that [`write_units_csv`] writes for a scenario.
#[doc(hidden)]
pub fn unit_titles(scenario: &Scenario) -> &'static [&'static str] {
    const TITLES: &[&str] = &["id", "faction", "kind", "x", "y", "hp", "doing", "health", "shield"];
    &TITLES[..TITLES.len() - if scenario.setup().capacity().has_combat() { 0 } else { 2 }]
}

fn write_rows(
    mut writer: csv::Writer<impl Write>,
    scenario: &Scenario,
    world: &World<impl Storage>,
    first_cell: Option<&str>,
) -> io::Result<()> {
    let factions: Vec<_> = (0..=u8::MAX)
        .map(|index| spreadsheet_text(scenario.faction_name(FactionId::new(index))))
        .collect();
    let kinds: Vec<_> = (0..=u8::MAX)
        .map(|index| spreadsheet_text(scenario.kind_name(KindId::new(index))))
        .collect();
    let units = world.units();
    let mut ids = Vec::new();
    ids.try_reserve_exact(units.len())?;
    ids.extend(units.iter().map(|unit| unit.id));
    ids.sort_unstable();

    let columns = unit_titles(scenario).len();
    for unit in ids.into_iter().filter_map(|id| units.get(id)) {
        let cells = [
            &unit.id.to_string(),
            &factions[unit.faction.index()],
            &kinds[unit.kind.index()],
            &exact(unit.position.x),
            &exact(unit.position.y),
            &unit.hp.to_string(),
            unit.doing.name(),
            &unit.health.to_string(),
            &unit.shield.to_string(),
        ];
        writer.write_record(first_cell.iter().chain(&cells[..columns])).map_err(io_error)?;
    }
    writer.flush()
}

/// Unwraps an I/O error. The `csv` crate's own conversion loses its kind, by which callers know a
/// closed pipe.
pub(super) fn io_error(error: csv::Error) -> io::Error {
    match error.into_kind() {
        csv::ErrorKind::Io(error) => error,
        other => io::Error::other(format!("{other:?}")),
    }
}

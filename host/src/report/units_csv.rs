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

    let mut writer = csv_writer(out);
    let titles = ["id", "faction", "kind", "x", "y", "hp", "doing", "health", "shield"];
    let has_combat = scenario.setup().capacity().has_combat();
    let columns = titles.len() - if has_combat { 0 } else { 2 };
    writer.write_record(&titles[..columns]).map_err(io_error)?;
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
        writer.write_record(&cells[..columns]).map_err(io_error)?;
    }
    writer.flush()
}

/// Unwraps an I/O error. The `csv` crate's own conversion loses its kind, by which callers know a
/// closed pipe.
fn io_error(error: csv::Error) -> io::Error {
    match error.into_kind() {
        csv::ErrorKind::Io(error) => error,
        other => io::Error::other(format!("{other:?}")),
    }
}

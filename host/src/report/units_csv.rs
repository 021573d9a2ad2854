//! Tables for spreadsheets.

use std::io::{self, Write};

use leveret_core::{FactionId, KindId, Storage, World};

use crate::base::text::{csv_cell, exact};
use crate::scenario::Scenario;

/// Writes a header, then the living units in id order: `id,faction,kind,x,y,hp,doing`.
pub fn write_units_csv(
    mut out: impl Write,
    scenario: &Scenario,
    world: &World<impl Storage>,
) -> io::Result<()> {
    let factions: Vec<_> =
        (0..=u8::MAX).map(|index| csv_cell(scenario.faction_name(FactionId::new(index)))).collect();
    let kinds: Vec<_> =
        (0..=u8::MAX).map(|index| csv_cell(scenario.kind_name(KindId::new(index)))).collect();
    let units = world.units();
    let mut ids: Vec<_> = units.iter().map(|unit| unit.id).collect();
    ids.sort_unstable();

    writeln!(out, "id,faction,kind,x,y,hp,doing")?;
    for unit in ids.into_iter().filter_map(|id| units.get(id)) {
        let faction = &factions[unit.faction.index()];
        let kind = &kinds[unit.kind.index()];
        let x = exact(unit.position.x);
        let y = exact(unit.position.y);
        writeln!(out, "{},{faction},{kind},{x},{y},{},{}", unit.id, unit.hp, unit.doing.name())?;
    }
    Ok(())
}

//! `leveret check`.

use std::io::Write;
use std::path::PathBuf;

use leveret_core::{Army, BuiltIn};
use leveret_host::text::{grouped, printable};
use leveret_host::{Artwork, Scenario};

use crate::failure::Failure;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// A scenario file, or a built-in scenario's name
    file: PathBuf,
}

pub(crate) fn run(args: &Args, out: &mut dyn Write) -> Result<(), Failure> {
    let scenario = Scenario::load(&args.file)?;
    scenario.check_brains(&BuiltIn)?;
    Artwork::new(&scenario)?;
    let setup = scenario.setup();
    let (settings, capacity) = (setup.settings(), setup.capacity());
    let units: u32 = setup.armies().iter().map(Army::count).sum();
    let factions: Vec<_> = settings
        .factions()
        .iter()
        .map(|faction| printable(scenario.faction_name(faction)))
        .collect();

    writeln!(out, "{}: ok", printable(scenario.name()))?;
    writeln!(out, "  map       {} by {}", settings.map().max.x, settings.map().max.y)?;
    writeln!(
        out,
        "  factions  {}",
        if factions.is_empty() { "none".into() } else { factions.join(", ") }
    )?;
    writeln!(
        out,
        "  units     {}, with room for {}",
        grouped(units.into()),
        grouped(capacity.units().into())
    )?;
    writeln!(
        out,
        "  memory    {} bytes ({:.1} KiB)",
        capacity.bytes(),
        capacity.bytes() as f64 / 1024.0
    )?;
    Ok(())
}

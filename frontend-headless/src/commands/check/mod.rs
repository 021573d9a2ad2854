//! `leveret check`.

mod kills;
mod numbers;
mod orders;
mod paths;

use std::io::Write;
use std::path::PathBuf;

use leveret_core::Army;
use leveret_host::text::{grouped, printable};
use leveret_host::{App, Artwork};

use crate::failure::Failure;
use crate::options::{OverrideArgs, TrustedBrains, try_out};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// A scenario file, a built-in scenario's name, a save or a recording
    file: PathBuf,
    #[command(flatten)]
    overrides: OverrideArgs,
    /// Take these brains on trust, since your game supplies them
    #[arg(long, value_name = "NAME,...", value_delimiter = ',')]
    brains: Vec<String>,
}

pub(crate) fn run(args: &Args, app: &App, out: &mut dyn Write) -> Result<(), Failure> {
    let opened = args.overrides.open(app, &args.file, None)?;
    let scenario = opened.scenario();
    let stand_in = TrustedBrains { scenario, names: Some(&args.brains), known: app.game() };
    let is_known = scenario.check_brains(app.game()).is_ok();
    let game = if is_known || args.brains.is_empty() { app.game() } else { &stand_in };
    scenario.check_brains(game)?;
    Artwork::new(scenario)?;
    // A save is only audited as it is loaded.
    let saved = scenario.is_saved().then(|| scenario.world(game)).transpose()?;
    let refused = orders::warn_of_refusals(scenario, game, is_known)?;
    let setup = scenario.setup();
    let settings = setup.settings();
    // A game's rules get more room than the scenario's own orders need.
    let with_rules = game.has_rules().then(|| try_out(scenario, game)).transpose()?.flatten();
    let capacity = with_rules.map_or(setup.capacity(), |world| *world.capacity());
    let units = saved.as_ref().map_or_else(
        || setup.armies().iter().map(Army::count).sum(),
        |world| world.units().len() as u32,
    );
    let factions: Vec<_> = settings
        .factions()
        .iter()
        .map(|faction| printable(scenario.faction_name(faction)))
        .collect();

    let verdict = match refused {
        0 => "ok".into(),
        1 => "it runs, but an order will be refused".into(),
        many => format!("it runs, but {} orders will be refused", grouped(many)),
    };
    writeln!(out, "{}: {verdict}", printable(scenario.name()))?;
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
    match scenario.rules_hint() {
        Some(hint) => writeln!(out, "  rules     {hint}")?,
        None => writeln!(out, "  rules     version {}", settings.rules_version())?,
    }
    paths::print(out, scenario, game)?;
    match saved {
        Some(world) => {
            writeln!(out, "  state     tick {}, hash {:016x}", world.tick(), world.hash())?
        }
        None => writeln!(out, "  set-up    fingerprint {:016x}", setup.fingerprint())?,
    }
    Ok(numbers::print(out, scenario)?)
}

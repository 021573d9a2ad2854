//! `leveret export`.

use std::io::Write;
use std::path::PathBuf;

use leveret_core::Export;
use leveret_host::App;
use leveret_host::text::printable;

use crate::failure::Failure;
use crate::options::{ScenarioArgs, TrustedBrains, refuse_save, try_out};
use crate::outputs::paths::{Content, check_outputs};
use crate::terminal::console::Console;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    source: ScenarioArgs,
    /// The file to write [default: the scenario's name with `.leveret`, in this folder]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Take the least memory: no room to spawn, and no events, corpses or spare commands
    #[arg(long)]
    lean: bool,
}

pub(crate) fn run(args: &Args, app: &App, out: &mut Console) -> Result<(), Failure> {
    // The firmware may have brains that this program lacks, so they are not checked here.
    let scenario = refuse_save(args.source.read(app)?, "an export")?;
    let scenario = if args.lean { scenario.lean() } else { scenario };
    let path =
        args.output.clone().unwrap_or_else(|| args.source.stem().with_added_extension("leveret"));
    let bytes = scenario.export();
    let capacity =
        Export::open(&bytes).map_err(|error| Failure::Input(error.to_string()))?.capacity();
    // An export that this program cannot build would not open on a chip either.
    try_out(&scenario, &TrustedBrains { scenario: &scenario, names: None, known: app.game() })?;
    let [file] =
        check_outputs([(Some(&path), Content::Binary)], &args.source.inputs(&scenario), out)?;
    file.map(|file| file.write(|file| file.write_all(&bytes))).transpose()?;

    writeln!(out, "wrote {}: {} bytes of flash", printable(&path.to_string_lossy()), bytes.len())?;
    writeln!(
        out,
        "its world needs {} bytes of RAM: `Export::block_words` gives {}",
        capacity.bytes(),
        capacity.words()
    )?;
    Ok(())
}

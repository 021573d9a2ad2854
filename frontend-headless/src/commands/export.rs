//! `leveret export`.

use std::io::Write;
use std::path::PathBuf;

use leveret_host::text::printable;

use crate::failure::Failure;
use crate::options::{ScenarioArgs, refuse_save};
use crate::outputs::paths::check_output;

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

pub(crate) fn run(args: &Args, out: &mut dyn Write) -> Result<(), Failure> {
    // The firmware may have brains that this program lacks, so they are not checked here.
    let scenario = refuse_save(args.source.read()?, "an export")?;
    let scenario = if args.lean { scenario.lean() } else { scenario };
    let path =
        args.output.clone().unwrap_or_else(|| args.source.stem().with_added_extension("leveret"));
    let bytes = scenario.export();
    let capacity = scenario.setup().capacity();
    check_output(&path, &args.source.inputs())?.write(|file| file.write_all(&bytes))?;

    writeln!(out, "wrote {}: {} bytes of flash", printable(&path.to_string_lossy()), bytes.len())?;
    writeln!(
        out,
        "its world needs {} bytes of RAM: `Export::block_words` gives {}",
        capacity.bytes(),
        capacity.words()
    )?;
    Ok(())
}

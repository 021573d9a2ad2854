//! `leveret scenarios`.

use std::io::Write;

use leveret_host::App;

use crate::failure::Failure;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The scenario to print
    name: Option<String>,
}

pub(crate) fn run(args: &Args, app: &App, out: &mut dyn Write) -> Result<(), Failure> {
    match &args.name {
        Some(name) => out.write_all(app.scenario(name)?.text().as_bytes())?,
        None => app
            .scenarios()
            .iter()
            .try_for_each(|known| writeln!(out, "{:<14} {}", known.name(), known.summary()))?,
    }
    Ok(())
}

//! The `leveret` command.

// The modules are layers, lowest first. Each imports only from those before it.

mod failure;

mod interrupt;

mod terminal;

mod options;

mod outputs;

mod commands;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::Parser;

use commands::Cli;
use failure::Failure;

fn main() -> ExitCode {
    let out = &mut io::stdout().lock();
    let done = Cli::parse().run(out).and_then(|()| Ok(out.flush()?));
    done.map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}

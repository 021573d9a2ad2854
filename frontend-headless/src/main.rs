//! The `leveret` command.

// The modules are layers, lowest first. Each imports only from those before it.

mod failure;

mod interrupt;

mod terminal;

mod options;

mod outputs;

mod commands;

use std::process::ExitCode;

use clap::Parser;

use commands::Cli;
use failure::Failure;
use terminal::console::Console;

fn main() -> ExitCode {
    let mut console = Console::default();
    let done = Cli::parse().run(&mut console);
    let done = done.and(console.finish().map_err(Failure::from));
    done.map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}

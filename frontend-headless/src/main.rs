//! The `leveret` command.

// The modules are layers, lowest first. Each imports only from those before it.

mod diagnostics;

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
    let done = run(&mut console).map_err(Failure::report);
    let printed = console.finish().map_err(|error| Failure::from(error).report());
    done.and(printed).err().unwrap_or(ExitCode::SUCCESS)
}

fn run(console: &mut Console) -> Result<(), Failure> {
    interrupt::survive_size_limit()?;
    Cli::parse().run(console)
}

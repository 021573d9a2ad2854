//! The `leveret` command, for a game of your own.
//!
//! ```no_run
//! struct MyGame;
//!
//! impl leveret_core::Game for MyGame {}
//!
//! fn main() -> std::process::ExitCode {
//!     leveret_headless::main(MyGame)
//! }
//! ```

// The modules are layers, lowest first. Each imports only from those before it.

mod diagnostics;

mod failure;

mod interrupt;

mod terminal;

mod options;

mod outputs;

mod commands;

use std::process::ExitCode;

use leveret_host::App;

use commands::Cli;
use failure::Failure;
use terminal::console::Console;

/// Runs the whole command on a [`Game`](leveret_core::Game) or an [`App`], with this process's arguments.
pub fn main(game: impl Into<App>) -> ExitCode {
    run_to_the_end(&game.into())
}

fn run_to_the_end(app: &App) -> ExitCode {
    let mut console = Console::default();
    let done = run(app, &mut console).map_err(Failure::report);
    let printed = console.finish().map_err(|error| Failure::from(error).report());
    done.and(printed).err().unwrap_or(ExitCode::SUCCESS)
}

fn run(app: &App, console: &mut Console) -> Result<(), Failure> {
    interrupt::survive_size_limit()?;
    Cli::parse_for(app).run(app, console)
}

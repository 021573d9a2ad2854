//! The subcommands, each with its own arguments and its `run`.

mod batch;
mod bench;
mod check;
mod completions;
mod diff;
mod export;
mod replay;
mod run;
mod scenarios;
mod serve;

use std::io::Write;

use clap::{CommandFactory, FromArgMatches, Parser};
use clap_complete::Shell;
use leveret_host::{App, Scenario};

use crate::failure::Failure;
use crate::terminal::console::Console;

/// Runs deterministic mass battles, with no window.
#[derive(Parser)]
#[command(
    name = "leveret",
    version,
    after_help = "Exit status: 0 done; 1 a mismatch or an I/O failure; 2 bad usage or bad input; 130 interrupted."
)]
pub(crate) struct Cli {
    #[command(subcommand)]
    subcommand: Subcommand,
}

#[derive(clap::Subcommand)]
enum Subcommand {
    /// Fight one battle and print its result
    Run(run::Args),
    /// Fight a battle with many seeds and print the win rates
    Batch(batch::Args),
    /// Time a battle's ticks, phase by phase
    Bench(bench::Args),
    /// Validate a scenario, and print the memory that it needs and what its numbers come to
    Check(check::Args),
    /// Run a recording and verify its hashes
    Replay(replay::Args),
    /// Name the first tick, entity and field at which two saves or recordings differ
    Diff(diff::Args),
    /// Run a battle for remote viewers, or for players in lockstep
    Serve(serve::Args),
    /// Write a scenario in the compact form that firmware loads from flash
    Export(export::Args),
    /// List the built-in scenarios, or print one to start from
    Scenarios(scenarios::Args),
    /// Print a JSON Schema of scenario files, for an editor to complete and check them with
    Schema,
    /// Print a script that has a shell complete this command's words
    Completions { shell: Shell },
}

impl Cli {
    /// The command line, whose default scenario is the game's own.
    fn command_for(app: &App) -> clap::Command {
        Self::command().mut_subcommands(|subcommand| {
            subcommand.mut_args(|arg| match arg.get_id().as_str() {
                "scenario" => arg.default_value(app.scenarios()[0].name()),
                _ => arg,
            })
        })
    }

    pub(crate) fn parse_for(app: &App) -> Self {
        Self::from_arg_matches(&Self::command_for(app).get_matches())
            .unwrap_or_else(|error| error.exit())
    }

    pub(crate) fn run(self, app: &App, out: &mut Console) -> Result<(), Failure> {
        match self.subcommand {
            Subcommand::Run(args) => run::run(&args, app, out),
            Subcommand::Batch(args) => batch::run(&args, app, out),
            Subcommand::Bench(args) => bench::run(&args, app, out),
            Subcommand::Check(args) => check::run(&args, app, out),
            Subcommand::Replay(args) => replay::run(&args, app, out),
            Subcommand::Diff(args) => diff::run(&args, app, out),
            Subcommand::Serve(args) => serve::run(&args, app, out),
            Subcommand::Export(args) => export::run(&args, app, out),
            Subcommand::Scenarios(args) => scenarios::run(&args, app, out),
            Subcommand::Schema => Ok(writeln!(out, "{}", Scenario::json_schema())?),
            Subcommand::Completions { shell } => {
                completions::run(shell, Self::command_for(app), out)
            }
        }
    }
}

//! The `leveret` command.

mod batch;
mod bench;
mod check;
mod columns;
mod diff;
mod export;
mod failure;
mod interrupt;
mod numbers;
mod options;
mod outputs;
mod pictures;
mod progress;
mod replay;
mod run;
mod scenarios;
mod serve;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};
use clap_complete::Shell;

/// Runs deterministic mass battles, with no window.
#[derive(Parser)]
#[command(
    name = "leveret",
    version,
    after_help = "Exit status: 0 done; 1 a mismatch or an I/O failure; 2 bad usage or bad input; 130 interrupted."
)]
struct Cli {
    #[command(subcommand)]
    job: Job,
}

#[derive(Subcommand)]
enum Job {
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
    /// Run a battle for remote viewers
    Serve(serve::Args),
    /// Write a scenario in the compact form that firmware loads from flash
    Export(export::Args),
    /// List the built-in scenarios, or print one to start from
    Scenarios(scenarios::Args),
    /// Print a script that has a shell complete this command's words
    Completions { shell: Shell },
}

fn main() -> ExitCode {
    let out = &mut io::stdout().lock();
    let done = match Cli::parse().job {
        Job::Run(args) => run::run(&args, out),
        Job::Batch(args) => batch::run(&args, out),
        Job::Bench(args) => bench::run(&args, out),
        Job::Check(args) => check::run(&args, out),
        Job::Replay(args) => replay::run(&args, out),
        Job::Diff(args) => diff::run(&args, out),
        Job::Serve(args) => serve::run(&args, out),
        Job::Export(args) => export::run(&args, out),
        Job::Scenarios(args) => scenarios::run(&args, out),
        Job::Completions { shell } => {
            // Written straight to a closed pipe, it would panic.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "leveret", &mut script);
            out.write_all(&script).map_err(failure::Failure::Io)
        }
    };
    done.and_then(|()| Ok(out.flush()?))
        .map_or_else(failure::Failure::report, |()| ExitCode::SUCCESS)
}

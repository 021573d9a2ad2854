//! `cargo xtask`: the web build, and the checks that need a browser, a display or an emulator.

mod arm;
mod install;
mod instructions;
mod other_systems;
mod python;
mod rust_api;
mod template;
mod web;

use std::env;
use std::path::PathBuf;
use std::process::Command;

use clap::Parser;
use xtask::EngineTask;
use xtask::process::shown;
use xtask::workspace::built;

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    #[command(flatten)]
    Engine(EngineTask),
    /// Start a game of your own, as a copy of the template
    New {
        /// The folder to make for it
        folder: PathBuf,
    },
    /// Build the npm package in frontend-wasm/dist
    Web {
        /// Build the module and the element of the game in this folder instead, in its `dist`
        #[arg(long, value_name = "FOLDER")]
        game: Option<PathBuf>,
        /// Keep the messages of the game's panics, for the page to show. The module is then larger
        #[arg(long, requires = "game")]
        debug: bool,
        /// Then serve the page on loopback
        #[arg(long)]
        serve: bool,
    },
    /// Lint the web code, and check the package in Node, Chromium and Firefox
    TestWeb,
    /// Install the Python package, lint it, check its types, and test it
    TestPython,
    /// Build a copy of the template outside the workspace, and play it as a command, in a window, in a page and in lockstep
    TestTemplate,
    /// Count the instructions of some battles under callgrind, and compare them with those that are kept
    TestSpeed {
        /// Keep these counts instead
        #[arg(long)]
        keep: bool,
    },
    /// Build the command for 64-bit Arm, and check its kernels and its hashes under qemu-user
    TestArm,
    /// Run `cargo check` on every crate for Windows and for macOS
    CheckOtherSystems,
    /// Install the crates, the wheel and the npm package as a new user would
    TestInstall,
    /// Fight random battles with overflow checks on, and check the invariants after each tick
    Soak {
        /// The first battle's seed
        #[arg(long, default_value_t = 0)]
        seed: u64,
        /// Go on to further seeds until there have been this many ticks
        #[arg(long, default_value_t = 10_000_000)]
        ticks: u64,
    },
    /// Time the page against the native command
    BenchWeb,
    /// Time the environments for learning against MAgent2
    BenchPython,
    /// At a release, rewrite the code that holds the public Rust API
    KeepApi,
}

fn main() -> anyhow::Result<()> {
    match Task::parse() {
        Task::Engine(_) => shown(Command::new(built("xtask-engine")?).args(env::args_os().skip(1))),
        Task::New { folder } => template::copy_to(&folder),
        Task::Web { game, debug, serve } => {
            let dist = game.map_or_else(web::build, |game| web::build_game(&game, debug))?;
            if serve { web::serve(&dist) } else { Ok(()) }
        }
        Task::TestTemplate => template::test(),
        Task::TestWeb => web::test(),
        Task::TestSpeed { keep } => instructions::test(keep),
        Task::CheckOtherSystems => other_systems::check(),
        Task::TestArm => arm::test(),
        Task::Soak { seed, ticks } => {
            shown(Command::new(built("soak")?).args([seed, ticks].map(|number| number.to_string())))
        }
        Task::TestInstall => install::test(),
        Task::BenchWeb => web::bench(),
        Task::TestPython => python::test(),
        Task::BenchPython => python::bench(),
        Task::KeepApi => rust_api::keep(),
    }
}

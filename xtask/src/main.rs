//! `cargo xtask`: the web build, and the checks that need a browser, a display or an emulator.

mod arm;
mod cross;
mod desktop;
mod fuzz;
mod install;
mod instructions;
mod mcu;
mod process;
mod rust_api;
mod web;

use std::path::Path;
use std::process::Command;

use clap::Parser;

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Run the firmware under QEMU, and check its hashes against the host's and its memory against the budgets
    TestMcu {
        /// Fight every battle to its end, which takes some ten minutes
        #[arg(long)]
        whole: bool,
    },
    /// Run clippy on the firmware, for its own target
    LintMcu,
    /// Drive the real window under Xvfb, and check its pixels
    TestDesktop,
    /// Build the npm package in frontend-wasm/dist
    Web {
        /// Then serve the demo on loopback
        #[arg(long)]
        serve: bool,
    },
    /// Lint the web code, and check the package in Node and in Chromium
    TestWeb,
    /// Count the instructions of some battles under callgrind, and compare them with those that are kept
    TestSpeed {
        /// Keep these counts instead
        #[arg(long)]
        keep: bool,
    },
    /// Build the command for 64-bit Arm, and check its kernels and its hashes under qemu-user
    TestArm,
    /// Package the crates, and install them from the packages and from a git URL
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
    /// Fuzz the readers
    Fuzz {
        /// Only this one: scenario, export, save, recording or wire
        reader: Option<String>,
        /// For each
        #[arg(long, default_value_t = 600)]
        seconds: u32,
    },
    /// Time the page against the native command
    BenchWeb,
    /// At a release, rewrite the code that holds the public Rust API
    KeepApi,
}

fn main() -> anyhow::Result<()> {
    match Task::parse() {
        Task::TestMcu { whole } => mcu::test(whole),
        Task::LintMcu => mcu::lint(),
        Task::TestDesktop => desktop::test(),
        Task::Web { serve } => {
            web::build().and_then(|()| if serve { web::serve() } else { Ok(()) })
        }
        Task::TestWeb => web::test(),
        Task::TestSpeed { keep } => instructions::test(keep),
        Task::TestArm => arm::test(),
        Task::Soak { seed, ticks } => process::shown(
            Command::new(process::built("soak")?)
                .args([seed, ticks].map(|number| number.to_string())),
        ),
        Task::Fuzz { reader, seconds } => fuzz::run(reader.as_deref(), seconds),
        Task::TestInstall => install::test(),
        Task::BenchWeb => web::bench(),
        Task::KeepApi => rust_api::keep(),
    }
}

/// The root of the repository.
fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask is in a folder of the workspace")
}

//! `cargo xtask`: the checks that need another target or an emulator.

mod cross;
mod desktop;
mod mcu;
mod process;

use std::path::Path;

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
}

fn main() -> anyhow::Result<()> {
    match Task::parse() {
        Task::TestMcu { whole } => mcu::test(whole),
        Task::LintMcu => mcu::lint(),
        Task::TestDesktop => desktop::test(),
    }
}

/// The root of the repository.
fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask is in a folder of the workspace")
}

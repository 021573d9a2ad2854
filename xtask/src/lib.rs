//! What `xtask` shares with `xtask-engine`.

pub mod cross;
pub mod process;
pub mod workspace;

/// The tasks that `xtask-engine` runs.
#[derive(clap::Parser, Debug)]
pub enum EngineTask {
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
    /// Rewrite the tables of the manual's page of scenario keys, from the keys' declarations
    WriteKeys,
    /// Fuzz the readers
    Fuzz {
        /// Only this one: scenario, export, save, recording, wire, lockstep or client
        reader: Option<String>,
        /// Fuzz each reader for this long
        #[arg(long, default_value_t = 600)]
        seconds: u32,
    },
}

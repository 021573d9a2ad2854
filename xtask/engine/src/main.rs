//! The tasks that link the engine. `cargo xtask` builds this program and hands them over.

mod desktop;
mod fuzz;
mod mcu;

use clap::Parser;
use xtask::EngineTask;

fn main() -> anyhow::Result<()> {
    match EngineTask::parse() {
        EngineTask::TestMcu { whole } => mcu::test(whole),
        EngineTask::LintMcu => mcu::lint(),
        EngineTask::TestDesktop => desktop::test(),
        EngineTask::Fuzz { reader, seconds } => fuzz::run(reader.as_deref(), seconds),
    }
}

//! The tasks that link the engine. `cargo xtask` builds this program and hands them over.

mod desktop;
mod fuzz;
mod mcu;

use std::fs;

use clap::Parser;
use leveret_tests::key_tables;
use xtask::EngineTask;

fn main() -> anyhow::Result<()> {
    match EngineTask::parse() {
        EngineTask::TestMcu { whole } => mcu::test(whole),
        EngineTask::LintMcu => mcu::lint(),
        EngineTask::TestDesktop => desktop::test(),
        EngineTask::WriteKeys => Ok(fs::write(key_tables::PAGE, key_tables::rewritten()?)?),
        EngineTask::Fuzz { reader, seconds } => fuzz::run(reader.as_deref(), seconds),
    }
}

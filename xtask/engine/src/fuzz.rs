//! Fuzzes the readers, with cargo-fuzz.

use std::fs;

use anyhow::{Context, Result, ensure};
use leveret_tests::samples::TARGETS;
use xtask::process;
use xtask::workspace::{cargo, root};

/// The code is safe Rust, so a sanitiser would only slow it. Overflow checks and debug assertions are on.
pub(crate) fn run(only: Option<&str>, seconds: u32) -> Result<()> {
    let names = TARGETS.map(|target| target.name);
    ensure!(only.is_none_or(|name| names.contains(&name)), "choose from {}", names.join(", "));
    for target in TARGETS.iter().filter(|target| only.is_none_or(|name| name == target.name)) {
        let corpus = root().join("fuzz/corpus").join(target.name);
        fs::create_dir_all(&corpus)?;
        for (index, sample) in (target.samples)().iter().enumerate() {
            fs::write(corpus.join(format!("sample-{index}")), sample)?;
        }
        let flags = format!(
            "fuzz run --sanitizer=none --codegen-units=16 {} -- -timeout=10 -max_total_time={seconds}",
            target.name
        );
        process::shown(&mut cargo(&flags)).context(
            "it needs `cargo install cargo-fuzz`; copy any input that failed to tests/findings/",
        )?;
    }
    Ok(())
}

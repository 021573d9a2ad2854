//! Type-checks the crates for Windows and macOS. Nothing is linked or run.

use anyhow::Result;
use xtask::cross;
use xtask::process::shown;
use xtask::workspace::root;

const TARGETS: [&str; 2] = ["x86_64-pc-windows-msvc", "aarch64-apple-darwin"];

pub(crate) fn check() -> Result<()> {
    let words = "check --workspace --all-targets --features leveret-python/extension";
    for target in TARGETS {
        shown(&mut cross::cargo_in("dev", words, target, root())?)?;
        shown(&mut cross::cargo_in("dev", "check", target, &root().join("examples/macroquad"))?)?;
        println!("every crate passes `cargo check` for {target}");
    }
    Ok(())
}

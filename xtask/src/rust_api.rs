//! Rewrites `tests/released/src`, the code that uses each public item of the libraries.

use std::fs;

use anyhow::Result;
use xtask::process::shown;
use xtask::workspace::{cargo, root};

const LIBRARIES: [&str; 5] =
    ["leveret-core", "leveret-host", "leveret-desktop", "leveret-headless", "leveret-wasm"];

/// The old code must still compile, so that rewriting it cannot hide a break.
pub(crate) fn keep() -> Result<()> {
    let check = "check --locked --workspace --all-features";
    shown(&mut cargo(check))?;

    // Rustdoc's JSON is unstable, so it needs `RUSTC_BOOTSTRAP`, and a target folder of its own.
    let target = root().join("target/rust-api");
    shown(
        cargo("doc --locked --no-deps --lib --all-features")
            .args(LIBRARIES.map(|name| format!("--package={name}")))
            .env("CARGO_TARGET_DIR", &target)
            .env("RUSTC_BOOTSTRAP", "1")
            .env("RUSTDOCFLAGS", "-Zunstable-options --output-format=json"),
    )?;
    let descriptions =
        LIBRARIES.map(|name| target.join(format!("doc/{}.json", name.replace('-', "_"))));

    let written = target.join("src");
    shown(
        cargo("run --locked --profile unoptimised --package xtask-rust-api --features generate")
            .arg(&written)
            .args(descriptions),
    )?;
    let kept = root().join("tests/released/src");
    fs::remove_dir_all(&kept)?;
    fs::rename(written, kept)?;
    shown(&mut cargo("fmt --package leveret-released"))?;
    shown(&mut cargo(check))
}

//! Finds a way to build for another target.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use crate::process::output;
use crate::workspace::root;

/// Names a folder whose `bin` has the `cargo` and `rustc` to use for other targets.
const TOOLCHAIN_VARIABLE: &str = "LEVERET_CROSS_TOOLCHAIN";

/// Returns the folder for other targets' builds. They may use another compiler than the host's.
pub fn target_dir() -> PathBuf {
    root().join("target/cross")
}

fn tool(name: &str) -> Result<Command> {
    let Some(toolchain) = env::var_os(TOOLCHAIN_VARIABLE) else { return Ok(Command::new(name)) };
    let bin = Path::new(&toolchain).join("bin");
    let path = env::var_os("PATH").unwrap_or_default();
    let mut command = Command::new(bin.join(name));
    command
        .env("PATH", env::join_paths([bin].into_iter().chain(env::split_paths(&path)))?)
        .env_remove("CARGO");
    Ok(command)
}

fn libraries() -> Result<PathBuf> {
    Ok(Path::new(output(tool("rustc")?.args(["--print", "sysroot"]))?.trim()).join("lib/rustlib"))
}

/// Says whether the compiler has the source of the standard library.
pub fn has_library_source() -> Result<bool> {
    Ok(libraries()?.join("src/rust/library/core").is_dir())
}

/// Returns `cargo SUBCOMMAND --release --target TARGET` in `folder`. It uses the target's library if that is
/// installed, or else builds `core` from source, or else has rustup add the target.
pub fn cargo(subcommand: &str, target: &str, folder: &Path) -> Result<Command> {
    cargo_in("release", subcommand, target, folder)
}

/// This is [`cargo`] in another profile.
pub fn cargo_in(profile: &str, subcommand: &str, target: &str, folder: &Path) -> Result<Command> {
    let mut cargo = tool("cargo")?;
    cargo
        .args(subcommand.split(' '))
        .args(["--quiet", "--profile", profile, "--locked", "--target", target])
        .current_dir(folder)
        .env("CARGO_TARGET_DIR", target_dir());
    // Either of these would replace the flags that the target needs, such as simd128.
    for name in ["RUSTFLAGS", "CARGO_ENCODED_RUSTFLAGS"] {
        if env::var_os(name).is_some_and(|flags| !flags.is_empty()) {
            let own = format!("CARGO_TARGET_{}_RUSTFLAGS", target.to_uppercase().replace('-', "_"));
            eprintln!("{name} is left out of the build for {target}; to add flags, set {own}");
        }
        cargo.env_remove(name);
    }

    if libraries()?.join(target).is_dir() {
        return Ok(cargo);
    }
    if has_library_source()? {
        let crates = if target.starts_with("wasm") {
            "std,panic_abort"
        } else if target.contains("linux") {
            "std"
        } else {
            "core"
        };
        cargo.arg(format!("-Zbuild-std={crates}")).env("RUSTC_BOOTSTRAP", "1");
        return Ok(cargo);
    }
    output(Command::new("rustup").args(["target", "add", target])).with_context(|| {
        format!("install the target {target} or the component rust-src, or set {TOOLCHAIN_VARIABLE} to a toolchain that has one")
    })?;
    Ok(cargo)
}

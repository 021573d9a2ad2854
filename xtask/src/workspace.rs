//! Finds the workspace, and builds its programs for this machine.

use std::env::consts::EXE_EXTENSION;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use crate::process::output;

/// Returns the root of the repository.
pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask is in a folder of the workspace")
}

/// Returns this machine's cargo, to run in the root with these space-separated arguments.
pub fn cargo(args: &str) -> Command {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(args.split(' ')).current_dir(root());
    cargo
}

/// Builds a program in the tests' profile, and returns its path.
pub fn built(program: &str) -> Result<PathBuf> {
    // Naming a test turns on the features that `cargo test --workspace` uses, so nothing is built twice.
    output(cargo("build --quiet --locked --workspace --test pinned --bin").arg(program))?;
    path_of("debug", program)
}

/// Builds a program in the release profile, and returns its path.
pub fn built_for_release(program: &str) -> Result<PathBuf> {
    output(cargo("build --quiet --locked --release --bin").arg(program))?;
    path_of("release", program)
}

/// The running task is in the folder of another profile, under the same target folder.
fn path_of(profile: &str, program: &str) -> Result<PathBuf> {
    let mut path = std::env::current_exe()?;
    path.pop();
    Ok(path.with_file_name(profile).join(program).with_extension(EXE_EXTENSION))
}

/// Copies a folder's files and folders into another, but for those with these names.
pub fn copy_folder(from: &Path, to: &Path, left_out: &[&str]) -> Result<()> {
    fs::create_dir_all(to).with_context(|| format!("making {}", to.display()))?;
    for entry in fs::read_dir(from).with_context(|| format!("reading {}", from.display()))? {
        let name = entry?.file_name();
        let source = from.join(&name);
        if left_out.iter().any(|left_out| name == *left_out) {
            continue;
        } else if source.is_dir() {
            copy_folder(&source, &to.join(&name), left_out)?;
        } else {
            fs::copy(&source, to.join(&name))
                .with_context(|| format!("copying {}", source.display()))?;
        }
    }
    Ok(())
}

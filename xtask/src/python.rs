//! The Python package: installing it as a user does, checking it, and timing it.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};
use xtask::process::{output, shown};
use xtask::workspace::{built, root};

fn sources() -> PathBuf {
    root().join("frontend-python")
}

/// A virtual environment.
pub(crate) struct Python(PathBuf);

impl Python {
    pub(crate) fn new(folder: &Path) -> Result<Self> {
        output(
            Command::new(if cfg!(windows) { "python" } else { "python3" })
                .args(["-m", "venv"])
                .arg(folder),
        )
        .context("the Python package needs Python 3.11 or later, with venv")?;
        Ok(Self(folder.join(if cfg!(windows) { "Scripts/python" } else { "bin/python" })))
    }

    pub(crate) fn command(&self) -> Command {
        let mut command = Command::new(&self.0);
        command.current_dir(sources());
        command
    }

    /// `line` is a module's name and its first arguments.
    pub(crate) fn module(&self, line: &str) -> Command {
        let mut command = self.command();
        command.arg("-m").args(line.split(' '));
        command
    }

    pub(crate) fn pip(&self, line: &str) -> Command {
        self.module(&format!("pip --disable-pip-version-check --quiet {line}"))
    }
}

/// Installs the package with its extra, and the tools that check it.
pub(crate) fn install() -> Result<Python> {
    eprintln!("installing the package; the first time takes a few minutes");
    let python = Python::new(&root().join("target/python"))?;
    output(&mut python.pip("install --requirement checks.txt .[envs]"))?;
    Ok(python)
}

pub(crate) fn test() -> Result<()> {
    let python = install()?;
    shown(&mut python.module("ruff check"))?;
    shown(&mut python.module("ruff format --check"))?;
    shown(&mut python.module("mypy --strict"))?;
    shown(&mut python.module("mypy.stubtest leveret._native"))?;
    shown(python.module("pytest --quiet").env("LEVERET", built("leveret")?))
}

pub(crate) fn bench() -> Result<()> {
    let python = install()?;
    output(&mut python.pip("install magent2==0.3.4"))?;
    shown(python.command().arg("benches/environments.py"))
}

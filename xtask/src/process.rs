//! Running other programs.

use std::io::Read;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};

use crate::root;

fn name(command: &Command) -> String {
    command.get_program().to_string_lossy().into_owned()
}

/// The standard output of a program that must succeed. If it fails, the error holds what it said.
pub(crate) fn output(command: &mut Command) -> Result<String> {
    let output = command
        .stdin(Stdio::null())
        .output()
        .with_context(|| format!("could not start {}", name(command)))?;
    ensure!(
        output.status.success(),
        "{} failed:\n{}{}",
        name(command),
        String::from_utf8_lossy(&output.stdout),
        String::from_utf8_lossy(&output.stderr)
    );
    Ok(String::from_utf8_lossy(&output.stdout).into_owned())
}

/// Runs a program that must succeed, and lets it speak for itself.
pub(crate) fn shown(command: &mut Command) -> Result<()> {
    let status = command.status().with_context(|| format!("could not start {}", name(command)))?;
    ensure!(status.success(), "{} failed", name(command));
    Ok(())
}

/// Whether a program succeeded, and its standard output, with its errors if it failed.
/// It is ended if it outlasts `limit`.
pub(crate) fn output_within(command: &mut Command, limit: Duration) -> Result<(bool, String)> {
    let mut child = command
        .stdin(Stdio::null())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .with_context(|| format!("could not start {}", name(command)))?;
    let mut pipe = child.stdout.take().context("the output was piped")?;
    let reader = thread::spawn(move || {
        let mut text = String::new();
        pipe.read_to_string(&mut text).map(|_| text)
    });
    let deadline = Instant::now() + limit;
    let status = loop {
        match child.try_wait()? {
            Some(status) => break status,
            None if Instant::now() < deadline => thread::sleep(Duration::from_millis(20)),
            None => {
                child.kill()?;
                child.wait()?;
                bail!("{} was still running after {limit:?}", name(command));
            }
        }
    };
    let mut said = reader.join().expect("reading does not panic")?;
    if let Some(mut complaints) = child.stderr.filter(|_| !status.success()) {
        complaints.read_to_string(&mut said)?;
    }
    Ok((status.success(), said))
}

/// A program that runs beside a check, and is ended when this is dropped.
pub(crate) struct Background(pub Child);

impl Background {
    pub(crate) fn start(command: &mut Command) -> Result<Self> {
        let child = command.stdin(Stdio::null()).stdout(Stdio::piped()).spawn();
        child.map(Self).with_context(|| format!("could not start {}", name(command)))
    }

    /// The next line of its standard output.
    pub(crate) fn line(&mut self) -> Result<String> {
        let (pipe, mut line, mut byte) =
            (self.0.stdout.as_mut().context("the output was piped")?, Vec::new(), [0]);
        while pipe.read(&mut byte)? == 1 && byte != *b"\n" {
            line.extend(byte);
        }
        Ok(String::from_utf8(line)?)
    }
}

impl Drop for Background {
    fn drop(&mut self) {
        // It may have ended already.
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

/// Builds one of the workspace's programs for this machine, and gives its path.
pub(crate) fn built(program: &str) -> Result<PathBuf> {
    output(
        Command::new(env!("CARGO"))
            .args(["build", "--quiet", "--locked", "--workspace", "--bin", program])
            .current_dir(root()),
    )?;
    Ok(std::env::current_exe()?
        .with_file_name(program)
        .with_extension(std::env::consts::EXE_EXTENSION))
}

/// The same, with the release profile.
pub(crate) fn built_for_release(program: &str) -> Result<PathBuf> {
    output(
        Command::new(env!("CARGO"))
            .args(["build", "--quiet", "--locked", "--release", "--bin", program])
            .current_dir(root()),
    )?;
    Ok(std::env::current_exe()?.with_file_name("../release").join(program))
}

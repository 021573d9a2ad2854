//! Running other programs.

use std::io::Read;
use std::process::{Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};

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
        "{} failed:\n{}",
        name(command),
        String::from_utf8_lossy(&output.stderr)
    );
    Ok(String::from_utf8_lossy(&output.stdout).into_owned())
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

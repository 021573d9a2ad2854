//! Runs other programs.

use std::io::Read;
use std::process::{Child, Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};

fn name(command: &Command) -> String {
    command.get_program().to_string_lossy().into_owned()
}

/// Returns the standard output of a program that must succeed. If it fails, the error holds what it printed.
pub fn output(command: &mut Command) -> Result<String> {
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

/// Runs a program that must succeed, and shows its output.
pub fn shown(command: &mut Command) -> Result<()> {
    let status = command.status().with_context(|| format!("could not start {}", name(command)))?;
    ensure!(status.success(), "{} failed", name(command));
    Ok(())
}

/// Returns whether a program succeeded, and its standard output, with its errors if it failed.
/// It is ended if it outlasts `limit`.
pub fn output_within(command: &mut Command, limit: Duration) -> Result<(bool, String)> {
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
    let mut text = reader.join().expect("reading does not panic")?;
    if let Some(mut errors) = child.stderr.filter(|_| !status.success()) {
        errors.read_to_string(&mut text)?;
    }
    Ok((status.success(), text))
}

/// A program that runs beside a check, and is ended when this is dropped.
#[derive(Debug)]
pub struct Background(Child);

impl Background {
    /// Whether it has ended, with no error.
    pub fn has_succeeded(&mut self) -> Result<bool> {
        Ok(self.0.try_wait()?.is_some_and(|status| status.success()))
    }

    /// Starts a program, with its standard output piped.
    pub fn start(command: &mut Command) -> Result<Self> {
        let child = command.stdin(Stdio::null()).stdout(Stdio::piped()).spawn();
        child.map(Self).with_context(|| format!("could not start {}", name(command)))
    }

    /// Reads the next line of its standard output.
    pub fn line(&mut self) -> Result<String> {
        let pipe = self.0.stdout.as_mut().context("the output was piped")?;
        let mut line = Vec::new();
        let mut byte = [0];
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

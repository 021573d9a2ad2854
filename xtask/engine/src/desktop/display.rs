//! A private X server, with a way to send it input and to read its pixels.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;
use xtask::process::{Background, output};

const WIDTH: usize = 1400;
const HEIGHT: usize = 900;
const TIMEOUT: Duration = Duration::from_secs(30);

pub(super) struct Display {
    name: String,
    _server: Background,
    folder: TempDir,
}

impl Display {
    pub(super) fn start() -> Result<Self> {
        let folder = TempDir::new()?;
        let screen = format!("{WIDTH}x{HEIGHT}x24");
        let mut xvfb = Command::new("Xvfb");
        xvfb.args([
            "-displayfd",
            "1",
            "-nolisten",
            "tcp",
            "-nocursor",
            "-noreset",
            "-screen",
            "0",
            &screen,
            "-fbdir",
        ]);
        let mut server = Background::start(xvfb.arg(folder.path()).stderr(Stdio::null()))?;
        Ok(Self { name: format!(":{}", server.line()?), _server: server, folder })
    }

    /// Returns a path for a file that lasts as long as the display.
    pub(super) fn file(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// Starts a program, and puts its window at the top left with the keyboard.
    pub(super) fn open(&self, program: &Path, args: &[&str]) -> Result<Background> {
        let window = Background::start(
            Command::new(program)
                .current_dir(self.folder.path())
                .args(args)
                .env("DISPLAY", &self.name)
                // This names a session that is gone, as it may in an old shell.
                .env("WAYLAND_DISPLAY", "wayland-gone"),
        )?;
        self.wait_for("a window", || {
            Ok(self.on_window("windowmove 0 0 windowfocus --sync").is_ok())
        })?;
        Ok(window)
    }

    /// Runs xdotool, with a pause after each step for the window to take it.
    pub(super) fn xdotool(&self, steps: &[&str]) -> Result<()> {
        for step in steps {
            output(Command::new("xdotool").args(step.split(' ')).env("DISPLAY", &self.name))?;
            sleep(Duration::from_millis(250));
        }
        Ok(())
    }

    pub(super) fn set_layout(&self, layout: &str) -> Result<()> {
        output(Command::new("setxkbmap").arg(layout).env("DISPLAY", &self.name)).map(drop)
    }

    pub(super) fn on_window(&self, step: &str) -> Result<()> {
        self.xdotool(&[&format!("search --onlyvisible --name Leveret {step}")])
    }

    /// Returns the pixels at the top left of the screen, as `0x00RRGGBB`.
    pub(super) fn pixels(&self, width: usize, height: usize) -> Result<Vec<u32>> {
        let dump = fs::read(self.file("Xvfb_screen0"))?;
        let start =
            dump.len().checked_sub(4 * WIDTH * HEIGHT).context("the screen's dump is short")?;
        let rows = dump[start..].as_chunks().0.chunks(WIDTH).take(height);
        Ok(rows
            .flat_map(|row| &row[..width])
            .map(|&pixel| u32::from_ne_bytes(pixel) & 0xFF_FFFF)
            .collect())
    }

    pub(super) fn wait_for(
        &self,
        what: &str,
        mut has_come: impl FnMut() -> Result<bool>,
    ) -> Result<()> {
        let deadline = Instant::now() + TIMEOUT;
        while !has_come()? {
            ensure!(Instant::now() < deadline, "waited in vain for {what}");
            sleep(Duration::from_millis(50));
        }
        println!("seen: {what}");
        Ok(())
    }
}

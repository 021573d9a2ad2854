//! The emulated boards: building the firmware for one, and running it there.

use std::fs;
use std::path::PathBuf;
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use xtask::workspace::root;
use xtask::{cross, process};

use super::image::Image;
use super::transcript::Transcript;

pub(super) struct Board {
    pub title: &'static str,
    pub target: &'static str,
    /// This names a memory map under the firmware's `boards/`, which sets the budgets.
    memory_map: &'static str,
    machine: &'static str,
    pub clock_hertz: u64,
    /// These are the firmware's Cargo features.
    pub features: &'static [&'static str],
    /// If this is set, the firmware carries on from a save that the host made.
    pub resumes: bool,
    /// This names the firmware's Cargo profile.
    profile: &'static str,
}

pub(super) const CORTEX_M0: Board = Board {
    title: "Cortex-M0, 16 KiB",
    target: "thumbv6m-none-eabi",
    memory_map: "microbit",
    machine: "microbit",
    clock_hertz: 16_000_000,
    features: &[],
    resumes: false,
    profile: "release",
};
pub(super) const CORTEX_M4: Board = Board {
    title: "Cortex-M4, 256 KiB",
    target: "thumbv7em-none-eabi",
    memory_map: "mps2-an386",
    machine: "mps2-an386",
    clock_hertz: 25_000_000,
    features: &[],
    resumes: false,
    profile: "fast",
};
pub(super) const CORTEX_M4_500K: Board =
    Board { title: "Cortex-M4, 500 KiB", memory_map: "mps2-an386-500k", ..CORTEX_M4 };

pub(super) const CORTEX_M4_DRAWING: Board = Board {
    title: "Cortex-M4, 256 KiB, with every feature but combat and the commander",
    features: &["game", "picture", "saves", "tactics"],
    profile: "release",
    ..CORTEX_M4
};

/// The flash has no room for a stored save beside the code of every feature.
pub(super) const CORTEX_M4_RESUMING: Board = Board {
    title: "Cortex-M4, 256 KiB, from a save",
    features: &["game", "saves", "tactics"],
    resumes: true,
    ..CORTEX_M4_DRAWING
};

/// The flash has no room for the code of combat traits beside all the rest.
pub(super) const CORTEX_M4_COMBAT: Board = Board {
    title: "Cortex-M4, 256 KiB, with combat, from a save",
    memory_map: "mps2-an386-combat",
    features: &["combat", "saves"],
    ..CORTEX_M4_RESUMING
};

/// Regiments and sieges need both `combat` and `tactics`.
pub(super) const CORTEX_M4_EVERYTHING: Board = Board {
    title: "Cortex-M4, 512 KiB of flash, with every feature, from a save",
    memory_map: "mps2-an386-everything",
    features: &["combat", "commander", "game", "picture", "saves", "tactics"],
    ..CORTEX_M4_RESUMING
};

pub(super) fn rp2040_dir() -> PathBuf {
    root().join("frontend-headless/rp2040")
}

pub(super) fn firmware_dir() -> PathBuf {
    root().join("frontend-headless/firmware")
}

impl Board {
    /// Builds the firmware round an exported battle. The image lasts until the next build.
    pub(super) fn build(&self, export: &[u8], save: &[u8], max_ticks: u64) -> Result<Image> {
        let [battle, saved] =
            ["battle.leveret", "battle.save"].map(|name| cross::target_dir().join(name));
        fs::create_dir_all(cross::target_dir())?;
        fs::write(&battle, export)?;
        fs::write(&saved, save)?;
        let mut cargo = cross::cargo_in(self.profile, "build", self.target, &firmware_dir())?;
        cargo
            .args(["--features", &self.features.join(",")])
            .env("LEVERET_BOARD", self.memory_map)
            .env("LEVERET_BATTLE", battle)
            .env("LEVERET_SAVE", saved)
            .env("LEVERET_MAX_TICKS", max_ticks.to_string());
        process::output(&mut cargo)?;
        let folder = cross::target_dir().join(self.target).join(self.profile);
        Image::inspect(folder.join("leveret-firmware"))
    }

    /// With `-icount shift=0`, the emulated clock advances one nanosecond for each instruction.
    pub(super) fn run(&self, image: &Image, limit: Duration) -> Result<Transcript> {
        let mut qemu = Command::new("qemu-system-arm");
        qemu.args([
            "-M",
            self.machine,
            "-display",
            "none",
            "-monitor",
            "none",
            "-serial",
            "none",
            "-nic",
            "none",
            "-icount",
            "shift=0",
        ]);
        qemu.args(["-semihosting-config", "enable=on,target=native", "-kernel"]).arg(&image.path);
        let (succeeded, said) = process::output_within(&mut qemu, limit)
            .context("running the firmware needs qemu-system-arm")?;
        ensure!(succeeded, "the firmware failed:\n{said}");
        Ok(Transcript::new(&said))
    }
}

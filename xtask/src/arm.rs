//! The command on 64-bit Arm, under qemu-user: it must use NEON, and give this machine's hashes.

use std::process::Command;

use anyhow::{Context, Result, ensure};
use xtask::cross;
use xtask::process::output;
use xtask::workspace::{built, root};

const TARGET: &str = "aarch64-unknown-linux-gnu";
const BATTLES: [(&str, u32); 5] = [
    ("melee-10k", 40),
    ("hare-war", 20),
    ("giants", 100),
    ("siege", 420),
    ("xtask/scenarios/every-mechanic.toml", 600),
];

pub(crate) fn test() -> Result<()> {
    let mut cargo = cross::cargo_in("arm", "build --package leveret-headless", TARGET, root())?;
    output(cargo.env("CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER", "aarch64-linux-gnu-gcc"))?;
    let foreign = cross::target_dir().join(TARGET).join("arm/leveret");
    let native = built("leveret")?;
    let on_arm = |args: &str| {
        output(
            Command::new("qemu-aarch64")
                .args(["-L", "/usr/aarch64-linux-gnu"])
                .arg(&foreign)
                .args(args.split(' '))
                .current_dir(root()),
        )
    };

    ensure!(
        on_arm("bench skirmish --json --ticks 1")?.contains(r#""kernels":"baseline""#),
        "it does not run the vector kernels"
    );
    // Only the kernels multiply pairs of 16-bit coordinates.
    let listing = output(Command::new("aarch64-linux-gnu-objdump").arg("-d").arg(&foreign))
        .context("reading its instructions")?;
    let products =
        listing.lines().filter(|line| line.contains("smull") && line.ends_with(".4h")).count();
    ensure!(products >= 50, "it has only {products} NEON products of pairs");
    println!("the kernels have {products} NEON products of pairs");

    for (battle, ticks) in BATTLES {
        let args = format!("run {battle} --json --ticks {ticks} --threads 2");
        let theirs = on_arm(&args)?;
        let ours = output(Command::new(&native).args(args.split(' ')).current_dir(root()))?;
        ensure!(theirs == ours, "{battle} gives {theirs} on Arm, and {ours} here");
        println!("{battle}: the same after {ticks} ticks");
    }
    Ok(())
}

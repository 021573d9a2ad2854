//! The firmware check: the same battles on emulated chips and on the host.

mod board;
mod image;
mod transcript;

use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use leveret_core::BuiltIn;
use leveret_host::{Overrides, Scenario};
use xtask::workspace::root;
use xtask::{cross, process};

use board::{
    Board, CORTEX_M0, CORTEX_M4, CORTEX_M4_500K, CORTEX_M4_COMBAT, CORTEX_M4_DRAWING,
    CORTEX_M4_EVERYTHING, CORTEX_M4_RESUMING, firmware_dir, rp2040_dir,
};
use image::Image;
use transcript::Transcript;

/// A battle on a board.
struct Case {
    board: &'static Board,
    /// This is a built-in name, or a path from the root.
    scenario: &'static str,
    lean: bool,
    /// The battle is fought under each of these versions of the rules.
    versions: &'static [u32],
    /// A run stops at this tick without `--whole`. With `None`, it must reach the battle's end.
    ticks: Option<u64>,
}

const CASES: &[Case] = &[
    Case { board: &CORTEX_M0, scenario: "skirmish", lean: true, versions: &[1, 2], ticks: None },
    Case {
        board: &CORTEX_M4,
        scenario: "xtask/scenarios/three-thousand.toml",
        lean: false,
        versions: &[2],
        ticks: Some(400),
    },
    Case {
        board: &CORTEX_M4_DRAWING,
        scenario: "xtask/scenarios/every-mechanic.toml",
        lean: false,
        versions: &[2],
        ticks: None,
    },
    Case {
        board: &CORTEX_M4_RESUMING,
        scenario: "xtask/scenarios/every-mechanic.toml",
        lean: false,
        versions: &[1],
        ticks: None,
    },
    Case {
        board: &CORTEX_M4_COMBAT,
        scenario: "xtask/scenarios/every-combat-trait.toml",
        lean: false,
        versions: &[2],
        ticks: None,
    },
    Case {
        board: &CORTEX_M4_EVERYTHING,
        scenario: "xtask/scenarios/ranks-and-walls.toml",
        lean: false,
        versions: &[2],
        ticks: None,
    },
    Case {
        board: &CORTEX_M4_EVERYTHING,
        scenario: "xtask/scenarios/commanders.toml",
        lean: false,
        versions: &[2],
        ticks: None,
    },
    Case {
        board: &CORTEX_M4_500K,
        scenario: "hare-war",
        lean: true,
        versions: &[2],
        ticks: Some(40),
    },
];
const RISC_V: &str = "riscv32imc-unknown-none-elf";
const TO_THE_END: u64 = 100_000;
/// At this tick, shots are in the air and orders are still to come.
const SAVED_AT: u64 = 130;

pub(crate) fn test(whole: bool) -> Result<()> {
    process::output(&mut cross::cargo("build --package leveret-core", RISC_V, root())?)?;
    println!("the core builds for {RISC_V}");
    // This example also shows that the core builds for the Cortex-M0 with its default features.
    process::output(&mut cross::cargo("build", CORTEX_M0.target, &rp2040_dir())?)?;
    let image =
        Image::inspect(cross::target_dir().join(CORTEX_M0.target).join("release/leveret-rp2040"))?;
    println!(
        "the RP2040 example links: {} bytes of flash, and {} of RAM besides the stack",
        image.flash_bytes, image.static_bytes
    );
    println!("Emulated by QEMU, not run on a board:");
    println!(
        "| Board | Battle | Rules | Ticks | Flash | World | Stack | All RAM | Instructions a unit-tick |\n|---|---|---|---|---|---|---|---|---|"
    );
    for case in CASES {
        for &version in case.versions {
            run(case, version, whole).with_context(|| {
                format!("{} under rules {version} on the {}", case.scenario, case.board.title)
            })?;
        }
    }
    show_that_it_can_fail()
}

pub(crate) fn lint() -> Result<()> {
    for folder in [firmware_dir(), rp2040_dir()] {
        process::output(cross::cargo("clippy", CORTEX_M0.target, &folder)?.args([
            "--all-features",
            "--",
            "-D",
            "warnings",
        ]))?;
    }
    Ok(())
}

fn run(case: &Case, version: u32, whole: bool) -> Result<()> {
    let scenario = Scenario::built_in(case.scenario)
        .or_else(|_| Scenario::load(root().join(case.scenario)))?
        .with_overrides(&Overrides::new().with("rules_version", &version.to_string()))?;
    let exported = if case.lean { scenario.clone().lean() } else { scenario.clone() };
    let max_ticks = case.ticks.filter(|_| !whole).unwrap_or(TO_THE_END);
    let mut world = scenario.world(&BuiltIn)?;
    let mut save = Vec::new();
    if case.board.resumes {
        (0..SAVED_AT).for_each(|_| world.step(&BuiltIn));
        save = scenario.save(&world);
    }
    let image = case.board.build(&exported.export(), &save, max_ticks)?;
    let chip = case.board.run(&image, Duration::from_secs(if whole { 3600 } else { 300 }))?;

    let host = Transcript::of_host(world, max_ticks, case.board.features);
    chip.check_against(&host)?;
    ensure!(max_ticks < TO_THE_END || chip.says("decided true"), "the battle did not end");
    let stack = chip.figure("stack_bytes")?;
    ensure!(
        stack <= image.stack_reserve,
        "the stack reached {stack} bytes, and the linker reserves {}",
        image.stack_reserve
    );

    let instructions = chip.figure("clock_cycles")? * 1_000_000_000
        / case.board.clock_hertz
        / chip.figure("unit_ticks")?;
    let title = case.board.title;
    let name = scenario.name();
    let ticks = host.figure("tick")?;
    let world = chip.figure("world_bytes")?;
    println!(
        "| {title} | {name} | {version} | {ticks} | {} | {world} | {stack} | {} | {instructions} |",
        image.flash_bytes,
        image.static_bytes + stack
    );
    Ok(())
}

/// Each guard is shown a fault of its kind, and must catch it.
fn show_that_it_can_fail() -> Result<()> {
    fn caught<T>(fault: &str, words: &str, outcome: Result<T>) -> Result<()> {
        match outcome.err().map(|error| format!("{error:#}")) {
            Some(error) if error.contains(words) => println!("caught, as it should be: {fault}"),
            error => bail!("{fault} was not caught as it should be: {error:?}"),
        }
        Ok(())
    }
    let board = &CORTEX_M0;
    let skirmish = Scenario::built_in("skirmish")?;
    let limit = Duration::from_secs(60);
    let altered =
        |from: &str, to: &str| Scenario::parse("altered", &skirmish.text().replace(from, to));

    let image =
        board.build(&altered("speed = 110", "speed = 110.01")?.lean().export(), &[], TO_THE_END)?;
    let compared = board.run(&image, limit)?.check_against(&Transcript::of_host(
        skirmish.world(&BuiltIn)?,
        TO_THE_END,
        board.features,
    ));
    caught("a speed that is 0.01 out", "the chip said", compared)?;
    caught(
        "a run past its time limit",
        "still running",
        board.run(&image, Duration::from_millis(1)),
    )?;

    let mut damaged = skirmish.export();
    damaged[40] ^= 1;
    caught(
        "a flipped bit in flash",
        "does not match its checksum",
        board.run(&board.build(&damaged, &[], 1)?, limit),
    )?;

    let roomy = altered("seed = 1", "limits.units = 140")?;
    caught(
        "a world that crowds out the stack",
        "too little RAM",
        board.build(&roomy.export(), &[], 1),
    )
}

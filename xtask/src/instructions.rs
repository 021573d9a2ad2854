//! The guard on speed. It counts instructions under callgrind, since times vary too much to show a loss of a tenth.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use xtask::process::output;
use xtask::workspace::{built_for_release, root};

const KEPT: &str = "xtask/instructions.txt";
const TOLERANCE_PERCENT: u64 = 5;

/// Returns each battle's name, its scenario's text, and its ticks.
fn battles(leveret: &Path) -> Result<[(&'static str, String, u32); 7]> {
    let latest = |name: &str| output(Command::new(leveret).args(["scenarios", name]));
    let text = |name: &str| {
        latest(name).map(|text| text.replace("rules_version = 2", "rules_version = 1"))
    };
    let order = |faction: &str| {
        format!("\n[[orders]]\ntick = 100\nfaction = '{faction}'\norder = 'guard'\n")
    };
    Ok([
        ("hare-war", text("hare-war")?, 200),
        ("melee-10k", text("melee-10k")?, 600),
        (
            "hare-war, with an order to everyone",
            text("hare-war")? + &order("blue") + &order("red"),
            120,
        ),
        ("hare-war, at rest", text("hare-war")?.replace("charge", "guard"), 200),
        ("volley", text("volley")?, 200),
        ("siege", text("siege")?, 500),
        ("siege, under version 2", latest("siege")?, 500),
    ])
}

/// Counts the instructions of each tick.
fn count(leveret: &Path, text: &str, ticks: u32) -> Result<Vec<u64>> {
    let folder = tempfile::tempdir()?;
    fs::write(folder.path().join("battle.toml"), text)?;
    let mut valgrind = Command::new("valgrind");
    valgrind.args(
        "--tool=callgrind --callgrind-out-file=counts --combine-dumps=yes --dump-line=no"
            .split(' '),
    );
    valgrind.args(
        ["--toggle-collect", "--dump-after"].map(|flag| format!("{flag}=leveret_core::rules::run")),
    );
    valgrind
        .arg(leveret)
        .args(format!("bench battle.toml --json --threads 1 --ticks {ticks}").split(' '));
    let said = output(valgrind.current_dir(folder.path()))?;
    ensure!(
        said.contains(r#""kernels":"avx2""#),
        "the kept counts are of the AVX2 kernels, which this machine does not run"
    );
    let dumps = fs::read_to_string(folder.path().join("counts"))?;
    let counts: Vec<u64> = dumps
        .lines()
        .filter_map(|line| line.strip_prefix("totals: ")?.parse().ok())
        .filter(|&count| count > 0)
        .collect();
    ensure!(counts.len() == ticks as usize, "callgrind saw {} ticks of {ticks}", counts.len());
    Ok(counts)
}

/// A gain must be kept too, or it could be lost again unseen.
pub(crate) fn test(keep: bool) -> Result<()> {
    let leveret = built_for_release("leveret")?;
    let kept = fs::read_to_string(root().join(KEPT)).unwrap_or_default();
    let mut found = String::new();
    let mut changes = Vec::new();
    println!(
        "| Battle | Ticks | Mean instructions | The first / the mean | The worst / the mean |\n|---|---|---|---|---|"
    );
    for (name, text, ticks) in battles(&leveret)? {
        let counts = count(&leveret, &text, ticks).with_context(|| format!("counting {name}"))?;
        let mean = counts.iter().sum::<u64>() / u64::from(ticks);
        let [first, worst] = [counts[0], counts.iter().copied().max().unwrap_or(0)]
            .map(|count| count as f64 / mean as f64);
        println!("| {name} | {ticks} | {mean} | {first:.1} | {worst:.1} |");
        found += &format!("{name}: {mean}\n");
        let before = kept
            .lines()
            .find_map(|line| line.strip_prefix(name)?.strip_prefix(": ")?.parse::<u64>().ok())
            .unwrap_or(0);
        if 100 * mean.abs_diff(before) > TOLERANCE_PERCENT * before {
            changes.push(format!("{name} takes {mean}, and took {before}"));
        }
    }
    if keep {
        return Ok(fs::write(root().join(KEPT), found)?);
    }
    ensure!(
        changes.is_empty(),
        "{}\nIf that is meant, or the compiler is new, run this again with --keep.",
        changes.join("\n")
    );
    Ok(())
}

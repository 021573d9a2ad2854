//! Prints a battle's result, in words or as JSON.

use std::io::{self, Write};

use leveret_host::text::{grouped, printable};
use leveret_host::{Report, Scenario};

use crate::terminal::counted;
use crate::terminal::table::Layout;

/// Prints a result. If the battle has run on, its verdict comes first and then where it stands.
pub(crate) fn print(
    out: &mut dyn Write,
    scenario: &Scenario,
    report: &Report,
    as_json: bool,
) -> io::Result<()> {
    if as_json {
        return writeln!(out, "{}", report.to_json());
    }
    let winners = &report.verdict.as_deref().unwrap_or(report).winners;
    let verdict = match (report.decided, winners.as_slice()) {
        (false, _) => "undecided".into(),
        (true, []) => "a draw".into(),
        (true, [winner]) => format!("{winner} wins"),
        (true, winners) => format!("{} win", winners.join(" and ")),
    };
    let length = |report: &Report| {
        let rate = scenario.setup().settings().ticks_per_second();
        format!(
            "{} ({:.1} s)",
            counted(report.ticks, "tick"),
            report.ticks as f64 / f64::from(rate)
        )
    };
    let name = printable(scenario.name());
    let verdict = printable(&verdict);
    write!(out, "{name}, seed {}: {verdict}", report.seed)?;
    if let Some(decided) = &report.verdict {
        writeln!(out, " after {}", length(decided))?;
        print_state(out, scenario, decided)?;
        writeln!(out, "It ran on to {}", length(report))?;
    } else {
        writeln!(out, " after {}", length(report))?;
    }
    print_state(out, scenario, report)
}

fn print_state(out: &mut dyn Write, scenario: &Scenario, report: &Report) -> io::Result<()> {
    let has_any_fled = report.factions.iter().any(|faction| faction.fled > 0);
    let rows = report.factions.iter().map(|faction| {
        let mut cells = vec![
            printable(&faction.name),
            format!("{:>9} alive", grouped(faction.alive.into())),
            format!("{:>9} dead", grouped(faction.dead)),
        ];
        cells.extend(has_any_fled.then(|| format!("{:>9} fled", grouped(faction.fled))));
        cells
    });
    Layout::new(1).with_gap(1).print(out, rows)?;
    let shots = report.shots;
    let trees = report.trees;
    if shots.fired + shots.refused > 0 {
        writeln!(out, "{} shots fired, {} refused", grouped(shots.fired), grouped(shots.refused))?;
    }
    if scenario.setup().capacity().trees() > 0 {
        writeln!(
            out,
            "{} trees, {} stumps",
            grouped(trees.alive.into()),
            grouped(trees.stumps.into())
        )?;
    }
    writeln!(out, "hash {}", report.hash)
}

//! `leveret run`.

use std::io::{self, Write};
use std::path::PathBuf;

use leveret_core::BuiltIn;
use leveret_host::text::{grouped, printable};
use leveret_host::{HeapWorld, Report, Scenario, write_units_csv};

use crate::failure::Failure;
use crate::options::{Length, Source, Threads};
use crate::{pictures, progress};

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    source: Source,
    #[command(flatten)]
    length: Length,
    #[command(flatten)]
    threads: Threads,
    /// Print the result as one line of JSON
    #[arg(long)]
    json: bool,
    /// Write the units that are alive at the end to this file
    #[arg(long, value_name = "FILE")]
    units_csv: Option<PathBuf>,
    #[command(flatten)]
    pictures: pictures::Args,
}

pub(crate) fn run(args: &Args, out: &mut dyn Write) -> Result<(), Failure> {
    let scenario = args.source.load()?;
    let outputs: Vec<_> = args
        .units_csv
        .iter()
        .chain(args.pictures.paths())
        .filter_map(|path| std::path::absolute(path).ok())
        .collect();
    if let Some((_, twice)) =
        outputs.iter().enumerate().find(|&(index, path)| outputs[..index].contains(path))
    {
        return Err(Failure::Input(format!(
            "{}: two outputs would go to this one file",
            printable(&twice.to_string_lossy())
        )));
    }
    let csv = args.units_csv.as_deref().map(|path| args.source.output(path)).transpose()?;
    let mut world = scenario.world(&BuiltIn)?;
    let mut studio = args.pictures.studio(&args.source, &scenario, &world)?;
    fight(&args.length, &mut world, |world| {
        studio.iter_mut().for_each(|studio| studio.watch(world))
    });

    // Each is tried whatever becomes of the others, so that a long run is not lost.
    let written =
        csv.map_or(Ok(()), |csv| csv.write(|file| write_units_csv(file, &scenario, &world)));
    let drawn = studio.map_or(Ok(()), |studio| studio.finish(&world));
    let report = Report::new(&scenario, &world);
    let printed = if args.json {
        writeln!(out, "{}", report.to_json())
    } else {
        print(out, &scenario, &report)
    };
    Ok(written.and(drawn).and(printed)?)
}

/// The bar follows the ticks if their number is known, and otherwise the losses of the side that is
/// nearest to defeat.
fn fight(length: &Length, world: &mut HeapWorld, mut watch: impl FnMut(&HeapWorld)) {
    const STEPS: u64 = 1000;
    let bar = progress::bar(STEPS, "{msg}");
    length.fight(world, |world| {
        watch(world);
        if !bar.is_hidden() && world.tick().is_multiple_of(8) {
            let units = world.units();
            let lost = |faction| {
                STEPS * units.dead(faction)
                    / (units.dead(faction) + u64::from(units.alive(faction))).max(1)
            };
            let losses = world
                .settings()
                .factions()
                .iter()
                .filter(|&faction| units.alive(faction) > 0)
                .map(lost)
                .max();
            bar.set_position(
                length.ticks.map_or(losses.unwrap_or(0), |ticks| STEPS * world.tick() / ticks),
            );
            bar.set_message(format!(
                "tick {}, {} alive",
                grouped(world.tick()),
                grouped(units.len() as u64)
            ));
        }
    });
}

fn print(out: &mut dyn Write, scenario: &Scenario, report: &Report) -> io::Result<()> {
    let verdict = match (report.decided, report.winners.as_slice()) {
        (false, _) => "undecided".into(),
        (true, []) => "a draw".into(),
        (true, [winner]) => format!("{winner} wins"),
        (true, winners) => format!("{} win", winners.join(" and ")),
    };
    let seconds = report.ticks as f64 / f64::from(scenario.setup().settings().ticks_per_second());
    let (name, verdict, ticks) =
        (printable(scenario.name()), printable(&verdict), grouped(report.ticks));
    writeln!(out, "{name}, seed {}: {verdict} after {ticks} ticks ({seconds:.1} s)", report.seed)?;

    let names: Vec<_> = report.factions.iter().map(|faction| printable(&faction.name)).collect();
    let width = names.iter().map(|name| name.chars().count()).max().unwrap_or(0);
    for (name, faction) in names.iter().zip(&report.factions) {
        writeln!(
            out,
            "  {name:width$} {:>9} alive {:>9} dead",
            grouped(faction.alive.into()),
            grouped(faction.dead)
        )?;
    }
    let (shots, trees) = (report.shots, report.trees);
    if shots.fired + shots.refused > 0 {
        writeln!(out, "{} shots fired, {} refused", grouped(shots.fired), grouped(shots.refused))?;
    }
    if scenario.setup().forest().is_some() {
        writeln!(
            out,
            "{} trees, {} stumps",
            grouped(trees.alive.into()),
            grouped(trees.stumps.into())
        )?;
    }
    writeln!(out, "hash {}", report.hash)
}

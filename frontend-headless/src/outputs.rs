//! What `leveret run` and `leveret replay` write and print.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use leveret_host::text::{grouped, printable};
use leveret_host::{HeapWorld, OutputFile, Report, Scenario, write_units_csv};

use crate::failure::Failure;
use crate::options::{check_apart, output};
use crate::pictures::{self, Studio};

#[derive(clap::Args)]
#[group(id = "outputs")]
pub(crate) struct Args {
    /// Print the result as one line of JSON
    #[arg(long)]
    pub json: bool,
    /// Write the units that are alive at the end to this file
    #[arg(long, value_name = "FILE")]
    units_csv: Option<PathBuf>,
    /// Write a save of the last tick, from which `leveret run` carries on
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    #[command(flatten)]
    pictures: pictures::Args,
}

/// The files of one run, checked and waiting for its end.
pub(crate) struct Outputs<'a> {
    scenario: &'a Scenario,
    json: bool,
    csv: Option<OutputFile>,
    save: Option<OutputFile>,
    studio: Option<Studio>,
}

impl Args {
    /// No two outputs may share a file, `another` included, and only a save may replace its own kind.
    pub(crate) fn prepare<'a>(
        &self,
        input: Input<'_>,
        another: Option<&PathBuf>,
        scenario: &'a Scenario,
        world: &HeapWorld,
    ) -> Result<Outputs<'a>, Failure> {
        check_apart(
            [self.units_csv.as_ref(), self.save.as_ref(), another]
                .into_iter()
                .flatten()
                .chain(self.pictures.paths()),
        )?;
        let save = |path: &Path| output(path, if input.is_save { &[] } else { input.paths });
        Ok(Outputs {
            scenario,
            json: self.json,
            csv: self.units_csv.as_deref().map(|path| output(path, input.paths)).transpose()?,
            save: self.save.as_deref().map(save).transpose()?,
            studio: self.pictures.studio(input.paths, scenario, world)?,
        })
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Input<'a> {
    pub paths: &'a [&'a Path],
    pub is_save: bool,
}

impl Outputs<'_> {
    /// Call it after each tick.
    pub(crate) fn watch(&mut self, world: &HeapWorld) {
        self.studio.iter_mut().for_each(|studio| studio.watch(world));
    }

    /// Each is tried whatever becomes of the others, so that a long run is not lost.
    pub(crate) fn finish(self, world: &HeapWorld, out: &mut dyn Write) -> io::Result<()> {
        let scenario = self.scenario;
        let report = Report::new(self.scenario, world);
        let saved = self.save.map(|save| save.write(|file| scenario.write_save(file, world)));
        let listed = self.csv.map(|csv| csv.write(|file| write_units_csv(file, scenario, world)));
        let drawn = self.studio.map(|studio| studio.finish(world));
        let printed = print(out, scenario, &report, self.json);
        [saved, listed, drawn, Some(printed)].into_iter().flatten().collect()
    }
}

pub(crate) fn print(
    out: &mut dyn Write,
    scenario: &Scenario,
    report: &Report,
    as_json: bool,
) -> io::Result<()> {
    if as_json {
        return writeln!(out, "{}", report.to_json());
    }
    let verdict = match (report.decided, report.winners.as_slice()) {
        (false, _) => "undecided".into(),
        (true, []) => "a draw".into(),
        (true, [winner]) => format!("{winner} wins"),
        (true, winners) => format!("{} win", winners.join(" and ")),
    };
    let seconds = report.ticks as f64 / f64::from(scenario.setup().settings().ticks_per_second());
    let name = printable(scenario.name());
    let verdict = printable(&verdict);
    let ticks = grouped(report.ticks);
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

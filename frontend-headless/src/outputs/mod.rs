//! What `leveret run` and `leveret replay` write and print.

pub(crate) mod paths;
pub(crate) mod pictures;
pub(crate) mod result;

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use leveret_host::{HeapWorld, OutputFile, Report, Scenario, write_units_csv};

use crate::failure::Failure;
use paths::{check_distinct, check_output};
use pictures::Pictures;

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

/// The output files of a run are checked before it starts, and written when it ends.
pub(crate) struct Outputs<'a> {
    scenario: &'a Scenario,
    json: bool,
    csv: Option<OutputFile>,
    save: Option<OutputFile>,
    pictures: Option<Pictures>,
}

impl Args {
    /// Checks the output paths. No two may be the same, and none may be an input, except that a
    /// save may replace the save that it carries on from.
    pub(crate) fn prepare<'a>(
        &self,
        input: InputFiles<'_>,
        recording_path: Option<&PathBuf>,
        scenario: &'a Scenario,
        world: &HeapWorld,
    ) -> Result<Outputs<'a>, Failure> {
        check_distinct(
            [self.units_csv.as_ref(), self.save.as_ref(), recording_path]
                .into_iter()
                .flatten()
                .chain(self.pictures.paths()),
        )?;
        let save = |path: &Path| check_output(path, if input.is_save { &[] } else { input.paths });
        Ok(Outputs {
            scenario,
            json: self.json,
            csv: self
                .units_csv
                .as_deref()
                .map(|path| check_output(path, input.paths))
                .transpose()?,
            save: self.save.as_deref().map(save).transpose()?,
            pictures: self.pictures.prepare(input.paths, scenario, world)?,
        })
    }
}

#[derive(Clone, Copy)]
pub(crate) struct InputFiles<'a> {
    pub paths: &'a [&'a Path],
    pub is_save: bool,
}

impl Outputs<'_> {
    /// Updates the pictures. Call it after each tick.
    pub(crate) fn after_tick(&mut self, world: &HeapWorld) {
        self.pictures.iter_mut().for_each(|pictures| pictures.after_tick(world));
    }

    /// Writes every output, even if another fails, so that a long run is not lost.
    pub(crate) fn finish(self, world: &HeapWorld, out: &mut dyn Write) -> io::Result<()> {
        let scenario = self.scenario;
        let report = Report::new(self.scenario, world);
        let saved = self.save.map(|save| save.write(|file| scenario.write_save(file, world)));
        let listed = self.csv.map(|csv| csv.write(|file| write_units_csv(file, scenario, world)));
        let drawn = self.pictures.map(|pictures| pictures.finish(world));
        let printed = result::print(out, scenario, &report, self.json);
        [saved, listed, drawn, Some(printed)].into_iter().flatten().collect()
    }
}

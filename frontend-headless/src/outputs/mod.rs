//! What `leveret run` and `leveret replay` write and print.

mod events;
pub(crate) mod paths;
pub(crate) mod pictures;
pub(crate) mod result;
mod trace;

use std::io;
use std::path::PathBuf;

use leveret_core::{Game, UnitId};
use leveret_host::report::BattleLog;
use leveret_host::text::grouped;
use leveret_host::{HeapWorld, OutputFile, RecordingFile, Scenario, write_units_csv};

use crate::failure::{Failure, all_written};
use crate::interrupt::Interrupt;
use crate::terminal::console::Console;
use crate::terminal::warnings::RefusalWarnings;
use events::EventsCsv;
use paths::Content::{Binary, Text};
use paths::{check_not_input, check_outputs};
use pictures::Pictures;
use trace::TraceCsv;

#[derive(clap::Args)]
#[group(id = "outputs")]
pub(crate) struct Args {
    /// Print the result as one line of JSON
    #[arg(long)]
    pub json: bool,
    /// Write the units that are alive at the end to this file
    #[arg(long, value_name = "FILE")]
    units_csv: Option<PathBuf>,
    /// Write every unit at every --every ticks to this CSV, as the battle goes
    #[arg(long, value_name = "FILE")]
    trace: Option<PathBuf>,
    /// Write every event to this CSV, as the battle goes
    #[arg(long, value_name = "FILE")]
    events: Option<PathBuf>,
    /// Write a save of the last tick, from which `leveret run` carries on
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    #[command(flatten)]
    pictures: pictures::Args,
}

/// The output files of a run are checked before it starts, and finished when it ends.
pub(crate) struct Outputs<'a> {
    scenario: &'a Scenario,
    json: bool,
    csv: Option<OutputFile>,
    save: Option<OutputFile>,
    /// Each of these keeps any error until the end, so that the run is not lost.
    recording: Option<io::Result<RecordingFile>>,
    trace: Option<io::Result<TraceCsv>>,
    events: Option<io::Result<EventsCsv>>,
    pictures: Option<Pictures>,
    warnings: RefusalWarnings,
}

/// The files that a run reads.
#[derive(Clone, Copy)]
pub(crate) struct InputFiles<'a> {
    pub paths: &'a [PathBuf],
    /// A save may replace the save that it carries on from.
    pub is_save: bool,
}

impl Args {
    /// Whether any picture is asked for.
    pub(crate) fn draws(&self) -> bool {
        self.pictures.paths().iter().any(Option::is_some)
    }

    /// Checks the paths of the outputs, and that there is the memory to write them. Signals are
    /// caught only after that, so that one can end a wait for a pipe that has no reader.
    pub(crate) fn prepare<'a>(
        &self,
        input: InputFiles<'_>,
        record: Option<&PathBuf>,
        scenario: &'a Scenario,
        world: &HeapWorld,
        console: &mut Console,
    ) -> Result<(Outputs<'a>, Interrupt), Failure> {
        let [png, gif, chart] = self.pictures.paths();
        let outputs = [
            (self.save.as_ref(), Binary),
            (self.units_csv.as_ref(), Text),
            (self.trace.as_ref(), Text),
            (self.events.as_ref(), Text),
            (record, Binary),
            (png, Binary),
            (gif, Binary),
            (chart, Binary),
        ];
        for path in outputs.iter().skip(input.is_save.into()).filter_map(|&(path, _)| path) {
            check_not_input(path, input.paths)?;
        }
        let [save, csv, trace, events, record, png, gif, chart] =
            check_outputs(outputs, &[], console)?;
        // Added to the end of the old save, the new one would never be read.
        if let Some(path) = &self.save
            && save.as_ref().is_some_and(OutputFile::is_standard_output)
        {
            check_not_input(path, input.paths)?;
        }
        let ids =
            if csv.is_some() { size_of::<UnitId>() * world.capacity().units() as usize } else { 0 };
        let twin = if events.is_some() { world.capacity().bytes() } else { 0 };
        check_output_memory(self.pictures.working_bytes().max(ids) + twin)?;
        let interrupt = Interrupt::catch()?;
        let outputs = Outputs {
            scenario,
            json: self.json,
            csv,
            save,
            pictures: self.pictures.prepare([png, gif, chart], scenario, world)?,
            recording: record.map(|file| RecordingFile::begin(file, scenario, world)),
            trace: trace.map(|file| TraceCsv::begin(file, self.pictures.every, scenario, world)),
            events: events.map(|file| EventsCsv::begin(file, world)),
            warnings: RefusalWarnings::default(),
        };
        Ok((outputs, interrupt))
    }
}

/// Fails now if the outputs could not have this much memory, rather than after the battle.
pub(crate) fn check_output_memory(bytes: usize) -> Result<(), Failure> {
    check_memory(bytes, "the outputs", "lower --size, or ask for fewer outputs")
}

/// Fails now if there is not this much memory for the things that `users` names.
pub(crate) fn check_memory(bytes: usize, users: &str, hint: &str) -> Result<(), Failure> {
    let mut trial = Vec::<u8>::new();
    // The optimiser would leave out a request whose memory is never used.
    std::hint::black_box(&mut trial).try_reserve_exact(bytes).map_err(|_| {
        let bytes = grouped(bytes as u64);
        Failure::Input(format!(
            "there is not enough memory for {users}, which need {bytes} bytes\n hint: {hint}"
        ))
    })
}

impl Outputs<'_> {
    /// Call it just before each tick, when that tick's commands have been submitted.
    pub(crate) fn before_tick(&mut self, world: &HeapWorld) {
        keeping_error(&mut self.events, |events| events.before_tick(world));
    }

    /// Adds the tick that has just run to each output.
    pub(crate) fn after_tick(&mut self, world: &HeapWorld, log: &BattleLog, game: &dyn Game) {
        keeping_error(&mut self.trace, |trace| trace.after_tick(self.scenario, world));
        keeping_error(&mut self.events, |events| events.after_tick(self.scenario, world, game));
        self.warnings.after_tick(self.scenario, log);
        self.recording.iter_mut().flatten().for_each(|recording| recording.after_tick(world));
        self.pictures.iter_mut().for_each(|pictures| pictures.after_tick(world));
    }

    /// Writes every output, even if another fails, so that a long run is not lost.
    pub(crate) fn finish(
        self,
        world: &HeapWorld,
        log: &BattleLog,
        out: &mut Console,
    ) -> io::Result<()> {
        let scenario = self.scenario;
        let saved = self
            .save
            .map(|save| save.write(|file| log.for_saving(scenario, world).write_save(file, world)));
        let recorded = self.recording.map(|recording| recording?.finish(world));
        let listed = self.csv.map(|csv| csv.write(|file| write_units_csv(file, scenario, world)));
        let drawn = self.pictures.map(|pictures| pictures.finish(world));
        self.warnings.finish(log);
        result::print(out, scenario, &log.report(scenario, world), self.json)?;
        let traced = self.trace.map(|trace| trace.map(drop));
        let logged = self.events.map(|events| events.map(drop));
        all_written([saved, recorded, listed, traced, logged, drawn].into_iter().flatten())
    }
}

/// Writes to an output that has not failed yet. After a failure, the error stands in its place.
fn keeping_error<T>(
    output: &mut Option<io::Result<T>>,
    write: impl FnOnce(&mut T) -> io::Result<()>,
) {
    if let Some(Ok(open)) = output
        && let Err(error) = write(open)
    {
        *output = Some(Err(error));
    }
}

//! The arguments that several commands share.

use std::io::{self, Write};
use std::num::NonZero;
use std::path::{Path, PathBuf};

use leveret_core::BuiltIn;
use leveret_host::text::printable;
use leveret_host::{HeapWorld, Opened, OutputFile, Scenario};

use crate::failure::Failure;

/// Which battle.
#[derive(clap::Args)]
pub(crate) struct Source {
    /// A built-in scenario's name, a scenario file or a save
    #[arg(default_value = "hare-war")]
    scenario: PathBuf,
    /// Use this seed, not the scenario's
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

impl Source {
    /// The scenario, if this program can run it.
    pub(crate) fn load(&self) -> Result<Scenario, Failure> {
        let scenario = self.read()?;
        scenario.check_brains(&BuiltIn)?;
        Ok(scenario)
    }

    /// The scenario's name, without any folder or extension.
    pub(crate) fn stem(&self) -> PathBuf {
        self.scenario.file_stem().unwrap_or_default().into()
    }

    /// The scenario, whatever brains it names.
    pub(crate) fn read(&self) -> Result<Scenario, Failure> {
        Ok(open(&self.scenario, self.seed)?.into_scenario()?)
    }

    pub(crate) fn path(&self) -> &Path {
        &self.scenario
    }
}

/// Opens any file, and passes its warnings on.
pub(crate) fn open(path: &Path, seed: Option<u64>) -> Result<Opened, Failure> {
    let opened = Opened::load(path)?.with_seed(seed)?;
    opened
        .warnings()
        .iter()
        .for_each(|warning| warn(&format!("{}: {warning}", opened.scenario().origin())));
    Ok(opened)
}

fn warn(warning: &str) {
    // A warning that cannot be shown is no reason to stop.
    let _ = writeln!(io::stderr(), "warning: {}", printable(warning));
}

/// Refuses a save, for a job that needs the first tick.
pub(crate) fn unstarted(scenario: Scenario, job: &str) -> Result<Scenario, Failure> {
    if scenario.is_saved() {
        return Err(Failure::Input(format!(
            "{}: this is a save, and {job} needs a scenario",
            printable(scenario.origin())
        )));
    }
    Ok(scenario)
}

/// Checks, before any work is done, that `path` can be written and is not the `input`.
pub(crate) fn output(path: &Path, input: &Path) -> Result<OutputFile, Failure> {
    if OutputFile::would_replace(path, input) {
        let path = printable(&path.to_string_lossy());
        return Err(Failure::Input(format!(
            "{path}: this is the input, and the output would overwrite it"
        )));
    }
    Ok(OutputFile::check(path)?)
}

/// How long to fight.
#[derive(clap::Args)]
pub(crate) struct Length {
    /// Run exactly this many ticks, decided or not
    #[arg(long, value_name = "N", conflicts_with = "max_ticks")]
    pub ticks: Option<u64>,
    /// Give up on a battle that is still undecided after this many ticks
    #[arg(long, value_name = "N", default_value_t = 100_000)]
    max_ticks: u64,
}

impl Length {
    /// Whether a battle that was at tick `start` has gone far enough.
    pub(crate) fn is_over(&self, world: &HeapWorld, start: u64) -> bool {
        world.tick() - start >= self.ticks.unwrap_or(self.max_ticks)
            || self.ticks.is_none() && world.outcome().is_some()
    }
}

#[derive(clap::Args)]
pub(crate) struct Threads {
    /// Use this many threads, up to 64. Results do not depend on it [default: what is fastest]
    #[arg(long, value_name = "N")]
    threads: Option<NonZero<usize>>,
}

impl Threads {
    pub(crate) fn for_one_battle(&self) -> leveret_host::Threads {
        self.threads.map_or_else(leveret_host::Threads::new, leveret_host::Threads::exactly)
    }

    /// For a batch, in which each battle takes one.
    pub(crate) fn count(&self) -> NonZero<usize> {
        let cores = std::thread::available_parallelism().unwrap_or(NonZero::<usize>::MIN);
        self.threads.map_or(cores, |allowed| allowed.min(cores))
    }
}

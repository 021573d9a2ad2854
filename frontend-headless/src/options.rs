//! The arguments that several commands share.

use std::fs;
use std::num::NonZero;
use std::path::{Path, PathBuf};

use leveret_core::BuiltIn;
use leveret_host::text::printable;
use leveret_host::{HeapWorld, OutputFile, Scenario};

use crate::failure::Failure;

/// Which battle.
#[derive(clap::Args)]
pub(crate) struct Source {
    /// A built-in scenario's name, or a scenario file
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
        let scenario = Scenario::load(&self.scenario)?;
        Ok(match self.seed {
            Some(seed) => scenario.with_seed(seed),
            None => scenario,
        })
    }

    /// Checks, before any work is done, that `path` can be written and is not the scenario itself.
    pub(crate) fn output(&self, path: &Path) -> Result<OutputFile, Failure> {
        if path.is_file() && fs::canonicalize(path).ok() == fs::canonicalize(&self.scenario).ok() {
            let path = printable(&path.to_string_lossy());
            return Err(Failure::Input(format!(
                "{path}: this is the scenario, and the output would overwrite it"
            )));
        }
        Ok(OutputFile::check(path)?)
    }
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
    /// Steps `world` to the end, showing it to `watch` after each tick.
    pub(crate) fn fight(&self, world: &mut HeapWorld, mut watch: impl FnMut(&HeapWorld)) {
        for _ in 0..self.ticks.unwrap_or(self.max_ticks) {
            if self.ticks.is_none() && world.outcome().is_some() {
                break;
            }
            world.step(&BuiltIn);
            watch(world);
        }
    }
}

#[derive(clap::Args)]
pub(crate) struct Threads {
    /// Use at most this many threads. Results do not depend on it; one battle takes one thread
    #[arg(long, value_name = "N")]
    threads: Option<NonZero<usize>>,
}

impl Threads {
    /// As many as were allowed and the machine has.
    pub(crate) fn count(&self) -> NonZero<usize> {
        let cores = std::thread::available_parallelism().unwrap_or(NonZero::<usize>::MIN);
        self.threads.map_or(cores, |allowed| allowed.min(cores))
    }
}

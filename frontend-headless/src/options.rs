//! The arguments that several commands share.

use std::num::NonZero;
use std::path::{Path, PathBuf};

use leveret_core::{Brain, Game, Melee};
use leveret_host::report::Fight;
use leveret_host::text::printable;
use leveret_host::{App, Artwork, HeapWorld, Opened, Overrides, Scenario};

use crate::failure::Failure;
use crate::terminal::warn;

/// Which battle.
#[derive(clap::Args, Clone)]
pub(crate) struct ScenarioArgs {
    /// A built-in scenario's name or a scenario file. `run`, `bench` and `serve` also take a save
    #[arg(required = false)]
    scenario: PathBuf,
    /// Use this seed, not the scenario's
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    overrides: OverrideArgs,
}

/// Other numbers than the scenario's.
#[derive(clap::Args, Clone, Default)]
pub(crate) struct OverrideArgs {
    /// Replace a value of the scenario, as in kinds.archer.attack=3; may be repeated
    #[arg(long, value_name = "KEY=VALUE", value_parser = setting)]
    set: Vec<(String, String)>,
    /// Take kinds from a table with a `kind` column, and a column for each key
    #[arg(long, value_name = "CSV")]
    kinds: Option<PathBuf>,
}

fn setting(text: &str) -> Result<(String, String), &'static str> {
    let mut is_quoted = false;
    let parts = text.split_once(|letter| {
        is_quoted ^= letter == '"';
        letter == '=' && !is_quoted
    });
    parts
        .map(|(key, value)| (key.into(), value.into()))
        .ok_or("write it as KEY=VALUE, such as kinds.hare.attack=3")
}

impl OverrideArgs {
    /// Opens a scenario, a save or a recording, and prints its warnings.
    pub(crate) fn open(
        &self,
        app: &App,
        path: &Path,
        seed: Option<u64>,
    ) -> Result<Opened, Failure> {
        let sheet = self.kinds.iter().try_fold(Overrides::new(), Overrides::with_kinds_from)?;
        let overrides =
            self.set.iter().fold(sheet, |overrides, (key, value)| overrides.with(key, value));
        let opened = app.load(path, &overrides)?.with_seed(seed)?;
        let scenario = opened.scenario();
        opened
            .warnings()
            .into_iter()
            .chain(scenario.likely_mistakes(app.game()))
            .for_each(|warning| warn(&format!("{}: {warning}", scenario.origin())));
        Ok(opened)
    }
}

impl ScenarioArgs {
    /// Reads the scenario, and checks that this program has the game and every brain that it names.
    pub(crate) fn load(&self, app: &App) -> Result<Scenario, Failure> {
        let scenario = self.read(app)?;
        scenario.check_brains(app.game())?;
        Ok(scenario)
    }

    /// As [`load`](Self::load), for a job that draws nothing. A sprite that could not be drawn is
    /// then only worth a warning.
    pub(crate) fn load_undrawn(&self, app: &App) -> Result<Scenario, Failure> {
        let scenario = self.load(app)?;
        if let Err(error) = Artwork::new(&scenario) {
            let place = error.place().map_or(String::new(), |(line, _)| format!(":{line}"));
            warn(&format!(
                "{}{place}: {}; a picture would fail",
                scenario.origin(),
                error.message()
            ));
        }
        Ok(scenario)
    }

    /// These arguments, with more values set.
    pub(crate) fn with_values<'a>(&self, values: impl Iterator<Item = (&'a str, &'a str)>) -> Self {
        let mut args = self.clone();
        args.overrides.set.extend(values.map(|(key, value)| (key.into(), value.into())));
        args
    }

    /// Whether no input is a stream, which gives its contents only once.
    pub(crate) fn can_be_read_again(&self) -> bool {
        let mut paths = self.overrides.kinds.iter().chain([&self.scenario]);
        paths.all(|path| path.is_file() || !path.exists())
    }

    /// Returns the scenario's file name, without its folder or extension.
    pub(crate) fn stem(&self) -> PathBuf {
        self.scenario.file_stem().unwrap_or_default().into()
    }

    /// Reads the scenario without checking its brains.
    pub(crate) fn read(&self, app: &App) -> Result<Scenario, Failure> {
        Ok(self.overrides.open(app, &self.scenario, self.seed)?.into_scenario()?)
    }

    /// Lists the input files, which no output may replace.
    pub(crate) fn inputs(&self, scenario: &Scenario) -> Vec<PathBuf> {
        scenario
            .files_read(&self.scenario)
            .into_iter()
            .chain(self.overrides.kinds.clone())
            .collect()
    }
}

pub(crate) fn open(app: &App, path: &Path) -> Result<Opened, Failure> {
    OverrideArgs::default().open(app, path, None)
}

/// Refuses a save, for a job that needs the first tick.
pub(crate) fn refuse_save(scenario: Scenario, job: &str) -> Result<Scenario, Failure> {
    if scenario.is_saved() {
        return Err(Failure::Input(format!(
            "{}: this is a save, and {job} needs a scenario",
            printable(scenario.origin())
        )));
    }
    Ok(scenario)
}

/// A stand-in for a game whose brains this program lacks. It can build a battle, but not fight it.
pub(crate) struct TrustedBrains<'a> {
    /// It answers to the name of the game that this scenario needs.
    pub scenario: &'a Scenario,
    /// Without a list, it has every brain.
    pub names: Option<&'a [String]>,
    /// It has this game's brains too.
    pub known: &'a dyn Game,
}

/// Builds a scenario's world to find its faults, unless it is so large that this machine may
/// not be the one to run it.
pub(crate) fn try_out(scenario: &Scenario, game: &dyn Game) -> Result<Option<HeapWorld>, Failure> {
    const MAX_BYTES: usize = 64 << 20;
    let is_small = scenario.setup().capacity().bytes() <= MAX_BYTES;
    Ok(is_small.then(|| scenario.world(game)).transpose()?)
}

impl Game for TrustedBrains<'_> {
    fn game_name(&self) -> &str {
        self.scenario.needs_game().unwrap_or_default()
    }

    fn brain(&self, name: &str) -> Option<&dyn Brain> {
        let is_trusted = self.names.is_none_or(|names| names.iter().any(|trusted| trusted == name));
        self.known.brain(name).or(is_trusted.then_some(&Melee))
    }

    fn has_rules(&self) -> bool {
        false
    }
}

/// How long to fight.
#[derive(clap::Args)]
pub(crate) struct TickLimit {
    /// Run exactly this many ticks, decided or not
    #[arg(long, value_name = "N", conflicts_with = "max_ticks")]
    pub ticks: Option<u64>,
    /// Give up on a battle that is still undecided after this many ticks
    #[arg(long, value_name = "N", default_value_t = 100_000)]
    max_ticks: u64,
}

impl TickLimit {
    /// Says how each battle of a batch is to be fought.
    pub(crate) fn fight(&self, counts_casualties: bool) -> Fight {
        let ticks = self.ticks.unwrap_or(self.max_ticks);
        Fight { ticks, until_decided: self.ticks.is_none(), counts_casualties }
    }

    /// Says whether a battle that began at tick `start` has run long enough.
    pub(crate) fn is_over(&self, world: &HeapWorld, start: u64) -> bool {
        world.tick() - start >= self.ticks.unwrap_or(self.max_ticks)
            || self.ticks.is_none() && world.outcome().is_some()
    }
}

#[derive(clap::Args)]
pub(crate) struct ThreadArgs {
    /// Use this many threads, up to 64. Results do not depend on it [default: what is fastest]
    #[arg(long, value_name = "N")]
    threads: Option<NonZero<usize>>,
}

const MAX_THREADS: usize = 64;

impl ThreadArgs {
    pub(crate) fn for_one_battle(&self) -> leveret_host::Threads {
        self.asked().map_or_else(leveret_host::Threads::new, leveret_host::Threads::exactly)
    }

    /// Returns how many battles of a batch run at once, each on one thread.
    pub(crate) fn count(&self) -> NonZero<usize> {
        let cores = std::thread::available_parallelism().unwrap_or(NonZero::<usize>::MIN);
        self.asked().map_or(cores, |allowed| allowed.min(cores))
    }

    fn asked(&self) -> Option<NonZero<usize>> {
        let asked = self.threads?.get();
        if asked > MAX_THREADS {
            warn(&format!(
                "--threads {asked} is over the limit, so at most {MAX_THREADS} are used"
            ));
        }
        NonZero::new(asked.min(MAX_THREADS))
    }
}

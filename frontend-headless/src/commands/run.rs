//! `leveret run`.

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use indicatif::ProgressBar;
use leveret_host::report::BattleLog;
use leveret_host::text::grouped;
use leveret_host::{App, HeapWorld};

use crate::failure::Failure;
use crate::options::{ScenarioArgs, ThreadArgs, TickLimit};
use crate::outputs::{self, InputFiles};
use crate::terminal::console::Console;
use crate::terminal::progress;
use crate::terminal::warn;

const PROGRESS_STEPS: u64 = 1000;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    source: ScenarioArgs,
    #[command(flatten)]
    tick_limit: TickLimit,
    #[command(flatten)]
    threads: ThreadArgs,
    /// Write a recording, for `leveret replay` and the viewers
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Run every tick twice, with a rollback between, and stop if the two differ
    #[arg(long)]
    sync_test: bool,
    #[command(flatten)]
    outputs: outputs::Args,
}

pub(crate) fn run(args: &Args, app: &App, out: &mut Console) -> Result<(), Failure> {
    let scenario = if args.outputs.draws() {
        args.source.load(app)?
    } else {
        args.source.load_undrawn(app)?
    };
    if let Some(hint) = scenario.rules_hint().filter(|_| io::stderr().is_terminal()) {
        warn(&format!("{}: {hint}", scenario.origin()));
    }
    let mut world = scenario.world(app.game())?;
    let mut spare = args.sync_test.then(|| scenario.world(app.game())).transpose()?;
    let input = InputFiles { paths: &args.source.inputs(&scenario), is_save: scenario.is_saved() };

    let threads = args.threads.for_one_battle();
    let (mut outputs, interrupt) =
        args.outputs.prepare(input, args.record.as_ref(), &scenario, &world, out)?;
    let mut log = BattleLog::new(&scenario, &world);
    let start = world.tick();
    let bar = progress::bar(PROGRESS_STEPS, "{msg}");
    let mut agreement = Ok(());
    while !args.tick_limit.is_over(&world, start) && !interrupt.is_requested() && agreement.is_ok()
    {
        outputs.before_tick(&world);
        log.step(&scenario, &mut world, app.game(), |world, game| match &mut spare {
            Some(spare) => agreement = world.step_twice(spare, game),
            None => threads.step(world, game),
        });
        outputs.after_tick(&world, &log, app.game());
        if !bar.is_hidden() && world.tick().is_multiple_of(8) {
            show_progress(
                &bar,
                &world,
                args.tick_limit.ticks.map(|ticks| PROGRESS_STEPS * (world.tick() - start) / ticks),
            );
        }
    }
    drop(bar);

    outputs.finish(&world, &log, out)?;
    agreement
        .map_err(|difference| Failure::Mismatch(format!("the sync test failed at {difference}")))?;
    interrupt.outcome()
}

/// The bar follows the ticks if their number is known, and otherwise the losses of the side that is
/// nearest to defeat.
fn show_progress(bar: &ProgressBar, world: &HeapWorld, known: Option<u64>) {
    let units = world.units();
    let lost = |faction| {
        let gone = units.dead(faction) + units.fled(faction);
        PROGRESS_STEPS * gone / (gone + u64::from(units.alive(faction))).max(1)
    };
    let losses = world
        .settings()
        .factions()
        .iter()
        .filter(|&faction| units.alive(faction) > 0)
        .map(lost)
        .max();
    bar.set_position(known.or(losses).unwrap_or(0));
    bar.set_message(format!(
        "tick {}, {} alive",
        grouped(world.tick()),
        grouped(units.len() as u64)
    ));
}

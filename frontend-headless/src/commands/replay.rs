//! `leveret replay`.

use std::io::Write;
use std::path::PathBuf;

use leveret_host::report::BattleLog;
use leveret_host::text::{grouped, printable};
use leveret_host::{App, Opened};

use crate::failure::Failure;
use crate::options::{ThreadArgs, open};
use crate::outputs::{self, InputFiles};
use crate::terminal::console::Console;
use crate::terminal::progress;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// A recording
    file: PathBuf,
    /// Stop after this many ticks of it
    #[arg(long, value_name = "N")]
    ticks: Option<u64>,
    #[command(flatten)]
    threads: ThreadArgs,
    #[command(flatten)]
    outputs: outputs::Args,
}

pub(crate) fn run(args: &Args, app: &App, out: &mut Console) -> Result<(), Failure> {
    let name = printable(&args.file.to_string_lossy());
    let Opened::Recording(recording) = open(app, &args.file)? else {
        return Err(Failure::Input(format!(
            "{name}: this is not a recording\n hint: `leveret run` takes scenarios and saves"
        )));
    };
    let mut world = recording.scenario().world(app.game())?;
    let (mut outputs, interrupt) = args.outputs.prepare(
        InputFiles { paths: std::slice::from_ref(&args.file), is_save: false },
        None,
        recording.scenario(),
        &world,
        out,
    )?;
    let mut log = BattleLog::new(recording.scenario(), &world);
    let start = world.tick();
    let ticks = (recording.ticks().end() - world.tick()).min(args.ticks.unwrap_or(u64::MAX));
    let bar = progress::bar(ticks, "{human_pos} of {human_len} ticks");
    let mut agreement = Ok(());
    let threads = args.threads.for_one_battle();
    while world.tick() - start < ticks && agreement.is_ok() && !interrupt.is_requested() {
        agreement = log.step(recording.scenario(), &mut world, app.game(), |world, game| {
            recording.step_by(world, |world| {
                outputs.before_tick(world);
                threads.step(world, game)
            })
        });
        outputs.after_tick(&world, &log, app.game());
        bar.inc(1);
    }
    drop(bar);

    outputs.finish(&world, &log, out)?;
    agreement.map_err(|error| Failure::Mismatch(format!("{name}: {error}")))?;
    if !args.outputs.json {
        writeln!(
            out,
            "verified: ticks {} to {} are as recorded",
            grouped(start),
            grouped(world.tick())
        )?;
    }
    interrupt.outcome()
}

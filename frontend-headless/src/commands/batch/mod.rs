//! `leveret batch`.

mod chart;
mod json;
mod points;
mod refusals;
mod runs_csv;
mod summary;

use std::io::Write;
use std::path::PathBuf;

use leveret_host::report::Fought;
use leveret_host::text::printable;
use leveret_host::{App, Artwork, Scenario, Sweep, run_batch, write_png};

use crate::diagnostics;
use crate::failure::{Failure, all_written};
use crate::interrupt::Interrupt;
use crate::options::{ScenarioArgs, ThreadArgs, TickLimit, refuse_save};
use crate::outputs::check_output_memory;
use crate::outputs::paths::{Content, check_outputs};
use crate::outputs::pictures;
use crate::terminal::console::Console;
use crate::terminal::progress;
use chart::Chart;
use json::json_line;
use points::SweepPoints;
use refusals::RefusalCounts;
use runs_csv::RunsCsv;
use summary::{Summary, SweepTable};

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    source: ScenarioArgs,
    /// How many battles to fight, with seeds counting up from the first; in a sweep, at each point
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=1_000_000_000))]
    runs: u64,
    /// Fight the same seeds with each of these values; give it twice for a grid
    #[arg(long, value_name = "KEY=FROM..TO:STEP", value_parser = points::sweep)]
    sweep: Vec<Sweep>,
    #[command(flatten)]
    tick_limit: TickLimit,
    #[command(flatten)]
    threads: ThreadArgs,
    /// Print each result as a line of JSON, in seed order, and no summary
    #[arg(long)]
    json: bool,
    /// Write a row for each run, with kills, losses and damage by kind
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    /// Write a PNG chart of the sweep's win rates
    #[arg(long, value_name = "FILE", requires = "sweep")]
    chart: Option<PathBuf>,
    /// The size of that chart, in pixels
    #[arg(long, value_name = "WxH", default_value = "1280x720", value_parser = pictures::size)]
    size: (u16, u16),
}

pub(crate) fn run(args: &Args, app: &App, out: &mut Console) -> Result<(), Failure> {
    let scenario = refuse_save(load(args, app)?, "a batch of seeds")?;
    let first_seed = scenario.setup().settings().seed();
    if first_seed.checked_add(args.runs - 1).is_none() {
        return Err(Failure::Input(format!("the seeds would run past the largest, {}", u64::MAX)));
    }
    let points = SweepPoints::new(&scenario, &args.sweep, app.game())?;
    let outputs = [(args.csv.as_ref(), Content::Text), (args.chart.as_ref(), Content::Binary)];
    let [csv, chart] = check_outputs(outputs, &args.source.inputs(&scenario), out)?;
    check_output_memory(if chart.is_some() { pictures::PNG_WORKING_BYTES } else { 0 })?;
    let chart =
        chart.map(|file| Artwork::new(&scenario).map(|artwork| (file, artwork))).transpose()?;
    let interrupt = Interrupt::catch()?;
    let mut runs_csv =
        csv.map(|file| RunsCsv::begin(file, &scenario, &points, args.tick_limit.ticks.is_some()));
    let mut refusals = RefusalCounts::default();
    let table = (!args.json && !args.sweep.is_empty())
        .then(|| SweepTable::begin(out, &scenario, &points, args.runs))
        .transpose()?;

    let total = args.runs * points.len() as u64;
    let mut summaries = Vec::<Summary>::new();
    let bar = progress::bar(total, "{human_pos} of {human_len} battles, {eta} left");
    let fight = args.tick_limit.fight(args.csv.is_some());
    let fight_one = |index: u64| -> Result<(usize, Fought), Failure> {
        let point = (index / args.runs) as usize;
        let scenario = points.scenario(point)?.with_seed(first_seed + index % args.runs);
        let run = fight.run(&scenario, app.game(), || interrupt.is_requested())?;
        Ok((point, run.ok_or(Failure::Interrupted)?))
    };
    let ended = run_batch(total, args.threads.count(), fight_one, |run| {
        let (point, run) = run.map_err(Stop::Failed)?;
        if let Some(Ok(csv)) = &mut runs_csv
            && let Err(error) = csv.add(point, &run)
        {
            runs_csv = Some(Err(error));
        }
        refusals.add(&scenario, &run);
        summaries.resize_with(point + 1, Summary::default);
        summaries[point].add(&run);
        bar.inc(1);
        let printed = match &table {
            None if args.json => {
                bar.suspend(|| writeln!(out, "{}", json_line(point, &run, &points)))
            }
            Some(table) if summaries[point].runs == args.runs => {
                bar.suspend(|| table.add(out, point, &summaries[point]))
            }
            _ => Ok(()),
        };
        printed.map_err(|error| Stop::Failed(error.into()))?;
        // The batch goes on for as long as any output can take it.
        let is_wanted = !out.is_closed() || chart.is_some() || matches!(runs_csv, Some(Ok(_)));
        if is_wanted { Ok(()) } else { Err(Stop::Unwanted) }
    });
    drop(bar);

    let drawn = chart.map(|(file, artwork)| {
        file.write(|file| write_png(file, &Chart::new(&points, &summaries, &artwork, args.size)))
    });
    let done: u64 = summaries.iter().map(|summary| summary.runs).sum();
    refusals.warn(done);
    match (&table, summaries.last()) {
        (Some(table), Some(last)) if last.runs < args.runs => {
            table.add(out, summaries.len() - 1, last)?
        }
        (None, Some(only)) if !args.json => only.print(out, &scenario)?,
        _ => {}
    }
    // A note that cannot be shown is no failure of the batch.
    let aside = &mut diagnostics::stream();
    let _ =
        summary::note_doubts(if args.json { aside } else { out }, &summaries, !fight.until_decided);
    if let Err(Stop::Failed(Failure::Interrupted)) = ended {
        diagnostics::tell(&format!(
            "note: for the rest, {}",
            resumption(args, &points, first_seed, done)
        ));
    }
    all_written(runs_csv.map(|csv| csv.map(drop)).into_iter().chain(drawn))?;
    match ended {
        Err(Stop::Failed(failure)) => Err(failure),
        Ok(()) | Err(Stop::Unwanted) => Ok(()),
    }
}

/// Loads the scenario. One that is wrong without the swept keys is loaded with their first values,
/// since a key may need another, as `mana_period` needs `mana`.
fn load(args: &Args, app: &App) -> Result<Scenario, Failure> {
    let load = if args.chart.is_some() { ScenarioArgs::load } else { ScenarioArgs::load_undrawn };
    load(&args.source, app).or_else(|failure| {
        let firsts = args.sweep.iter().map(|sweep| (sweep.key(), sweep.values()[0].as_str()));
        let is_worth_trying = !args.sweep.is_empty() && args.source.can_be_read_again();
        let retried = is_worth_trying.then(|| load(&args.source.with_values(firsts), app));
        retried.and_then(Result::ok).ok_or(failure)
    })
}

/// Why a batch ends before its last run.
enum Stop {
    Failed(Failure),
    /// Every output has closed or failed.
    Unwanted,
}

/// Says how to fight the runs that are left after the first `done`.
fn resumption(args: &Args, points: &SweepPoints<'_>, first_seed: u64, done: u64) -> String {
    match points.values((done / args.runs) as usize).next() {
        Some((key, value)) => format!("sweep {} from {value}", printable(key)),
        None => format!("use --seed {} --runs {}", first_seed + done, args.runs - done),
    }
}

//! `leveret batch`.

use std::io::{self, Write};

use leveret_core::BuiltIn;
use leveret_host::text::{grouped, printable};
use leveret_host::{InputError, Report, Scenario, WinRate, run_batch};

use crate::failure::Failure;
use crate::options::{Length, Source, Threads, unstarted};
use crate::progress;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    source: Source,
    /// How many battles to fight, with seeds counting up from the first
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=1_000_000_000))]
    runs: u64,
    #[command(flatten)]
    length: Length,
    #[command(flatten)]
    threads: Threads,
    /// Print each result as a line of JSON, in seed order, and no summary
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(args: &Args, out: &mut dyn Write) -> Result<(), Failure> {
    let scenario = unstarted(args.source.load()?, "a batch of seeds")?;
    let first_seed = scenario.setup().settings().seed();
    if first_seed.checked_add(args.runs - 1).is_none() {
        return Err(Failure::Input(format!("the seeds would run past the largest, {}", u64::MAX)));
    }
    let fight = |index: u64| {
        let mut world = scenario.clone().with_seed(first_seed + index).world(&BuiltIn)?;
        while !args.length.is_over(&world, 0) {
            world.step(&BuiltIn);
        }
        Ok::<_, InputError>(Report::new(&scenario, &world))
    };

    let (bar, mut summary) = (
        progress::bar(args.runs, "{human_pos} of {human_len} battles, {eta} left"),
        Summary::default(),
    );
    run_batch(args.runs, args.threads.count(), fight, |report| {
        let report = report?;
        summary.add(&report);
        bar.inc(1);
        if args.json {
            bar.suspend(|| writeln!(out, "{}", report.to_json()))?;
        }
        Ok::<_, Failure>(())
    })?;
    drop(bar);
    if !args.json {
        summary.print(out, &scenario, first_seed)?;
    }
    Ok(())
}

#[derive(Default)]
struct Summary {
    runs: u64,
    ticks: u64,
    draws: u64,
    undecided: u64,
    factions: Vec<Record>,
}

#[derive(Clone, Default)]
struct Record {
    name: String,
    wins: u64,
    survivors: u64,
}

impl Summary {
    fn add(&mut self, report: &Report) {
        self.runs += 1;
        self.ticks += report.ticks;
        self.draws += u64::from(report.decided && report.winners.is_empty());
        self.undecided += u64::from(!report.decided);
        self.factions.resize(report.factions.len(), Record::default());
        for (record, faction) in self.factions.iter_mut().zip(&report.factions) {
            record.name = printable(&faction.name);
            record.wins += u64::from(report.winners.contains(&faction.name));
            record.survivors += u64::from(faction.alive);
        }
    }

    fn print(&self, out: &mut dyn Write, scenario: &Scenario, first_seed: u64) -> io::Result<()> {
        let mean = |total: u64| total as f64 / self.runs as f64;
        let (name, runs, last_seed) =
            (printable(scenario.name()), grouped(self.runs), first_seed + (self.runs - 1));
        writeln!(
            out,
            "{name}: {runs} runs, seeds {first_seed} to {last_seed}, {:.0} ticks on average",
            mean(self.ticks)
        )?;

        let width = self
            .factions
            .iter()
            .map(|record| record.name.chars().count())
            .fold("undecided".len(), usize::max);
        writeln!(
            out,
            "  {:width$} {:>8} {:>7}   {:<16} mean alive",
            "", "wins", "rate", "95% interval"
        )?;
        let share = |name: &str, count: u64| {
            let WinRate { rate, low, high, .. } = WinRate::new(count, self.runs);
            format!(
                "  {name:width$} {:>8} {:>6.1}%  {:>5.1}% to {:>5.1}%",
                grouped(count),
                100.0 * rate,
                100.0 * low,
                100.0 * high
            )
        };
        for record in &self.factions {
            writeln!(out, "{} {:>11.1}", share(&record.name, record.wins), mean(record.survivors))?;
        }
        let others = [("drawn", self.draws), ("undecided", self.undecided)];
        others
            .into_iter()
            .filter(|&(_, count)| count > 0)
            .try_for_each(|(name, count)| writeln!(out, "{}", share(name, count)))
    }
}

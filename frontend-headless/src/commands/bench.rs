//! `leveret bench`.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use leveret_core::{Game, Phase};
use leveret_host::text::{grouped, printable};
use leveret_host::{App, HeapWorld};
use serde_json::json;

use crate::failure::Failure;
use crate::options::{ScenarioArgs, ThreadArgs};
use crate::outputs::check_memory;
use crate::terminal::table::Layout;
use crate::terminal::{counted, progress};

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    source: ScenarioArgs,
    /// How many ticks to time, from the start of the battle
    #[arg(long, value_name = "N", default_value_t = 600, value_parser = clap::value_parser!(u32).range(1..=10_000_000))]
    ticks: u32,
    #[command(flatten)]
    threads: ThreadArgs,
    /// Print the figures as one line of JSON
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(args: &Args, app: &App, out: &mut dyn Write) -> Result<(), Failure> {
    let scenario = args.source.load_undrawn(app)?;
    let mut world = scenario.world(app.game())?;
    check_memory(size_of::<Duration>() * args.ticks as usize, "the timings", "lower --ticks")?;
    let timings =
        Timings::measure(&mut world, app.game(), args.ticks, &args.threads.for_one_battle());
    if args.json {
        writeln!(out, "{}", timings.to_json(&world))?;
    } else {
        timings.print(out, &printable(scenario.name()), &world)?;
    }
    Ok(())
}

struct Timings {
    /// The times of the ticks are sorted, shortest first.
    ticks: Vec<Duration>,
    phases: Vec<(Phase, Duration)>,
    /// This is the sum, over all ticks, of the units that were alive at the tick's start.
    unit_ticks: u64,
    /// The first tick used this many threads.
    threads: usize,
}

impl Timings {
    fn measure(
        world: &mut HeapWorld,
        game: &dyn Game,
        ticks: u32,
        threads: &leveret_host::Threads,
    ) -> Self {
        let mut timings = Self {
            ticks: Vec::with_capacity(ticks as usize),
            phases: Vec::new(),
            unit_ticks: 0,
            threads: threads.count_for(world.units().len()),
        };
        let bar = progress::bar(ticks.into(), "{human_pos} of {human_len} ticks");
        for _ in 0..ticks {
            timings.unit_ticks += world.units().len() as u64;
            let start = Instant::now();
            let mut last = start;
            threads.step_observed(world, game, &mut |phase| {
                let now = Instant::now();
                match timings.phases.iter_mut().find(|(known, _)| *known == phase) {
                    Some((_, total)) => *total += now - last,
                    None => timings.phases.push((phase, now - last)),
                }
                last = now;
            });
            timings.ticks.push(last - start);
            bar.inc(1);
        }
        timings.ticks.sort_unstable();
        timings
    }

    fn total(&self) -> Duration {
        self.ticks.iter().sum()
    }

    fn mean_ms(&self, total: Duration) -> f64 {
        total.as_secs_f64() * 1e3 / self.ticks.len() as f64
    }

    fn percentile_ms(&self, percent: usize) -> f64 {
        self.ticks[(self.ticks.len() * percent).div_ceil(100) - 1].as_secs_f64() * 1e3
    }

    fn ns_per_unit_tick(&self, total: Duration) -> f64 {
        if self.unit_ticks == 0 { 0.0 } else { total.as_secs_f64() * 1e9 / self.unit_ticks as f64 }
    }

    fn to_json(&self, world: &HeapWorld) -> serde_json::Value {
        let phases: serde_json::Map<_, _> = self
            .phases
            .iter()
            .map(|&(phase, total)| (phase.name().into(), self.mean_ms(total).into()))
            .collect();
        json!({
            "ticks": self.ticks.len(),
            "threads": self.threads,
            "kernels": world.kernels_name(),
            "mean_ms": self.mean_ms(self.total()),
            "p99_ms": self.percentile_ms(99),
            "worst_ms": self.percentile_ms(100),
            "ns_per_unit_tick": self.ns_per_unit_tick(self.total()),
            "world_bytes": world.capacity().bytes(),
            "unit_capacity": world.capacity().units(),
            "phases": phases,
            "hash": format!("{:016x}", world.hash()),
        })
    }

    fn print(&self, out: &mut dyn Write, name: &str, world: &HeapWorld) -> io::Result<()> {
        let ticks = counted(self.ticks.len() as u64, "tick");
        let bytes = grouped(world.capacity().bytes() as u64);
        writeln!(
            out,
            "{name}: {ticks} on {}, {} kernels, a world of {bytes} bytes",
            counted(self.threads as u64, "thread"),
            world.kernels_name()
        )?;
        let phases = self.phases.iter().map(|&(phase, total)| (phase.name(), total));
        let rows = phases.chain([("whole tick", self.total())]).map(|(name, total)| {
            vec![
                name.into(),
                format!("{:.3}", self.mean_ms(total)),
                format!("{:.1}", self.ns_per_unit_tick(total)),
            ]
        });
        let layout = Layout::new(1).with_gap(1).with_min_widths([10, 10, 14]);
        layout.print_with_titles(out, &["phase", "ms a tick", "ns a unit-tick"], rows)?;
        writeln!(
            out,
            "99th percentile {:.3} ms, worst {:.3} ms",
            self.percentile_ms(99),
            self.percentile_ms(100)
        )
    }
}

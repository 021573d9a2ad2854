//! Adds up the runs at each point of a sweep, and prints the totals.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, Write};

use leveret_host::report::Fought;
use leveret_host::text::{grouped, printable};
use leveret_host::{Report, Scenario, WinRate};

use super::points::SweepPoints;
use crate::terminal::table::Layout;

#[derive(Default)]
pub(super) struct Summary {
    pub runs: u64,
    ticks: u64,
    draws: u64,
    undecided: u64,
    /// Whether any battle went on past its deciding tick.
    has_run_on: bool,
    /// `wins` and `survivors` have one total for each faction.
    wins: Vec<u64>,
    survivors: Vec<u64>,
    first: Option<(Report, u64)>,
    has_varied: bool,
    has_lost_any: bool,
    /// Two points whose battles all end alike have the same digest.
    hashes: DefaultHasher,
}

fn percent(share: f64) -> String {
    format!("{:.1}%", 100.0 * share)
}

fn interval(rate: WinRate) -> String {
    format!("{:>6} to {:>6}", percent(rate.low), percent(rate.high))
}

fn heading(scenario: &Scenario, runs: u64, place: &str) -> String {
    let name = printable(scenario.name());
    let seed = scenario.setup().settings().seed();
    format!(
        "{name}: {} run{}{place}, seeds {seed} to {}",
        grouped(runs),
        if runs == 1 { "" } else { "s" },
        seed + (runs - 1)
    )
}

fn factions(scenario: &Scenario) -> impl Iterator<Item = String> {
    scenario
        .setup()
        .settings()
        .factions()
        .iter()
        .map(|faction| printable(scenario.faction_name(faction)))
}

impl Summary {
    pub(super) fn add(&mut self, Fought { report, health, .. }: &Fought) {
        self.has_run_on |= report.verdict.is_some();
        report.hash.hash(&mut self.hashes);
        self.has_lost_any |= report.factions.iter().any(|faction| faction.dead > 0);
        let end = report;
        let report = end.verdict.as_deref().unwrap_or(end);
        self.runs += 1;
        self.ticks += report.ticks;
        self.draws += u64::from(report.decided && report.winners.is_empty());
        self.undecided += u64::from(!report.decided);
        self.wins.resize(report.factions.len(), 0);
        self.survivors.resize(report.factions.len(), 0);
        for (index, faction) in report.factions.iter().enumerate() {
            self.wins[index] += u64::from(report.winners.contains(&faction.name));
            self.survivors[index] += u64::from(faction.alive);
        }
        // Hashes cannot show whether runs varied, because they cover the seed.
        let (first, first_health) = self.first.get_or_insert_with(|| (end.clone(), *health));
        self.has_varied |= (first.ticks, &first.winners, &first.factions, &*first_health)
            != (end.ticks, &end.winners, &end.factions, health);
    }

    pub(super) fn win_rates(&self) -> impl Iterator<Item = WinRate> {
        self.wins.iter().map(|&wins| WinRate::new(wins, self.runs))
    }

    fn mean(&self, total: u64) -> f64 {
        total as f64 / self.runs as f64
    }

    pub(super) fn print(&self, out: &mut dyn Write, scenario: &Scenario) -> io::Result<()> {
        writeln!(
            out,
            "{}, {:.0} ticks on average{}",
            heading(scenario, self.runs, ""),
            self.mean(self.ticks),
            if self.has_run_on { ", counting each only to its verdict" } else { "" }
        )?;
        let share = |name: String, count: u64| {
            vec![
                name,
                grouped(count),
                percent(self.mean(count)),
                interval(WinRate::new(count, self.runs)),
            ]
        };
        let sides = factions(scenario).zip(self.wins.iter().zip(&self.survivors));
        let sides = sides.map(|(name, (&wins, &alive))| {
            [share(name, wins), vec![format!("{:.1}", self.mean(alive))]].concat()
        });
        let others = [("drawn", self.draws), ("undecided", self.undecided)]
            .into_iter()
            .filter(|&(_, count)| count > 0);
        Layout::new(1).print_with_titles(
            out,
            &["", "wins", "rate", "95% interval", "mean alive"],
            sides.chain(others.map(|(name, count)| share(name.into(), count))),
        )
    }
}

/// Warns of results that mean less than they seem to: a sweep with no effect, armies that never met, or seeds that all gave one battle.
///
/// Battles that `are_cut_short` on purpose may end before anything can differ or die.
pub(super) fn note_doubts(
    out: &mut dyn Write,
    summaries: &[Summary],
    are_cut_short: bool,
) -> io::Result<()> {
    if let [first, others @ ..] = summaries
        && !are_cut_short
    {
        if !others.is_empty()
            && others.iter().all(|other| other.hashes.finish() == first.hashes.finish())
        {
            writeln!(
                out,
                "note: every point gave the same battles, so the swept values had no effect."
            )?;
        }
        if summaries.iter().all(|it| it.undecided == it.runs && !it.has_lost_any) {
            return writeln!(
                out,
                "note: no unit died in any run. Armies stand on guard unless they have an order such as \"charge\"."
            );
        }
    }
    let place =
        match summaries.iter().filter(|summary| summary.runs > 1 && !summary.has_varied).count() {
            0 => return Ok(()),
            _ if summaries.len() == 1 => String::new(),
            same => format!(" at {same} of the {} points", summaries.len()),
        };
    writeln!(
        out,
        "note: every seed gave the same battle{place}: the same length, survivors and health."
    )?;
    writeln!(
        out,
        "      So more runs tell no more. For chance, use `accuracy`, a shot's `spread`, or `scatter`."
    )
}

/// This table prints each point's row as soon as its runs are done.
pub(super) struct SweepTable<'a> {
    points: &'a SweepPoints<'a>,
    layout: Layout,
}

impl<'a> SweepTable<'a> {
    pub(super) fn begin(
        out: &mut dyn Write,
        scenario: &Scenario,
        points: &'a SweepPoints<'a>,
        runs: u64,
    ) -> io::Result<Self> {
        // Each column is given as its title and the widest cell that it can come to hold.
        let keys = points.sweeps.iter().map(|sweep| {
            let widest = sweep.values().iter().max_by_key(|value| value.len());
            (printable(sweep.key()), widest.cloned().unwrap_or_default())
        });
        let sides = factions(scenario).flat_map(|name| {
            [
                (format!("{name} wins"), percent(1.0)),
                ("95% interval".into(), interval(WinRate::new(runs, runs))),
            ]
        });
        let counts = ["runs", "drawn", "undecided", "mean ticks"]
            .map(|title| (title.to_owned(), grouped(runs)));
        let (titles, widest): (Vec<_>, Vec<_>) = keys.chain(sides).chain(counts).unzip();
        let layout = Layout::new(0).with_room_for([titles.clone(), widest]);
        writeln!(
            out,
            "{}",
            heading(scenario, runs, &format!(" at each of {} points", points.len()))
        )?;
        layout.print(out, [titles])?;
        Ok(Self { points, layout })
    }

    pub(super) fn add(
        &self,
        out: &mut dyn Write,
        point: usize,
        summary: &Summary,
    ) -> io::Result<()> {
        let values = self.points.values(point).map(|(_, value)| value.to_owned());
        let rates = summary.win_rates().flat_map(|rate| [percent(rate.rate), interval(rate)]);
        let counts = [
            summary.runs,
            summary.draws,
            summary.undecided,
            summary.mean(summary.ticks).round() as u64,
        ]
        .map(grouped);
        self.layout.print(out, [values.chain(rates).chain(counts).collect()])
    }
}

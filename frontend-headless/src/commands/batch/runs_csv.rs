//! Writes the file of `batch --csv`, with one row for each run.

use std::io;

use leveret_core::RULES_VERSION;
use leveret_host::report::Fought;
use leveret_host::text::{csv_line, spreadsheet_text};
use leveret_host::{GrowingFile, OutputFile, Scenario};

use super::points::SweepPoints;

pub(super) struct RunsCsv<'a> {
    file: GrowingFile,
    points: &'a SweepPoints<'a>,
    counts_the_fled: bool,
    may_run_on: bool,
}

impl<'a> RunsCsv<'a> {
    pub(super) fn begin(
        file: OutputFile,
        scenario: &Scenario,
        points: &'a SweepPoints<'a>,
        may_run_on: bool,
    ) -> io::Result<Self> {
        let mut titles: Vec<String> =
            points.sweeps.iter().map(|sweep| sweep.key().into()).collect();
        titles.extend(["seed", "ticks", "decided", "winner"].map(String::from));
        for faction in scenario.setup().settings().factions().iter() {
            titles.extend(
                ["won", "alive", "dead"]
                    .map(|what| format!("{}_{what}", scenario.faction_name(faction))),
            );
        }
        for &(faction, kind) in &points.badges {
            titles.extend(["kills", "losses", "damage"].map(|what| {
                format!("{}_{}_{what}", scenario.faction_name(faction), scenario.kind_name(kind))
            }));
        }
        // These come last, and only under rules that have them, so that no older column moves.
        let settings = scenario.setup().settings();
        let counts_the_fled = settings.rules_version() > RULES_VERSION;
        let factions = settings.factions().iter().filter(|_| counts_the_fled);
        titles.extend(factions.map(|faction| format!("{}_fled", scenario.faction_name(faction))));
        if may_run_on {
            titles.push("verdict_ticks".into());
            let names = settings.factions().iter().map(|faction| scenario.faction_name(faction));
            titles.extend(names.map(|name| format!("{name}_verdict_alive")));
        }
        let titles: Vec<_> = titles.iter().map(|title| spreadsheet_text(title)).collect();
        Ok(Self {
            file: file.begin(csv_line(&titles).as_bytes())?,
            points,
            counts_the_fled,
            may_run_on,
        })
    }

    pub(super) fn add(&mut self, point: usize, run: &Fought) -> io::Result<()> {
        let report = &run.report;
        let mut cells: Vec<String> =
            self.points.values(point).map(|(_, value)| value.into()).collect();
        cells.extend([
            report.seed.to_string(),
            report.ticks.to_string(),
            report.decided.to_string(),
            spreadsheet_text(report.winner.as_deref().unwrap_or_default()),
        ]);
        for faction in &report.factions {
            cells.extend(
                [report.winners.contains(&faction.name).into(), faction.alive.into(), faction.dead]
                    .map(|count: u64| count.to_string()),
            );
        }
        for badge in &self.points.badges {
            let score = run.casualties.as_ref().map(|casualties| casualties.score(*badge));
            cells.extend(score.map_or_else(Default::default, |score| {
                [score.kills, score.losses, score.damage].map(|count| count.to_string())
            }));
        }
        let factions = report.factions.iter().filter(|_| self.counts_the_fled);
        cells.extend(factions.map(|faction| faction.fled.to_string()));
        if self.may_run_on {
            let verdict = report.verdict.as_deref().unwrap_or(report);
            let alive = verdict.factions.iter().map(|faction| faction.alive.into());
            let counts = [verdict.ticks].into_iter().chain(alive);
            cells.extend(
                counts.map(
                    |count: u64| if report.decided { count.to_string() } else { String::new() },
                ),
            );
        }
        self.file.append(csv_line(&cells).as_bytes())
    }
}

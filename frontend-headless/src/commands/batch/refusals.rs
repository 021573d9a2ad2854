//! Counts the runs of a batch in which each order was refused.

use std::collections::{BTreeMap, BTreeSet};

use leveret_host::Scenario;
use leveret_host::report::Fought;
use leveret_host::text::grouped;

use crate::terminal::warnings::{MAX_REFUSALS, located, warn, warn_of_more};

/// A sweep of an order's time could otherwise make a new warning at every point.
const MAX_COUNTED: usize = 1000;

/// Each warning is kept under its line, with the number of runs that had it.
#[derive(Default)]
pub(super) struct RefusalCounts(BTreeMap<(Option<usize>, String), u64>);

impl RefusalCounts {
    pub(super) fn add(&mut self, scenario: &Scenario, run: &Fought) {
        let distinct: BTreeSet<_> =
            run.refusals.iter().map(|refused| (refused.line, located(scenario, refused))).collect();
        for warning in distinct {
            if self.0.len() < MAX_COUNTED || self.0.contains_key(&warning) {
                *self.0.entry(warning).or_default() += 1;
            }
        }
    }

    pub(super) fn warn(&self, runs: u64) {
        for ((_, warning), &count) in self.0.iter().take(MAX_REFUSALS) {
            warn(&format!("{warning} (in {} of {} runs)", grouped(count), grouped(runs)));
        }
        warn_of_more(self.0.len().saturating_sub(MAX_REFUSALS) as u64);
    }
}

//! Prints warnings, such as those of refused commands.

use leveret_host::Scenario;
use leveret_host::report::{BattleLog, RefusedCommand};
use leveret_host::text::{grouped, printable};

use crate::diagnostics;

/// No more refusals than this are listed.
pub(crate) const MAX_REFUSALS: usize = 20;

pub(crate) fn warn(warning: &str) {
    diagnostics::tell(&format!("warning: {}", printable(warning)));
}

/// Describes a refusal, with its place in the scenario.
pub(crate) fn located(scenario: &Scenario, refused: &RefusedCommand) -> String {
    let origin = scenario.origin();
    match refused.line {
        Some(line) if scenario.is_saved() => {
            format!("{origin}, line {line} of its scenario: {refused}")
        }
        Some(line) => format!("{origin}:{line}: {refused}"),
        None => format!("{origin}: {refused}"),
    }
}

/// Warns of a battle's first refusals as they come, and of how many more there were.
#[derive(Default)]
pub(crate) struct RefusalWarnings {
    listed: usize,
}

impl RefusalWarnings {
    pub(crate) fn after_tick(&mut self, scenario: &Scenario, log: &BattleLog) {
        for refused in log.latest_refusals().take(MAX_REFUSALS - self.listed) {
            warn(&located(scenario, refused));
            self.listed += 1;
        }
    }

    pub(crate) fn finish(self, log: &BattleLog) {
        warn_of_more(log.refusal_count() - self.listed as u64);
    }
}

pub(crate) fn warn_of_more(unlisted: u64) {
    if unlisted > 0 {
        warn(&format!("more commands are refused: {} besides those", grouped(unlisted)));
    }
}

//! Fights many seeds, as `leveret batch` does.

use std::num::NonZero;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;

use leveret_core::BuiltIn;
use leveret_host::report::BattleLog;
use leveret_host::{InputError, Scenario, run_batch};
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;

use crate::battle::SIGNAL_PERIOD;
use crate::error::scenario_error;
use crate::source::Source;

/// Fights `runs` seeds of each source, and returns each result's JSON, by source and then by seed.
///
/// A battle stops after `ticks`, or with `until_decided` at its verdict if that is sooner.
#[pyfunction]
pub(crate) fn fight(
    py: Python<'_>,
    sources: Vec<Py<Source>>,
    first_seed: u64,
    runs: u64,
    ticks: u64,
    until_decided: bool,
    threads: NonZero<usize>,
) -> PyResult<Vec<String>> {
    let is_stopped = AtomicBool::new(false);
    let fight_one = |index: u64| -> Result<Option<String>, InputError> {
        let scenario = sources[(index / runs) as usize].get().0.scenario();
        let scenario =
            for_results(scenario.clone().with_seed(first_seed.wrapping_add(index % runs)));
        let mut world = scenario.world(&BuiltIn)?;
        let mut log = BattleLog::new(&scenario, &world);
        while world.tick() < ticks && !(until_decided && world.outcome().is_some()) {
            if is_stopped.load(Ordering::Relaxed) {
                return Ok(None);
            }
            log.step(&scenario, &mut world, &BuiltIn, |world, game| world.step(game));
        }
        Ok(serde_json::to_string(&log.report(&scenario, &world)).ok())
    };
    let caller = thread::current();
    let is_done = AtomicBool::new(false);
    let fight_all = || {
        let mut rows = Vec::new();
        let ended =
            run_batch(runs.saturating_mul(sources.len() as u64), threads, fight_one, |row| {
                is_stopped.fetch_or(row.is_err(), Ordering::Relaxed);
                rows.push(row.map_err(Some)?.ok_or(None)?);
                Ok(())
            });
        is_done.store(true, Ordering::Release);
        caller.unpark();
        ended.or_else(|error: Option<InputError>| error.map_or(Ok(()), Err)).map(|()| rows)
    };

    // The caller's thread only waits, since no other can learn of Ctrl-C.
    thread::scope(|scope| {
        let batch = scope.spawn(fight_all);
        let mut signals = Ok(());
        while signals.is_ok() && !is_done.load(Ordering::Acquire) && !batch.is_finished() {
            py.detach(|| thread::park_timeout(SIGNAL_PERIOD));
            signals = py.check_signals();
        }
        is_stopped.store(true, Ordering::Relaxed);
        let rows = py.detach(|| batch.join());
        signals?;
        rows.map_err(|_| PyRuntimeError::new_err("a battle panicked"))?.map_err(scenario_error)
    })
}

/// A result needs neither corpses nor events.
fn for_results(scenario: Scenario) -> Scenario {
    let capacity = scenario.setup().capacity();
    scenario.with_capacity(capacity.with_corpses(0).with_events(0))
}

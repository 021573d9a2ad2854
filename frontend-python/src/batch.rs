//! Fights many seeds, as `leveret batch` does.

use std::num::NonZero;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;

use leveret_core::BuiltIn;
use leveret_host::report::{Fight, Fought, Score, badges};
use leveret_host::{InputError, Scenario, run_batch};
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;

use crate::battle::SIGNAL_PERIOD;
use crate::error::scenario_error;
use crate::source::Source;

/// Fights `runs` seeds of each source, and returns each result, by source and then by seed.
///
/// A battle stops after `ticks`, or with `until_decided` at its verdict if that is sooner.
#[pyfunction]
#[expect(clippy::too_many_arguments, reason = "Python passes plain values")]
pub(crate) fn fight(
    py: Python<'_>,
    sources: Vec<Py<Source>>,
    first_seed: u64,
    runs: u64,
    ticks: u64,
    until_decided: bool,
    counts_casualties: bool,
    threads: NonZero<usize>,
) -> PyResult<Vec<Row>> {
    let is_stopped = AtomicBool::new(false);
    let fight_one = |index: u64| -> Result<Option<Row>, InputError> {
        let scenario = sources[(index / runs) as usize].get().0.scenario();
        let scenario = scenario.clone().with_seed(first_seed.wrapping_add(index % runs));
        let fight = Fight { ticks, until_decided, counts_casualties };
        let fought = fight.run(&scenario, &BuiltIn, || is_stopped.load(Ordering::Relaxed))?;
        Ok(fought.and_then(|fought| row(&scenario, &fought).ok()))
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

/// The JSON of a result, and the scores of any casualties that were counted.
type Row = (String, Option<Vec<KindScore>>);
/// A faction's name and a kind's, with the kills, the losses and the damage dealt.
type KindScore = (String, String, u64, u64, u64);

fn row(scenario: &Scenario, fought: &Fought) -> serde_json::Result<Row> {
    let scores = fought.casualties.as_ref().map(|casualties| {
        let named = |(faction, kind)| {
            let Score { kills, losses, damage } = casualties.score((faction, kind));
            (
                scenario.faction_name(faction).into(),
                scenario.kind_name(kind).into(),
                kills,
                losses,
                damage,
            )
        };
        badges(scenario).into_iter().map(named).collect()
    });
    Ok((serde_json::to_string(&fought.report)?, scores))
}

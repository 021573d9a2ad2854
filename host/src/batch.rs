//! Many independent battles at once, and what their results say.

use std::collections::BTreeMap;
use std::num::NonZero;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc;
use std::thread;

/// Calls `run` with 0, 1, … `runs - 1` on up to `threads` threads, and hands the results to `report`
/// in that order, each as soon as it can. If `report` fails, no further run is started.
pub fn run_batch<T: Send, E>(
    runs: u64,
    threads: NonZero<usize>,
    run: impl Fn(u64) -> T + Sync,
    mut report: impl FnMut(T) -> Result<(), E>,
) -> Result<(), E> {
    let (next, threads) =
        (AtomicU64::new(0), threads.get().min(runs.try_into().unwrap_or(usize::MAX)));
    thread::scope(|scope| {
        // Bounded, so that a slow reader holds the workers back.
        let (sender, receiver) = mpsc::sync_channel(4 * threads);
        for sender in std::iter::repeat_n(sender, threads) {
            let (next, run) = (&next, &run);
            let claims = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed))
                .take_while(move |&index| index < runs);
            scope.spawn(move || {
                claims.map(|index| (index, run(index))).try_for_each(|done| sender.send(done).ok())
            });
        }
        let (mut early, mut due) = (BTreeMap::new(), 0);
        for (index, result) in receiver {
            early.insert(index, result);
            while let Some(result) = early.remove(&due) {
                report(result)?;
                due += 1;
            }
        }
        Ok(())
    })
}

/// A share of runs, with its 95% Wilson interval. All are from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct WinRate {
    /// The share that was seen.
    pub rate: f64,
    /// The interval's lower end.
    pub low: f64,
    /// The interval's upper end.
    pub high: f64,
}

impl WinRate {
    /// The rate of `wins` in `runs`. With no runs, the interval is the whole range.
    pub fn new(wins: u64, runs: u64) -> Self {
        const Z: f64 = 1.959_964;
        let (wins, runs) = (wins.min(runs) as f64, runs as f64);
        let rate = wins / runs.max(1.0);
        let centre = (wins + Z * Z / 2.0) / (runs + Z * Z);
        let half_width = Z * (wins * (1.0 - rate) + Z * Z / 4.0).sqrt() / (runs + Z * Z);
        Self { rate, low: (centre - half_width).max(0.0), high: (centre + half_width).min(1.0) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn intervals_match_worked_values() {
        let ends = |wins, runs| {
            [WinRate::new(wins, runs).low, WinRate::new(wins, runs).high]
                .map(|end| format!("{end:.4}"))
        };
        assert_eq!(ends(50, 100), ["0.4038", "0.5962"]);
        assert_eq!(ends(0, 10), ["0.0000", "0.2775"]);
        assert_eq!(ends(0, 0), ["0.0000", "1.0000"]);
    }

    #[test]
    fn results_come_in_order_and_stop_at_a_failure() {
        let mut seen = Vec::new();
        let stopped = run_batch(
            u64::MAX,
            NonZero::new(3).unwrap(),
            |index| index,
            |index| {
                seen.push(index);
                if index < 500 { Ok(()) } else { Err("enough") }
            },
        );
        assert_eq!(stopped, Err("enough"));
        assert!(seen.into_iter().eq(0..=500));
    }
}

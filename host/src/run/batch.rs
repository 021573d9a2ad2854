//! Runs many independent battles at once.

use std::collections::BTreeMap;
use std::num::NonZero;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc;
use std::thread;

/// Calls `run` with 0, 1, … `runs - 1` on up to `threads` threads, and hands the results to
/// `report` in that order, each as soon as it can. If `report` fails, no further run is started.
pub fn run_batch<T: Send, E>(
    runs: u64,
    threads: NonZero<usize>,
    run: impl Fn(u64) -> T + Sync,
    mut report: impl FnMut(T) -> Result<(), E>,
) -> Result<(), E> {
    let next = AtomicU64::new(0);
    let threads = threads.get().min(runs.try_into().unwrap_or(usize::MAX));
    thread::scope(|scope| {
        // The channel is bounded, so that a slow reader holds the workers back.
        let (sender, receiver) = mpsc::sync_channel(4 * threads);
        for sender in std::iter::repeat_n(sender, threads) {
            let next = &next;
            let run = &run;
            let claims = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed))
                .take_while(move |&index| index < runs);
            scope.spawn(move || {
                claims.map(|index| (index, run(index))).try_for_each(|done| sender.send(done).ok())
            });
        }
        let mut early = BTreeMap::new();
        let mut due = 0;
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

#[cfg(test)]
mod tests {
    use super::*;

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

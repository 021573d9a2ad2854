//! Taking readings.

use std::fmt;
use std::time::Instant;

use leveret_core::BuiltIn;
use leveret_host::HeapWorld;

/// One row of the table.
pub(crate) struct Figure {
    pub title: &'static str,
    pub target: Target,
    pub measure: fn() -> Reading,
}

pub(crate) enum Target {
    AtLeast(f64),
    AtMost(f64),
    None,
}

/// A reading is the two sides of a ratio, and their unit.
pub(crate) struct Reading(pub f64, pub f64, pub &'static str);

impl Reading {
    pub(crate) fn ratio(&self) -> f64 {
        self.0 / self.1
    }
}

impl fmt::Display for Reading {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.1} / {:.1} {}", self.0, self.1, self.2)
    }
}

/// It takes five readings, or three if they are slow. `LEVERET_RUNS` sets another number.
pub(crate) fn median(measure: impl Fn() -> Reading) -> Reading {
    let start = Instant::now();
    let mut readings = vec![measure()];
    let runs = std::env::var("LEVERET_RUNS")
        .ok()
        .and_then(|runs| runs.parse().ok())
        .unwrap_or(if start.elapsed().as_secs() < 3 { 5 } else { 3 });
    readings.extend((1..runs).map(|_| measure()));
    readings.sort_by(|a, b| a.ratio().total_cmp(&b.ratio()));
    readings.swap_remove(readings.len() / 2)
}

pub(crate) fn nanoseconds<T>(work: impl FnOnce() -> T) -> f64 {
    let start = Instant::now();
    std::hint::black_box(work());
    start.elapsed().as_secs_f64() * 1e9
}

/// Returns the mean microseconds of a tick in each world. They take turns, so that noise falls on both.
pub(crate) fn side_by_side(mut worlds: [HeapWorld; 2], ticks: u32) -> Reading {
    let mut totals = [0.0; 2];
    for tick in 0..ticks as usize {
        // They take turns to go first, since the first trains the processor for the second.
        for side in [tick % 2, 1 - tick % 2] {
            totals[side] += nanoseconds(|| worlds[side].step(&BuiltIn)) / 1e3 / f64::from(ticks);
        }
    }
    Reading(totals[0], totals[1], "µs a tick")
}

/// Takes three rows of figures, and returns the median of each column.
pub(crate) fn medians<const N: usize>(measure: impl Fn() -> [f64; N]) -> [f64; N] {
    let rows = [measure(), measure(), measure()];
    std::array::from_fn(|column| {
        let mut values = rows.map(|row| row[column]);
        values.sort_by(f64::total_cmp);
        values[1]
    })
}

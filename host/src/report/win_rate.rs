//! How often a side wins, and how sure that figure is.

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
        let wins = wins.min(runs) as f64;
        let runs = runs as f64;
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
}

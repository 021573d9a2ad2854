//! Times that need not be whole ticks.

/// A time between repeats, in billionths of a tick. Repeats keep its exact long-run rate, whether
/// or not it is a whole number of ticks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Period(u64);

impl Period {
    /// One tick.
    pub const TICK: Self = Self(1_000_000_000);

    /// `ticks / parts` of a tick. With no parts it is zero, which is out of range.
    pub const fn ratio(ticks: u32, parts: u32) -> Self {
        Self(if parts == 0 { 0 } else { ticks as u64 * Self::TICK.0 / parts as u64 })
    }

    /// This many billionths of a tick.
    pub const fn from_billionths(billionths: u64) -> Self {
        Self(billionths)
    }

    /// The period in billionths of a tick.
    pub const fn to_billionths(self) -> u64 {
        self.0
    }

    /// Adds one tick to `credit`, and takes out as many whole periods as there are.
    pub(crate) fn repeats(self, credit: &mut u64) -> u64 {
        let total = *credit + Self::TICK.0;
        *credit = total % self.0;
        total / self.0
    }
}

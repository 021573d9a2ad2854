//! What came of a battle: its result, its units as CSV, win rates, and where two battles differ.

mod diff;
mod log;
mod refusals;
mod result;
mod tally;
mod units_csv;
#[cfg(feature = "os")]
mod win_rate;

pub use diff::{Divergence, diff};
pub use log::BattleLog;
pub use refusals::RefusedCommand;
pub use result::{FactionReport, Report, ShotReport, TreeReport};
pub(crate) use tally::Tally;
pub use units_csv::write_units_csv;
#[cfg(feature = "os")]
pub use win_rate::WinRate;

//! What came of a battle: its result, its units as CSV, win rates, and where two battles differ.

mod diff;
mod kills;
mod log;
mod refusals;
mod result;
mod tally;
mod units_csv;
mod win_rate;

pub use diff::{Divergence, diff};
pub use kills::{Kill, kills};
pub use log::BattleLog;
pub use refusals::RefusedCommand;
pub use result::{FactionReport, Report, ShotReport, TreeReport};
pub(crate) use tally::Tally;
pub use units_csv::write_units_csv;
pub use win_rate::WinRate;

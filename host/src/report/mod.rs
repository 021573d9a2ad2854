//! What came of a battle: its result, its units and events as CSV, win rates, and where two battles differ.

mod diff;
mod event_rows;
mod kills;
mod log;
mod refusals;
mod result;
mod tally;
mod units_csv;
mod win_rate;

pub use diff::{Divergence, diff};
pub use event_rows::EventRow;
pub use kills::{Kill, kills};
pub use log::BattleLog;
pub use refusals::RefusedCommand;
pub use result::{FactionReport, Report, ShotReport, TreeReport};
pub(crate) use tally::Tally;
pub use units_csv::{unit_titles, write_trace_rows, write_units_csv};
pub use win_rate::WinRate;

//! What came of a battle: its result, its units and events as CSV, win rates, and where two battles differ.

mod casualties;
mod diff;
mod event_rows;
mod fight;
mod kills;
mod log;
mod refusals;
mod result;
mod tally;
mod units_csv;
mod win_rate;

#[doc(hidden)]
pub use casualties::{Casualties, Score, badges};
pub use diff::{Divergence, diff};
pub use event_rows::EventRow;
#[doc(hidden)]
pub use fight::{Fight, Fought};
pub use kills::{Kill, kills};
pub use log::BattleLog;
pub use refusals::RefusedCommand;
pub use result::{FactionReport, Report, ShotReport, TreeReport};
pub(crate) use tally::Tally;
pub use units_csv::{unit_titles, write_trace_rows, write_units_csv};
pub use win_rate::WinRate;

//! Running battles on several threads: one large battle, or a batch of many.

mod batch;
mod casualties;
mod fight;
mod threads;

pub use batch::run_batch;
#[doc(hidden)]
pub use casualties::{Casualties, Score, badges};
#[doc(hidden)]
pub use fight::{Fight, Fought};
pub use threads::Threads;

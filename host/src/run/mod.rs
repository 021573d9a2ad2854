//! Running battles on several threads: one large battle, or a batch of many.

mod batch;
mod threads;

pub use batch::run_batch;
pub use threads::Threads;

//! The think phase: the units whose turn it is ask their brains what to do.

mod arrivals;
mod decisions;
mod edges;
mod morale;
mod phase;
mod schedule;
mod skills;
mod thinking;
mod thoughts;
mod traffic;

pub(super) use phase::run;
pub(super) use thoughts::Thoughts;

//! The blows and shots phases: firing, landing blows, flight, and the deaths that follow.

pub(super) mod blows;
pub(super) mod deaths;
pub(super) mod firing;
pub(super) mod flight;
mod hits;
mod impact;
mod recovery;
pub(super) mod sieges;
mod timers;
pub(super) mod weapons;

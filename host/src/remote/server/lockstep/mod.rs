//! The server's part in lockstep.
//!
//! The server runs the battle as it always does, and tells its peers each command that its world takes and
//! each tick that it runs. So it can give anyone a save that it knows to be right, and its hashes settle who has strayed.

mod budgets;
mod follower;
mod relay;
mod stragglers;
mod trespass;

pub(super) use budgets::RelayBudgets;
pub(super) use follower::Follower;
pub(super) use relay::Relay;
pub(super) use trespass::is_trespass;

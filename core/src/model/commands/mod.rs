//! Commands: the only way to change a running battle.

mod action;
mod army;
mod block;
mod command;
mod group;
mod march;
mod order;
mod roster;
mod selection;

pub use action::Action;
pub use army::{Army, Placement};
pub use block::Block;
pub(crate) use block::Places;
pub use command::{Command, Issuer};
pub use group::Group;
pub use march::{Formation, March};
pub use order::Order;
pub use roster::Roster;
pub use selection::Selection;

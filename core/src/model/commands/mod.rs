//! Commands: the only way to change a running battle.

mod action;
mod army;
mod block;
mod command;
mod march;
mod order;
mod selection;

pub use action::Action;
pub use army::{Army, Placement};
pub use block::Block;
pub(crate) use block::Places;
pub use command::{Command, Issuer};
pub use march::{Formation, March};
pub use order::Order;
pub use selection::Selection;

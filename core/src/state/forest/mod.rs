//! The forest: trees that grow, fall, lie as stumps and come back.
//!
//! Every slot is in exactly one of three queues: the *living*, which the supervisor goes round; the
//! *ring* of stumps; or the free. Trees never move, so one is filed when it is planted, and stays
//! filed while it falls and is revived.

mod access;
mod age;
mod columns;
mod grid;
mod life;
mod nearest;
mod queue;
mod tree;

pub(crate) use access::ForestMut;
pub use access::{Forest, Tree, TreeId};
pub(crate) use age::{DATES, age_ticks};
pub(crate) use columns::{ForestColumns, ForestColumnsMut, ForestHeader};
pub(crate) use nearest::Posture;
pub(crate) use tree::{NO_SLOT, SLOT_BITS, StoredTree, TreeStatus};

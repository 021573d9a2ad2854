//! What lives in a world's block of memory, with the indexes over it.

pub(crate) mod block;
pub(crate) mod capacity;
pub(crate) mod commands;
pub(crate) mod events;
pub(crate) mod forest;
pub(crate) mod formations;
pub(crate) mod kinds;
pub(crate) mod modifiers;
pub(crate) mod progress;
pub(crate) mod regiments;
pub(crate) mod scratch;
pub(crate) mod shots;
pub(crate) mod terrain;
pub(crate) mod units;
pub(crate) mod victories;

//! What a user describes, as plain data.

pub(crate) mod commands;
pub(crate) mod events;
pub(crate) mod forests;
pub(crate) mod game_values;
pub(crate) mod ids;
pub(crate) mod kinds;
pub mod limits;
pub(crate) mod obstacles;
mod optional;
pub(crate) mod refusal;
pub(crate) mod settings;
pub(crate) mod victories;

//! A battle as its user holds it, and the way to make one.

mod battle;
mod builder;
mod checks;
mod error;
mod outcome;
mod setup;

pub use battle::{Storage, World};
pub(crate) use builder::Builder;
pub(crate) use checks::{check_kind, check_rules_version, check_settings};
pub use error::SetupError;
pub use outcome::Outcome;
pub use setup::Setup;

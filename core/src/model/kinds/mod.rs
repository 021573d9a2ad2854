//! Kinds of unit, as plain data.

mod brain_name;
mod derived;
mod measure;
mod missile;
mod reserve;
mod skill;
mod table;
mod targeting;
mod traits;

pub use measure::Measure;
pub use missile::Missile;
pub(crate) use reserve::Reserve;
pub use skill::{Effect, Skill};
pub use targeting::Targeting;
pub(crate) use traits::StoredKind;
pub use traits::{Kind, TRAITS, Trait};

//! Kinds of unit, as plain data.

mod brain_name;
mod combat;
mod damage;
mod derived;
mod measure;
mod missile;
mod modified;
mod modifier;
mod reserve;
mod skill;
mod table;
mod tags;
mod targeting;
mod traits;

pub(crate) use damage::{Body, Circumstances, Damage, Matchup, Weapon};
pub use measure::Measure;
pub use missile::{Missile, ShotPath};
pub use modifier::{Aura, Modifier};
pub(crate) use reserve::Reserve;
pub use skill::{Effect, Skill};
pub use targeting::{Targeting, Targets};
pub(crate) use traits::{CombatTraits, StoredKind};
pub use traits::{Kind, Meaning, Trait, all_meanings, all_traits};

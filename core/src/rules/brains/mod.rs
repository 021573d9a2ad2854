//! Brains: from what a unit senses to what it means to do.

mod brain;
mod clear_shots;
mod habit;
mod homes;
mod intent;
mod leash;
mod lookup;
mod melee;
mod quarry;
mod ranged;
mod ranks;
mod riding;
mod sampling;
mod scouting;
mod senses;
mod sight;
mod skills;
mod spread;
mod support;
mod targeting;
mod woodcutter;

pub use brain::Brain;
pub(crate) use habit::EnemyCache;
pub(crate) use homes::{is_at_home, is_home_taken};
pub use intent::Intent;
pub(crate) use leash::note_chase;
pub use lookup::BUILT_IN_BRAINS;
pub(crate) use lookup::ResolvedBrain;
pub use melee::Melee;
pub(crate) use quarry::{find_the_choosy, passes_over_some};
pub use ranged::Ranged;
pub(crate) use senses::FrozenWorld;
pub use senses::Senses;
pub(crate) use skills::{need_for, subjects_of};
pub(crate) use spread::claim;
pub use woodcutter::Woodcutter;

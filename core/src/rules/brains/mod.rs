//! Brains: from what a unit senses to what it means to do.

mod habit;
mod melee;
mod ranged;
mod senses;
mod sight;
mod skills;
mod spread;
mod targeting;
mod woodcutter;

pub(crate) use habit::EnemyCache;
pub use melee::Melee;
pub use ranged::Ranged;
pub use senses::Senses;
pub(crate) use senses::{is_at_place, is_place_taken, slop};
pub(crate) use spread::claim;
pub use woodcutter::Woodcutter;

use crate::base::math::Point;
use crate::model::ids::UnitId;
use crate::state::forest::TreeId;

/// What a unit means to do until its next thought. The engine carries it out on every tick.
///
/// For a kind that has a [`shot`](crate::Kind::shot), to strike an enemy is to fire at it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Intent {
    /// Stay put.
    Stand,
    /// Stay put, and strike this enemy whenever it is in reach.
    Strike(UnitId),
    /// Walk to this enemy and strike it.
    Attack(UnitId),
    /// Back away from this enemy at half speed, and strike it whenever it is in reach.
    Retreat(UnitId),
    /// Walk to this tree and strike it.
    Chop(TreeId),
    /// Walk to a point, or the nearest on the map, which is kept to within 1/32,768 of the map's
    /// longer side.
    WalkTo(Point),
    /// Walk to its [place](crate::Unit::place), slipping through friends.
    Return,
    /// Use the [skill](crate::Kind::skills) with this index on a unit, and carry on as before. If it cannot be used, only carry on.
    Cast(u8, UnitId),
    /// The same, for a skill that revives this stump.
    Revive(u8, TreeId),
}

/// Decides what a unit does. Supply one through [`Game::brain`](crate::Game::brain).
///
/// A unit thinks on its first tick, then once in each think period, and at once when its target
/// dies. All units think from the same frozen world, so it does not matter who goes first.
///
/// For a battle to repeat, the answer must follow from `senses` and `memory` alone.
pub trait Brain: Sync {
    /// `memory` is this unit's own. It starts as zeros, has
    /// [`Capacity::with_brain_words`](crate::Capacity::with_brain_words) words, and is part of the
    /// world's state. An intent against a friend, or against a unit that is gone, counts as
    /// [`Intent::Stand`].
    fn think(&self, senses: &Senses<'_>, memory: &mut [u32]) -> Intent;
}

/// The names of the brains that every game has.
pub const BUILT_IN_BRAINS: &[&str] = &["melee", "ranged", "woodcutter"];

/// A kind's brain, found by its name. The built-in ones are called directly.
#[derive(Clone, Copy)]
pub(crate) enum ResolvedBrain<'a> {
    Melee,
    Ranged,
    Woodcutter,
    Custom(&'a dyn Brain),
    Missing,
}

impl<'a> ResolvedBrain<'a> {
    pub(crate) fn named(name: &str, custom: impl FnOnce(&str) -> Option<&'a dyn Brain>) -> Self {
        match name {
            "melee" => Self::Melee,
            "ranged" => Self::Ranged,
            "woodcutter" => Self::Woodcutter,
            _ => custom(name).map_or(Self::Missing, Self::Custom),
        }
    }
}

impl Brain for ResolvedBrain<'_> {
    #[inline]
    fn think(&self, senses: &Senses<'_>, memory: &mut [u32]) -> Intent {
        match self {
            Self::Melee => Melee.think(senses, memory),
            Self::Ranged => Ranged.think(senses, memory),
            Self::Woodcutter => Woodcutter.think(senses, memory),
            Self::Custom(brain) => brain.think(senses, memory),
            Self::Missing => Intent::Stand,
        }
    }
}

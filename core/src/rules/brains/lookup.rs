//! Finding a kind's brain by its name.

use super::brain::Brain;
use super::intent::Intent;
use super::melee::Melee;
use super::ranged::Ranged;
use super::senses::Senses;
use super::woodcutter::Woodcutter;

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
    #[cfg_attr(not(small_module), inline(always))]
    #[cfg_attr(small_module, inline)]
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

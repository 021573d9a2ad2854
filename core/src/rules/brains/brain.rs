//! The trait that every brain implements.

use super::intent::Intent;
use super::senses::Senses;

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
    /// [`Intent::Stand`]. So does an attack on an enemy that it cannot hurt.
    fn think(&self, senses: &Senses<'_>, memory: &mut [u32]) -> Intent;
}

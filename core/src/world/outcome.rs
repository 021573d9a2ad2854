//! Whether a battle is over, and who won.

use crate::model::ids::{FactionId, FactionSet};
use crate::state::block::WorldRef;

/// How a battle ended.
///
/// Unless the game's rules or a [`Victory`](crate::Victory) give a verdict first, a battle is decided when it has had hostile factions,
/// and no two that are hostile still have units, on the map or due to arrive.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub(crate) winners: FactionSet,
}

impl Outcome {
    /// The factions that still have units, or those that the verdict named. Empty for a draw.
    pub const fn winners(&self) -> FactionSet {
        self.winners
    }

    /// The first of the winners, or `None` for a draw.
    pub fn winner(&self) -> Option<FactionId> {
        self.winners.iter().next()
    }

    pub(crate) fn of(world: &WorldRef<'_>) -> Option<Self> {
        let progress = world.header.progress;
        let settings = &world.header.settings;
        progress
            .verdict
            .or_else(|| progress.last_standing(settings, &world.header.units, world.commands()))
            .map(|winners| Self { winners })
    }
}

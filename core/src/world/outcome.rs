//! Whether a battle is over, and who won.

use super::View;
use crate::command::Queue;
use crate::ids::{FactionId, FactionSet};

/// How a battle ended.
///
/// Unless the game's rules give a verdict, a battle is decided when it has had hostile factions,
/// and no two that are hostile still have units, on the map or due to arrive.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub(crate) winners: FactionSet,
}

impl Outcome {
    /// The factions that still have units, or those that the rules named. Empty for a draw.
    pub const fn winners(&self) -> FactionSet {
        self.winners
    }

    /// The first of the winners, or `None` for a draw.
    pub fn winner(&self) -> Option<FactionId> {
        self.winners.iter().next()
    }

    pub(crate) fn of(world: &View<'_>) -> Option<Self> {
        let (progress, settings) = (world.header.progress, &world.header.settings);
        if let Some(winners) = progress.verdict {
            return Some(Self { winners });
        }
        let living = world.header.roster.living_factions();
        if !progress.contested || settings.any_hostile(living) {
            return None;
        }
        let winners = Queue::with_arrivals(world.slips(), living);
        (!settings.any_hostile(winners)).then_some(Self { winners })
    }
}

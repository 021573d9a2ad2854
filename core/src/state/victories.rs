//! The ways to win, and how far each has come.

use bytemuck::{Pod, Zeroable};

use crate::base::codec::Codec;
use crate::model::ids::FactionSet;
use crate::model::limits;
use crate::model::victories::{Goal, Hill, Victory};

/// The words that the block has for one victory.
const VICTORY_WORDS: usize = 8;

/// A victory with its progress, as the world's block holds it.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct VictoryProgress {
    /// For an area, these are the ticks for which each faction has held it. For an army, the first
    /// says whether it has had units. Any values are safe.
    pub counts: [u32; limits::FACTIONS],
    encoded: [u32; VICTORY_WORDS],
}

impl VictoryProgress {
    pub(crate) fn new(victory: Victory, counts: [u32; limits::FACTIONS]) -> Self {
        Self { counts, encoded: victory.to_words() }
    }

    pub(crate) fn victory(&self) -> Option<Victory> {
        Victory::from_words(&self.encoded)
    }

    /// The area to hold, if the goal is one, with the progress of the `shown` factions only.
    pub(crate) fn hill(&self, shown: FactionSet) -> Option<Hill> {
        let Goal::Hold(area, needed_ticks) = self.victory()?.goal() else { return None };
        let mut hill = Hill { area, holder: None, held_ticks: 0, needed_ticks };
        for faction in shown.iter() {
            if self.counts[faction.index()] > hill.held_ticks {
                hill.holder = Some(faction);
                hill.held_ticks = self.counts[faction.index()];
            }
        }
        Some(hill)
    }
}

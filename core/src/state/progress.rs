//! How far a battle has come.

use super::commands::{CommandQueue, StoredCommand};
use super::units::UnitHeader;
use crate::model::ids::FactionSet;
use crate::model::settings::Settings;

/// How far the battle has come.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Progress {
    /// How many ticks are complete.
    pub tick: u64,
    /// Whether hostile factions have ever had units at the same time, or had them due.
    pub contested: bool,
    /// The winners, if the rules or a victory have named them.
    pub verdict: Option<FactionSet>,
    /// How many ways to win the battle has.
    pub victories: u8,
    /// The factions whose orders the built-in commander gives.
    pub commanded: FactionSet,
}

impl Progress {
    /// The winners by annihilation, if that decides the battle now.
    pub(crate) fn last_standing(
        &self,
        settings: &Settings,
        header: &UnitHeader,
        waiting: &[StoredCommand],
    ) -> Option<FactionSet> {
        let living = header.living_factions();
        if !self.contested || !settings.annihilation() || settings.any_hostile(living) {
            return None;
        }
        Some(CommandQueue::with_arrivals(waiting, living))
            .filter(|&winners| !settings.any_hostile(winners))
    }
}

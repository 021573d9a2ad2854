//! The whole state: a small header, and the block cut into its parts.

use super::capacity::Capacity;
use super::forest::{Forest, ForestColumns, ForestColumnsMut, ForestHeader, ForestMut};
use super::formations::{FormationState, MemberCounts};
use super::shots::{ShotColumns, ShotColumnsMut, ShotHeader, Shots, ShotsMut};
use super::terrain::{TerrainBlock, TerrainColumns};
use super::units::{
    CorpseRing, Private, StoredCorpse, UnitColumns, UnitColumnsMut, UnitHeader, Units, UnitsMut,
};
use crate::base::memory::columns;
use crate::base::simd::Width;
use crate::model::commands::{CommandQueue, StoredCommand};
use crate::model::events::{EventCounts, EventLog, Events, StoredEvent};
use crate::model::ids::FactionSet;
use crate::model::limits::HAS_GAME;
use crate::model::settings::Settings;
use crate::model::victories::VictoryProgress;

/// The state whose size is fixed.
#[derive(Clone, Debug)]
pub(crate) struct WorldHeader {
    pub capacity: Capacity,
    pub settings: Settings,
    pub width: Width,
    pub progress: Progress,
    pub units: UnitHeader,
    pub shots: ShotHeader,
    pub forest: ForestHeader,
    pub corpse_ring: CorpseRing,
    pub events: EventCounts,
    pub waiting_commands: u32,
}

/// How far the battle has come.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Progress {
    /// Complete ticks.
    pub tick: u64,
    /// Whether hostile factions have ever had units at the same time, or had them due.
    pub contested: bool,
    /// The winners, if the rules or a victory have named them.
    pub verdict: Option<FactionSet>,
    /// How many of the stakes are in use.
    pub victories: u8,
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

columns! {
    /// All that the block holds besides the units' columns.
    struct OtherColumns / OtherColumnsMut (capacity: &Capacity) {
        scratch: [u64; capacity.unit_sizes().rows()],
        memories: [u32; capacity.unit_sizes().rows() * capacity.brain_words() as usize],
        rules_memory: [u32; capacity.rules_words() as usize],
        commands: [StoredCommand; capacity.commands() as usize],
        entries: [StoredEvent; capacity.events() as usize],
        corpses: [StoredCorpse; capacity.corpses() as usize],
        formations: [FormationState; capacity.formations() as usize],
        counts: [MemberCounts; capacity.formations() as usize],
        victories: [VictoryProgress; capacity.victories() as usize],
    }
}

pub(crate) const fn words(capacity: &Capacity) -> usize {
    UnitColumns::words(capacity.unit_sizes())
        + OtherColumns::words(capacity)
        + ShotColumns::words(capacity.shot_sizes())
        + ForestColumns::words(capacity.tree_slots())
        + TerrainColumns::words(capacity.terrain_sizes())
}

/// A world, for reading.
#[derive(Clone, Copy)]
pub(crate) struct WorldRef<'a> {
    pub header: &'a WorldHeader,
    pub units: Units<'a>,
    pub other: OtherColumns<'a>,
    shot_columns: ShotColumns<'a>,
    pub forest: Forest<'a>,
    pub terrain: TerrainBlock<&'a [u64]>,
}

impl<'a> WorldRef<'a> {
    #[inline]
    pub(crate) fn new(header: &'a WorldHeader, mut block: &'a [u64]) -> Self {
        let columns = UnitColumns::carve(&mut block, header.capacity.unit_sizes());
        let units = Units {
            columns,
            header: &header.units,
            settings: &header.settings,
            width: header.width,
        };
        let other = OtherColumns::carve(&mut block, &header.capacity);
        let shot_columns = ShotColumns::carve(&mut block, header.capacity.shot_sizes());
        let columns = ForestColumns::carve(&mut block, header.capacity.tree_slots());
        Self {
            header,
            units,
            other,
            shot_columns,
            forest: Forest { columns, header: &header.forest, tick: header.progress.tick },
            terrain: TerrainBlock {
                block,
                sizes: header.capacity.terrain_sizes(),
                corner: header.settings.size,
            },
        }
    }

    pub(crate) fn shots(&self) -> Shots<'a> {
        Shots::new(self.shot_columns, &self.header.shots)
    }

    pub(crate) fn events(&self) -> Events<'a> {
        Events::new(self.other.entries, self.header.events)
    }

    pub(crate) fn commands(&self) -> &'a [StoredCommand] {
        &self.other.commands[..self.header.waiting_commands as usize]
    }

    pub(crate) fn victories(&self) -> &'a [VictoryProgress] {
        if HAS_GAME { &self.other.victories[..self.header.progress.victories.into()] } else { &[] }
    }

    pub(crate) fn memory(&self, row: usize) -> &'a [u32] {
        let words = self.header.capacity.brain_words() as usize;
        &self.other.memories[row * words..][..words]
    }
}

/// A world but for its waiting commands, in parts that can be borrowed one by one.
pub(crate) struct WorldMut<'a> {
    pub progress: &'a mut Progress,
    pub units: UnitsMut<'a>,
    pub private: Private<'a>,
    pub shots: ShotsMut<'a>,
    pub forest: ForestMut<'a>,
    pub terrain: TerrainBlock<&'a mut [u64]>,
    pub formations: &'a mut [FormationState],
    pub counts: &'a mut [MemberCounts],
    pub victories: &'a mut [VictoryProgress],
    /// Whether any unit has lost the last of its health in this tick.
    pub any_died: bool,
    pub log: EventLog<'a>,
    pub corpse_ring: &'a mut CorpseRing,
    pub corpses: &'a mut [StoredCorpse],
    pub rules_memory: &'a mut [u32],
}

impl<'a> WorldMut<'a> {
    pub(crate) fn new(
        header: &'a mut WorldHeader,
        mut block: &'a mut [u64],
    ) -> (Self, CommandQueue<'a>) {
        let columns = UnitColumnsMut::carve(&mut block, header.capacity.unit_sizes());
        let OtherColumnsMut {
            scratch,
            memories,
            rules_memory,
            commands,
            entries,
            corpses,
            formations,
            counts,
            victories,
        } = OtherColumnsMut::carve(&mut block, &header.capacity);
        let parts = Self {
            progress: &mut header.progress,
            units: UnitsMut {
                columns,
                header: &mut header.units,
                executor: Default::default(),
                settings: &header.settings,
                width: header.width,
            },
            private: Private {
                scratch,
                memories,
                brain_words: header.capacity.brain_words() as usize,
            },
            shots: ShotsMut {
                columns: ShotColumnsMut::carve(&mut block, header.capacity.shot_sizes()),
                header: &mut header.shots,
            },
            forest: ForestMut {
                columns: ForestColumnsMut::carve(&mut block, header.capacity.tree_slots()),
                header: &mut header.forest,
            },
            terrain: TerrainBlock {
                block,
                sizes: header.capacity.terrain_sizes(),
                corner: header.settings.size,
            },
            formations,
            counts,
            victories,
            any_died: false,
            log: EventLog { entries, counts: &mut header.events },
            corpse_ring: &mut header.corpse_ring,
            corpses,
            rules_memory,
        };
        (parts, CommandQueue { commands, len: &mut header.waiting_commands })
    }
}

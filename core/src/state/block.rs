//! The whole state: a small header, and the block cut into its parts.

use super::capacity::Capacity;
use super::commands::{CommandQueue, QueueCounts, StoredCommand};
use super::events::{EventCounts, EventLog, Events, StoredEvent};
use super::forest::{Forest, ForestColumns, ForestColumnsMut, ForestHeader, ForestMut};
use super::formations::{FormationState, MemberCounts};
use super::progress::Progress;
use super::scratch::Scratch;
use super::shots::{ShotColumns, ShotColumnsMut, ShotHeader, Shots, ShotsMut};
use super::terrain::{TerrainBlock, TerrainColumns};
use super::units::{
    CorpseRing, StoredCorpse, UnitColumns, UnitColumnsMut, UnitHeader, Units, UnitsMut,
};
use super::victories::VictoryProgress;
use crate::base::memory::columns;
use crate::base::simd::Width;
use crate::model::game_values::GameValue;
use crate::model::limits::{HAS_COMBAT, HAS_GAME};
use crate::model::settings::Settings;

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
    pub queue: QueueCounts,
    /// How many game values there are.
    pub game_values: u16,
}

columns! {
    /// The columns that belong to none of the units, the shots, the forest and the terrain.
    struct OtherColumns / OtherColumnsMut (capacity: &Capacity) {
        scratch: [u64; capacity.unit_sizes().rows()],
        rules_memory: [u32; capacity.rules_words() as usize],
        commands: [StoredCommand; capacity.queue_length()],
        events: [StoredEvent; capacity.events() as usize],
        corpses: [StoredCorpse; capacity.corpses() as usize],
        formations: [FormationState; capacity.formations() as usize],
        member_counts: [MemberCounts; capacity.formations() as usize],
        victories: [VictoryProgress; capacity.victories() as usize],
        game_values: [GameValue; if HAS_COMBAT { capacity.game_values() as usize } else { 0 }],
    }
}

impl Capacity {
    /// The length of the block that a world needs, in `u64` words. It is the same on every platform,
    /// and is 0 if a pool is over its limit.
    pub const fn words(&self) -> usize {
        if self.first_invalid().is_some() { 0 } else { block_words(self) }
    }

    /// The size of that block in bytes.
    pub const fn bytes(&self) -> usize {
        self.words().saturating_mul(size_of::<u64>())
    }
}

const fn block_words(capacity: &Capacity) -> usize {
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
    #[cfg_attr(small_module, inline(never))]
    #[cfg_attr(not(small_module), inline)]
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
        Events::new(self.other.events, self.header.events)
    }

    pub(crate) fn commands(&self) -> &'a [StoredCommand] {
        &self.other.commands[..self.header.queue.all as usize]
    }

    pub(crate) fn game_values(&self) -> &'a [GameValue] {
        if HAS_COMBAT { &self.other.game_values[..self.header.game_values.into()] } else { &[] }
    }

    /// The unused parts of the modifiers, the queue and the log, in the block's order. They may be large, and a
    /// copy has no need of them.
    pub(crate) fn vacant(&self) -> [&'a [u32]; 3] {
        let modifiers = self.units.columns.modifiers;
        let unused = if self.header.units.uses_modifiers() { 0 } else { modifiers.len() };
        let commands = &self.other.commands[self.header.queue.all as usize..];
        [
            bytemuck::cast_slice(&modifiers[..unused]),
            commands.as_flattened(),
            self.header.events.vacant(self.other.events).as_flattened(),
        ]
    }

    pub(crate) fn victories(&self) -> &'a [VictoryProgress] {
        if HAS_GAME { &self.other.victories[..self.header.progress.victories.into()] } else { &[] }
    }
}

impl WorldHeader {
    /// Adds a game value, if the block has room for it.
    pub(crate) fn add_game_value(
        &mut self,
        mut block: &mut [u64],
        value: &GameValue,
    ) -> Option<()> {
        UnitColumnsMut::carve(&mut block, self.capacity.unit_sizes());
        let game_values = OtherColumnsMut::carve(&mut block, &self.capacity).game_values;
        *game_values.get_mut(usize::from(self.game_values))? = *value;
        self.game_values += 1;
        Some(())
    }
}

/// A world, for writing, in parts that can be borrowed one by one.
pub(crate) struct WorldMut<'a> {
    pub progress: &'a mut Progress,
    pub units: UnitsMut<'a>,
    pub shots: ShotsMut<'a>,
    pub forest: ForestMut<'a>,
    pub terrain: TerrainBlock<&'a mut [u64]>,
    pub formations: &'a mut [FormationState],
    pub member_counts: &'a mut [MemberCounts],
    /// While commands are carried out, no formation below this one is vacant.
    pub formations_in_use: usize,
    pub victories: &'a mut [VictoryProgress],
    /// Whether a command has moved an obstacle in this tick.
    pub any_obstacle_moved: bool,
    /// Whether any unit has lost the last of its health in this tick.
    pub any_died: bool,
    pub log: EventLog<'a>,
    pub corpse_ring: &'a mut CorpseRing,
    pub corpses: &'a mut [StoredCorpse],
    pub rules_memory: &'a mut [u32],
    pub game_values: &'a [GameValue],
}

impl<'a> WorldMut<'a> {
    /// The queue and the scratch come apart from the world, since they are held while it changes.
    pub(crate) fn new(
        header: &'a mut WorldHeader,
        mut block: &'a mut [u64],
    ) -> (Self, CommandQueue<'a>, Scratch<'a>) {
        let columns = UnitColumnsMut::carve(&mut block, header.capacity.unit_sizes());
        let OtherColumnsMut {
            scratch,
            rules_memory,
            commands,
            events,
            corpses,
            formations,
            member_counts,
            victories,
            game_values,
        } = OtherColumnsMut::carve(&mut block, &header.capacity);
        let world = Self {
            progress: &mut header.progress,
            units: UnitsMut {
                columns,
                header: &mut header.units,
                executor: Default::default(),
                settings: &header.settings,
                width: header.width,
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
            member_counts,
            victories,
            formations_in_use: 0,
            any_obstacle_moved: false,
            any_died: false,
            log: EventLog { entries: events, counts: &mut header.events },
            corpse_ring: &mut header.corpse_ring,
            corpses,
            rules_memory,
            game_values: if HAS_COMBAT { &game_values[..header.game_values.into()] } else { &[] },
        };
        let rules_room = header.capacity.rules_commands();
        let queue = CommandQueue { commands, counts: &mut header.queue, rules_room };
        (world, queue, Scratch::new(scratch))
    }
}

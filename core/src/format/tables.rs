//! A battle as tables of words, which say nothing of its layout in memory. Worlds and saves both give them.

use super::tactics;
use crate::base::codec::Codec;
use crate::base::memory::words_of;
use crate::model::limits::HAS_TACTICS;
use crate::model::obstacles::Obstacle;
use crate::model::victories::VictoryProgress;
use crate::state::block::WorldRef;
use crate::state::formations::FormationState;
use crate::state::terrain::{FlowField, TerrainHeader};
use crate::state::units::Condition;

/// No row is wider.
pub(super) const ROW_WORDS: usize = 64;
/// Zeros follow the table's width.
pub(super) type Row = [u32; ROW_WORDS];

/// The numbers are part of the format. A table may gain words at its right, where zero means what older
/// files meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Table {
    Capacity = 1,
    Settings = 2,
    Kinds = 3,
    Armies = 4,
    Progress = 5,
    /// By slot: its generation, then its unit or zeros.
    Units = 6,
    /// By slot.
    Memories = 7,
    RulesMemory = 8,
    Shots = 9,
    Forest = 10,
    Trees = 11,
    Commands = 12,
    Corpses = 13,
    /// By id.
    Obstacles = 14,
    /// By slot: a unit's course, and then its condition.
    Tactics = 15,
    Formations = 16,
    /// The building of flow fields.
    Paths = 17,
    Fields = 18,
    /// The cells of the field that is being built, and then the bytes of the charts, in whole rows.
    Distances = 19,
    CellCodes = 20,
    Victories = 21,
}

impl Table {
    /// In the order of their numbers.
    pub(super) const ALL: &[Self] = &[
        Self::Capacity,
        Self::Settings,
        Self::Kinds,
        Self::Armies,
        Self::Progress,
        Self::Units,
        Self::Memories,
        Self::RulesMemory,
        Self::Shots,
        Self::Forest,
        Self::Trees,
        Self::Commands,
        Self::Corpses,
        Self::Obstacles,
        Self::Tactics,
        Self::Formations,
        Self::Paths,
        Self::Fields,
        Self::Distances,
        Self::CellCodes,
        Self::Victories,
    ];

    /// The most words that this release knows in a row.
    pub(super) const fn width(self) -> usize {
        match self {
            Self::Armies | Self::RulesMemory => 1,
            Self::Corpses => 2,
            Self::Trees => 6,
            Self::Units | Self::Shots => 12,
            Self::Commands => 20,
            Self::Capacity | Self::Settings | Self::Progress => 24,
            Self::Obstacles => Obstacle::WORDS,
            Self::Tactics => 4 + Condition::WORDS,
            Self::Formations => FormationState::WORDS,
            Self::Victories => VictoryProgress::WORDS,
            Self::Paths => TerrainHeader::WORDS,
            Self::Fields => FlowField::WORDS,
            Self::Kinds | Self::Forest | Self::Memories | Self::Distances | Self::CellCodes => {
                ROW_WORDS
            }
        }
    }
}

pub(super) trait Tables {
    fn rows(&self, table: Table) -> usize;

    /// `index` is under [`rows`](Self::rows).
    fn row(&self, table: Table, index: usize) -> Row;
}

/// The words of `parts` in turn, and then zeros.
pub(super) fn joined(parts: &[&[u32]]) -> Row {
    let mut row = [0; ROW_WORDS];
    let mut at = 0;
    for part in parts {
        row[at..at + part.len()].copy_from_slice(part);
        at += part.len();
    }
    row
}

/// `N` words of a row, from `at`.
pub(super) fn part<const N: usize>(row: &Row, at: usize) -> [u32; N] {
    core::array::from_fn(|index| row[at + index])
}

pub(super) fn wide(row: &Row, at: usize) -> u64 {
    u64::from(row[at + 1]) << 32 | u64::from(row[at])
}

impl Tables for WorldRef<'_> {
    fn rows(&self, table: Table) -> usize {
        let header = self.header;
        match table {
            Table::Capacity | Table::Settings | Table::Progress | Table::Forest => 1,
            Table::Kinds => self.units.kinds().len(),
            Table::Armies => self.units.armies().len(),
            Table::Memories if header.capacity.brain_words() == 0 => 0,
            Table::Units | Table::Memories => header.units.slots as usize,
            Table::RulesMemory => self
                .other
                .rules_memory
                .iter()
                .rposition(|&word| word != 0)
                .map_or(0, |last| last + 1),
            Table::Shots => self.shots().len(),
            Table::Trees => self.forest.slots(),
            Table::Commands => self.commands().len(),
            Table::Corpses => header.corpse_ring.len(),
            Table::Victories => self.victories().len(),
            _ if header.units.uses_courses() => tactics::rows(self, table),
            _ => 0,
        }
    }

    fn row(&self, table: Table, index: usize) -> Row {
        let header = self.header;
        let units = &self.units;
        match table {
            Table::Capacity => header.capacity.to_words(),
            Table::Settings => header.settings.to_words(),
            Table::Kinds => crate::model::kinds::Kind(units.kinds()[index].traits).to_words(),
            Table::Armies => units.armies()[index].faction().to_words(),
            Table::Progress => {
                let progress = header.progress;
                let shots = header.shots.counts;
                let verdict = progress.verdict.map_or(0, |winners| 0x100 | u32::from(winners.0));
                let mut row: Row =
                    ((progress.tick, (progress.contested, verdict)), (shots.taken, shots.refused))
                        .to_words();
                for (words, dead) in
                    row[8..].as_chunks_mut::<2>().0.iter_mut().zip(header.units.dead)
                {
                    *words = dead.to_words();
                }
                row
            }
            Table::Units => {
                let unit =
                    units.columns.entries[index].row().map(|row| units.record(row).to_words());
                joined(&[&[units.columns.generations[index]], &unit.unwrap_or_default()])
            }
            Table::Memories => {
                joined(&[units.columns.entries[index].row().map_or(&[], |row| self.memory(row))])
            }
            Table::RulesMemory => self.other.rules_memory[index].to_words(),
            Table::Shots => joined(&[
                &self.shots().serial_at(index).to_words::<2>(),
                &self.shots().shots()[index].to_words(),
            ]),
            Table::Forest => self.forest.record().to_words(),
            Table::Trees => joined(&[&self.forest.tree_words(index)]),
            Table::Commands => joined(&[&self.commands()[index]]),
            Table::Corpses => {
                joined(&[&header.corpse_ring.get(self.other.corpses, index).to_words()])
            }
            Table::Victories => joined(&[words_of(&self.victories()[index])]),
            _ if HAS_TACTICS => tactics::row(self, table, index),
            _ => [0; ROW_WORDS],
        }
    }
}

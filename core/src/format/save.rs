//! The bytes of a save.
//!
//! All is in little-endian 32-bit words, in this order:
//!
//! - a mark, the format's version, the length in bytes, the rules' version and the note's length;
//! - the note, padded with zeros;
//! - the tables that have rows, in the order of their numbers;
//! - two words of XXH64 over all before them.
//!
//! A table is its number, its count of rows, its width, and then its rows. Columns of zeros at its
//! right are left out, all but the first.

use core::fmt;

use xxhash_rust::xxh64::{Xxh64, xxh64};

use super::difference::Difference;
use super::error::{SaveError, VERSION};
use super::rows::StoredTables;
use super::table::{AnyTable, SavedBattle, Table, TableSource};
use super::tables::{
    CapacityTable, ForestTable, KindTable, ProgressTable, SettingsTable, UnitTable,
};
use super::{difference, tables};
use crate::base::codec::Codec;
use crate::model::kinds::Kind;
use crate::model::limits;
use crate::model::settings::Settings;
use crate::rules::game::Game;
use crate::state::block::WorldRef;
use crate::state::capacity::Capacity;
use crate::world::check_rules_version;
use crate::world::{Builder, SetupError, Storage, World};

const HEAD_BYTES: usize = 20;
const CHECKSUM_BYTES: usize = 8;

/// What [`World::save`] wrote, checked for damage. It continues with the same hashes on any platform.
///
/// ```
/// use leveret_core::*;
///
/// const CAPACITY: Capacity = Capacity::new(10);
/// let mut world = World::new([0; CAPACITY.words()], &Setup::new(CAPACITY, Settings::new(800, 600)), &BuiltIn)?;
/// let mut bytes = Vec::new();
/// world.save(b"slot 1", |more| bytes.extend(more));
///
/// world.step(&BuiltIn);
/// world.restore(&Save::open(&bytes)?, &BuiltIn)?;
/// assert_eq!(world.tick(), 0);
/// # Ok::<(), SaveError>(())
/// ```
#[derive(Clone, Copy)]
pub struct Save<'a> {
    battle: SavedBattle<'a>,

    note: &'a [u8],
    /// Whether any unit has had a slot that another had before.
    has_reused_slots: bool,
}

impl<'a> Save<'a> {
    /// The bytes that every save starts with.
    pub const MARK: [u8; 4] = *b"LVRS";

    /// Checks the mark, the version, the checksum and the sizes. Bytes past the save's end are ignored, so
    /// `bytes` may be a whole region of flash.
    pub fn open(bytes: &'a [u8]) -> Result<Self, SaveError> {
        if !bytes.starts_with(&Self::MARK) {
            return Err(SaveError::Foreign);
        }
        let [_, version, length, rules_version, note_bytes] =
            bytes.as_chunks().0.first_chunk().ok_or(SaveError::Cut)?.map(u32::from_le_bytes);
        if version > VERSION {
            return Err(SaveError::Newer(version));
        }
        let body = match bytes.get(..length as usize).ok_or(SaveError::Cut)?.split_last_chunk() {
            Some((summed, sum)) if xxh64(summed, 0) == u64::from_le_bytes(*sum) => {
                summed.get(HEAD_BYTES..)
            }
            _ => None,
        };
        let (note, padded_tables) = body
            .and_then(|body| body.split_at_checked(note_bytes as usize))
            .ok_or(SaveError::Damaged)?;
        check_rules_version(rules_version)?;
        let tables = StoredTables(padded_tables.as_rchunks().1);
        if version != VERSION || !has_known_tables(tables) {
            return Err(SaveError::Unreadable);
        }
        let capacity = Capacity::from_words(&tables.row(CapacityTable::NUMBER, 0))
            .ok_or(SaveError::Unreadable)?;
        let settings = Settings::from_words(&tables.row(SettingsTable::NUMBER, 0))
            .ok_or(SaveError::Unreadable)?;
        if settings.rules_version() != rules_version {
            return Err(SaveError::Unreadable);
        }
        match capacity.first_invalid() {
            Some(pool) => Err(SetupError::Capacity(pool).into()),
            None => {
                let battle = SavedBattle { capacity, settings, tables };
                let has_reused_slots =
                    battle.records::<UnitTable>().any(|(_, unit)| !unit.is_first_generation());
                Ok(Self { battle, note, has_reused_slots }.with_capacity(capacity))
            }
        }
    }

    /// What its world needs room for.
    pub const fn capacity(&self) -> Capacity {
        self.battle.capacity
    }

    /// Loads it with other room, such as more for commands. What it holds must fit.
    ///
    /// A battle in which a new unit has taken the place of a dead one keeps room for one command,
    /// since a world with none does not store what tells their ids apart.
    #[must_use]
    pub const fn with_capacity(mut self, capacity: Capacity) -> Self {
        let lacks_generations = self.has_reused_slots && !capacity.reuses_slots();
        self.battle.capacity = if lacks_generations { capacity.with_commands(1) } else { capacity };
        self
    }

    /// The map, the clock, the seed and the factions.
    pub const fn settings(&self) -> Settings {
        self.battle.settings
    }

    /// Its kinds of unit.
    pub fn kinds(&self) -> impl Iterator<Item = Kind> {
        (0..limits::KINDS as usize).map_while(|index| self.battle.get::<KindTable>(index))
    }

    /// How many ticks were complete.
    pub fn tick(&self) -> u64 {
        self.battle.tick()
    }

    /// The version of the rules that it was made under, and goes on under.
    pub const fn rules_version(&self) -> u32 {
        self.battle.settings.rules_version()
    }

    /// What its maker kept with it.
    pub const fn note(&self) -> &'a [u8] {
        self.note
    }

    /// Builds its battle in `block`, as [`World::new`] does.
    pub fn world<S: Storage>(&self, block: S, game: &dyn Game) -> Result<World<S>, SaveError> {
        self.audit(game)?;
        World::build(block, &self.capacity(), &self.settings(), &|builder| self.fill(builder, game))
    }

    /// As [`World::difference`], with no need to build either world.
    pub fn difference(&self, other: &Save<'_>) -> Option<Difference> {
        difference::first(&self.battle.tables, &other.battle.tables)
    }

    /// Checks that a battle could be in this state. All is checked before anything is loaded.
    #[inline(never)]
    fn audit(&self, game: &dyn Game) -> Result<(), SaveError> {
        tables::ALL.iter().try_for_each(|table| (table.audit)(&self.battle, game))
    }

    fn fill(&self, builder: &mut Builder<'_>, game: &dyn Game) -> Result<(), SaveError> {
        tables::ALL.iter().try_for_each(|table| (table.restore)(builder, &self.battle, game))
    }
}

/// Whether the tables are whole and in order, each is known and no wider than its record, and
/// those that every battle has are there.
fn has_known_tables(all: StoredTables<'_>) -> bool {
    let mut rest = all;
    let mut known = tables::ALL.iter();
    while !rest.0.is_empty() {
        let Some(stored) = rest.pop() else { return false };
        let table = known.find(|table| table.number == stored.number);
        if !table.is_some_and(|table| (1..=table.width).contains(&stored.width)) {
            return false;
        }
    }
    let required =
        [CapacityTable::NUMBER, SettingsTable::NUMBER, ProgressTable::NUMBER, ForestTable::NUMBER];
    required.into_iter().all(|number| all.rows(number) == 1)
}

impl<S: Storage> World<S> {
    /// Writes the whole state as a [`Save`], handing the bytes to `sink` a few at a time. Equal battles
    /// give equal bytes, on every platform. `note` is anything of your own to keep with it.
    pub fn save(&self, note: &[u8], mut sink: impl FnMut(&[u8])) {
        write(&self.view(), note, &mut sink);
    }

    /// Becomes the battle in `save`, with its capacity, for which the block must be long enough. On an
    /// error, nothing has changed.
    pub fn restore(&mut self, save: &Save<'_>, game: &dyn Game) -> Result<(), SaveError> {
        save.audit(game)?;
        self.rebuild(&save.capacity(), &save.settings(), &|builder| save.fill(builder, game))
    }
}

fn write(world: &WorldRef<'_>, note: &[u8], sink: &mut dyn FnMut(&[u8])) {
    let padding = &[0; 3][..note.len().wrapping_neg() % 4];
    let mut length = HEAD_BYTES + note.len() + padding.len() + CHECKSUM_BYTES;
    let mut widths = [0_u16; tables::ALL.len()];
    for (table, width) in tables::ALL.iter().zip(&mut widths) {
        let rows = world.len(table);
        if rows > 0 {
            *width = used_width(world, table, rows) as u16;
            length += 4 * (3 + rows * usize::from(*width));
        }
    }

    let mut checksum = Xxh64::new(0);
    let mut write = |bytes: &[u8]| {
        checksum.update(bytes);
        sink(bytes);
    };
    let head = [VERSION, length as u32, world.header.settings.rules_version(), note.len() as u32]
        .map(u32::to_le_bytes);
    [&Save::MARK, head.as_flattened(), note, padding].into_iter().for_each(&mut write);
    for (table, width) in tables::ALL.iter().zip(widths).filter(|&(_, width)| width > 0) {
        let rows = world.len(table);
        write([table.number, rows as u32, width.into()].map(u32::to_le_bytes).as_flattened());
        for index in 0..rows {
            let row = &mut world.row(table, index)[..width.into()];
            row.iter_mut().for_each(|word| *word = word.to_le());
            write(bytemuck::cast_slice(row));
        }
    }
    sink(&checksum.digest().to_le_bytes());
}

/// A table's width without the columns of zeros at its right, but at least 1.
fn used_width(world: &dyn TableSource, table: &AnyTable, rows: usize) -> usize {
    let mut width = 1;
    for index in 0..rows {
        if width == table.width {
            break;
        }
        let beyond =
            world.row(table, index)[width..table.width].iter().rposition(|&word| word != 0);
        width += beyond.map_or(0, |last| last + 1);
    }
    width
}

impl fmt::Debug for Save<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Save").field("tick", &self.tick()).finish_non_exhaustive()
    }
}

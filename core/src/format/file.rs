//! The bytes of a save.
//!
//! All is in little-endian 32-bit words: a mark, the format's version, the length in bytes, the rules'
//! version and the note's length in bytes; the note, padded with zeros; the tables that have rows, in the
//! order of their numbers; and two words of XXH64 over all before them. A table is its number, its count of
//! rows, its width, and then its rows. Columns of zeros at its right are left out, all but the first.

use core::fmt;

use xxhash_rust::xxh64::{Xxh64, xxh64};

use super::difference::Difference;
use super::tables::{ROW_WORDS, Row, Table, Tables, wide};
use super::{audit, difference, restore};
use crate::base::codec::Codec;
use crate::model::settings::Settings;
use crate::rules::Game;
use crate::rules::version::RULES_VERSION;
use crate::state::capacity::Capacity;
use crate::world::{SetupError, Storage, World};

const VERSION: u32 = 1;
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
    capacity: Capacity,
    pub(super) settings: Settings,
    rules_version: u32,
    note: &'a [u8],
    tables: &'a [[u8; 4]],
}

/// Why a [`Save`] could not be loaded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SaveError {
    /// The bytes are not a save at all.
    Foreign,
    /// They are of this version of the format, which is newer than this release.
    Newer(u32),
    /// They stop before their end.
    Cut,
    /// They do not match their checksum.
    Damaged,
    /// They match their checksum, but hold something that this release does not know.
    Unreadable,
    /// They hold what no battle could: the thing of this name, with this number.
    Impossible(&'static str, usize),
    /// The world could not be built.
    Setup(SetupError),
}

/// One table of a file.
#[derive(Clone, Copy)]
struct Stored<'a> {
    number: u32,
    rows: usize,
    width: usize,
    words: &'a [[u8; 4]],
}

impl<'a> Stored<'a> {
    fn take(words: &mut &'a [[u8; 4]]) -> Option<Self> {
        let (head, rest) = words.split_first_chunk::<3>()?;
        let [number, rows, width] = head.map(u32::from_le_bytes);
        let (own, rest) = rest.split_at_checked((rows as usize).checked_mul(width as usize)?)?;
        *words = rest;
        Some(Self { number, rows: rows as usize, width: width as usize, words: own })
    }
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
        let mut save = Self {
            capacity: Capacity::new(0),
            settings: Settings::new(1, 1),
            rules_version,
            note,
            tables: padded_tables.as_rchunks().1,
        };
        save.check_tables().filter(|()| version == VERSION).ok_or(SaveError::Unreadable)?;
        (save.capacity, save.settings) =
            (save.read(Table::Capacity, 0)?, save.read(Table::Settings, 0)?);
        save.capacity
            .first_invalid()
            .map_or(Ok(save), |pool| Err(SetupError::Capacity(pool).into()))
    }

    fn check_tables(&self) -> Option<()> {
        let mut words = self.tables;
        let mut known = Table::ALL.iter();
        while !words.is_empty() {
            let stored = Stored::take(&mut words)?;
            known
                .find(|&&table| table as u32 == stored.number)
                .filter(|table| (1..=table.width()).contains(&stored.width))?;
        }
        [Table::Capacity, Table::Settings, Table::Progress, Table::Forest]
            .into_iter()
            .all(|table| self.rows(table) == 1)
            .then_some(())
    }

    /// What its world needs room for.
    pub const fn capacity(&self) -> Capacity {
        self.capacity
    }

    /// Loads it with other room, such as more for commands. What it holds must fit.
    #[must_use]
    pub const fn with_capacity(mut self, capacity: Capacity) -> Self {
        self.capacity = capacity;
        self
    }

    /// The map, the clock, the seed and the factions.
    pub const fn settings(&self) -> Settings {
        self.settings
    }

    /// Its kinds of unit.
    pub fn kinds(&self) -> impl Iterator<Item = crate::model::kinds::Kind> {
        (0..self.rows(Table::Kinds))
            .map_while(|index| self.read(Table::Kinds, index).ok())
            .take(crate::model::limits::KINDS as usize)
    }

    /// How many ticks were complete.
    pub fn tick(&self) -> u64 {
        wide(&self.row(Table::Progress, 0), 0)
    }

    /// The [`RULES_VERSION`] that it was made under. Under another it still loads, and may go on differently.
    pub const fn rules_version(&self) -> u32 {
        self.rules_version
    }

    /// What its maker kept with it.
    pub const fn note(&self) -> &'a [u8] {
        self.note
    }

    /// Builds its battle in `block`, as [`World::new`] does.
    pub fn world<S: Storage>(&self, block: S, game: &dyn Game) -> Result<World<S>, SaveError> {
        audit::check(self, game)?;
        World::build(block, &self.capacity, &self.settings, &|builder| {
            restore::fill(builder, self, game)
        })
    }

    /// As [`World::difference`], with no need to build either world.
    pub fn difference(&self, other: &Save<'_>) -> Option<Difference> {
        difference::first(self, other)
    }

    pub(super) fn read<T: Codec>(&self, table: Table, index: usize) -> Result<T, SaveError> {
        T::from_words(&self.row(table, index)).ok_or(SaveError::Unreadable)
    }

    pub(super) fn width(&self, table: Table) -> usize {
        self.find(table).map_or(0, |stored| stored.width)
    }

    fn find(&self, table: Table) -> Option<Stored<'a>> {
        let mut words = self.tables;
        core::iter::from_fn(|| Stored::take(&mut words))
            .find(|stored| stored.number == table as u32)
    }
}

impl Tables for Save<'_> {
    fn rows(&self, table: Table) -> usize {
        self.find(table).map_or(0, |stored| stored.rows)
    }

    fn row(&self, table: Table, index: usize) -> Row {
        let mut row = [0; ROW_WORDS];
        let stored =
            self.find(table).and_then(|stored| stored.words.chunks_exact(stored.width).nth(index));
        row.iter_mut()
            .zip(stored.unwrap_or_default())
            .for_each(|(word, &bytes)| *word = u32::from_le_bytes(bytes));
        row
    }
}

pub(super) fn write(world: &dyn Tables, note: &[u8], sink: &mut dyn FnMut(&[u8])) {
    let mut widths = [1_u8; Table::ALL.len()];
    let padding = &[0; 3][..note.len().wrapping_neg() % 4];
    let mut length = HEAD_BYTES + note.len() + padding.len() + CHECKSUM_BYTES;
    for (&table, width) in
        Table::ALL.iter().zip(&mut widths).filter(|&(&table, _)| world.rows(table) > 0)
    {
        for index in 0..world.rows(table) {
            let beyond = world.row(table, index)[usize::from(*width)..table.width()]
                .iter()
                .rposition(|&word| word != 0);
            *width += beyond.map_or(0, |last| last as u8 + 1);
            if usize::from(*width) == table.width() {
                break;
            }
        }
        length += 4 * (3 + world.rows(table) * usize::from(*width));
    }
    let mut checksum = Xxh64::new(0);
    let mut write = |bytes: &[u8]| {
        checksum.update(bytes);
        sink(bytes);
    };
    let head = [VERSION, length as u32, RULES_VERSION, note.len() as u32].map(u32::to_le_bytes);
    [&Save::MARK, head.as_flattened(), note, padding].into_iter().for_each(&mut write);
    for (&table, width) in
        Table::ALL.iter().zip(widths).filter(|&(&table, _)| world.rows(table) > 0)
    {
        write(
            [table as u32, world.rows(table) as u32, width.into()]
                .map(u32::to_le_bytes)
                .as_flattened(),
        );
        for index in 0..world.rows(table) {
            let row = &mut world.row(table, index)[..width.into()];
            row.iter_mut().for_each(|word| *word = word.to_le());
            write(bytemuck::cast_slice(row));
        }
    }
    sink(&checksum.digest().to_le_bytes());
}

impl fmt::Debug for Save<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Save").field("tick", &self.tick()).finish_non_exhaustive()
    }
}

impl From<SetupError> for SaveError {
    fn from(error: SetupError) -> Self {
        Self::Setup(error)
    }
}

impl fmt::Display for SaveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Foreign => f.write_str("this is not a save"),
            Self::Newer(version) => write!(
                f,
                "the save is of version {version}, and this release reads up to {VERSION}"
            ),
            Self::Cut => f.write_str("the save is cut short"),
            Self::Damaged => f.write_str("the save is damaged: it does not match its checksum"),
            Self::Unreadable => {
                f.write_str("the save holds something that this release does not know")
            }
            Self::Impossible(thing, index) => {
                write!(f, "the save holds what no battle could: see {thing} {index}")
            }
            Self::Setup(error) => write!(f, "the saved battle cannot be built: {error}"),
        }
    }
}

impl core::error::Error for SaveError {}

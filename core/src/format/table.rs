//! What each table of a save must say about itself.

use bytemuck::Pod;

use super::error::SaveError;
use super::rows::{ROW_WORDS, Row, StoredTables};
use crate::base::codec::{Codec, Field};
use crate::model::settings::Settings;
use crate::rules::game::Game;
use crate::state::block::WorldRef;
use crate::state::capacity::Capacity;
use crate::world::Builder;

/// Whether an item differs from a vacant one. Whatever is hashed passes this, and so is saved.
pub(super) fn is_used<T: Pod>(item: &T) -> bool {
    bytemuck::bytes_of(item).iter().any(|&byte| byte != 0)
}

/// One subject of a save: its record, and how that is read from a world, audited and restored.
///
/// A record may gain fields at its end, where zero means what older files meant.
pub(super) trait Table {
    /// Its number, which is part of the format.
    const NUMBER: u32;
    /// What one row is called in messages.
    const NOUN: &str;
    const EXTENT: Extent = Extent::List;
    const ROLE: Role = Role::Effect;

    type Record: Codec;
    /// What the record, or each of its fields, is called in a difference.
    const FIELD: Field = field_of::<Self::Record>("value").flat();

    /// How many rows a world has. A mechanic has none until it is used, so unused room never shows.
    fn len(world: &WorldRef<'_>) -> usize;

    /// The record at an index under [`len`](Self::len), or `None` for a row of zeros.
    fn get(world: &WorldRef<'_>, index: usize) -> Option<Self::Record>;

    /// Checks that a battle could hold these rows. The tables with lower numbers have passed.
    fn audit(save: &SavedBattle<'_>, game: &dyn Game) -> Result<(), SaveError>;

    /// Fills a world from rows that have passed their audit. The tables with lower numbers are filled.
    fn restore(
        builder: &mut Builder<'_>,
        save: &SavedBattle<'_>,
        game: &dyn Game,
    ) -> Result<(), SaveError>;
}

/// What a table's rows stand for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Extent {
    /// The table has one row at most, so a difference gives no index.
    Single,
    /// Each row is a thing that exists.
    List,
    /// Each row is a slot's generation and then its unit, which exists unless it is zeros.
    Slots,
    /// A row that is not stored counts as zeros.
    Sparse,
}

/// When a table is compared. Likely causes of a difference come before its effects.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    /// The table is part of the set-up, or of what brains and rules remember.
    Cause,
    /// The table holds things on the map, or commands.
    Effect,
    /// The table sums the others up.
    Total,
    /// The table does not bear on how the battle goes.
    Ignored,
}

/// A whole record as one field with this name.
pub(super) const fn field_of<T: Codec>(name: &'static str) -> Field {
    Field::new(name, T::WORDS, T::FORM)
}

/// The battle in a save, with the room that it is to be loaded into.
#[derive(Clone, Copy)]
pub(super) struct SavedBattle<'a> {
    pub capacity: Capacity,
    pub settings: Settings,
    pub tables: StoredTables<'a>,
}

impl SavedBattle<'_> {
    pub(super) fn len<T: Table>(&self) -> usize {
        self.tables.rows(T::NUMBER)
    }

    /// The record at an index, unless there is none or it cannot be decoded.
    pub(super) fn get<T: Table>(&self, index: usize) -> Option<T::Record> {
        // A save with a wider table than this release knows is refused when it is opened.
        T::Record::from_words(&self.tables.get(T::NUMBER, index)?[..T::Record::WORDS])
    }

    pub(super) fn is_zeros<T: Table>(&self, index: usize) -> bool {
        self.tables.row(T::NUMBER, index) == [0; ROW_WORDS]
    }

    /// Each record that can be decoded, with its index.
    pub(super) fn records<T: Table>(&self) -> impl Iterator<Item = (usize, T::Record)> + Clone {
        (0..self.len::<T>()).filter_map(|index| Some((index, self.get::<T>(index)?)))
    }

    /// Checks that a table has no more rows than there is `room` for.
    pub(super) fn check_room<T: Table>(&self, room: u32) -> Result<(), SaveError> {
        let room = room as usize;
        if self.len::<T>() <= room { Ok(()) } else { Err(SaveError::Impossible(T::NOUN, room)) }
    }

    /// Checks that every row holds a record that `is_valid`.
    pub(super) fn check_each<T: Table>(
        &self,
        mut is_valid: impl FnMut(usize, T::Record) -> bool,
    ) -> Result<(), SaveError> {
        let mut passes =
            |index: usize| self.get::<T>(index).is_some_and(|record| is_valid(index, record));
        match (0..self.len::<T>()).find(|&index| !passes(index)) {
            Some(index) => Err(SaveError::Impossible(T::NOUN, index)),
            None => Ok(()),
        }
    }
}

/// The page's module has no `diff`, so it is spared the name of every field. It still says which unit or shot differs.
pub(super) const NAMES_FIELDS: bool = !cfg!(small_module);

/// A [`Table`] without its type, so that all can stand in one list.
pub(super) struct AnyTable {
    pub number: u32,
    pub noun: &'static str,
    pub extent: Extent,
    pub role: Role,
    /// The most words that this release knows in a row.
    pub width: usize,
    /// This is `None` unless [`NAMES_FIELDS`].
    pub field: Option<Field>,
    len: fn(&WorldRef<'_>) -> usize,
    row: fn(&WorldRef<'_>, usize) -> Row,
    pub audit: fn(&SavedBattle<'_>, &dyn Game) -> Result<(), SaveError>,
    pub restore: fn(&mut Builder<'_>, &SavedBattle<'_>, &dyn Game) -> Result<(), SaveError>,
}

impl AnyTable {
    pub(super) const fn of<T: Table>() -> Self {
        Self {
            number: T::NUMBER,
            noun: T::NOUN,
            extent: T::EXTENT,
            role: T::ROLE,
            width: T::Record::WORDS,
            field: if NAMES_FIELDS { Some(T::FIELD) } else { None },
            len: T::len,
            row: |world, index| T::get(world, index).map_or([0; ROW_WORDS], Codec::to_words),
            audit: T::audit,
            restore: T::restore,
        }
    }
}

/// A battle whose rows can be read, whether it is in a world or in a save.
pub(super) trait TableSource {
    fn len(&self, table: &AnyTable) -> usize;

    /// `index` must be under [`len`](Self::len).
    fn row(&self, table: &AnyTable, index: usize) -> Row;
}

impl TableSource for WorldRef<'_> {
    fn len(&self, table: &AnyTable) -> usize {
        (table.len)(self)
    }

    fn row(&self, table: &AnyTable, index: usize) -> Row {
        (table.row)(self, index)
    }
}

impl TableSource for StoredTables<'_> {
    fn len(&self, table: &AnyTable) -> usize {
        self.rows(table.number)
    }

    fn row(&self, table: &AnyTable, index: usize) -> Row {
        StoredTables::row(*self, table.number, index)
    }
}

//! A battle as tables of words, which say nothing of its layout in memory.

use crate::base::codec::{Codec, largest};
use crate::model::kinds::Kind;

/// The length of each row of the tables that hold plain runs of words.
pub(super) const RUN_WORDS: usize = 64;
/// No row is wider than this. It follows a kind as that gains traits.
pub(super) const ROW_WORDS: usize = largest(&[RUN_WORDS, Kind::WORDS]);
/// One record, followed by zeros.
pub(super) type Row = [u32; ROW_WORDS];

/// The tables of a save, each of which is its number, its count of rows, its width, and its rows.
#[derive(Clone, Copy)]
pub(super) struct StoredTables<'a>(pub &'a [[u8; 4]]);

/// One table of a save.
#[derive(Clone, Copy)]
pub(super) struct StoredTable<'a> {
    pub number: u32,
    pub rows: usize,
    pub width: usize,
    words: &'a [[u8; 4]],
}

impl<'a> StoredTables<'a> {
    /// Takes the first table off the front, unless it is cut short.
    pub(super) fn pop(&mut self) -> Option<StoredTable<'a>> {
        let (head, rest) = self.0.split_first_chunk::<3>()?;
        let [number, rows, width] = head.map(u32::from_le_bytes);
        let (words, rest) = rest.split_at_checked((rows as usize).checked_mul(width as usize)?)?;
        self.0 = rest;
        Some(StoredTable { number, rows: rows as usize, width: width as usize, words })
    }

    fn find(mut self, number: u32) -> Option<StoredTable<'a>> {
        core::iter::from_fn(|| self.pop()).find(|table| table.number == number)
    }

    pub(super) fn rows(self, number: u32) -> usize {
        self.find(number).map_or(0, |table| table.rows)
    }

    pub(super) fn width(self, number: u32) -> usize {
        self.find(number).map_or(0, |table| table.width)
    }

    /// A row, if it is stored.
    pub(super) fn get(self, number: u32, index: usize) -> Option<Row> {
        let table = self.find(number)?;
        let stored = table.words.chunks_exact(table.width).nth(index)?;
        let mut row = [0; ROW_WORDS];
        for (word, &bytes) in row.iter_mut().zip(stored) {
            *word = u32::from_le_bytes(bytes);
        }
        Some(row)
    }

    /// A row, or zeros if it is not stored.
    pub(super) fn row(self, number: u32, index: usize) -> Row {
        self.get(number, index).unwrap_or([0; ROW_WORDS])
    }
}

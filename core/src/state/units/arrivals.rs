//! Finding where the loose units of a sort belong.

use super::access::Units;
use super::fields::{INDEX_MASK, SlotEntry, Tag};
use super::grid::UnitGrid;
use crate::base::math::Vector;
use crate::base::spatial::pyramid::LEAF;

/// The places of this many loose units are found together.
pub(super) const ARRIVALS: usize = if cfg!(vector_unit) { 32 } else { 4 };

/// A loose unit's old row, and the old row that it goes before.
#[derive(Clone, Copy, Default)]
pub(super) struct Arrival {
    pub row: u32,
    pub before: u32,
}

/// Finds where ever greater keys belong among the sorted rows, as those were before their steps.
pub(super) struct PlaceFinder<'a> {
    grid: UnitGrid,
    /// These columns end with the sorted rows.
    x: &'a [i32],
    y: &'a [i32],
    tags: &'a [Tag],
    entries: &'a [SlotEntry],
    /// The first row of the leaf that the last key belonged in, and the key of that leaf's last row.
    first_row: usize,
    last_key: u64,
}

impl<'a> PlaceFinder<'a> {
    #[inline(always)]
    pub(super) fn new(units: &'a Units<'a>, first_row: usize) -> Self {
        let columns = &units.columns;
        let sorted = units.header.sorted_rows as usize;
        let mut finder = Self {
            grid: units.header.grid,
            x: &columns.x[..sorted],
            y: &columns.y[..sorted],
            tags: &columns.tags[..sorted],
            entries: columns.entries,
            first_row,
            last_key: 0,
        };
        finder.last_key = finder.key_at(first_row + LEAF - 1);
        finder
    }

    #[inline(always)]
    fn key_at(&self, row: usize) -> u64 {
        let Some(&tag) = self.tags.get(row) else { return u64::MAX };
        self.grid.sort_key(tag, Vector::new(self.x[row], self.y[row]))
    }

    /// Places as many keys as there is room for, and gives how many.
    #[inline(always)]
    pub(super) fn find(
        &mut self,
        keys: &mut impl Iterator<Item = u64>,
        arrivals: &mut [Arrival; ARRIVALS],
    ) -> usize {
        let mut taken = [0; ARRIVALS];
        let mut len = 0;
        while len < ARRIVALS
            && let Some(key) = keys.next()
        {
            while self.last_key < key {
                self.first_row += LEAF;
                self.last_key = self.key_at(self.first_row + LEAF - 1);
            }
            let entry = self.entries[(key as u32 & INDEX_MASK) as usize];
            arrivals[len] =
                Arrival { row: entry.taken_row() as u32, before: self.first_row as u32 };
            taken[len] = key;
            len += 1;
        }
        // The searches within the leaves go step by step together, so that none waits for its last step.
        let mut stride = LEAF / 2;
        while stride > 0 {
            for (arrival, &key) in arrivals[..len].iter_mut().zip(&taken) {
                let is_later = self.key_at(arrival.before as usize + stride - 1) < key;
                arrival.before += stride as u32 * u32::from(is_later);
            }
            stride /= 2;
        }
        len
    }
}

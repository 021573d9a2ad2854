//! Keeping the rows sorted by place.
//!
//! Most units stay in their cell from one tick to the next. So only the others, the *loose* ones,
//! are sorted, and then merged back among the rest. The scratch serves every pass in turn.

use core::cell::Cell;
use core::ops::Range;

use bytemuck::cast_slice_mut;

use super::access::{Units, UnitsMut};
use super::fields::{INDEX_MASK, NOBODY, SlotEntry, Step, Tag, UnitState};
use super::gather::move_rows;
use super::key_sort::sort_together;
use super::scan::unusual_rows;
use crate::base::simd::{Simd, vectorised};
use crate::base::spatial::pyramid::LEAF;
use crate::base::workers::MOST_CHUNKS;
use crate::state::scratch::Scratch;

/// A count for each chunk.
type Counts = heapless::Vec<usize, MOST_CHUNKS>;

impl UnitsMut<'_> {
    /// Puts the rows in the order that they should have, after their steps if `stepping`, and drops
    /// the empty ones. It says whether any row moved. The buried flags must be set again afterwards.
    pub(super) fn sort(&mut self, scratch: &mut Scratch<'_>, stepping: bool) -> bool {
        let chunk_len = self.executor.chunk_len(self.header.rows as usize, LEAF);
        let keys = scratch.column::<u64>();
        let (first_loose, staying) = self.loosen(keys, chunk_len, stepping);
        if first_loose == keys.len() && self.header.empty_rows == 0 {
            return false;
        }
        sort_together(self.executor, self.width, &mut keys[first_loose..]);
        self.merge(keys, first_loose, chunk_len, &staying);
        let rows = self.header.rows - self.header.empty_rows;
        self.rearrange(scratch, rows as usize);
        self.header.rows = rows;
        self.header.sorted_rows = rows;
        self.header.empty_rows = 0;
        true
    }

    /// Lists the new sort key of each loose unit, at the end of `keys`. It gives where that list
    /// starts, and how many rows of each chunk keep their order.
    ///
    /// The buried flag is borrowed, to mark the rows that are being left.
    fn loosen(&mut self, keys: &mut [u64], chunk_len: usize, stepping: bool) -> (usize, Counts) {
        let tags = core::mem::take(&mut self.columns.tags);
        let rows = self.header.rows as usize;
        let units = self.shared();
        let mut loose = Counts::new();
        let mut staying = Counts::new();
        let chunks = (0..)
            .step_by(chunk_len)
            .zip(tags[..rows].chunks_mut(chunk_len).zip(keys.chunks_mut(chunk_len)));
        self.executor.each(
            chunks,
            |(first, (tags, keys))| {
                vectorised!(units.width, |simd| units.loosen(simd, first, tags, keys, stepping))
            },
            |(loose_count, staying_count)| {
                loose.extend([loose_count]);
                staying.extend([staying_count]);
            },
        );
        self.columns.tags = tags;
        let mut first = keys.len();
        for (chunk, &count) in loose.iter().enumerate().rev() {
            first -= count;
            keys.copy_within(chunk * chunk_len..chunk * chunk_len + count, first);
        }
        (first, staying)
    }

    /// Writes each new row's old row, in four bytes, at the front of `scratch`. The sorted keys of
    /// the loose units are at its end.
    fn merge(&self, scratch: &mut [u64], first_loose: usize, chunk_len: usize, staying: &[usize]) {
        let units = self.shared();
        let sorted_rows = self.header.sorted_rows as usize;
        if self.executor.chunks() == 1 || 2 * first_loose < scratch.len() {
            // Rows take half the room of keys, so the writing never catches up with the reading.
            let halves = Cell::from_mut(cast_slice_mut::<u64, u32>(scratch)).as_slice_of_cells();
            let keys = halves[2 * first_loose..]
                .as_chunks()
                .0
                .iter()
                .map(|[first, second]| bytemuck::cast([first.get(), second.get()]));
            return vectorised!(units.width, |_| units.merge(0..sorted_rows, keys, halves));
        }
        let (sources, keys) = scratch.split_at_mut(first_loose);
        let mut sources = cast_slice_mut::<u64, u32>(sources);
        let mut keys = &*keys;
        let chunks = (0..).step_by(chunk_len).zip(staying).map(|(first, staying)| {
            let rows = sorted_rows.min(first)..sorted_rows.min(first + chunk_len);
            let count = if rows.end == sorted_rows {
                keys.len()
            } else {
                keys.partition_point(|&key| key <= units.key_at(rows.end - 1))
            };
            (
                rows,
                keys.split_off(..count).unwrap_or_default(),
                sources.split_off_mut(..staying + count).unwrap_or_default(),
            )
        });
        let merge = |(rows, keys, sources): (Range<usize>, &[u64], &mut [u32])| {
            vectorised!(units.width, |_| units.merge(
                rows,
                keys.iter().copied(),
                Cell::from_mut(sources).as_slice_of_cells()
            ));
        };
        self.executor.each(chunks, merge, |()| {});
    }

    /// Moves every column into the order that `merge` found, and mends what refers to rows.
    #[inline(never)]
    fn rearrange(&mut self, scratch: &mut Scratch<'_>, rows: usize) {
        let executor = self.executor;
        let width = self.width;
        let (sources, spare) = scratch.two_columns::<u32, u32>();
        let sources = &sources[..rows];
        let columns = &mut self.columns;
        let destinations = &mut spare[..self.header.rows as usize];
        if self.header.empty_rows > 0 {
            destinations.fill(NOBODY);
        }
        for (new, &old) in sources.iter().enumerate() {
            destinations[old as usize] = new as u32;
        }

        let destinations = &*destinations;
        let entries = &mut columns.entries[..self.header.slots as usize];
        let len = executor.chunk_len(entries.len().max(destinations.len()), LEAF);
        let aims =
            columns.aims[..destinations.len()].chunks_mut(len).zip(columns.states.chunks(len));
        let mut aims = aims.fuse();
        let mut entries = entries.chunks_mut(len);
        let chunks = (0..executor.chunks())
            .map(|_| (aims.next().unwrap_or_default(), entries.next().unwrap_or_default()));
        executor.each(
            chunks,
            |((aims, states), entries)| {
                vectorised!(width, |_| follow(aims, states, entries, destinations))
            },
            |()| {},
        );

        // Courses are all zeros until a battle uses them, and then need no moving.
        let unused_courses =
            (!self.header.uses_courses()).then(|| core::mem::take(&mut columns.courses));
        move_rows(executor, width, &mut columns.row_columns(), sources, spare);
        if let Some(courses) = unused_courses {
            columns.courses = courses;
        }
    }
}

impl Units<'_> {
    /// Puts the keys of the loose units among the rows from `first` on at the front of `keys`. It
    /// gives how many those are, and how many rows stay in order.
    #[inline(always)]
    fn loosen(
        &self,
        simd: impl Simd,
        first: usize,
        tags: &mut [Tag],
        keys: &mut [u64],
        stepping: bool,
    ) -> (usize, usize) {
        let columns = &self.columns;
        let header = self.header;
        let sorted = (header.sorted_rows as usize).saturating_sub(first).min(tags.len());
        let mut count = 0;
        let mut gone = 0;
        if header.empty_rows > 0 || header.buried != [false; 2] {
            for (tag, health) in tags[..sorted].iter_mut().zip(&columns.health[first..]) {
                tag.set_buried(health.hp == 0);
                gone += u32::from(health.hp == 0);
            }
        }
        for at in unusual_rows(
            simd,
            &columns.steps[first..],
            if stepping { sorted } else { 0 },
            Step::NONE,
        ) {
            let tag = tags[at];
            let from = self.position(first + at);
            let to = from + columns.steps[first + at].vector(columns.kinds[tag.kind()].step_shift);
            if header.grid.crosses(tag, from, to) && !tag.is_buried() {
                keys[count] = header.grid.sort_key(tag, to);
                count += 1;
                tags[at].set_buried(true);
            }
        }
        let staying = sorted - gone as usize - count;
        for at in (sorted..tags.len()).filter(|&at| columns.health[first + at].hp > 0) {
            keys[count] = header.grid.sort_key(tags[at], self.position(first + at));
            count += 1;
        }
        (count, staying)
    }

    /// Lists in `sources` those of `rows` that stay, with the units of `keys` merged among them.
    #[inline(always)]
    fn merge(&self, rows: Range<usize>, keys: impl Iterator<Item = u64>, sources: &[Cell<u32>]) {
        let mut old = rows.start;
        let mut new = 0;
        for key in keys.map(Some).chain([None]) {
            let end = if let Some(key) = key { self.first_row_from(old, key) } else { rows.end };
            for (row, tag) in (old as u32..).zip(&self.columns.tags[old..end]) {
                sources.get(new).inspect(|source| source.set(row));
                new += usize::from(!tag.is_buried());
            }
            old = end;
            if let Some(key) = key {
                sources[new].set(
                    self.columns.entries[(key as u32 & INDEX_MASK) as usize].taken_row() as u32,
                );
                new += 1;
            }
        }
    }

    /// Whether a row's unit belongs after that of the row before it.
    pub(crate) fn is_in_order(&self, row: usize) -> bool {
        row == 0 || self.key_at(row - 1) < self.key_at(row)
    }

    #[inline(always)]
    fn key_at(&self, row: usize) -> u64 {
        self.header.grid.sort_key(self.columns.tags[row], self.position(row))
    }

    /// The first sorted row, from `start` on, whose key before its step is not under `key`.
    #[inline(always)]
    fn first_row_from(&self, start: usize, key: u64) -> usize {
        let is_before =
            |row: usize| row < self.header.sorted_rows as usize && self.key_at(row) < key;
        let mut row = start;
        while is_before(row + 7) {
            row += 8;
        }
        for stride in [4, 2, 1] {
            row += stride * usize::from(is_before(row + stride - 1));
        }
        row
    }
}

/// Makes targets and slots follow their rows.
#[inline(always)]
fn follow(aims: &mut [u32], states: &[UnitState], entries: &mut [SlotEntry], destinations: &[u32]) {
    for (aim, state) in aims.iter_mut().zip(states) {
        let followed = destinations.get(*aim as usize).copied().unwrap_or(NOBODY);
        *aim = if state.aims_at_unit() { followed } else { *aim };
    }
    for entry in entries {
        // A vacant slot may name any row, since nothing reads it.
        entry.set_row((destinations.get(entry.taken_row()).unwrap_or(&0) & INDEX_MASK) as usize);
    }
}

//! Keeping the rows sorted by place.
//!
//! Most units stay in their cell from one tick to the next. So only the others are sorted, and then
//! merged back among the rest. One word of scratch for each row serves every stage in turn.

use bytemuck::{Pod, cast_slice_mut};

use super::fields::INDEX_MASK;
use super::{Course, NOBODY, Step, UnitsMut, unusual_rows};
use crate::math::Vector;
use crate::simd::{Simd, Width, vectorised};

/// Memory that goes with the rows but that other units never see.
pub(crate) struct Private<'a> {
    /// One word for each row, with no meaning from one phase to the next.
    pub scratch: &'a mut [u64],
    /// `brain_words` for each row.
    pub memories: &'a mut [u32],
    pub brain_words: usize,
}

impl UnitsMut<'_> {
    /// Puts the rows in the order that they should have, after their steps if `stepping`, and drops
    /// the empty ones. Says whether that was any work. Spoils the buried flags.
    pub(super) fn sort(&mut self, private: &mut Private<'_>, stepping: bool) -> bool {
        let first_loose =
            vectorised!(self.width, |simd| self.loosen(simd, private.scratch, stepping),);
        if first_loose == private.scratch.len() && self.roster.empty_rows == 0 {
            return false;
        }
        sort_keys(self.width, &mut private.scratch[first_loose..]);
        let rows = self.roster.rows - self.roster.empty_rows;
        vectorised!(self.width, |_| {
            self.merge(cast_slice_mut(private.scratch), first_loose);
            self.rearrange(private, rows as usize);
        },);
        (self.roster.rows, self.roster.sorted_rows, self.roster.empty_rows) = (rows, rows, 0);
        true
    }

    /// Lists, at the end of `keys`, the new sort key of each unit that must find a new row, and says
    /// where the list starts. Borrows the buried flag to mark the rows that are being left.
    #[inline(always)]
    fn loosen(&mut self, simd: impl Simd, keys: &mut [u64], stepping: bool) -> usize {
        let (columns, roster) = (&mut self.columns, &*self.roster);
        let (sorted_rows, mut first) = (roster.sorted_rows as usize, keys.len());
        if roster.empty_rows > 0 || roster.buried != [false; 2] {
            for (tag, health) in columns.tags[..sorted_rows].iter_mut().zip(&*columns.health) {
                tag.set_buried(health.hp == 0);
            }
        }
        for row in
            unusual_rows(simd, columns.steps, if stepping { sorted_rows } else { 0 }, Step::NONE)
        {
            let (tag, from) = (columns.tags[row], Vector::new(columns.x[row], columns.y[row]));
            let to = from + columns.steps[row].vector(columns.kinds[tag.kind()].step_shift);
            if roster.grid.crosses(tag, from, to) && !tag.is_buried() {
                first -= 1;
                keys[first] = roster.grid.sort_key(tag, to);
                columns.tags[row].set_buried(true);
            }
        }
        for row in (sorted_rows..roster.rows as usize).filter(|&row| columns.health[row].hp > 0) {
            first -= 1;
            keys[first] = roster
                .grid
                .sort_key(columns.tags[row], Vector::new(columns.x[row], columns.y[row]));
        }
        first
    }

    /// Writes each new row's old row at the front of `halves`, while reading the sorted keys from its
    /// end. Rows take half the room of keys, so the writing never catches up with the reading.
    #[inline(always)]
    fn merge(&self, halves: &mut [u32], first_loose: usize) {
        let sorted_rows = self.roster.sorted_rows as usize;
        let tags = &self.columns.tags[..sorted_rows];
        let (mut old, mut new) = (0, 0);
        for loose in first_loose..=halves.len() / 2 {
            let key =
                halves.as_chunks::<2>().0.get(loose).map(|&pair| bytemuck::cast::<_, u64>(pair));
            let end = key.map_or(
                sorted_rows,
                #[inline(always)]
                |key| self.first_row_from(old, key),
            );
            for (row, tag) in (old as u32..).zip(&tags[old..end]) {
                halves[new] = row;
                new += usize::from(!tag.is_buried());
            }
            old = end;
            if let Some(key) = key {
                halves[new] =
                    self.columns.seats[(key as u32 & INDEX_MASK) as usize].taken_row() as u32;
                new += 1;
            }
        }
    }

    /// The first sorted row, from `start` on, whose old key is not under `key`.
    #[inline(always)]
    fn first_row_from(&self, start: usize, key: u64) -> usize {
        let (columns, sorted_rows) = (&self.columns, self.roster.sorted_rows as usize);
        let is_before = |row: usize| {
            row < sorted_rows
                && self
                    .roster
                    .grid
                    .sort_key(columns.tags[row], Vector::new(columns.x[row], columns.y[row]))
                    < key
        };
        let mut row = start;
        while is_before(row + 7) {
            row += 8;
        }
        for stride in [4, 2, 1] {
            row += stride * usize::from(is_before(row + stride - 1));
        }
        row
    }

    /// Moves every column into the order that `merge` found, and mends what refers to rows.
    #[inline(always)]
    fn rearrange(&mut self, private: &mut Private<'_>, rows: usize) {
        let halfway = private.scratch.len();
        let (sources, spare) = cast_slice_mut::<u64, u32>(private.scratch).split_at_mut(halfway);
        let (sources, columns) = (&sources[..rows], &mut self.columns);

        let destinations = &mut spare[..self.roster.rows as usize];
        destinations.fill(NOBODY);
        for (new, &old) in sources.iter().enumerate() {
            destinations[old as usize] = new as u32;
        }
        for (aim, state) in columns.aims.iter_mut().zip(&columns.states[..destinations.len()]) {
            let followed = destinations.get(*aim as usize).copied().unwrap_or(NOBODY);
            *aim = if state.aims_at_unit() { followed } else { *aim };
        }

        let spare = &mut spare[..rows];
        gather(columns.x, sources, spare);
        gather(columns.y, sources, spare);
        gather(columns.tags, sources, spare);
        gather(columns.steps, sources, spare);
        gather(columns.states, sources, spare);
        gather(columns.aims, sources, spare);
        gather(columns.health, sources, spare);
        gather_wide(private.memories, private.brain_words, sources, spare);
        if self.roster.uses_courses() {
            gather_wide(cast_slice_mut(columns.courses), size_of::<Course>() / 4, sources, spare);
        }
        for (row, tag) in columns.tags[..rows].iter().enumerate() {
            columns.seats[tag.slot() as usize].set_row(row);
        }
    }
}

/// Reorders a column of 4-byte items by way of `spare`.
#[inline(always)]
fn gather<T: Pod>(column: &mut [T], sources: &[u32], spare: &mut [u32]) {
    let column: &mut [u32] = cast_slice_mut(column);
    for (held, &old) in spare.iter_mut().zip(sources) {
        *held = column[old as usize];
    }
    column[..spare.len()].copy_from_slice(spare);
}

/// The same for items of many words.
#[inline(never)]
fn gather_wide(column: &mut [u32], words: usize, sources: &[u32], spare: &mut [u32]) {
    for word in 0..words {
        for (held, &old) in spare.iter_mut().zip(sources) {
            *held = column[old as usize * words + word];
        }
        for (item, &held) in column.chunks_exact_mut(words).zip(&*spare) {
            item[word] = held;
        }
    }
}

pub(crate) fn sort_keys(width: Width, keys: &mut [u64]) {
    match width {
        #[cfg(scalar_kernels)]
        Width::Scalar => heap_sort(keys),
        #[cfg(vector_unit)]
        _ => keys.sort_unstable(),
    }
}

/// For chips. The library's sort is faster, but it recurses, at half a kilobyte of stack a level.
#[cfg(scalar_kernels)]
fn heap_sort(keys: &mut [u64]) {
    let len = keys.len();
    // Past `len`, a turn builds the heap. Under it, a turn moves the greatest key to its place.
    for turn in (1..len + len / 2).rev() {
        if turn < len {
            keys.swap(0, turn);
        }
        let (heap, mut parent) = (&mut keys[..turn.min(len)], turn.saturating_sub(len));
        while let Some(child) =
            (2 * parent + 1..heap.len()).take(2).max_by_key(|&child| heap[child])
        {
            if heap[parent] >= heap[child] {
                break;
            }
            heap.swap(parent, child);
            parent = child;
        }
    }
}

//! Keeping the rows sorted by place.
//!
//! Most units stay in their cell from one tick to the next. So only the others are sorted, and then
//! merged back among the rest. One word of scratch for each row serves every stage in turn.

use core::cell::Cell;
use core::ops::Range;

use bytemuck::cast_slice_mut;

use super::course::Course;
use super::fields::{INDEX_MASK, NOBODY, SlotEntry, Step, Tag, UnitState};
use super::index::unusual_rows;
use super::{Units, UnitsMut};
use crate::base::simd::{Ints, MAX_LANES, Simd, Width, vectorised};
use crate::base::spatial::pyramid::LEAF;
use crate::base::workers::{Executor, MOST_CHUNKS};

/// One for each chunk.
type Counts = heapless::Vec<usize, MOST_CHUNKS>;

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
        let chunk_len = self.executor.chunk_len(self.header.rows as usize, LEAF);
        let (first_loose, staying) = self.loosen(private.scratch, chunk_len, stepping);
        if first_loose == private.scratch.len() && self.header.empty_rows == 0 {
            return false;
        }
        sort_together(self.executor, self.width, &mut private.scratch[first_loose..]);
        self.merge(private.scratch, first_loose, chunk_len, &staying);
        let rows = self.header.rows - self.header.empty_rows;
        self.rearrange(private, rows as usize);
        self.header.rows = rows;
        self.header.sorted_rows = rows;
        self.header.empty_rows = 0;
        true
    }

    /// Lists, at the end of `keys`, the new sort key of each unit that must find a new row. Says where the list starts, and how many
    /// rows of each chunk keep their order. Borrows the buried flag to mark the rows that are being left.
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
            |counts| {
                loose.extend([counts.0]);
                staying.extend([counts.1]);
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

    /// Writes each new row's old row, as half a word, at the front of `scratch`, whose end has the sorted keys.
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
                keys.partition_point(|&key| key <= units.old_key(rows.end - 1))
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
    fn rearrange(&mut self, private: &mut Private<'_>, rows: usize) {
        let halfway = private.scratch.len();
        let executor = self.executor;
        let width = self.width;
        let (sources, spare) = cast_slice_mut::<u64, u32>(private.scratch).split_at_mut(halfway);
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

        // Each chunk of the spare is copied back into one column, and then filled from the next.
        let spare = &mut spare[..rows];
        let len = executor.chunk_len(rows, LEAF);
        let all: [&mut [u32]; 8] = [
            cast_slice_mut(columns.x),
            cast_slice_mut(columns.y),
            cast_slice_mut(columns.tags),
            cast_slice_mut(columns.steps),
            cast_slice_mut(columns.states),
            columns.aims,
            cast_slice_mut(columns.health),
            &mut [],
        ];
        let mut earlier: &mut [u32] = &mut [];
        for column in all {
            let mut homes = earlier.chunks_mut(len);
            let chunks =
                spare.chunks_mut(len).zip(sources.chunks(len)).map(|chunk| (chunk, homes.next()));
            executor.each(
                chunks,
                |((spare, sources), home)| {
                    vectorised!(width, |simd| gather(simd, column, sources, spare, home))
                },
                |()| {},
            );
            earlier = column;
        }
        gather_wide(private.memories, private.brain_words, sources, spare);
        if self.header.uses_courses() {
            gather_wide(cast_slice_mut(columns.courses), size_of::<Course>() / 4, sources, spare);
        }
    }
}

impl Units<'_> {
    /// For the rows from `first` on. Gives how many keys it has put at the front of `keys`, and how many rows stay.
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

    /// Lists the rows that stay of these, with the rows of `keys` among them.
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

    #[inline(always)]
    fn old_key(&self, row: usize) -> u64 {
        self.header.grid.sort_key(self.columns.tags[row], self.position(row))
    }

    /// The first sorted row, from `start` on, whose old key is not under `key`.
    #[inline(always)]
    fn first_row_from(&self, start: usize, key: u64) -> usize {
        let is_before =
            |row: usize| row < self.header.sorted_rows as usize && self.old_key(row) < key;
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

/// Makes targets and seats follow their rows.
#[inline(always)]
fn follow(aims: &mut [u32], states: &[UnitState], entries: &mut [SlotEntry], destinations: &[u32]) {
    for (aim, state) in aims.iter_mut().zip(states) {
        let followed = destinations.get(*aim as usize).copied().unwrap_or(NOBODY);
        *aim = if state.aims_at_unit() { followed } else { *aim };
    }
    for entry in entries {
        // A vacant seat names row 0, and may name any.
        entry.set_row((destinations.get(entry.taken_row()).unwrap_or(&0) & INDEX_MASK) as usize);
    }
}

/// Empties `spare` into its `home`, and fills it with the items of `column` at `sources`.
#[inline(always)]
fn gather<S: Simd>(
    simd: S,
    column: &[u32],
    sources: &[u32],
    spare: &mut [u32],
    home: Option<&mut [u32]>,
) {
    home.into_iter().for_each(|home| home[..spare.len()].copy_from_slice(spare));
    if column.is_empty() {
        return;
    }
    let one_by_one = |spare: &mut [u32], sources: &[u32]| {
        spare.iter_mut().zip(sources).for_each(|(held, &old)| *held = column[old as usize])
    };
    let (runs, last_run) = spare.as_chunks_mut::<MAX_LANES>();
    let (run_sources, last_sources) = sources.as_chunks::<MAX_LANES>();
    for (run, sources) in runs.iter_mut().zip(run_sources) {
        // Most rows keep the neighbours that they had.
        let first = sources[0] as usize;
        if S::LANES == MAX_LANES
            && (simd.load(sources, 0) - simd.counting_from(first)).equals(0).signs() == 0xFF
        {
            run.copy_from_slice(&column[first..first + MAX_LANES]);
        } else {
            one_by_one(run, sources);
        }
    }
    one_by_one(last_run, last_sources);
}

/// Splits the keys at their medians, and sorts the parts side by side.
fn sort_together(executor: Executor<'_>, width: Width, keys: &mut [u64]) {
    const LEAST_PART: usize = 256;
    let halvings = (executor.chunks() / 8)
        .clamp(2, 8)
        .min(executor.chunks())
        .min(keys.len() / LEAST_PART)
        .max(1)
        .ilog2();
    let part = keys.len().div_ceil(1 << halvings).max(1);
    let mut len = part << halvings;
    while MOST_CHUNKS > 1 && len > part {
        let split = |keys: &mut [u64]| {
            if keys.len() > len / 2 {
                keys.select_nth_unstable(len / 2);
            }
        };
        executor.each(keys.chunks_mut(len), split, |()| {});
        len /= 2;
    }
    executor.each(keys.chunks_mut(part), |keys| sort_keys(width, keys), |()| {});
}

/// Reorders a column of items of many words, by way of `spare`.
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
        let heap = &mut keys[..turn.min(len)];
        let mut parent = turn.saturating_sub(len);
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

//! Keeping the rows sorted by place.
//!
//! Most units stay in their cell from one tick to the next. So only the others, the *loose* ones,
//! are sorted, and then merged back among the rest. The scratch serves every pass in turn.

use core::cell::Cell;
use core::ops::Range;

use bytemuck::cast_slice_mut;

use super::access::{Units, UnitsMut};
use super::arrivals::{ARRIVALS, Arrival, PlaceFinder};
use super::fields::{NOBODY, Tag};
use super::key_sort::sort_together;
use super::lanes::{Healths, Tags};
use super::moves::{Run, Stretch, Stretches};
use super::scan::rows_where;
use super::steps::StepShifts;
use crate::base::math::Bits;
use crate::base::simd::{Ints, Simd, vectorised};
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
        let stretches = self.merge(keys, first_loose, chunk_len, &staying);
        let rows = self.header.rows - self.header.empty_rows;
        self.move_rows(scratch, &stretches);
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
        let chunks = (0..).step_by(chunk_len).zip(
            tags[..rows.next_multiple_of(LEAF)]
                .chunks_mut(chunk_len)
                .zip(keys.chunks_mut(chunk_len)),
        );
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

    /// Lists the new order as [`Run`]s at the front of `scratch`. The sorted keys of the loose units
    /// are at its end.
    fn merge(
        &self,
        scratch: &mut [u64],
        first_loose: usize,
        chunk_len: usize,
        staying: &[usize],
    ) -> Stretches {
        let units = self.shared();
        let sorted_rows = self.header.sorted_rows as usize;
        let mut stretches = Stretches::new();
        if self.executor.chunks() == 1 || 2 * first_loose < scratch.len() {
            // Runs take half the room of keys, so the writing never catches up with the reading.
            let halves = Cell::from_mut(cast_slice_mut::<u64, u32>(scratch)).as_slice_of_cells();
            let keys = halves[2 * first_loose..]
                .as_chunks()
                .0
                .iter()
                .map(|[first, second]| bytemuck::cast([first.get(), second.get()]));
            let runs =
                vectorised!(units.width, |simd| units.merge(simd, 0..sorted_rows, keys, halves));
            let rows = (self.header.rows - self.header.empty_rows) as usize;
            stretches.extend([Stretch { rows, runs }]);
            return stretches;
        }
        let (runs, keys) = scratch.split_at_mut(first_loose);
        let mut runs = cast_slice_mut::<u64, u32>(runs);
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
                runs.split_off_mut(..staying + count).unwrap_or_default(),
            )
        });
        let merge = |(rows, keys, runs): (Range<usize>, &[u64], &mut [u32])| {
            let room = Cell::from_mut(runs).as_slice_of_cells();
            let keys = keys.iter().copied();
            let runs = vectorised!(units.width, |simd| units.merge(simd, rows, keys, room));
            Stretch { rows: room.len(), runs }
        };
        self.executor.each(chunks, merge, |stretch| stretches.extend([stretch]));
        stretches
    }
}

impl Units<'_> {
    /// Puts the keys of the loose units among the rows from `first` on at the front of `keys`. It
    /// gives how many those are, and how many rows stay in order. `tags` holds whole leaves.
    #[inline(always)]
    fn loosen<S: Simd>(
        &self,
        simd: S,
        first: usize,
        tags: &mut [Tag],
        keys: &mut [u64],
        stepping: bool,
    ) -> (usize, usize) {
        let columns = &self.columns;
        let header = self.header;
        let rows = (self.len() - first).min(tags.len());
        let sorted = (header.sorted_rows as usize).saturating_sub(first).min(rows);
        let mut gone = 0;
        if header.empty_rows > 0 || header.buried != [false; 2] {
            for at in (0..sorted).step_by(S::LANES) {
                let is_gone = Healths(simd.load(columns.health, first + at)).are_dead()
                    & (simd.counting_from(at) - sorted as i32);
                Tags(simd.load(tags, at)).with_buried(is_gone).0.store(tags, at);
                gone += is_gone.count();
            }
        }

        let mut count = 0;
        let shifts = StepShifts::of(self.kinds());
        let least_shift = header.grid.cell_shift(false).min(header.grid.cell_shift(true));
        for start in (0..if stepping { sorted } else { 0 }).step_by(2 * LEAF) {
            let end = sorted.min(start + 2 * LEAF);
            let steps = &columns.steps[first + start..first + end.next_multiple_of(S::LANES)];
            let mut may_cross = 0;
            let mut at = start;
            for steps in steps.chunks_exact(S::LANES) {
                let packed = simd.load(steps, 0);
                if (!packed.equals(0)).any() {
                    let steps = shifts.unpack(simd, packed, tags, at);
                    let x = simd.load(columns.x, first + at);
                    let y = simd.load(columns.y, first + at);
                    let changed = (x ^ (x + steps.x)) | (y ^ (y + steps.y));
                    may_cross |= (-changed.shr_unsigned(least_shift)).signs() << (at - start);
                }
                at += S::LANES;
            }
            for at in Bits(may_cross).map(|bit| start + bit).take_while(|&at| at < end) {
                let tag = tags[at];
                let from = self.position(first + at);
                let to =
                    from + columns.steps[first + at].vector(columns.kinds[tag.kind()].step_shift);
                if header.grid.crosses(tag, from, to) && !tag.is_buried() {
                    keys[count] = header.grid.sort_key(tag, to);
                    count += 1;
                    tags[at].set_buried(true);
                }
            }
        }
        let staying = sorted - gone - count;
        for at in (sorted..rows).filter(|&at| columns.health[first + at].hp > 0) {
            keys[count] = header.grid.sort_key(tags[at], self.position(first + at));
            count += 1;
        }
        (count, staying)
    }

    /// Lists those of `rows` that stay, with the units of `keys` merged among them. It gives how
    /// many runs that takes.
    #[inline(always)]
    fn merge<S: Simd>(
        &self,
        simd: S,
        rows: Range<usize>,
        mut keys: impl Iterator<Item = u64>,
        runs: &[Cell<u32>],
    ) -> usize {
        let tags = self.columns.tags;
        let mut gaps = rows_where(
            simd,
            tags,
            rows.clone(),
            #[inline(always)]
            |tags| Tags(tags).are_buried(),
        );
        let mut gap = gaps.next().unwrap_or(usize::MAX);
        let mut old = rows.start;
        let mut count = 0;
        let mut finder = PlaceFinder::new(self, rows.start);
        let mut arrivals = [Arrival::default(); ARRIVALS];
        loop {
            let len = finder.find(&mut keys, &mut arrivals);
            // A list that is not full is the last, and ends with nobody after the last row.
            if let Some(last) = arrivals.get_mut(len) {
                *last = Arrival { row: NOBODY, before: rows.end as u32 };
            }
            for arrival in arrivals {
                let end = arrival.before as usize;
                while old < end {
                    let len = (end.min(gap) - old).min(Run::LONGEST);
                    if len > 0 {
                        runs[count].set(Run::staying(old, len).0);
                        count += 1;
                    }
                    old += len;
                    if old == gap {
                        old += 1;
                        gap = gaps.next().unwrap_or(usize::MAX);
                    }
                }
                if arrival.row == NOBODY {
                    return count;
                }
                runs[count].set(Run::loose(arrival.row as usize).0);
                count += 1;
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
}

//! Moving the rows into the order that a sort has found, and mending what refers to them.
//!
//! Most rows keep the neighbours that they had, so they move in runs.

use bytemuck::{Pod, Zeroable};

use super::access::UnitsMut;
use super::fields::{Health, INDEX_BITS, INDEX_MASK, NOBODY, SlotEntry, UnitState};
use super::lanes::{Healths, States};
use crate::base::simd::{Ints, Simd, Width, vectorised};
use crate::base::spatial::pyramid::LEAF;
use crate::base::workers::{Executor, MOST_CHUNKS};
use crate::state::scratch::Scratch;

/// Consecutive old rows, which come next in the new order.
///
/// From the low end, its bits are the first row (22 bits), the length (9) and whether it is loose (1).
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(transparent)]
pub(super) struct Run(pub u32);

impl Run {
    /// A vector unit copies this many rows whatever the length, which saves a branch that it would
    /// often mispredict. The next run overwrites the excess.
    pub(super) const LONGEST: usize = if cfg!(vector_unit) { 16 } else { 256 };
    const LOOSE: u32 = 1 << 31;

    #[inline(always)]
    pub(super) fn staying(first: usize, len: usize) -> Self {
        Self((first | len << INDEX_BITS) as u32)
    }

    /// One row that is out of its old order.
    #[inline(always)]
    pub(super) fn loose(row: usize) -> Self {
        Self(Self::staying(row, 1).0 | Self::LOOSE)
    }

    #[inline(always)]
    fn first(self) -> usize {
        (self.0 & INDEX_MASK) as usize
    }

    #[inline(always)]
    fn len(self) -> usize {
        ((self.0 & !Self::LOOSE) >> INDEX_BITS) as usize
    }

    #[inline(always)]
    fn is_loose(self) -> bool {
        self.0 & Self::LOOSE != 0
    }
}

/// Consecutive new rows. Their runs are listed in the scratch, from the number of the first row on.
#[derive(Clone, Copy)]
pub(super) struct Stretch {
    pub rows: usize,
    pub runs: usize,
}

/// The whole new order, cut up so that threads can share it.
pub(super) type Stretches = heapless::Vec<Stretch, MOST_CHUNKS>;

/// The runs of each stretch, and how many rows they hold.
type NewOrder<'a> = [(&'a [Run], usize)];

impl UnitsMut<'_> {
    #[inline(never)]
    pub(super) fn move_rows(&mut self, scratch: &mut Scratch<'_>, stretches: &[Stretch]) {
        let (runs, spare) = scratch.two_columns::<Run, u32>();
        let mut runs = &*runs;
        let mut order = heapless::Vec::<_, MOST_CHUNKS>::new();
        for stretch in stretches {
            let listed = runs.split_off(..stretch.rows).unwrap_or_default();
            order.extend([(&listed[..stretch.runs], stretch.rows)]);
        }
        let destinations = &mut spare[..(self.header.rows as usize).next_multiple_of(LEAF)];
        vectorised!(self.width, |simd| {
            find_destinations(simd, &order, destinations);
            if self.header.empty_rows > 0 {
                drop_the_dead(simd, self.columns.health, destinations);
            }
        });
        self.follow(destinations);

        // Courses are all zeros until a battle uses them, and then need no moving.
        let columns = &mut self.columns;
        let unused_courses =
            (!self.header.uses_courses()).then(|| core::mem::take(&mut columns.courses));
        move_columns(self.executor, self.width, &mut columns.row_columns(), &order, spare);
        if let Some(courses) = unused_courses {
            columns.courses = courses;
        }
    }

    /// Makes targets and slots follow their rows.
    fn follow(&mut self, destinations: &[u32]) {
        let columns = &mut self.columns;
        let entries = &mut columns.entries[..self.header.slots as usize];
        let len = self.executor.chunk_len(entries.len().max(destinations.len()), LEAF);
        let mut aims = columns.aims[..destinations.len()]
            .chunks_mut(len)
            .zip(columns.states.chunks(len))
            .fuse();
        let mut entries = entries.chunks_mut(len);
        let chunks = (0..self.executor.chunks())
            .map(|_| (aims.next().unwrap_or_default(), entries.next().unwrap_or_default()));
        let width = self.width;
        let follow = |((aims, states), entries)| {
            vectorised!(width, |simd| {
                follow_targets(simd, aims, states, destinations);
                follow_slots(entries, destinations);
            })
        };
        self.executor.each(chunks, follow, |()| {});
    }
}

/// Writes the new number of each old row that is kept.
#[inline(always)]
fn find_destinations<S: Simd>(simd: S, order: &NewOrder<'_>, destinations: &mut [u32]) {
    // The first loop goes through the old rows in order, and may write past the end of each run.
    // It treats a loose row as though it came next, which spares a branch. What it gets wrong is
    // written over by a later run, by the second loop, or by `drop_the_dead`.
    let mut new = 0;
    let mut old = 0;
    for &(runs, _) in order {
        for run in runs {
            old = if run.is_loose() { old } else { run.first() };
            match destinations[old..].first_chunk_mut::<{ Run::LONGEST }>() {
                Some(room) if S::LANES > 1 => {
                    for at in (0..Run::LONGEST).step_by(S::LANES) {
                        simd.counting_from(new + at).store(room, at);
                    }
                }
                _ => {
                    for (destination, row) in
                        destinations[old..].iter_mut().zip(new..new + run.len())
                    {
                        *destination = row as u32;
                    }
                }
            }
            old += if run.is_loose() { 0 } else { run.len() };
            new += run.len();
        }
    }
    let mut new = 0;
    for &(runs, _) in order {
        for run in runs {
            destinations[run.first()] = new as u32;
            new += run.len();
        }
    }
}

#[inline(always)]
fn drop_the_dead<S: Simd>(simd: S, health: &[Health], destinations: &mut [u32]) {
    for (group, health) in
        destinations.chunks_exact_mut(S::LANES).zip(health.chunks_exact(S::LANES))
    {
        let is_dead = Healths(simd.load(health, 0)).are_dead();
        is_dead.pick(simd.splat(NOBODY as i32), simd.load(group, 0)).store(group, 0);
    }
}

#[inline(always)]
fn follow_targets<S: Simd>(simd: S, aims: &mut [u32], states: &[UnitState], destinations: &[u32]) {
    for (group, states) in aims.chunks_exact_mut(S::LANES).zip(states.chunks_exact(S::LANES)) {
        let aims = simd.load(group, 0);
        let has_target = States(simd.load(states, 0)).name_units() & !aims;
        if has_target.any() {
            // Rows out of use may name any row.
            let followed = aims.only_if(has_target).at_most(destinations.len() as i32 - 1).map(
                #[inline(always)]
                |row| destinations[row as u32 as usize] as i32,
            );
            has_target.pick(followed, aims).store(group, 0);
        }
    }
}

#[inline(always)]
fn follow_slots(entries: &mut [SlotEntry], destinations: &[u32]) {
    for entry in entries {
        // A vacant slot may name any row, since nothing reads it.
        entry.set_row((destinations.get(entry.taken_row()).unwrap_or(&0) & INDEX_MASK) as usize);
    }
}

/// Reorders every column. `spare` has a word for each row that there is room for.
#[inline(always)]
fn move_columns(
    executor: Executor<'_>,
    width: Width,
    columns: &mut [&mut [u32]],
    order: &NewOrder<'_>,
    spare: &mut [u32],
) {
    let room = spare.len();
    for column in columns.iter_mut().filter(|column| column.len() > room) {
        move_wide(column, order, spare);
    }

    // Each stretch of the spare is copied back into one column, and then filled from the next.
    let narrow =
        columns.iter_mut().map(|column| &mut **column).filter(|column| column.len() == room);
    let mut earlier: &mut [u32] = &mut [];
    for column in narrow.chain([&mut [][..]]) {
        let mut spare = &mut *spare;
        let chunks = order.iter().map(|&(runs, rows)| {
            (runs, spare.split_off_mut(..rows).unwrap_or_default(), earlier.split_off_mut(..rows))
        });
        let gather = |(runs, spare, target): (&[Run], &mut [u32], Option<&mut [u32]>)| {
            if let Some(target) = target {
                target.copy_from_slice(spare);
            }
            if !column.is_empty() {
                vectorised!(width, |simd| gather(simd, column, runs, spare));
            }
        };
        executor.each(chunks, gather, |()| {});
        earlier = column;
    }
}

/// Copies the runs of a column into `target`, end to end.
#[inline(always)]
fn gather<S: Simd>(simd: S, column: &[u32], runs: &[Run], target: &mut [u32]) {
    let mut new = 0;
    for run in runs {
        let old = run.first();
        if S::LANES > 1
            && let Some(from) = column.get(old..old + Run::LONGEST)
            && let Some(to) = target.get_mut(new..new + Run::LONGEST)
        {
            for at in (0..Run::LONGEST).step_by(S::LANES) {
                simd.load(from, at).store(to, at);
            }
        } else {
            target[new..new + run.len()].copy_from_slice(&column[old..old + run.len()]);
        }
        new += run.len();
    }
}

/// Reorders a column whose items have many words.
///
/// The rows that stay keep their order, so they slide in place. The loose ones wait in `spare`.
#[inline(never)]
fn move_wide(column: &mut [u32], order: &NewOrder<'_>, spare: &mut [u32]) {
    let words = column.len() / spare.len();
    let runs = order.iter().flat_map(|&(runs, _)| runs);
    let items = |first: usize, len: usize| first * words..(first + len) * words;
    let mut held = 0;
    for run in runs.clone().filter(|run| run.is_loose()) {
        let Some(room) = spare.get_mut(items(held, 1)) else {
            return move_word_by_word(column, runs, spare);
        };
        room.copy_from_slice(&column[items(run.first(), 1)]);
        held += 1;
    }
    let mut new = 0;
    for run in runs.clone() {
        if !run.is_loose() && new < run.first() {
            column.copy_within(items(run.first(), run.len()), new * words);
        }
        new += run.len();
    }
    // From the back, every row that is written over has been moved already.
    for run in runs.rev() {
        new -= run.len();
        if run.is_loose() {
            held -= 1;
            column[items(new, 1)].copy_from_slice(&spare[items(held, 1)]);
        } else if new > run.first() {
            column.copy_within(items(run.first(), run.len()), new * words);
        }
    }
}

/// Does what [`move_wide`] does, however many rows are loose.
#[inline(never)]
fn move_word_by_word<'a>(
    column: &mut [u32],
    runs: impl Iterator<Item = &'a Run> + Clone,
    spare: &mut [u32],
) {
    let words = column.len() / spare.len();
    for word in 0..words {
        let mut new = 0;
        for run in runs.clone() {
            for old in run.first()..run.first() + run.len() {
                spare[new] = column[old * words + word];
                new += 1;
            }
        }
        for (item, &held) in column.chunks_exact_mut(words).zip(&spare[..new]) {
            item[word] = held;
        }
    }
}

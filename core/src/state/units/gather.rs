//! Moving the row columns into a new order.

use crate::base::simd::{Ints, MAX_LANES, Simd, Width, vectorised};
use crate::base::spatial::pyramid::LEAF;
use crate::base::workers::Executor;

/// Reorders every column, so that row `n` gets what was in row `sources[n]`.
///
/// `spare` has a word for each row that there is room for.
#[inline(always)]
pub(super) fn move_rows(
    executor: Executor<'_>,
    width: Width,
    columns: &mut [&mut [u32]],
    sources: &[u32],
    spare: &mut [u32],
) {
    let room = spare.len();
    let spare = &mut spare[..sources.len()];
    for column in columns.iter_mut().filter(|column| column.len() > room) {
        gather_wide(column, column.len() / room, sources, spare);
    }

    // Each chunk of the spare is copied back into one column, and then filled from the next.
    let len = executor.chunk_len(sources.len(), LEAF);
    let narrow =
        columns.iter_mut().map(|column| &mut **column).filter(|column| column.len() == room);
    let mut earlier: &mut [u32] = &mut [];
    for column in narrow.chain([&mut [][..]]) {
        let mut targets = earlier.chunks_mut(len);
        let chunks =
            spare.chunks_mut(len).zip(sources.chunks(len)).map(|chunk| (chunk, targets.next()));
        executor.each(
            chunks,
            |((spare, sources), target)| {
                vectorised!(width, |simd| gather(simd, column, sources, spare, target))
            },
            |()| {},
        );
        earlier = column;
    }
}

/// Empties `spare` into its `target`, and fills it with the items of `column` at `sources`.
#[inline(always)]
fn gather<S: Simd>(
    simd: S,
    column: &[u32],
    sources: &[u32],
    spare: &mut [u32],
    target: Option<&mut [u32]>,
) {
    target.into_iter().for_each(|target| target[..spare.len()].copy_from_slice(spare));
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

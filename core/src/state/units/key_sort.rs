//! Sorting 64-bit keys, on any number of threads and with little stack.

use crate::base::simd::Width;
use crate::base::workers::{Executor, MOST_CHUNKS};

/// Splits the keys at their medians, and sorts the parts side by side.
pub(super) fn sort_together(executor: Executor<'_>, width: Width, keys: &mut [u64]) {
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

pub(crate) fn sort_keys(width: Width, keys: &mut [u64]) {
    match width {
        #[cfg(scalar_kernels)]
        Width::Scalar => heap_sort(keys),
        #[cfg(vector_unit)]
        _ => keys.sort_unstable(),
    }
}

/// Chips sort with this. The library's sort is faster, but it recurses, at half a kilobyte of stack a level.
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

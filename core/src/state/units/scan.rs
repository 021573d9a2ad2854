//! Skipping quickly over the rows that need no work.

use bytemuck::{Pod, cast_slice};

use crate::base::math::Bits;
use crate::base::simd::{Ints, Simd};
use crate::base::spatial::pyramid::LEAF;

/// The rows under `len` whose item in a column is not `usual`.
#[inline(always)]
pub(crate) fn unusual_rows<S: Simd, T: Pod>(
    simd: S,
    column: &[T],
    len: usize,
    usual: T,
) -> UnusualRows<'_, S> {
    let leaves = cast_slice::<T, i32>(&column[..len.next_multiple_of(LEAF)]).as_chunks().0.iter();
    UnusualRows { simd, leaves, usual: bytemuck::cast(usual), len, next_leaf: 0, lanes: Bits(0) }
}

pub(crate) struct UnusualRows<'a, S> {
    simd: S,
    leaves: core::slice::Iter<'a, [i32; LEAF]>,
    usual: i32,
    len: usize,
    next_leaf: usize,
    lanes: Bits,
}

impl<S: Simd> Iterator for UnusualRows<'_, S> {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        loop {
            if let Some(lane) = self.lanes.next() {
                return Some(self.next_leaf - LEAF + lane).filter(|&row| row < self.len);
            }
            let leaf = self.leaves.next()?;
            self.lanes = Bits(self.simd.signs_of(
                LEAF,
                #[inline(always)]
                |at| !self.simd.load(leaf, at).equals(self.usual),
            ));
            self.next_leaf += LEAF;
        }
    }
}

//! Working memory for a tick: eight bytes for each row, which each phase takes in turn.
//!
//! What a phase leaves for the next one borrows the scratch, so nothing else can overwrite it.

use bytemuck::{Pod, cast_slice_mut};

/// Working memory with no meaning from one borrower to the next.
pub(crate) struct Scratch<'a>(&'a mut [u64]);

impl<'a> Scratch<'a> {
    pub(super) fn new(words: &'a mut [u64]) -> Self {
        Self(words)
    }

    /// Takes it as one column of eight bytes for each row.
    #[inline(always)]
    pub(crate) fn column<T: Pod>(&mut self) -> &mut [T] {
        const { assert!(size_of::<T>() == 8) };
        cast_slice_mut(self.0)
    }

    /// Takes it as two columns, each of four bytes for each row. The first covers the front half.
    #[inline(always)]
    pub(crate) fn two_columns<A: Pod, B: Pod>(&mut self) -> (&mut [A], &mut [B]) {
        const { assert!(size_of::<A>() == 4 && size_of::<B>() == 4) };
        let rows = self.0.len();
        let (front, back) = cast_slice_mut::<u64, u32>(self.0).split_at_mut(rows);
        (cast_slice_mut(front), cast_slice_mut(back))
    }

    /// Takes it as a list of `len` rows, each of which is given with its place in the list.
    pub(crate) fn placed_list(
        &mut self,
        len: usize,
        rows: impl Iterator<Item = (usize, usize)>,
    ) -> RowList<'_> {
        rows.for_each(|(place, row)| self.0[place] = row as u64);
        RowList(&mut self.0[..len])
    }

    /// Does the same where a place may be given twice, or not at all. The list closes up over the gaps.
    pub(crate) fn sparse_list(
        &mut self,
        len: usize,
        rows: impl Iterator<Item = (usize, usize)>,
    ) -> RowList<'_> {
        const GAP: u32 = u32::MAX;
        self.0[..len].fill(GAP.into());
        let mut list = self.placed_list(len, rows);
        list.retain(|row| row != GAP as usize);
        list
    }

    /// Takes it as a list of these rows, none of which may come twice.
    #[inline]
    pub(crate) fn list(&mut self, rows: impl Iterator<Item = usize>) -> RowList<'_> {
        let len = self.0.iter_mut().zip(rows).map(|(entry, row)| *entry = row as u64).count();
        RowList(&mut self.0[..len])
    }
}

/// Some rows, listed in the scratch so that the units can be changed while the list is read.
pub(crate) struct RowList<'a>(&'a mut [u64]);

impl<'a> RowList<'a> {
    pub(crate) fn len(&self) -> usize {
        self.0.len()
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    #[inline]
    pub(crate) fn iter(&self) -> impl Iterator<Item = usize> + Clone {
        self.0.iter().map(|&row| row as usize)
    }

    /// Drops the rows that `keep` turns down. The others stay in order.
    pub(crate) fn retain(&mut self, mut keep: impl FnMut(usize) -> bool) {
        let mut len = 0;
        for index in 0..self.0.len() {
            if keep(self.0[index] as usize) {
                self.0[len] = self.0[index];
                len += 1;
            }
        }
        self.0 = &mut core::mem::take(&mut self.0)[..len];
    }

    /// Puts the rows in the order of their ranks, with a routine that sorts numbers.
    pub(crate) fn sort_by(
        &mut self,
        rank_of: impl Fn(usize) -> u32,
        sort: impl FnOnce(&mut [u64]),
    ) {
        self.0.iter_mut().for_each(|entry| *entry |= u64::from(rank_of(*entry as usize)) << 32);
        sort(self.0);
        self.0.iter_mut().for_each(|entry| *entry &= u64::from(u32::MAX));
    }

    /// Takes the first `len` rows off the list, as a list of their own.
    pub(crate) fn split_off(&mut self, len: usize) -> Self {
        Self(self.0.split_off_mut(..len).unwrap_or_default())
    }

    /// Replaces each row with a key to sort by.
    pub(crate) fn into_keys(self, key_of: impl Fn(usize) -> u64) -> &'a mut [u64] {
        self.0.iter_mut().for_each(|entry| *entry = key_of(*entry as usize));
        self.0
    }
}

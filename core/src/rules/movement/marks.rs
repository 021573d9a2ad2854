//! Noting which units are pressed on, so that the sleeping ones can be woken.

/// Another unit presses on this one.
pub(super) const NUDGED: u32 = 1;

/// This unit presses on one of another chunk, which it cannot mark.
pub(super) const REACHES_OUT: u32 = 2;

/// A word for each row of a chunk.
pub(super) struct Marks<'a> {
    first_row: usize,
    words: &'a mut [u32],
    pub is_any_nudged: bool,
    pub reaches_out: bool,
}

impl<'a> Marks<'a> {
    #[inline(always)]
    pub(super) fn new(first_row: usize, words: &'a mut [u32], rows: usize) -> Self {
        words[..rows].fill(0);
        Self { first_row, words: &mut words[..rows], is_any_nudged: false, reaches_out: false }
    }

    /// Marks that already hold a word for every row.
    pub(super) fn over_all(words: &'a mut [u32]) -> Self {
        Self { words, ..Self::none() }
    }

    /// Marks that note nothing.
    pub(super) fn none() -> Self {
        Self::new(0, &mut [], 0)
    }

    #[inline(always)]
    pub(super) fn nudge(&mut self, row: usize, other: usize) {
        if let Some(word) = self.words.get_mut(other.wrapping_sub(self.first_row)) {
            *word |= NUDGED;
            self.is_any_nudged = true;
        } else if let Some(word) = self.words.get_mut(row.wrapping_sub(self.first_row)) {
            *word |= REACHES_OUT;
            self.reaches_out = true;
        }
    }
}

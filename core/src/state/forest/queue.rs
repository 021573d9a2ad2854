//! The queues that trees wait in.

use super::tree::NO_SLOT;

/// A first-in, first-out chain of slots, through the low bits of their links.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct TreeQueue {
    pub front: u32,
    pub back: u32,
    pub len: u32,
}

impl TreeQueue {
    pub(crate) fn push(&mut self, links: &mut [u32], slot: u32) {
        if self.len == 0 {
            self.front = slot;
        } else {
            links[self.back as usize] = links[self.back as usize] & !NO_SLOT | slot;
        }
        self.back = slot;
        self.len += 1;
    }

    pub(super) fn pop(&mut self, links: &[u32]) -> Option<u32> {
        self.len = self.len.checked_sub(1)?;
        let next = links[self.front as usize] & NO_SLOT;
        Some(core::mem::replace(&mut self.front, next))
    }

    pub(crate) fn slots(mut self, links: &[u32]) -> impl Iterator<Item = usize> {
        core::iter::from_fn(move || self.pop(links).map(|slot| slot as usize))
    }
}

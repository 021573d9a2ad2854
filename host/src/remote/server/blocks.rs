//! Memory for the clients' feeds, which is used again.
//!
//! A feed's block is large, and little of it is touched. An allocator that got one back would zero
//! all of it for the next client, and the server would grow with each reconnection.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use leveret_core::interest::feed_words;

use crate::remote::wire::MAX_THINGS;

/// The blocks that no client is using.
#[derive(Clone, Default)]
pub(super) struct BlockPool(Arc<Mutex<Vec<Vec<u64>>>>);

impl BlockPool {
    /// Lends a block for a feed of this many things.
    pub(super) fn lend(&self, things: usize) -> Block {
        let words = self.free().pop().unwrap_or_else(|| vec![0; feed_words(MAX_THINGS)]);
        Block { words, length: feed_words(things.min(MAX_THINGS)), pool: self.clone() }
    }

    fn free(&self) -> MutexGuard<'_, Vec<Vec<u64>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// A block goes back to its pool when it is dropped.
pub(super) struct Block {
    words: Vec<u64>,
    length: usize,
    pool: BlockPool,
}

impl AsRef<[u64]> for Block {
    fn as_ref(&self) -> &[u64] {
        &self.words[..self.length]
    }
}

impl AsMut<[u64]> for Block {
    fn as_mut(&mut self) -> &mut [u64] {
        &mut self.words[..self.length]
    }
}

impl Drop for Block {
    fn drop(&mut self) {
        self.pool.free().push(std::mem::take(&mut self.words));
    }
}

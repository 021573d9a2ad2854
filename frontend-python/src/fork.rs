//! Keeps a pool of threads usable after `fork`, which is how `multiprocessing` often starts its workers.

use std::{mem, process};

/// A value that each process makes for itself. A forked child has none of its parent's threads, and would wait for them for ever.
pub(crate) struct PerProcess<T>(Option<(u32, T)>);

impl<T> PerProcess<T> {
    pub(crate) fn new() -> Self {
        Self(None)
    }

    pub(crate) fn get_or_make(&mut self, make: impl FnOnce() -> T) -> &T {
        self.forget_the_parents();
        &self.0.get_or_insert_with(|| (process::id(), make())).1
    }

    /// Even to drop the parent's value could wait for a lock that one of its threads held.
    fn forget_the_parents(&mut self) {
        mem::forget(self.0.take_if(|(maker, _)| *maker != process::id()));
    }
}

impl<T> Drop for PerProcess<T> {
    fn drop(&mut self) {
        self.forget_the_parents();
    }
}

//! The core has no threads of its own. It cuts a phase into chunks, and the caller's workers run
//! them.

use core::marker::PhantomData;

/// A phase is never cut into more chunks than this.
pub(crate) const MOST_CHUNKS: usize = if cfg!(feature = "workers") { 64 } else { 1 };

/// Runs the chunks of a phase, for [`World::step_on`](crate::World::step_on). They are independent,
/// so any order and any number of threads give the same bits.
///
/// ```
/// struct Scoped;
///
/// impl leveret_core::Workers for Scoped {
///     fn chunks(&self, units: usize) -> usize {
///         if units < 50_000 { 1 } else { 4 }
///     }
///
///     fn run(&self, chunks: &mut [&mut (dyn FnMut() + Send)]) {
///         std::thread::scope(|scope| chunks.iter_mut().for_each(|chunk| drop(scope.spawn(chunk))));
///     }
/// }
/// ```
#[cfg(feature = "workers")]
pub trait Workers: Sync {
    /// Returns the number of chunks, up to 64, for the phases of a battle with this many units. If
    /// that is 1, [`run`](Self::run) is not called.
    fn chunks(&self, units: usize) -> usize;

    /// Calls every chunk, and returns once all are done. Any that it leaves out is run afterwards.
    fn run(&self, chunks: &mut [&mut (dyn FnMut() + Send)]);
}

/// This type holds the workers of one tick, if it has any.
#[derive(Clone, Copy, Default)]
pub(crate) struct Executor<'a> {
    /// The workers are kept with the number of chunks, which is at least 2.
    #[cfg(feature = "workers")]
    workers: Option<(&'a dyn Workers, usize)>,
    borrow: PhantomData<&'a ()>,
}

#[cfg(feature = "workers")]
impl<'a> Executor<'a> {
    pub(crate) fn new(workers: &'a dyn Workers, units: usize) -> Self {
        Self {
            workers: Some((workers, workers.chunks(units).min(MOST_CHUNKS)))
                .filter(|&(_, chunks)| chunks > 1),
            borrow: PhantomData,
        }
    }
}

impl Executor<'_> {
    #[inline(always)]
    pub(crate) fn chunks(self) -> usize {
        #[cfg(feature = "workers")]
        if let Some((_, chunks)) = self.workers {
            return chunks;
        }
        1
    }

    /// Returns the length of each chunk of `len` items. It is a multiple of `grain`, and never
    /// zero.
    #[inline]
    pub(crate) fn chunk_len(self, len: usize, grain: usize) -> usize {
        len.div_ceil(self.chunks()).max(1).next_multiple_of(grain)
    }

    /// Does `work` on each of at most [`MOST_CHUNKS`] items, and hands `take` the results in their
    /// order.
    #[inline(always)]
    pub(crate) fn each<T: Send, R: Send>(
        self,
        items: impl Iterator<Item = T>,
        work: impl Fn(T) -> R + Sync,
        take: impl FnMut(R),
    ) {
        #[cfg(feature = "workers")]
        if let Some((workers, _)) = self.workers {
            return share(workers, items, &work, take);
        }
        items.map(work).for_each(take);
    }
}

#[cfg(feature = "workers")]
#[inline(never)]
fn share<T: Send, R: Send>(
    workers: &dyn Workers,
    items: impl Iterator<Item = T>,
    work: &(dyn Fn(T) -> R + Sync),
    take: impl FnMut(R),
) {
    type List<T> = heapless::Vec<T, MOST_CHUNKS>;
    let mut slots: List<(Option<T>, Option<R>)> = items.map(|item| (Some(item), None)).collect();
    let mut chunks: List<_> = slots
        .iter_mut()
        .map(|(item, result)| move || *result = item.take().map(work).or(result.take()))
        .collect();
    workers.run(
        &mut chunks.iter_mut().map(|chunk| chunk as &mut (dyn FnMut() + Send)).collect::<List<_>>(),
    );
    chunks.into_iter().for_each(|mut chunk| chunk());
    slots.into_iter().filter_map(|(_, result)| result).for_each(take);
}

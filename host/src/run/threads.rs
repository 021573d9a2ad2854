//! One battle on several threads.

use std::num::NonZero;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, OnceLock};

use leveret_core::{Game, Phase, Storage, Workers, World};
use rayon::{ThreadPool, ThreadPoolBuilder, Yield};

/// A thread costs more than it saves if it has fewer units than this.
const UNITS_PER_THREAD: usize = 8000;
/// Each thread gets several chunks, because some parts of a battle take far longer than others.
const CHUNKS_PER_THREAD: usize = 16;

/// Runs ticks on rayon. The number of threads never changes a result.
///
/// ```
/// use leveret_core::BuiltIn;
/// use leveret_host::{Scenario, Threads};
///
/// let mut shared = Scenario::built_in("hare-war")?.world(&BuiltIn)?;
/// let mut alone = shared.clone();
/// Threads::exactly(2.try_into()?).step(&mut shared, &BuiltIn);
/// alone.step(&BuiltIn);
/// assert_eq!(shared.hash(), alone.hash());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Threads {
    max_threads: usize,
    is_exact: bool,
    /// The pool starts when it is first needed. If it cannot start, the caller's thread does the
    /// work.
    pool: OnceLock<Option<ThreadPool>>,
    /// The pool takes one tick at a time. With two, each tick's thread could be left spinning for the other.
    is_free: AtomicBool,
}

impl Threads {
    /// Uses as many threads as are fastest for each tick's units, up to the machine's cores.
    pub fn new() -> Self {
        Self {
            max_threads: std::thread::available_parallelism().map_or(1, NonZero::get),
            is_exact: false,
            pool: OnceLock::new(),
            is_free: AtomicBool::new(true),
        }
    }

    /// Uses this many threads, up to 64, whatever the battle's size.
    pub fn exactly(count: NonZero<usize>) -> Self {
        Self {
            max_threads: count.get().min(64),
            is_exact: true,
            pool: OnceLock::new(),
            is_free: AtomicBool::new(true),
        }
    }

    #[cfg(all(feature = "net", not(target_arch = "wasm32")))]
    pub(crate) fn with_one_core_spare(self) -> Self {
        Self { max_threads: self.max_threads.saturating_sub(1).max(1), ..self }
    }

    /// The number of threads that a tick with this many units would use.
    pub fn count_for(&self, units: usize) -> usize {
        if self.is_exact {
            self.max_threads
        } else {
            (units / UNITS_PER_THREAD).clamp(1, self.max_threads)
        }
    }

    /// As [`World::step`]. If these threads are busy with another world, the caller's thread does the work.
    pub fn step(&self, world: &mut World<impl Storage + Send>, game: &dyn Game) {
        self.step_observed(world, game, &mut |_| {});
    }

    /// As [`World::step_observed`].
    pub fn step_observed(
        &self,
        world: &mut World<impl Storage + Send>,
        game: &dyn Game,
        after: &mut (dyn FnMut(Phase) + Send),
    ) {
        let start = || ThreadPoolBuilder::new().num_threads(self.max_threads).build().ok();
        match self.count_for(world.units().len()) {
            count @ 2..
                if let Some(pool) = self.pool.get_or_init(start)
                    && self.is_free.swap(false, Ordering::Acquire) =>
            {
                let _free = SetOnDrop(&self.is_free);
                pool.install(|| {
                    with_threads_spinning(count, || world.step_on(game, &Rayon(count), after));
                });
            }
            _ => world.step_observed(game, after),
        }
    }
}

impl Default for Threads {
    fn default() -> Self {
        Self::new()
    }
}

/// Sets a flag at the end of a scope, even if a user's brain panics.
struct SetOnDrop<'a>(&'a AtomicBool);

impl Drop for SetOnDrop<'_> {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Release);
    }
}

/// Runs `work` while `count` of the pool's threads spin, since waking a thread takes longer than
/// some phases do.
fn with_threads_spinning(count: usize, work: impl FnOnce() + Send) {
    let is_done = &AtomicBool::new(false);
    let leader = rayon::current_thread_index().unwrap_or(0);
    rayon::in_place_scope(|scope| {
        scope.spawn_broadcast(move |_, thread| {
            let is_helper = (1..count).contains(
                &((thread.index() + thread.num_threads() - leader) % thread.num_threads()),
            );
            while is_helper && !is_done.load(Ordering::Relaxed) {
                if rayon::yield_now() != Some(Yield::Executed) {
                    std::thread::yield_now();
                }
            }
        });
        let _done = SetOnDrop(is_done);
        work();
    });
}

struct Rayon(usize);

impl Workers for Rayon {
    fn chunks(&self, _: usize) -> usize {
        self.0 * CHUNKS_PER_THREAD
    }

    /// Threads take chunks from opposite ends, so that each tends to get the rows in its cache. A
    /// worker never waits for another, since rayon might then hand it the loop in
    /// `with_threads_spinning`, from which it would not return.
    fn run(&self, chunks: &mut [&mut (dyn FnMut() + Send)]) {
        let left = Mutex::new(chunks.iter_mut());
        let drain = || {
            let is_even = rayon::current_thread_index().is_some_and(|index| index % 2 == 0);
            let next = || {
                left.lock()
                    .ok()
                    .and_then(|mut left| if is_even { left.next() } else { left.next_back() })
            };
            std::iter::from_fn(next).for_each(|chunk| chunk());
        };
        rayon::in_place_scope(|scope| {
            (1..self.0).for_each(|_| scope.spawn(|_| drain()));
            drain();
        });
    }
}

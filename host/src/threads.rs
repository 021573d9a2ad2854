//! One battle on several threads.

use std::num::NonZero;
use std::sync::OnceLock;

use leveret_core::{Game, Phase, Storage, Workers, World};
use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

/// With fewer units than this for each, a thread costs more than it gives.
const UNITS_PER_THREAD: usize = 8000;
/// Some parts of a battle take far longer than others.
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
    most: usize,
    is_exact: bool,
    /// Started when it is first needed. If it cannot be, the caller's thread does the work.
    pool: OnceLock<Option<ThreadPool>>,
}

impl Threads {
    /// As many as are fastest for each tick's units, up to the machine's cores.
    pub fn new() -> Self {
        Self {
            most: std::thread::available_parallelism().map_or(1, NonZero::get),
            is_exact: false,
            pool: OnceLock::new(),
        }
    }

    /// This many, up to 64, whatever the battle.
    pub fn exactly(count: NonZero<usize>) -> Self {
        Self { most: count.get().min(64), is_exact: true, pool: OnceLock::new() }
    }

    /// How many it would use for this many units.
    pub fn count_for(&self, units: usize) -> usize {
        if self.is_exact { self.most } else { (units / UNITS_PER_THREAD).clamp(1, self.most) }
    }

    /// As [`World::step`].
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
        let start = || ThreadPoolBuilder::new().num_threads(self.most).build().ok();
        match self.count_for(world.units().len()) {
            // From inside the pool, a thread that waits for a phase works on it, and does not sleep.
            count @ 2.. if let Some(pool) = self.pool.get_or_init(start) => {
                pool.install(|| world.step_on(game, &Rayon(count), after))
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

struct Rayon(usize);

impl Workers for Rayon {
    fn chunks(&self, _: usize) -> usize {
        self.0 * CHUNKS_PER_THREAD
    }

    fn run(&self, chunks: &mut [&mut (dyn FnMut() + Send)]) {
        chunks.par_iter_mut().with_max_len(1).for_each(|chunk| chunk());
    }
}

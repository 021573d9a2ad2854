// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_core::{Game, Phase, Storage, World};
use leveret_host::Threads;
use std::fmt::Debug;
use std::num::NonZero;

// leveret_host::Threads
const _: () = {
    fn _traits_0(it: Threads) -> impl Debug + Default + Send + Sync + Unpin {
        it
    }
    fn new() -> Threads {
        Threads::new()
    }
    fn exactly(count: NonZero<usize>) -> Threads {
        Threads::exactly(count)
    }
    fn count_for(this: &Threads, units: usize) -> usize {
        Threads::count_for(this, units)
    }
    fn step(this: &Threads, world: &mut World<impl Storage + Send>, game: &dyn Game) {
        Threads::step(this, world, game)
    }
    fn step_observed(
        this: &Threads,
        world: &mut World<impl Storage + Send>,
        game: &dyn Game,
        after: &mut (dyn FnMut(Phase) + Send),
    ) {
        Threads::step_observed(this, world, game, after)
    }
    {
        #[allow(unused_imports)]
        use leveret_host::run::Threads;
    }
};

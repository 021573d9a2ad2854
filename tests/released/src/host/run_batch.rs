// `cargo xtask keep-api` wrote this file. Do not edit it.

use std::num::NonZero;

// leveret_host::run_batch
const _: () = {
    fn run_batch<T: Send, E>(
        runs: u64,
        threads: NonZero<usize>,
        run: impl Fn(u64) -> T + Sync,
        report: impl FnMut(T) -> Result<(), E>,
    ) -> Result<(), E> {
        leveret_host::run_batch::<T, E>(runs, threads, run, report)
    }
    {
        #[allow(unused_imports)]
        use leveret_host::run::run_batch;
    }
};

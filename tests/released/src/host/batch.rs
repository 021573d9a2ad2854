// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_host::WinRate;
use std::fmt::Debug;
use std::num::NonZero;
use std::panic::{RefUnwindSafe, UnwindSafe};

// leveret_host::WinRate
const _: () = {
    fn _fields(it: WinRate) {
        match it {
            WinRate { rate, low, high, .. } => {
                let _: f64 = rate;
                let _: f64 = low;
                let _: f64 = high;
            }
        }
    }
    fn _traits_0(
        it: WinRate,
    ) -> impl Clone + Copy + Debug + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe
    {
        it
    }
    fn new(wins: u64, runs: u64) -> WinRate {
        WinRate::new(wins, runs)
    }
};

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
};

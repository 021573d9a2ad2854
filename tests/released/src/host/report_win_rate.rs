// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_host::WinRate;
use std::fmt::Debug;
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
    {
        #[allow(unused_imports)]
        use leveret_host::report::WinRate;
    }
};

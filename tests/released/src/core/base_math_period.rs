// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_core::Period;
use std::fmt::Debug;
use std::panic::{RefUnwindSafe, UnwindSafe};

// leveret_core::Period
const _: () = {
    fn _traits_0(
        it: Period,
    ) -> impl Clone
    + Copy
    + Debug
    + Eq
    + Ord
    + PartialEq
    + PartialOrd
    + RefUnwindSafe
    + Send
    + Sync
    + Unpin
    + UnwindSafe {
        it
    }
    const _: Period = Period::TICK;
    const fn ratio(ticks: u32, parts: u32) -> Period {
        Period::ratio(ticks, parts)
    }
    const fn from_billionths(billionths: u64) -> Period {
        Period::from_billionths(billionths)
    }
    const fn to_billionths(this: Period) -> u64 {
        Period::to_billionths(this)
    }
    {
        #[allow(unused_imports)]
        use leveret_core::geometry::Period;
    }
};

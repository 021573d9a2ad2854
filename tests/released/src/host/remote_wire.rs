// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_core::FactionId;
use leveret_host::Seat;
use leveret_host::remote::Verdict;
use std::fmt::Debug;
use std::panic::{RefUnwindSafe, UnwindSafe};

// leveret_host::Seat
const _: () = {
    fn _variants(it: Seat) {
        match it {
            Seat::Spectator => {}
            Seat::Player(field_0) => {
                let _: FactionId = field_0;
            }
            Seat::Host => {}
            _ => {}
        }
    }
    fn _traits_0(
        it: Seat,
    ) -> impl Clone
    + Copy
    + Debug
    + Default
    + Eq
    + PartialEq
    + RefUnwindSafe
    + Send
    + Sync
    + Unpin
    + UnwindSafe {
        it
    }
    {
        #[allow(unused_imports)]
        use leveret_host::remote::Seat;
    }
};

// leveret_host::remote::Verdict
const _: () = {
    fn _fields(it: Verdict) {
        match it {
            Verdict { ticks, hash, alive, .. } => {
                let _: u64 = ticks;
                let _: String = hash;
                let _: Vec<u32> = alive;
            }
        }
    }
    fn _traits_0(
        it: Verdict,
    ) -> impl Clone + Debug + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe
    {
        it
    }
};

// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_core::Phase;
use std::fmt::Debug;
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};

// leveret_core::Phase
const _: () = {
    fn _variants(it: Phase) {
        match it {
            Phase::Commands => {}
            Phase::Think => {}
            Phase::Paths => {}
            Phase::Forest => {}
            Phase::Act => {}
            Phase::Blows => {}
            Phase::Shots => {}
            Phase::Index => {}
            Phase::Rules => {}
            _ => {}
        }
    }
    fn _traits_0(
        it: Phase,
    ) -> impl Clone
    + Copy
    + Debug
    + Eq
    + Hash
    + PartialEq
    + RefUnwindSafe
    + Send
    + Sync
    + Unpin
    + UnwindSafe {
        it
    }
    const fn name(this: Phase) -> &'static str {
        Phase::name(this)
    }
    {
        #[allow(unused_imports)]
        use leveret_core::battle::Phase;
    }
};

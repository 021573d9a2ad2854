// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_core::{Targeting, Targets};
use std::fmt::Debug;
use std::panic::{RefUnwindSafe, UnwindSafe};

// leveret_core::Targeting
const _: () = {
    fn _variants(it: Targeting) {
        match it {
            Targeting::Nearest => {}
            Targeting::Weakest => {}
            Targeting::Random => {}
            Targeting::Spread => {}
            _ => {}
        }
    }
    fn _traits_0(
        it: Targeting,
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
        use leveret_core::kinds::Targeting;
    }
};

// leveret_core::Targets
const _: () = {
    fn _variants(it: Targets) {
        match it {
            Targets::Ground => {}
            Targets::Air => {}
            Targets::GroundAndAir => {}
            _ => {}
        }
    }
    fn _traits_0(
        it: Targets,
    ) -> impl Clone + Copy + Debug + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe
    {
        it
    }
    const fn includes(this: Targets, is_flying: bool) -> bool {
        Targets::includes(this, is_flying)
    }
    {
        #[allow(unused_imports)]
        use leveret_core::kinds::Targets;
    }
};

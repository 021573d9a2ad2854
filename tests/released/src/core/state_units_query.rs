// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_core::{Fixed, Neighbour, UnitId};
use std::fmt::Debug;
use std::panic::{RefUnwindSafe, UnwindSafe};

// leveret_core::Neighbour
const _: () = {
    fn _traits_0(
        it: Neighbour,
    ) -> impl Clone
    + Copy
    + Debug
    + Default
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
    const fn id(this: &Neighbour) -> UnitId {
        Neighbour::id(this)
    }
    fn distance(this: &Neighbour) -> Fixed {
        Neighbour::distance(this)
    }
    {
        #[allow(unused_imports)]
        use leveret_core::units::Neighbour;
    }
};

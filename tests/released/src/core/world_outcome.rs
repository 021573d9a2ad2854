// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_core::{FactionId, FactionSet, Outcome};
use std::fmt::Debug;
use std::panic::{RefUnwindSafe, UnwindSafe};

// leveret_core::Outcome
const _: () = {
    fn _traits_0(
        it: Outcome,
    ) -> impl Clone + Copy + Debug + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe
    {
        it
    }
    const fn winners(this: &Outcome) -> FactionSet {
        Outcome::winners(this)
    }
    fn winner(this: &Outcome) -> Option<FactionId> {
        Outcome::winner(this)
    }
    {
        #[allow(unused_imports)]
        use leveret_core::battle::Outcome;
    }
};

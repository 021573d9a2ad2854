// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_core::{Roster, UnitId};
use std::fmt::Debug;
use std::panic::{RefUnwindSafe, UnwindSafe};

// leveret_core::Roster
const _: () = {
    fn _traits_0(
        it: Roster,
    ) -> impl Clone + Copy + Debug + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe
    {
        it
    }
    fn units(this: Roster) -> impl Iterator<Item = UnitId> {
        Roster::units(this)
    }
    {
        #[allow(unused_imports)]
        use leveret_core::commands::Roster;
    }
};

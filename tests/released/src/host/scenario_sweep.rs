// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_host::{InputError, Sweep};
use std::fmt::Debug;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::str::FromStr;

// leveret_host::Sweep
const _: () = {
    fn _traits_0(
        it: Sweep,
    ) -> impl Clone
    + Debug
    + Eq
    + FromStr<Err = InputError>
    + PartialEq
    + RefUnwindSafe
    + Send
    + Sync
    + Unpin
    + UnwindSafe {
        it
    }
    const _: usize = Sweep::MAX_VALUES;
    fn key<'this>(this: &'this Sweep) -> &'this str {
        Sweep::key(this)
    }
    fn values<'this>(this: &'this Sweep) -> &'this [String] {
        Sweep::values(this)
    }
    {
        #[allow(unused_imports)]
        use leveret_host::scenario::Sweep;
    }
};

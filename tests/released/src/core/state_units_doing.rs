// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_core::Doing;
use std::fmt::Debug;
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};

// leveret_core::Doing
const _: () = {
    fn _variants(it: Doing) {
        match it {
            Doing::Standing => {}
            Doing::Walking => {}
            Doing::Striking => {}
            Doing::Charging => {}
            Doing::Unconscious => {}
            Doing::Dead => {}
            _ => {}
        }
    }
    fn _traits_0(
        it: Doing,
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
    const fn name(this: Doing) -> &'static str {
        Doing::name(this)
    }
    {
        #[allow(unused_imports)]
        use leveret_core::units::Doing;
    }
};

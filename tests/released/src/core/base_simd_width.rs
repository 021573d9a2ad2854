// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_core::Kernels;
use std::fmt::Debug;
use std::panic::{RefUnwindSafe, UnwindSafe};

// leveret_core::Kernels
const _: () = {
    fn _variants(it: Kernels) {
        match it {
            Kernels::Widest => {}
            Kernels::Baseline => {}
            Kernels::Scalar => {}
            _ => {}
        }
    }
    fn _traits_0(
        it: Kernels,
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
        use leveret_core::execution::Kernels;
    }
};

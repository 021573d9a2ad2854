// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_core::{Brain, Ranged};
use std::fmt::Debug;
use std::panic::{RefUnwindSafe, UnwindSafe};

// leveret_core::Ranged
const _: () = {
    fn _fields(it: Ranged) {
        match it {
            self::Ranged => {}
        }
    }
    fn _traits_0(
        it: Ranged,
    ) -> impl Brain + Clone + Copy + Debug + Default + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe
    {
        it
    }
    {
        #[allow(unused_imports)]
        use leveret_core::games::Ranged;
    }
};

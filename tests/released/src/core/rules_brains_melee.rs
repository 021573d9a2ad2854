// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_core::{Brain, Melee};
use std::fmt::Debug;
use std::panic::{RefUnwindSafe, UnwindSafe};

// leveret_core::Melee
const _: () = {
    fn _fields(it: Melee) {
        match it {
            self::Melee => {}
        }
    }
    fn _traits_0(
        it: Melee,
    ) -> impl Brain + Clone + Copy + Debug + Default + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe
    {
        it
    }
    {
        #[allow(unused_imports)]
        use leveret_core::games::Melee;
    }
};

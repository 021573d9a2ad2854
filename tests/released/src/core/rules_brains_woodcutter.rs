// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_core::{Brain, Woodcutter};
use std::fmt::Debug;
use std::panic::{RefUnwindSafe, UnwindSafe};

// leveret_core::Woodcutter
const _: () = {
    fn _fields(it: Woodcutter) {
        match it {
            self::Woodcutter => {}
        }
    }
    fn _traits_0(
        it: Woodcutter,
    ) -> impl Brain + Clone + Copy + Debug + Default + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe
    {
        it
    }
    {
        #[allow(unused_imports)]
        use leveret_core::games::Woodcutter;
    }
};

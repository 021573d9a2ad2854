// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_core::{Event, Events};
use std::fmt::Debug;
use std::panic::{RefUnwindSafe, UnwindSafe};

// leveret_core::Events
const _: () = {
    fn _traits_0(it: Events<'_>) -> impl Debug + ExactSizeIterator + Iterator<Item = Event> {
        it
    }
    fn _traits_1<'a>(
        it: Events<'a>,
    ) -> impl Clone + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe {
        it
    }
    fn dropped<'a>(this: &Events<'a>) -> u32 {
        <Events<'a>>::dropped(this)
    }
    {
        #[allow(unused_imports)]
        use leveret_core::units::Events;
    }
};

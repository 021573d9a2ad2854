// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_host::{Errand, Link};
use std::fmt::Debug;
use std::panic::{RefUnwindSafe, UnwindSafe};

// leveret_host::Errand
const _: () = {
    fn _variants(it: Errand) {
        match it {
            Errand::Dial => {}
            Errand::Send(field_0) => {
                let _: Vec<u8> = field_0;
            }
            Errand::HangUp => {}
            _ => {}
        }
    }
    fn _traits_0(
        it: Errand,
    ) -> impl Clone + Debug + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe
    {
        it
    }
    {
        #[allow(unused_imports)]
        use leveret_host::remote::Errand;
    }
};

// leveret_host::Link
const _: () = {
    fn _variants(it: Link) {
        match it {
            Link::Connecting => {}
            Link::Live => {}
            Link::Lost => {}
            _ => {}
        }
    }
    fn _traits_0(
        it: Link,
    ) -> impl Clone + Copy + Debug + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe
    {
        it
    }
    const fn name(this: Link) -> &'static str {
        Link::name(this)
    }
    {
        #[allow(unused_imports)]
        use leveret_host::remote::Link;
    }
};

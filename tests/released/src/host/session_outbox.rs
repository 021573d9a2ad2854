// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_host::Parcel;
use std::fmt::Debug;
use std::panic::{RefUnwindSafe, UnwindSafe};

// leveret_host::Parcel
const _: () = {
    fn _fields(it: Parcel) {
        match it {
            Parcel { name, bytes, is_first, is_last, .. } => {
                let _: String = name;
                let _: Vec<u8> = bytes;
                let _: bool = is_first;
                let _: bool = is_last;
            }
        }
    }
    fn _traits_0(
        it: Parcel,
    ) -> impl Clone + Debug + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe
    {
        it
    }
    {
        #[allow(unused_imports)]
        use leveret_host::session::Parcel;
    }
};

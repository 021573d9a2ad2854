// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_core::FactionId;
use leveret_host::Seat;
use std::fmt::Debug;
use std::panic::{RefUnwindSafe, UnwindSafe};

// leveret_host::Seat
const _: () = {
    fn _variants(it: Seat) {
        match it {
            Seat::Spectator => {}
            Seat::Player(field_0) => {
                let _: FactionId = field_0;
            }
            Seat::Host => {}
            _ => {}
        }
    }
    fn _traits_0(
        it: Seat,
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
};

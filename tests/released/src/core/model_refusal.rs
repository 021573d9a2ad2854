// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_core::Refusal;
use std::error::Error;
use std::fmt::{Debug, Display};
use std::panic::{RefUnwindSafe, UnwindSafe};

// leveret_core::Refusal
const _: () = {
    fn _variants(it: Refusal) {
        match it {
            Refusal::TooLate => {}
            Refusal::QueueFull => {}
            Refusal::Forbidden => {}
            Refusal::NoSuchFaction => {}
            Refusal::NoSuchKind => {}
            Refusal::NoSuchArmy => {}
            Refusal::NoSuchUnit => {}
            Refusal::OffMap => {}
            Refusal::OutOfRange => {}
            Refusal::NoRoom => {}
            Refusal::NoSuchTree => {}
            Refusal::NoSuchObstacle => {}
            Refusal::InWall => {}
            Refusal::LeftOut => {}
            Refusal::NeedsLaterRules => {}
            Refusal::NoSuchGroup => {}
            _ => {}
        }
    }
    fn _traits_0(
        it: Refusal,
    ) -> impl Clone
    + Copy
    + Debug
    + Display
    + Eq
    + Error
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
        use leveret_core::commands::Refusal;
    }
};

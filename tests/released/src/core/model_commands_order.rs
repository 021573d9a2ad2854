// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_core::{FactionId, Order};
use std::fmt::Debug;
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};

// leveret_core::Order
const _: () = {
    fn _variants(it: Order) {
        match it {
            Order::Wait => {}
            Order::Hold => {}
            Order::Guard => {}
            Order::Charge => {}
            Order::ChargeAt(field_0) => {
                let _: FactionId = field_0;
            }
            Order::LineUp => {}
            Order::Steered => {}
            Order::Hunt => {}
            Order::Move => {}
            Order::Advance => {}
            _ => {}
        }
    }
    fn _traits_0(
        it: Order,
    ) -> impl Clone
    + Copy
    + Debug
    + Default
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
    const fn name(this: Order) -> &'static str {
        Order::name(this)
    }
    {
        #[allow(unused_imports)]
        use leveret_core::commands::Order;
    }
};

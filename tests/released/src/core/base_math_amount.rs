// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_core::{Amount, Factor};
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::{Add, Neg, Sub};
use std::panic::{RefUnwindSafe, UnwindSafe};

// leveret_core::Amount
const _: () = {
    fn _traits_0(
        it: Amount,
    ) -> impl Add<Output = Amount>
    + Clone
    + Copy
    + Debug
    + Default
    + Display
    + Eq
    + Hash
    + Neg<Output = Amount>
    + Ord
    + PartialEq
    + PartialOrd
    + RefUnwindSafe
    + Send
    + Sub<Output = Amount>
    + Sync
    + Unpin
    + UnwindSafe {
        it
    }
    const _: Amount = Amount::ZERO;
    const _: Amount = Amount::ONE;
    const fn whole(points: i32) -> Amount {
        Amount::whole(points)
    }
    const fn ratio(points: i32, parts: u32) -> Amount {
        Amount::ratio(points, parts)
    }
    const fn from_steps(steps: i32) -> Amount {
        Amount::from_steps(steps)
    }
    const fn to_steps(this: Amount) -> i32 {
        Amount::to_steps(this)
    }
    const fn rounded_up(this: Amount) -> u16 {
        Amount::rounded_up(this)
    }
    const fn times(this: Amount, factor: Factor) -> Amount {
        Amount::times(this, factor)
    }
    {
        #[allow(unused_imports)]
        use leveret_core::kinds::Amount;
    }
};

// leveret_core::Factor
const _: () = {
    fn _traits_0(
        it: Factor,
    ) -> impl Clone
    + Copy
    + Debug
    + Display
    + Eq
    + Hash
    + Ord
    + PartialEq
    + PartialOrd
    + RefUnwindSafe
    + Send
    + Sync
    + Unpin
    + UnwindSafe {
        it
    }
    const _: Factor = Factor::ZERO;
    const _: Factor = Factor::ONE;
    const fn ratio(times: i32, over: u32) -> Factor {
        Factor::ratio(times, over)
    }
    const fn from_steps(steps: i32) -> Factor {
        Factor::from_steps(steps)
    }
    const fn to_steps(this: Factor) -> i32 {
        Factor::to_steps(this)
    }
    {
        #[allow(unused_imports)]
        use leveret_core::kinds::Factor;
    }
};

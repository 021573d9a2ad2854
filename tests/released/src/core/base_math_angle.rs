// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_core::{Angle, Fixed, Point};
use std::fmt::Debug;
use std::hash::Hash;
use std::ops::{Add, Neg, Sub};
use std::panic::{RefUnwindSafe, UnwindSafe};

// leveret_core::Angle
const _: () = {
    fn _traits_0(
        it: Angle,
    ) -> impl Add<Output = Angle>
    + Clone
    + Copy
    + Debug
    + Default
    + Eq
    + Hash
    + Neg<Output = Angle>
    + PartialEq
    + RefUnwindSafe
    + Send
    + Sub<Output = Angle>
    + Sync
    + Unpin
    + UnwindSafe {
        it
    }
    const _: Angle = Angle::ZERO;
    const _: Angle = Angle::QUARTER_TURN;
    const _: Angle = Angle::HALF_TURN;
    const fn from_bits(bits: u32) -> Angle {
        Angle::from_bits(bits)
    }
    const fn to_bits(this: Angle) -> u32 {
        Angle::to_bits(this)
    }
    const fn degrees(degrees: i32) -> Angle {
        Angle::degrees(degrees)
    }
    const fn from_degrees(degrees: Fixed) -> Angle {
        Angle::from_degrees(degrees)
    }
    const fn to_degrees(this: Angle) -> Fixed {
        Angle::to_degrees(this)
    }
    fn between(from: Point, to: Point) -> Angle {
        Angle::between(from, to)
    }
    {
        #[allow(unused_imports)]
        use leveret_core::geometry::Angle;
    }
};

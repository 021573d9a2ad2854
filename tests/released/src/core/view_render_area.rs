// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_core::render::Area;
use std::fmt::Debug;
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};

// leveret_core::render::Area
const _: () = {
    fn _traits_0(
        it: Area,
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
    const fn new(x: i32, y: i32, width: i32, height: i32) -> Area {
        Area::new(x, y, width, height)
    }
    const fn x(this: Area) -> i32 {
        Area::x(this)
    }
    const fn y(this: Area) -> i32 {
        Area::y(this)
    }
    const fn width(this: Area) -> i32 {
        Area::width(this)
    }
    const fn height(this: Area) -> i32 {
        Area::height(this)
    }
    const fn is_empty(this: Area) -> bool {
        Area::is_empty(this)
    }
    const fn contains(this: Area, x: i32, y: i32) -> bool {
        Area::contains(this, x, y)
    }
    fn intersection(this: Area, other: Area) -> Area {
        Area::intersection(this, other)
    }
    fn spanning(a: (i32, i32), b: (i32, i32)) -> Area {
        Area::spanning(a, b)
    }
    const fn grown(this: Area, margin: i32) -> Area {
        Area::grown(this, margin)
    }
};

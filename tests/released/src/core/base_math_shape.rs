// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_core::{Angle, Fixed, Point, Rect};
use std::fmt::Debug;
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};

// leveret_core::Point
const _: () = {
    fn _fields(it: Point) {
        match it {
            Point { x, y } => {
                let _: Fixed = x;
                let _: Fixed = y;
            }
        }
    }
    fn _traits_0(
        it: Point,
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
    const fn new(x: Fixed, y: Fixed) -> Point {
        Point::new(x, y)
    }
    const fn whole(x: i32, y: i32) -> Point {
        Point::whole(x, y)
    }
    fn distance(this: Point, other: Point) -> Fixed {
        Point::distance(this, other)
    }
    fn offset(this: Point, angle: Angle, distance: Fixed) -> Point {
        Point::offset(this, angle, distance)
    }
    {
        #[allow(unused_imports)]
        use leveret_core::geometry::Point;
    }
};

// leveret_core::Rect
const _: () = {
    fn _fields(it: Rect) {
        match it {
            Rect { min, max } => {
                let _: Point = min;
                let _: Point = max;
            }
        }
    }
    fn _traits_0(
        it: Rect,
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
    const fn new(a: Point, b: Point) -> Rect {
        Rect::new(a, b)
    }
    const fn whole(x0: i32, y0: i32, x1: i32, y1: i32) -> Rect {
        Rect::whole(x0, y0, x1, y1)
    }
    const fn around(centre: Point, reach: Fixed) -> Rect {
        Rect::around(centre, reach)
    }
    const fn grown(this: Rect, margin: Fixed) -> Rect {
        Rect::grown(this, margin)
    }
    fn including(this: Rect, point: Point) -> Rect {
        Rect::including(this, point)
    }
    const fn centre(this: Rect) -> Point {
        Rect::centre(this)
    }
    fn contains(this: Rect, point: Point) -> bool {
        Rect::contains(this, point)
    }
    fn intersects(this: Rect, other: Rect) -> bool {
        Rect::intersects(this, other)
    }
    fn clamp(this: Rect, point: Point) -> Point {
        Rect::clamp(this, point)
    }
    {
        #[allow(unused_imports)]
        use leveret_core::geometry::Rect;
    }
};

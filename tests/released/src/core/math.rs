// `cargo xtask keep-api` wrote this file. Do not edit it.

use fixed::types::I20F12;
use leveret_core::{Angle, Fixed, Period, Point, Rect};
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
};

// leveret_core::Fixed
const _: () = {
    fn _is(it: Fixed) -> I20F12 {
        it
    }
};

// leveret_core::Period
const _: () = {
    fn _traits_0(
        it: Period,
    ) -> impl Clone
    + Copy
    + Debug
    + Eq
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
    const _: Period = Period::TICK;
    const fn ratio(ticks: u32, parts: u32) -> Period {
        Period::ratio(ticks, parts)
    }
    const fn from_billionths(billionths: u64) -> Period {
        Period::from_billionths(billionths)
    }
    const fn to_billionths(this: Period) -> u64 {
        Period::to_billionths(this)
    }
};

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
};

// leveret_core::length
const _: () = {
    const fn length(map_units: i32) -> Fixed {
        leveret_core::length(map_units)
    }
};

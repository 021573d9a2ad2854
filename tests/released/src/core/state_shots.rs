// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_core::{Badge, Point, Shot, Shots, UnitId};
use std::fmt::Debug;
use std::panic::{RefUnwindSafe, UnwindSafe};

// leveret_core::Shot
const _: () = {
    fn _fields(it: Shot) {
        match it {
            Shot {
                serial,
                shooter,
                badge,
                position,
                previous_position,
                height,
                is_from_sidearm,
                ..
            } => {
                let _: u64 = serial;
                let _: UnitId = shooter;
                let _: Badge = badge;
                let _: Point = position;
                let _: Point = previous_position;
                let _: u8 = height;
                let _: bool = is_from_sidearm;
            }
        }
    }
    fn _traits_0(
        it: Shot,
    ) -> impl Clone + Copy + Debug + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe
    {
        it
    }
    {
        #[allow(unused_imports)]
        use leveret_core::units::Shot;
    }
};

// leveret_core::Shots
const _: () = {
    fn _traits_0(it: Shots<'_>) -> impl Debug {
        it
    }
    fn _traits_1<'a>(
        it: Shots<'a>,
    ) -> impl Clone + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe {
        it
    }
    fn len<'a>(this: &Shots<'a>) -> usize {
        <Shots<'a>>::len(this)
    }
    fn is_empty<'a>(this: &Shots<'a>) -> bool {
        <Shots<'a>>::is_empty(this)
    }
    fn fired<'a>(this: &Shots<'a>) -> u64 {
        <Shots<'a>>::fired(this)
    }
    fn refused<'a>(this: &Shots<'a>) -> u64 {
        <Shots<'a>>::refused(this)
    }
    fn iter<'a>(this: &Shots<'a>) -> impl Iterator<Item = Shot> + use<'a> {
        <Shots<'a>>::iter(this)
    }
    {
        #[allow(unused_imports)]
        use leveret_core::units::Shots;
    }
};

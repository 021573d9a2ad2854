// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_core::{Brain, Intent, Point, Senses, TreeId, UnitId};
use std::fmt::Debug;
use std::panic::{RefUnwindSafe, UnwindSafe};

// leveret_core::BUILT_IN_BRAINS
const _: () = {
    const _: &[&str] = leveret_core::BUILT_IN_BRAINS;
};

// leveret_core::Brain
const _: () = {
    fn _object(it: &dyn Brain) {}
    fn _supertraits(it: impl Brain) -> impl Sync {
        it
    }
    fn think<This: Brain>(this: &This, senses: &Senses<'_>, memory: &mut [u32]) -> Intent {
        <This as Brain>::think(this, senses, memory)
    }
    struct Least;
    impl Brain for Least {
        fn think(self: &Self, senses: &Senses<'_>, memory: &mut [u32]) -> Intent {
            unreachable!()
        }
    }
    struct Most;
    impl Brain for Most {
        fn think(self: &Self, senses: &Senses<'_>, memory: &mut [u32]) -> Intent {
            unreachable!()
        }
    }
};

// leveret_core::Intent
const _: () = {
    fn _variants(it: Intent) {
        match it {
            Intent::Stand => {}
            Intent::Strike(field_0) => {
                let _: UnitId = field_0;
            }
            Intent::Attack(field_0) => {
                let _: UnitId = field_0;
            }
            Intent::Retreat(field_0) => {
                let _: UnitId = field_0;
            }
            Intent::Chop(field_0) => {
                let _: TreeId = field_0;
            }
            Intent::WalkTo(field_0) => {
                let _: Point = field_0;
            }
            Intent::Return => {}
            Intent::Cast(field_0, field_1) => {
                let _: u8 = field_0;
                let _: UnitId = field_1;
            }
            Intent::Revive(field_0, field_1) => {
                let _: u8 = field_0;
                let _: TreeId = field_1;
            }
            _ => {}
        }
    }
    fn _traits_0(
        it: Intent,
    ) -> impl Clone + Copy + Debug + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe
    {
        it
    }
};

// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_core::{Intent, Point, TreeId, UnitId};
use std::fmt::Debug;
use std::panic::{RefUnwindSafe, UnwindSafe};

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
    {
        #[allow(unused_imports)]
        use leveret_core::games::Intent;
    }
};

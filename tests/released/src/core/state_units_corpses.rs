// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_core::{Angle, Corpse, Doing, FactionId, KindId, Point};
use std::fmt::Debug;
use std::panic::{RefUnwindSafe, UnwindSafe};

// leveret_core::Corpse
const _: () = {
    fn _fields(it: Corpse) {
        match it {
            Corpse { faction, kind, position, facing, .. } => {
                let _: FactionId = faction;
                let _: KindId = kind;
                let _: Point = position;
                let _: Angle = facing;
            }
        }
    }
    fn _traits_0(
        it: Corpse,
    ) -> impl Clone + Copy + Debug + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe
    {
        it
    }
    const fn doing(this: &Corpse) -> Doing {
        Corpse::doing(this)
    }
    {
        #[allow(unused_imports)]
        use leveret_core::units::Corpse;
    }
};

// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_core::{ArmyId, FactionId, Goal, Hill, Rect, Victory};
use std::fmt::Debug;
use std::panic::{RefUnwindSafe, UnwindSafe};

// leveret_core::Goal
const _: () = {
    fn _variants(it: Goal) {
        match it {
            Goal::Kill(field_0) => {
                let _: ArmyId = field_0;
            }
            Goal::Hold(field_0, field_1) => {
                let _: Rect = field_0;
                let _: u32 = field_1;
            }
            Goal::TimeLimit(field_0) => {
                let _: u64 = field_0;
            }
            _ => {}
        }
    }
    fn _traits_0(
        it: Goal,
    ) -> impl Clone + Copy + Debug + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe
    {
        it
    }
    {
        #[allow(unused_imports)]
        use leveret_core::battle::Goal;
    }
};

// leveret_core::Hill
const _: () = {
    fn _fields(it: Hill) {
        match it {
            Hill { area, holder, held_ticks, needed_ticks, .. } => {
                let _: Rect = area;
                let _: Option<FactionId> = holder;
                let _: u32 = held_ticks;
                let _: u32 = needed_ticks;
            }
        }
    }
    fn _traits_0(
        it: Hill,
    ) -> impl Clone + Copy + Debug + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe
    {
        it
    }
    {
        #[allow(unused_imports)]
        use leveret_core::battle::Hill;
    }
};

// leveret_core::Victory
const _: () = {
    fn _traits_0(
        it: Victory,
    ) -> impl Clone + Copy + Debug + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe
    {
        it
    }
    const fn new(goal: Goal) -> Victory {
        Victory::new(goal)
    }
    const fn with_winner(this: Victory, faction: FactionId) -> Victory {
        Victory::with_winner(this, faction)
    }
    const fn goal(this: &Victory) -> Goal {
        Victory::goal(this)
    }
    const fn winner(this: &Victory) -> Option<FactionId> {
        Victory::winner(this)
    }
    {
        #[allow(unused_imports)]
        use leveret_core::battle::Victory;
    }
};

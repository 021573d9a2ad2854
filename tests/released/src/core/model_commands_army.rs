// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_core::{Army, ArmyId, Block, FactionId, KindId, Order, Placement, Rect};
use std::fmt::Debug;
use std::panic::{RefUnwindSafe, UnwindSafe};

// leveret_core::Army
const _: () = {
    fn _traits_0(
        it: Army,
    ) -> impl Clone + Copy + Debug + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe
    {
        it
    }
    const fn in_block(faction: FactionId, kind: KindId, count: u32, block: Block) -> Army {
        Army::in_block(faction, kind, count, block)
    }
    const fn scattered(faction: FactionId, kind: KindId, count: u32, area: Rect) -> Army {
        Army::scattered(faction, kind, count, area)
    }
    const fn with_order(this: Army, order: Order) -> Army {
        Army::with_order(this, order)
    }
    const fn joining(this: Army, army: ArmyId) -> Army {
        Army::joining(this, army)
    }
    const fn faction(this: &Army) -> FactionId {
        Army::faction(this)
    }
    const fn kind(this: &Army) -> KindId {
        Army::kind(this)
    }
    const fn count(this: &Army) -> u32 {
        Army::count(this)
    }
    const fn joins(this: &Army) -> Option<ArmyId> {
        Army::joins(this)
    }
    const fn order(this: &Army) -> Order {
        Army::order(this)
    }
    const fn placement(this: &Army) -> Placement {
        Army::placement(this)
    }
    {
        #[allow(unused_imports)]
        use leveret_core::commands::Army;
    }
};

// leveret_core::Placement
const _: () = {
    fn _variants(it: Placement) {
        match it {
            Placement::Block(field_0) => {
                let _: Block = field_0;
            }
            Placement::Scatter(field_0) => {
                let _: Rect = field_0;
            }
            _ => {}
        }
    }
    fn _traits_0(
        it: Placement,
    ) -> impl Clone + Copy + Debug + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe
    {
        it
    }
    {
        #[allow(unused_imports)]
        use leveret_core::commands::Placement;
    }
};

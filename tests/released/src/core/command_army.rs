// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_core::{
    Angle, Army, ArmyId, Block, FactionId, Fixed, KindId, Order, Placement, Point, Rect,
};
use std::fmt::Debug;
use std::hash::Hash;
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
    const fn order(this: &Army) -> Order {
        Army::order(this)
    }
    const fn placement(this: &Army) -> Placement {
        Army::placement(this)
    }
};

// leveret_core::Block
const _: () = {
    fn _traits_0(
        it: Block,
    ) -> impl Clone + Copy + Debug + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe
    {
        it
    }
    const fn at(first: Point) -> Block {
        Block::at(first)
    }
    const fn with_angle(this: Block, angle: Angle) -> Block {
        Block::with_angle(this, angle)
    }
    const fn with_columns(this: Block, columns: u32) -> Block {
        Block::with_columns(this, columns)
    }
    const fn with_spacing(this: Block, spacing: Fixed) -> Block {
        Block::with_spacing(this, spacing)
    }
    fn place_off_map(this: &Block, count: u32, diameter: Fixed, map: Rect) -> Option<(u32, Point)> {
        Block::place_off_map(this, count, diameter, map)
    }
};

// leveret_core::Order
const _: () = {
    fn _variants(it: Order) {
        match it {
            Order::Wait => {}
            Order::Hold => {}
            Order::Guard => {}
            Order::Charge => {}
            Order::ChargeAt(field_0) => {
                let _: FactionId = field_0;
            }
            Order::LineUp => {}
            Order::Steered => {}
            Order::Hunt => {}
            Order::Move => {}
            Order::Advance => {}
            _ => {}
        }
    }
    fn _traits_0(
        it: Order,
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
    const fn name(this: Order) -> &'static str {
        Order::name(this)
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
};

// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_core::{
    Amount, Angle, ArmyId, Doing, FactionId, Fixed, KindId, Order, Point, Undergoing, Unit, UnitId,
};
use std::fmt::Debug;
use std::panic::{RefUnwindSafe, UnwindSafe};

// leveret_core::Undergoing
const _: () = {
    fn _fields(it: Undergoing) {
        match it {
            Undergoing { damage, is_poisoned, is_routing, .. } => {
                let _: u16 = damage;
                let _: bool = is_poisoned;
                let _: bool = is_routing;
            }
        }
    }
    fn _traits_0(
        it: Undergoing,
    ) -> impl Clone
    + Copy
    + Debug
    + Default
    + Eq
    + PartialEq
    + RefUnwindSafe
    + Send
    + Sync
    + Unpin
    + UnwindSafe {
        it
    }
    {
        #[allow(unused_imports)]
        use leveret_core::units::Undergoing;
    }
};

// leveret_core::Unit
const _: () = {
    fn _fields(it: Unit) {
        match it {
            Unit {
                id,
                faction,
                kind,
                army,
                regiment,
                position,
                previous_position,
                radius,
                facing,
                hp,
                health,
                shield,
                wants,
                doing,
                undergoing,
                target,
                place,
                morale,
                stamina,
                mana,
                ..
            } => {
                let _: UnitId = id;
                let _: FactionId = faction;
                let _: KindId = kind;
                let _: Option<ArmyId> = army;
                let _: Option<u16> = regiment;
                let _: Point = position;
                let _: Point = previous_position;
                let _: Fixed = radius;
                let _: Angle = facing;
                let _: u16 = hp;
                let _: Amount = health;
                let _: Amount = shield;
                let _: Order = wants;
                let _: Doing = doing;
                let _: Undergoing = undergoing;
                let _: Option<UnitId> = target;
                let _: Point = place;
                let _: u16 = morale;
                let _: u16 = stamina;
                let _: u16 = mana;
            }
        }
    }
    fn _traits_0(
        it: Unit,
    ) -> impl Clone + Copy + Debug + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe
    {
        it
    }
    {
        #[allow(unused_imports)]
        use leveret_core::units::Unit;
    }
};

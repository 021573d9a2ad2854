// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_core::{
    Angle, ArmyId, Doing, FactionId, Fixed, KindId, Order, Point, Undergoing, Unit, UnitId,
};
use std::fmt::Debug;
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};

// leveret_core::Doing
const _: () = {
    fn _variants(it: Doing) {
        match it {
            Doing::Standing => {}
            Doing::Walking => {}
            Doing::Striking => {}
            Doing::Charging => {}
            Doing::Unconscious => {}
            Doing::Dead => {}
            _ => {}
        }
    }
    fn _traits_0(
        it: Doing,
    ) -> impl Clone
    + Copy
    + Debug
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
    const fn name(this: Doing) -> &'static str {
        Doing::name(this)
    }
};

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
                position,
                previous_position,
                radius,
                facing,
                hp,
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
                let _: Point = position;
                let _: Point = previous_position;
                let _: Fixed = radius;
                let _: Angle = facing;
                let _: u16 = hp;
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
};

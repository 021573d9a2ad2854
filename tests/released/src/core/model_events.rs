// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_core::{
    Amount, Badge, Cause, Event, FactionId, Issuer, KindId, ObstacleId, Point, Refusal, UnitId,
};
use std::fmt::Debug;
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};

// leveret_core::Badge
const _: () = {
    fn _fields(it: Badge) {
        match it {
            Badge { faction, kind, .. } => {
                let _: FactionId = faction;
                let _: KindId = kind;
            }
        }
    }
    fn _traits_0(
        it: Badge,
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
    {
        #[allow(unused_imports)]
        use leveret_core::units::Badge;
    }
};

// leveret_core::Cause
const _: () = {
    fn _variants(it: Cause) {
        match it {
            Cause::Melee => {}
            Cause::Charge => {}
            Cause::Shot => {}
            Cause::Blast => {}
            Cause::Poison => {}
            Cause::Command => {}
            Cause::Drain => {}
            _ => {}
        }
    }
    fn _traits_0(
        it: Cause,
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
    const fn name(this: Cause) -> &'static str {
        Cause::name(this)
    }
    {
        #[allow(unused_imports)]
        use leveret_core::units::Cause;
    }
};

// leveret_core::Event
const _: () = {
    fn _variants(it: Event) {
        match it {
            Event::Spawned { unit, .. } => {
                let _: UnitId = unit;
            }
            Event::Removed { unit, badge, .. } => {
                let _: UnitId = unit;
                let _: Badge = badge;
            }
            Event::Hit { unit, by, damage, amount, cause, .. } => {
                let _: UnitId = unit;
                let _: Option<UnitId> = by;
                let _: u16 = damage;
                let _: Amount = amount;
                let _: Cause = cause;
            }
            Event::Blocked { unit, by, .. } => {
                let _: UnitId = unit;
                let _: UnitId = by;
            }
            Event::Died { unit, killer, badge, at, .. } => {
                let _: UnitId = unit;
                let _: Option<UnitId> = killer;
                let _: Badge = badge;
                let _: Point = at;
            }
            Event::Fired { unit, .. } => {
                let _: UnitId = unit;
            }
            Event::TreeFelled { at, by, .. } => {
                let _: Point = at;
                let _: Option<UnitId> = by;
            }
            Event::WallFell { obstacle, at, .. } => {
                let _: ObstacleId = obstacle;
                let _: Point = at;
            }
            Event::Cast { unit, skill, target, .. } => {
                let _: UnitId = unit;
                let _: u8 = skill;
                let _: Option<UnitId> = target;
            }
            Event::Routed { unit, .. } => {
                let _: UnitId = unit;
            }
            Event::Rallied { unit, .. } => {
                let _: UnitId = unit;
            }
            Event::Fled { unit, badge, .. } => {
                let _: UnitId = unit;
                let _: Badge = badge;
            }
            Event::Signalled { issuer, numbers, .. } => {
                let _: Issuer = issuer;
                let _: [u32; 4] = numbers;
            }
            Event::Refused { issuer, sequence, reason, .. } => {
                let _: Issuer = issuer;
                let _: u32 = sequence;
                let _: Refusal = reason;
            }
            Event::BrainMissing { kind, .. } => {
                let _: KindId = kind;
            }
            _ => {}
        }
    }
    fn _traits_0(
        it: Event,
    ) -> impl Clone + Copy + Debug + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe
    {
        it
    }
    {
        #[allow(unused_imports)]
        use leveret_core::units::Event;
    }
};

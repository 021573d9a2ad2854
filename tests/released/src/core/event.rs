// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_core::{Badge, Event, Events, FactionId, Issuer, KindId, Point, Refusal, UnitId};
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
            Event::Hit { unit, by, damage, .. } => {
                let _: UnitId = unit;
                let _: Option<UnitId> = by;
                let _: u16 = damage;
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
};

// leveret_core::Events
const _: () = {
    fn _traits_0(it: Events<'_>) -> impl Debug + ExactSizeIterator + Iterator<Item = Event> {
        it
    }
    fn _traits_1<'a>(
        it: Events<'a>,
    ) -> impl Clone + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe {
        it
    }
    fn dropped<'a>(this: &Events<'a>) -> u32 {
        <Events<'a>>::dropped(this)
    }
};

// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_core::{
    Angle, ArmyId, Corpse, Doing, FactionId, FactionSet, Fixed, Kind, KindId, Neighbour, Order,
    Point, Rect, Undergoing, Unit, UnitId, Units,
};
use std::fmt::Debug;
use std::hash::Hash;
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
};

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

// leveret_core::Neighbour
const _: () = {
    fn _traits_0(
        it: Neighbour,
    ) -> impl Clone
    + Copy
    + Debug
    + Default
    + Eq
    + Ord
    + PartialEq
    + PartialOrd
    + RefUnwindSafe
    + Send
    + Sync
    + Unpin
    + UnwindSafe {
        it
    }
    const fn id(this: &Neighbour) -> UnitId {
        Neighbour::id(this)
    }
    fn distance(this: &Neighbour) -> Fixed {
        Neighbour::distance(this)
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

// leveret_core::Units
const _: () = {
    fn _traits_0(it: Units<'_>) -> impl Debug {
        it
    }
    fn _traits_1<'a>(
        it: Units<'a>,
    ) -> impl Clone + Copy + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe {
        it
    }
    fn in_rect<'a>(
        this: &Units<'a>,
        area: Rect,
        factions: FactionSet,
    ) -> impl Iterator<Item = Unit> + use<'a> {
        <Units<'a>>::in_rect(this, area, factions)
    }
    fn in_circle<'a>(
        this: &Units<'a>,
        centre: Point,
        radius: Fixed,
        factions: FactionSet,
    ) -> impl Iterator<Item = Unit> + use<'a> {
        <Units<'a>>::in_circle(this, centre, radius, factions)
    }
    fn any_too_near<'a>(
        this: &Units<'a>,
        centre: Point,
        radius: Fixed,
        factions: FactionSet,
    ) -> bool {
        <Units<'a>>::any_too_near(this, centre, radius, factions)
    }
    fn nearest<'a>(this: &Units<'a>, from: Point, factions: FactionSet) -> Option<Unit> {
        <Units<'a>>::nearest(this, from, factions)
    }
    fn tied_for_nearest<'a>(
        this: &Units<'a>,
        from: Point,
        factions: FactionSet,
    ) -> impl Iterator<Item = Unit> + use<'a> {
        <Units<'a>>::tied_for_nearest(this, from, factions)
    }
    fn k_nearest<'a, 'b>(
        this: &Units<'a>,
        from: Point,
        factions: FactionSet,
        room: &'b mut [Neighbour],
    ) -> &'b [Neighbour] {
        <Units<'a>>::k_nearest(this, from, factions, room)
    }
    fn each_nearest_enemy<'a>(this: &Units<'a>, visit: impl FnMut(UnitId, Neighbour)) {
        <Units<'a>>::each_nearest_enemy(this, visit)
    }
    fn is_seen_by<'a>(this: &Units<'a>, faction: FactionId, centre: Point, radius: Fixed) -> bool {
        <Units<'a>>::is_seen_by(this, faction, centre, radius)
    }
    fn seen_by<'a>(this: &Units<'a>, faction: FactionId) -> impl Iterator<Item = Unit> + use<'a> {
        <Units<'a>>::seen_by(this, faction)
    }
    fn len<'a>(this: &Units<'a>) -> usize {
        <Units<'a>>::len(this)
    }
    fn is_empty<'a>(this: &Units<'a>) -> bool {
        <Units<'a>>::is_empty(this)
    }
    fn get<'a>(this: &Units<'a>, id: UnitId) -> Option<Unit> {
        <Units<'a>>::get(this, id)
    }
    fn iter<'a>(this: &Units<'a>) -> impl Iterator<Item = Unit> + use<'a> {
        <Units<'a>>::iter(this)
    }
    fn alive<'a>(this: &Units<'a>, faction: FactionId) -> u32 {
        <Units<'a>>::alive(this, faction)
    }
    fn dead<'a>(this: &Units<'a>, faction: FactionId) -> u64 {
        <Units<'a>>::dead(this, faction)
    }
    fn alive_in<'a>(this: &Units<'a>, army: ArmyId) -> u32 {
        <Units<'a>>::alive_in(this, army)
    }
    fn kind<'a>(this: &Units<'a>, kind: KindId) -> Option<Kind> {
        <Units<'a>>::kind(this, kind)
    }
};

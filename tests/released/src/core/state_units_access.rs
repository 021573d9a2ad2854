// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_core::{
    ArmyId, FactionId, FactionSet, Fixed, Kind, KindId, Neighbour, Point, Rect, Unit, UnitId, Units,
};
use std::fmt::Debug;
use std::panic::{RefUnwindSafe, UnwindSafe};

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
    fn len<'a>(this: &Units<'a>) -> usize {
        <Units<'a>>::len(this)
    }
    fn is_empty<'a>(this: &Units<'a>) -> bool {
        <Units<'a>>::is_empty(this)
    }
    fn alive<'a>(this: &Units<'a>, faction: FactionId) -> u32 {
        <Units<'a>>::alive(this, faction)
    }
    fn dead<'a>(this: &Units<'a>, faction: FactionId) -> u64 {
        <Units<'a>>::dead(this, faction)
    }
    fn fled<'a>(this: &Units<'a>, faction: FactionId) -> u64 {
        <Units<'a>>::fled(this, faction)
    }
    fn alive_in<'a>(this: &Units<'a>, army: ArmyId) -> u32 {
        <Units<'a>>::alive_in(this, army)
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
    fn kind<'a>(this: &Units<'a>, kind: KindId) -> Option<Kind> {
        <Units<'a>>::kind(this, kind)
    }
    fn stats<'a>(this: &Units<'a>, id: UnitId) -> Option<Kind> {
        <Units<'a>>::stats(this, id)
    }
    fn get<'a>(this: &Units<'a>, id: UnitId) -> Option<Unit> {
        <Units<'a>>::get(this, id)
    }
    fn iter<'a>(this: &Units<'a>) -> impl Iterator<Item = Unit> + use<'a> {
        <Units<'a>>::iter(this)
    }
    {
        #[allow(unused_imports)]
        use leveret_core::units::Units;
    }
};

// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_core::{
    Corpse, Crowd, FactionId, Fixed, Hill, Kind, KindId, Obstacle, ObstacleId, Outcome, Point,
    Rect, Scene, Settings, Shot, Tree, Unit, UnitId,
};
use std::fmt::Debug;
use std::panic::{RefUnwindSafe, UnwindSafe};

// leveret_core::Crowd
const _: () = {
    fn _fields(it: Crowd) {
        match it {
            Crowd { area, faction, units, trees, is_walled, .. } => {
                let _: Rect = area;
                let _: FactionId = faction;
                let _: u32 = units;
                let _: u32 = trees;
                let _: bool = is_walled;
            }
        }
    }
    fn _traits_0(
        it: Crowd,
    ) -> impl Clone + Copy + Debug + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe
    {
        it
    }
    {
        #[allow(unused_imports)]
        use leveret_core::scenes::Crowd;
    }
};

// leveret_core::Scene
const _: () = {
    fn _object(it: &dyn Scene) {}
    fn settings<'this, This: Scene>(this: &'this This) -> &'this Settings {
        <This as Scene>::settings(this)
    }
    fn tick<This: Scene>(this: &This) -> u64 {
        <This as Scene>::tick(this)
    }
    fn outcome<This: Scene>(this: &This) -> Option<Outcome> {
        <This as Scene>::outcome(this)
    }
    fn alive<This: Scene>(this: &This, faction: FactionId) -> Option<u32> {
        <This as Scene>::alive(this, faction)
    }
    fn kind<This: Scene>(this: &This, kind: KindId) -> Option<Kind> {
        <This as Scene>::kind(this, kind)
    }
    fn is_whole<This: Scene>(this: &This) -> bool {
        <This as Scene>::is_whole(this)
    }
    fn unit<This: Scene>(this: &This, id: UnitId) -> Option<Unit> {
        <This as Scene>::unit(this, id)
    }
    fn stats<This: Scene>(this: &This, id: UnitId) -> Option<Kind> {
        <This as Scene>::stats(this, id)
    }
    fn visit_units<This: Scene>(this: &This, area: Rect, visit: &mut dyn FnMut(&Unit)) {
        <This as Scene>::visit_units(this, area, visit)
    }
    fn visit_corpses<This: Scene>(this: &This, area: Rect, visit: &mut dyn FnMut(&Corpse)) {
        <This as Scene>::visit_corpses(this, area, visit)
    }
    fn visit_shots<This: Scene>(this: &This, area: Rect, visit: &mut dyn FnMut(&Shot)) {
        <This as Scene>::visit_shots(this, area, visit)
    }
    fn visit_trees<This: Scene>(this: &This, area: Rect, visit: &mut dyn FnMut(&Tree)) {
        <This as Scene>::visit_trees(this, area, visit)
    }
    fn visit_obstacles<This: Scene>(
        this: &This,
        _area: Rect,
        _visit: &mut dyn FnMut(ObstacleId, &Obstacle),
    ) {
        <This as Scene>::visit_obstacles(this, _area, _visit)
    }
    fn visit_hills<This: Scene>(this: &This, _visit: &mut dyn FnMut(&Hill)) {
        <This as Scene>::visit_hills(this, _visit)
    }
    fn visit_fog<This: Scene>(
        this: &This,
        _area: Rect,
        _grain: Fixed,
        _visit: &mut dyn FnMut(Rect),
    ) {
        <This as Scene>::visit_fog(this, _area, _grain, _visit)
    }
    fn visit_crowds<This: Scene>(this: &This, _area: Rect, _visit: &mut dyn FnMut(&Crowd)) {
        <This as Scene>::visit_crowds(this, _area, _visit)
    }
    fn sample_units<This: Scene>(
        this: &This,
        most: usize,
        visit: &mut dyn FnMut(Point, FactionId),
    ) {
        <This as Scene>::sample_units(this, most, visit)
    }
    struct Least;
    impl Scene for Least {
        fn settings(self: &Self) -> &Settings {
            unreachable!()
        }
        fn tick(self: &Self) -> u64 {
            unreachable!()
        }
        fn outcome(self: &Self) -> Option<Outcome> {
            unreachable!()
        }
        fn alive(self: &Self, faction: FactionId) -> Option<u32> {
            unreachable!()
        }
        fn kind(self: &Self, kind: KindId) -> Option<Kind> {
            unreachable!()
        }
        fn unit(self: &Self, id: UnitId) -> Option<Unit> {
            unreachable!()
        }
        fn visit_units(self: &Self, area: Rect, visit: &mut dyn FnMut(&Unit)) {
            unreachable!()
        }
        fn visit_corpses(self: &Self, area: Rect, visit: &mut dyn FnMut(&Corpse)) {
            unreachable!()
        }
        fn visit_shots(self: &Self, area: Rect, visit: &mut dyn FnMut(&Shot)) {
            unreachable!()
        }
        fn visit_trees(self: &Self, area: Rect, visit: &mut dyn FnMut(&Tree)) {
            unreachable!()
        }
        fn sample_units(self: &Self, most: usize, visit: &mut dyn FnMut(Point, FactionId)) {
            unreachable!()
        }
    }
    struct Most;
    impl Scene for Most {
        fn settings(self: &Self) -> &Settings {
            unreachable!()
        }
        fn tick(self: &Self) -> u64 {
            unreachable!()
        }
        fn outcome(self: &Self) -> Option<Outcome> {
            unreachable!()
        }
        fn alive(self: &Self, faction: FactionId) -> Option<u32> {
            unreachable!()
        }
        fn kind(self: &Self, kind: KindId) -> Option<Kind> {
            unreachable!()
        }
        fn is_whole(self: &Self) -> bool {
            unreachable!()
        }
        fn unit(self: &Self, id: UnitId) -> Option<Unit> {
            unreachable!()
        }
        fn stats(self: &Self, id: UnitId) -> Option<Kind> {
            unreachable!()
        }
        fn visit_units(self: &Self, area: Rect, visit: &mut dyn FnMut(&Unit)) {
            unreachable!()
        }
        fn visit_corpses(self: &Self, area: Rect, visit: &mut dyn FnMut(&Corpse)) {
            unreachable!()
        }
        fn visit_shots(self: &Self, area: Rect, visit: &mut dyn FnMut(&Shot)) {
            unreachable!()
        }
        fn visit_trees(self: &Self, area: Rect, visit: &mut dyn FnMut(&Tree)) {
            unreachable!()
        }
        fn visit_obstacles(
            self: &Self,
            _area: Rect,
            _visit: &mut dyn FnMut(ObstacleId, &Obstacle),
        ) {
            unreachable!()
        }
        fn visit_hills(self: &Self, _visit: &mut dyn FnMut(&Hill)) {
            unreachable!()
        }
        fn visit_fog(self: &Self, _area: Rect, _grain: Fixed, _visit: &mut dyn FnMut(Rect)) {
            unreachable!()
        }
        fn visit_crowds(self: &Self, _area: Rect, _visit: &mut dyn FnMut(&Crowd)) {
            unreachable!()
        }
        fn sample_units(self: &Self, most: usize, visit: &mut dyn FnMut(Point, FactionId)) {
            unreachable!()
        }
    }
    {
        #[allow(unused_imports)]
        use leveret_core::scenes::Scene;
    }
};

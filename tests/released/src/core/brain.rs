// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_core::{
    Brain, Dice, FactionSet, Fixed, Forest, Intent, Kind, Melee, Order, Point, Ranged, Senses,
    Settings, Skill, Terrain, TreeId, Unit, UnitId, Units, Woodcutter,
};
use std::fmt::Debug;
use std::panic::{RefUnwindSafe, UnwindSafe};

// leveret_core::BUILT_IN_BRAINS
const _: () = {
    const _: &[&str] = leveret_core::BUILT_IN_BRAINS;
};

// leveret_core::Brain
const _: () = {
    fn _object(it: &dyn Brain) {}
    fn _supertraits(it: impl Brain) -> impl Sync {
        it
    }
    fn think<This: Brain>(this: &This, senses: &Senses<'_>, memory: &mut [u32]) -> Intent {
        <This as Brain>::think(this, senses, memory)
    }
    struct Least;
    impl Brain for Least {
        fn think(self: &Self, senses: &Senses<'_>, memory: &mut [u32]) -> Intent {
            unimplemented!()
        }
    }
    struct Most;
    impl Brain for Most {
        fn think(self: &Self, senses: &Senses<'_>, memory: &mut [u32]) -> Intent {
            unimplemented!()
        }
    }
};

// leveret_core::Intent
const _: () = {
    fn _variants(it: Intent) {
        match it {
            Intent::Stand => {}
            Intent::Strike(field_0) => {
                let _: UnitId = field_0;
            }
            Intent::Attack(field_0) => {
                let _: UnitId = field_0;
            }
            Intent::Retreat(field_0) => {
                let _: UnitId = field_0;
            }
            Intent::Chop(field_0) => {
                let _: TreeId = field_0;
            }
            Intent::WalkTo(field_0) => {
                let _: Point = field_0;
            }
            Intent::Return => {}
            Intent::Cast(field_0, field_1) => {
                let _: u8 = field_0;
                let _: UnitId = field_1;
            }
            Intent::Revive(field_0, field_1) => {
                let _: u8 = field_0;
                let _: TreeId = field_1;
            }
            _ => {}
        }
    }
    fn _traits_0(
        it: Intent,
    ) -> impl Clone + Copy + Debug + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe
    {
        it
    }
};

// leveret_core::Melee
const _: () = {
    fn _fields(it: Melee) {
        match it {
            self::Melee => {}
        }
    }
    fn _traits_0(
        it: Melee,
    ) -> impl Brain + Clone + Copy + Debug + Default + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe
    {
        it
    }
};

// leveret_core::Ranged
const _: () = {
    fn _fields(it: Ranged) {
        match it {
            self::Ranged => {}
        }
    }
    fn _traits_0(
        it: Ranged,
    ) -> impl Brain + Clone + Copy + Debug + Default + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe
    {
        it
    }
};

// leveret_core::Senses
const _: () = {
    fn _traits_0(it: Senses<'_>) -> impl Debug {
        it
    }
    fn _traits_1<'a>(
        it: Senses<'a>,
    ) -> impl Clone + Copy + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe {
        it
    }
    fn me<'a>(this: &Senses<'a>) -> Unit {
        <Senses<'a>>::me(this)
    }
    fn kind<'a>(this: &Senses<'a>) -> Kind {
        <Senses<'a>>::kind(this)
    }
    fn order<'a>(this: &Senses<'a>) -> Order {
        <Senses<'a>>::order(this)
    }
    fn enemies<'a>(this: &Senses<'a>) -> FactionSet {
        <Senses<'a>>::enemies(this)
    }
    fn units<'a>(this: &Senses<'a>) -> Units<'a> {
        <Senses<'a>>::units(this)
    }
    fn forest<'a>(this: &Senses<'a>) -> Forest<'a> {
        <Senses<'a>>::forest(this)
    }
    fn terrain<'a>(this: &Senses<'a>) -> Option<Terrain<'a>> {
        <Senses<'a>>::terrain(this)
    }
    fn pick_tree<'a>(this: &Senses<'a>) -> Option<TreeId> {
        <Senses<'a>>::pick_tree(this)
    }
    fn is_screened<'a>(this: &Senses<'a>, target: UnitId) -> bool {
        <Senses<'a>>::is_screened(this, target)
    }
    fn settings<'a>(this: &Senses<'a>) -> &'a Settings {
        <Senses<'a>>::settings(this)
    }
    fn tick<'a>(this: &Senses<'a>) -> u64 {
        <Senses<'a>>::tick(this)
    }
    fn dice<'a>(this: &Senses<'a>) -> Dice {
        <Senses<'a>>::dice(this)
    }
    fn target_under_orders<'a>(this: &Senses<'a>) -> Option<UnitId> {
        <Senses<'a>>::target_under_orders(this)
    }
    fn is_astray<'a>(this: &Senses<'a>) -> bool {
        <Senses<'a>>::is_astray(this)
    }
    fn ready_skill(this: &Senses<'_>, index: u8) -> Option<Skill> {
        <Senses<'_>>::ready_skill(this, index)
    }
    fn pick_skill(this: &Senses<'_>) -> Option<Intent> {
        <Senses<'_>>::pick_skill(this)
    }
    fn pick_target(this: &Senses<'_>, factions: FactionSet, range: Fixed) -> Option<UnitId> {
        <Senses<'_>>::pick_target(this, factions, range)
    }
    fn nearest_enemy(this: &Senses<'_>, factions: FactionSet, range: Fixed) -> Option<UnitId> {
        <Senses<'_>>::nearest_enemy(this, factions, range)
    }
};

// leveret_core::Woodcutter
const _: () = {
    fn _fields(it: Woodcutter) {
        match it {
            self::Woodcutter => {}
        }
    }
    fn _traits_0(
        it: Woodcutter,
    ) -> impl Brain + Clone + Copy + Debug + Default + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe
    {
        it
    }
};

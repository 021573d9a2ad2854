// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_core::{
    Dice, FactionSet, Fixed, Forest, GameValues, Intent, Kind, Order, Senses, Settings, Skill,
    Terrain, TreeId, Unit, UnitId, Units,
};
use std::fmt::Debug;
use std::panic::{RefUnwindSafe, UnwindSafe};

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
    fn stats<'a>(this: &Senses<'a>) -> Kind {
        <Senses<'a>>::stats(this)
    }
    fn cooldown_ticks<'a>(this: &Senses<'a>) -> u16 {
        <Senses<'a>>::cooldown_ticks(this)
    }
    fn can_hurt<'a>(this: &Senses<'a>, other: UnitId) -> bool {
        <Senses<'a>>::can_hurt(this, other)
    }
    fn rules_memory<'a>(this: &Senses<'a>) -> &'a [u32] {
        <Senses<'a>>::rules_memory(this)
    }
    fn game_values<'a>(this: &Senses<'a>) -> GameValues<'a> {
        <Senses<'a>>::game_values(this)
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
    fn is_astray<'a>(this: &Senses<'a>) -> bool {
        <Senses<'a>>::is_astray(this)
    }
    fn ready_skill(this: &Senses<'_>, index: u8) -> Option<Skill> {
        <Senses<'_>>::ready_skill(this, index)
    }
    fn pick_skill(this: &Senses<'_>) -> Option<Intent> {
        <Senses<'_>>::pick_skill(this)
    }
    fn target_under_orders(this: &Senses<'_>) -> Option<UnitId> {
        <Senses<'_>>::target_under_orders(this)
    }
    fn pick_target(this: &Senses<'_>, factions: FactionSet, range: Fixed) -> Option<UnitId> {
        <Senses<'_>>::pick_target(this, factions, range)
    }
    fn nearest_enemy(this: &Senses<'_>, factions: FactionSet, range: Fixed) -> Option<UnitId> {
        <Senses<'_>>::nearest_enemy(this, factions, range)
    }
    {
        #[allow(unused_imports)]
        use leveret_core::games::Senses;
    }
};

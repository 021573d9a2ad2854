// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_core::{Capacity, OtherCapacity};
use std::error::Error;
use std::fmt::{Debug, Display};
use std::panic::{RefUnwindSafe, UnwindSafe};

// leveret_core::Capacity
const _: () = {
    fn _traits_0(
        it: Capacity,
    ) -> impl Clone + Copy + Debug + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe
    {
        it
    }
    const fn words(this: &Capacity) -> usize {
        Capacity::words(this)
    }
    const fn bytes(this: &Capacity) -> usize {
        Capacity::bytes(this)
    }
    const fn units(this: &Capacity) -> u32 {
        Capacity::units(this)
    }
    const fn with_units(this: Capacity, units: u32) -> Capacity {
        Capacity::with_units(this, units)
    }
    const fn big_units(this: &Capacity) -> u32 {
        Capacity::big_units(this)
    }
    const fn with_big_units(this: Capacity, big_units: u32) -> Capacity {
        Capacity::with_big_units(this, big_units)
    }
    const fn kinds(this: &Capacity) -> u32 {
        Capacity::kinds(this)
    }
    const fn with_kinds(this: Capacity, kinds: u32) -> Capacity {
        Capacity::with_kinds(this, kinds)
    }
    const fn armies(this: &Capacity) -> u32 {
        Capacity::armies(this)
    }
    const fn with_armies(this: Capacity, armies: u32) -> Capacity {
        Capacity::with_armies(this, armies)
    }
    const fn commands(this: &Capacity) -> u32 {
        Capacity::commands(this)
    }
    const fn with_commands(this: Capacity, commands: u32) -> Capacity {
        Capacity::with_commands(this, commands)
    }
    const fn events(this: &Capacity) -> u32 {
        Capacity::events(this)
    }
    const fn with_events(this: Capacity, events: u32) -> Capacity {
        Capacity::with_events(this, events)
    }
    const fn corpses(this: &Capacity) -> u32 {
        Capacity::corpses(this)
    }
    const fn with_corpses(this: Capacity, corpses: u32) -> Capacity {
        Capacity::with_corpses(this, corpses)
    }
    const fn brain_words(this: &Capacity) -> u32 {
        Capacity::brain_words(this)
    }
    const fn with_brain_words(this: Capacity, brain_words: u32) -> Capacity {
        Capacity::with_brain_words(this, brain_words)
    }
    const fn rules_words(this: &Capacity) -> u32 {
        Capacity::rules_words(this)
    }
    const fn with_rules_words(this: Capacity, rules_words: u32) -> Capacity {
        Capacity::with_rules_words(this, rules_words)
    }
    const fn shots(this: &Capacity) -> u32 {
        Capacity::shots(this)
    }
    const fn with_shots(this: Capacity, shots: u32) -> Capacity {
        Capacity::with_shots(this, shots)
    }
    const fn trees(this: &Capacity) -> u32 {
        Capacity::trees(this)
    }
    const fn with_trees(this: Capacity, trees: u32) -> Capacity {
        Capacity::with_trees(this, trees)
    }
    const fn stumps(this: &Capacity) -> u32 {
        Capacity::stumps(this)
    }
    const fn with_stumps(this: Capacity, stumps: u32) -> Capacity {
        Capacity::with_stumps(this, stumps)
    }
    const fn obstacles(this: &Capacity) -> u32 {
        Capacity::obstacles(this)
    }
    const fn with_obstacles(this: Capacity, obstacles: u32) -> Capacity {
        Capacity::with_obstacles(this, obstacles)
    }
    const fn path_cells(this: &Capacity) -> u32 {
        Capacity::path_cells(this)
    }
    const fn with_path_cells(this: Capacity, path_cells: u32) -> Capacity {
        Capacity::with_path_cells(this, path_cells)
    }
    const fn path_fields(this: &Capacity) -> u32 {
        Capacity::path_fields(this)
    }
    const fn with_path_fields(this: Capacity, path_fields: u32) -> Capacity {
        Capacity::with_path_fields(this, path_fields)
    }
    const fn formations(this: &Capacity) -> u32 {
        Capacity::formations(this)
    }
    const fn with_formations(this: Capacity, formations: u32) -> Capacity {
        Capacity::with_formations(this, formations)
    }
    const fn victories(this: &Capacity) -> u32 {
        Capacity::victories(this)
    }
    const fn with_victories(this: Capacity, victories: u32) -> Capacity {
        Capacity::with_victories(this, victories)
    }
    const fn buildings(this: &Capacity) -> u32 {
        Capacity::buildings(this)
    }
    const fn with_buildings(this: Capacity, buildings: u32) -> Capacity {
        Capacity::with_buildings(this, buildings)
    }
    const fn rules_commands(this: &Capacity) -> u32 {
        Capacity::rules_commands(this)
    }
    const fn with_rules_commands(this: Capacity, rules_commands: u32) -> Capacity {
        Capacity::with_rules_commands(this, rules_commands)
    }
    const fn game_values(this: &Capacity) -> u32 {
        Capacity::game_values(this)
    }
    const fn with_game_values(this: Capacity, game_values: u32) -> Capacity {
        Capacity::with_game_values(this, game_values)
    }
    const fn new(units: u32) -> Capacity {
        Capacity::new(units)
    }
    const fn has_conditions(this: &Capacity) -> bool {
        Capacity::has_conditions(this)
    }
    const fn with_conditions(this: Capacity, has_conditions: bool) -> Capacity {
        Capacity::with_conditions(this, has_conditions)
    }
    const fn has_combat(this: &Capacity) -> bool {
        Capacity::has_combat(this)
    }
    const fn with_combat(this: Capacity, has_combat: bool) -> Capacity {
        Capacity::with_combat(this, has_combat)
    }
    const fn has_modifiers(this: &Capacity) -> bool {
        Capacity::has_modifiers(this)
    }
    const fn with_modifiers(this: Capacity, has_modifiers: bool) -> Capacity {
        Capacity::with_modifiers(this, has_modifiers)
    }
    {
        #[allow(unused_imports)]
        use leveret_core::battle::Capacity;
    }
};

// leveret_core::OtherCapacity
const _: () = {
    fn _traits_0(
        it: OtherCapacity,
    ) -> impl Clone
    + Copy
    + Debug
    + Display
    + Eq
    + Error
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
        use leveret_core::battle::OtherCapacity;
    }
};

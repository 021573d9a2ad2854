// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_core::{Amount, FactionId, FactionSet, Fixed, Rect, Settings};
use std::fmt::Debug;
use std::panic::{RefUnwindSafe, UnwindSafe};

// leveret_core::Settings
const _: () = {
    fn _traits_0(
        it: Settings,
    ) -> impl Clone + Copy + Debug + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe
    {
        it
    }
    const fn new(width: i32, height: i32) -> Settings {
        Settings::new(width, height)
    }
    const fn with_map(this: Settings, width: Fixed, height: Fixed) -> Settings {
        Settings::with_map(this, width, height)
    }
    const fn with_seed(this: Settings, seed: u64) -> Settings {
        Settings::with_seed(this, seed)
    }
    const fn with_ticks_per_second(this: Settings, ticks: u16) -> Settings {
        Settings::with_ticks_per_second(this, ticks)
    }
    const fn with_think_period_ticks(this: Settings, ticks: u16) -> Settings {
        Settings::with_think_period_ticks(this, ticks)
    }
    const fn with_factions(this: Settings, count: u8) -> Settings {
        Settings::with_factions(this, count)
    }
    const fn with_alliance(this: Settings, a: FactionId, b: FactionId) -> Settings {
        Settings::with_alliance(this, a, b)
    }
    const fn with_friendly_fire(this: Settings, friendly_fire: bool) -> Settings {
        Settings::with_friendly_fire(this, friendly_fire)
    }
    const fn with_annihilation(this: Settings, decides: bool) -> Settings {
        Settings::with_annihilation(this, decides)
    }
    const fn with_fog(this: Settings, fog: bool) -> Settings {
        Settings::with_fog(this, fog)
    }
    const fn with_rules_version(this: Settings, version: u32) -> Settings {
        Settings::with_rules_version(this, version)
    }
    const fn with_min_damage(this: Settings, min_damage: Amount) -> Settings {
        Settings::with_min_damage(this, min_damage)
    }
    const fn min_damage(this: &Settings) -> Amount {
        Settings::min_damage(this)
    }
    const fn rules_version(this: &Settings) -> u32 {
        Settings::rules_version(this)
    }
    const fn annihilation(this: &Settings) -> bool {
        Settings::annihilation(this)
    }
    const fn fog(this: &Settings) -> bool {
        Settings::fog(this)
    }
    const fn friendly_fire(this: &Settings) -> bool {
        Settings::friendly_fire(this)
    }
    const fn map(this: &Settings) -> Rect {
        Settings::map(this)
    }
    const fn seed(this: &Settings) -> u64 {
        Settings::seed(this)
    }
    const fn ticks_per_second(this: &Settings) -> u16 {
        Settings::ticks_per_second(this)
    }
    const fn think_period_ticks(this: &Settings) -> u16 {
        Settings::think_period_ticks(this)
    }
    const fn factions(this: &Settings) -> FactionSet {
        Settings::factions(this)
    }
    const fn enemies_of(this: &Settings, faction: FactionId) -> FactionSet {
        Settings::enemies_of(this, faction)
    }
    const fn friends_of(this: &Settings, faction: FactionId) -> FactionSet {
        Settings::friends_of(this, faction)
    }
    {
        #[allow(unused_imports)]
        use leveret_core::battle::Settings;
    }
};

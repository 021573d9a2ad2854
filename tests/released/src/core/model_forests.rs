// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_core::{Angle, Fixed, ForestSettings, Period, Point, Rect, Sapling, Species, Wood};
use std::fmt::Debug;
use std::panic::{RefUnwindSafe, UnwindSafe};

// leveret_core::ForestSettings
const _: () = {
    fn _traits_0(
        it: ForestSettings,
    ) -> impl Clone + Copy + Debug + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe
    {
        it
    }
    const fn new(area: Rect) -> ForestSettings {
        ForestSettings::new(area)
    }
    const fn with_initial(this: ForestSettings, trees: u32) -> ForestSettings {
        ForestSettings::with_initial(this, trees)
    }
    const fn with_delay_ticks(this: ForestSettings, ticks: u64) -> ForestSettings {
        ForestSettings::with_delay_ticks(this, ticks)
    }
    const fn with_growth(this: ForestSettings, count: u32, period: Period) -> ForestSettings {
        ForestSettings::with_growth(this, count, period)
    }
    const fn with_checks(this: ForestSettings, count: u32, period: Period) -> ForestSettings {
        ForestSettings::with_checks(this, count, period)
    }
    const fn with_radius(this: ForestSettings, radius: Fixed) -> ForestSettings {
        ForestSettings::with_radius(this, radius)
    }
    const fn with_walking_percent(this: ForestSettings, percent: u8) -> ForestSettings {
        ForestSettings::with_walking_percent(this, percent)
    }
    const fn with_species(this: ForestSettings, species: &[Species]) -> ForestSettings {
        ForestSettings::with_species(this, species)
    }
    const fn grow_period(this: &ForestSettings) -> Period {
        ForestSettings::grow_period(this)
    }
    const fn check_period(this: &ForestSettings) -> Period {
        ForestSettings::check_period(this)
    }
    const fn area(this: &ForestSettings) -> Rect {
        ForestSettings::area(this)
    }
    fn species<'this>(this: &'this ForestSettings) -> &'this [Species] {
        ForestSettings::species(this)
    }
    {
        #[allow(unused_imports)]
        use leveret_core::terrain::ForestSettings;
    }
};

// leveret_core::Sapling
const _: () = {
    fn _traits_0(
        it: Sapling,
    ) -> impl Clone + Copy + Debug + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe
    {
        it
    }
    const fn at(position: Point) -> Sapling {
        Sapling::at(position)
    }
    const fn with_species(this: Sapling, species: u8) -> Sapling {
        Sapling::with_species(this, species)
    }
    const fn with_look(this: Sapling, look: u8) -> Sapling {
        Sapling::with_look(this, look)
    }
    const fn with_facing(this: Sapling, facing: Angle) -> Sapling {
        Sapling::with_facing(this, facing)
    }
    const fn with_size_percent(this: Sapling, percent: u8) -> Sapling {
        Sapling::with_size_percent(this, percent)
    }
    {
        #[allow(unused_imports)]
        use leveret_core::terrain::Sapling;
    }
};

// leveret_core::Species
const _: () = {
    fn _traits_0(
        it: Species,
    ) -> impl Clone + Copy + Debug + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe
    {
        it
    }
    const fn new(scale: Fixed) -> Species {
        Species::new(scale)
    }
    const fn with_hp(this: Species, hp: u16) -> Species {
        Species::with_hp(this, hp)
    }
    const fn scale(this: &Species) -> Fixed {
        Species::scale(this)
    }
    const fn hp(this: &Species) -> u16 {
        Species::hp(this)
    }
    {
        #[allow(unused_imports)]
        use leveret_core::terrain::Species;
    }
};

// leveret_core::Wood
const _: () = {
    fn _traits_0(
        it: Wood,
    ) -> impl Clone + Copy + Debug + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe
    {
        it
    }
    const fn new(area: Rect, trees: u32) -> Wood {
        Wood::new(area, trees)
    }
    {
        #[allow(unused_imports)]
        use leveret_core::terrain::Wood;
    }
};

// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_core::{Angle, Factor, Fixed, Missile, ShotPath};
use std::fmt::Debug;
use std::panic::{RefUnwindSafe, UnwindSafe};

// leveret_core::Missile
const _: () = {
    fn _traits_0(
        it: Missile,
    ) -> impl Clone + Copy + Debug + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe
    {
        it
    }
    const fn new(speed_per_tick: Fixed) -> Missile {
        Missile::new(speed_per_tick)
    }
    const fn with_radius(this: Missile, radius: Fixed) -> Missile {
        Missile::with_radius(this, radius)
    }
    const fn with_spread(this: Missile, spread: Angle) -> Missile {
        Missile::with_spread(this, spread)
    }
    const fn with_blast(this: Missile, blast: Fixed) -> Missile {
        Missile::with_blast(this, blast)
    }
    const fn with_path(this: Missile, path: ShotPath) -> Missile {
        Missile::with_path(this, path)
    }
    const fn with_falloff(this: Missile, falloff: Factor) -> Missile {
        Missile::with_falloff(this, falloff)
    }
    const fn path(this: &Missile) -> ShotPath {
        Missile::path(this)
    }
    const fn falloff(this: &Missile) -> Factor {
        Missile::falloff(this)
    }
    const fn speed_per_tick(this: &Missile) -> Fixed {
        Missile::speed_per_tick(this)
    }
    const fn radius(this: &Missile) -> Fixed {
        Missile::radius(this)
    }
    const fn spread(this: &Missile) -> Angle {
        Missile::spread(this)
    }
    const fn blast(this: &Missile) -> Fixed {
        Missile::blast(this)
    }
    {
        #[allow(unused_imports)]
        use leveret_core::kinds::Missile;
    }
};

// leveret_core::ShotPath
const _: () = {
    fn _variants(it: ShotPath) {
        match it {
            ShotPath::Flat => {}
            ShotPath::Arc => {}
            ShotPath::Homing => {}
            _ => {}
        }
    }
    fn _traits_0(
        it: ShotPath,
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
    {
        #[allow(unused_imports)]
        use leveret_core::kinds::ShotPath;
    }
};

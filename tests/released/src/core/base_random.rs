// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_core::{Angle, Chance, Dice};
use rand_core::{SeedableRng, TryRng};
use std::convert::Infallible;
use std::fmt::Debug;
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};

// leveret_core::Chance
const _: () = {
    fn _traits_0(
        it: Chance,
    ) -> impl Clone
    + Copy
    + Debug
    + Eq
    + Hash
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
    const _: Chance = Chance::NEVER;
    const _: Chance = Chance::ALWAYS;
    const fn ratio(times: u32, out_of: u32) -> Chance {
        Chance::ratio(times, out_of)
    }
    const fn to_bits(this: Chance) -> u32 {
        Chance::to_bits(this)
    }
    {
        #[allow(unused_imports)]
        use leveret_core::games::Chance;
    }
};

// leveret_core::Dice
const _: () = {
    fn _traits_0(
        it: Dice,
    ) -> impl Clone
    + Debug
    + Eq
    + PartialEq
    + RefUnwindSafe
    + SeedableRng<Seed = [u8; 8]>
    + Send
    + Sync
    + TryRng<Error = Infallible>
    + Unpin
    + UnwindSafe {
        it
    }
    const fn new(seed: u64) -> Dice {
        Dice::new(seed)
    }
    fn roll(this: &mut Dice) -> u64 {
        Dice::roll(this)
    }
    fn below(this: &mut Dice, bound: u32) -> u32 {
        Dice::below(this, bound)
    }
    fn succeeds(this: &mut Dice, chance: Chance) -> bool {
        Dice::succeeds(this, chance)
    }
    fn angle(this: &mut Dice) -> Angle {
        Dice::angle(this)
    }
    {
        #[allow(unused_imports)]
        use leveret_core::games::Dice;
    }
};

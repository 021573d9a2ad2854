// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_core::{Amount, Aura, Fixed, Modifier};
use std::fmt::Debug;
use std::panic::{RefUnwindSafe, UnwindSafe};

// leveret_core::Aura
const _: () = {
    fn _traits_0(
        it: Aura,
    ) -> impl Clone + Copy + Debug + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe
    {
        it
    }
    const fn on_friends(range: Fixed, modifier: Modifier) -> Aura {
        Aura::on_friends(range, modifier)
    }
    const fn on_enemies(range: Fixed, modifier: Modifier) -> Aura {
        Aura::on_enemies(range, modifier)
    }
    const fn affects_enemies(this: &Aura) -> bool {
        Aura::affects_enemies(this)
    }
    const fn range(this: &Aura) -> Fixed {
        Aura::range(this)
    }
    const fn modifier(this: &Aura) -> Modifier {
        Aura::modifier(this)
    }
    {
        #[allow(unused_imports)]
        use leveret_core::kinds::Aura;
    }
};

// leveret_core::Modifier
const _: () = {
    fn _traits_0(
        it: Modifier,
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
    const _: Modifier = Modifier::NONE;
    const fn hp(this: &Modifier) -> Amount {
        Modifier::hp(this)
    }
    const fn with_hp(this: Modifier, change: Amount) -> Modifier {
        Modifier::with_hp(this, change)
    }
    const fn attack(this: &Modifier) -> Amount {
        Modifier::attack(this)
    }
    const fn with_attack(this: Modifier, change: Amount) -> Modifier {
        Modifier::with_attack(this, change)
    }
    const fn defence(this: &Modifier) -> Amount {
        Modifier::defence(this)
    }
    const fn with_defence(this: Modifier, change: Amount) -> Modifier {
        Modifier::with_defence(this, change)
    }
    const fn regeneration(this: &Modifier) -> Amount {
        Modifier::regeneration(this)
    }
    const fn with_regeneration(this: Modifier, change: Amount) -> Modifier {
        Modifier::with_regeneration(this, change)
    }
    const fn speed_per_tick(this: &Modifier) -> Fixed {
        Modifier::speed_per_tick(this)
    }
    const fn with_speed_per_tick(this: Modifier, change: Fixed) -> Modifier {
        Modifier::with_speed_per_tick(this, change)
    }
    const fn reach(this: &Modifier) -> Fixed {
        Modifier::reach(this)
    }
    const fn with_reach(this: Modifier, change: Fixed) -> Modifier {
        Modifier::with_reach(this, change)
    }
    const fn attack_period_ticks(this: &Modifier) -> i32 {
        Modifier::attack_period_ticks(this)
    }
    const fn with_attack_period_ticks(this: Modifier, change: i32) -> Modifier {
        Modifier::with_attack_period_ticks(this, change)
    }
    const fn morale(this: &Modifier) -> i32 {
        Modifier::morale(this)
    }
    const fn with_morale(this: Modifier, change: i32) -> Modifier {
        Modifier::with_morale(this, change)
    }
    {
        #[allow(unused_imports)]
        use leveret_core::kinds::Modifier;
    }
};

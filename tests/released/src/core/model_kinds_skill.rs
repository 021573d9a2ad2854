// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_core::{Effect, Fixed, Skill};
use std::fmt::Debug;
use std::panic::{RefUnwindSafe, UnwindSafe};

// leveret_core::Effect
const _: () = {
    fn _variants(it: Effect) {
        match it {
            Effect::Heal { health } => {
                let _: u16 = health;
            }
            Effect::Poison { damage, times, period_ticks } => {
                let _: u16 = damage;
                let _: u16 = times;
                let _: u16 = period_ticks;
            }
            Effect::Stun { ticks } => {
                let _: u16 = ticks;
            }
            Effect::Revive => {}
            _ => {}
        }
    }
    fn _traits_0(
        it: Effect,
    ) -> impl Clone + Copy + Debug + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe
    {
        it
    }
    {
        #[allow(unused_imports)]
        use leveret_core::kinds::Effect;
    }
};

// leveret_core::Skill
const _: () = {
    fn _traits_0(
        it: Skill,
    ) -> impl Clone + Copy + Debug + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe
    {
        it
    }
    const fn new(effect: Effect) -> Skill {
        Skill::new(effect)
    }
    const fn with_cost(this: Skill, mana: u16) -> Skill {
        Skill::with_cost(this, mana)
    }
    const fn with_cooldown_ticks(this: Skill, ticks: u16) -> Skill {
        Skill::with_cooldown_ticks(this, ticks)
    }
    const fn with_range(this: Skill, range: Fixed) -> Skill {
        Skill::with_range(this, range)
    }
    const fn effect(this: &Skill) -> Effect {
        Skill::effect(this)
    }
    const fn cost(this: &Skill) -> u16 {
        Skill::cost(this)
    }
    const fn cooldown_ticks(this: &Skill) -> u16 {
        Skill::cooldown_ticks(this)
    }
    const fn range(this: &Skill) -> Fixed {
        Skill::range(this)
    }
    {
        #[allow(unused_imports)]
        use leveret_core::kinds::Skill;
    }
};

// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_core::{Amount, Angle, Badge, Blow, Cause, Dice, GameValues, Kind, KindId, Unit};
use std::fmt::Debug;
use std::panic::{RefUnwindSafe, UnwindSafe};

// leveret_core::Blow
const _: () = {
    fn _traits_0(it: Blow<'_>) -> impl Debug {
        it
    }
    fn _traits_1<'a>(it: Blow<'a>) -> impl RefUnwindSafe + Send + Sync + Unpin + UnwindSafe {
        it
    }
    fn attacker<'a>(this: &Blow<'a>) -> Option<Unit> {
        <Blow<'a>>::attacker(this)
    }
    fn attacker_badge<'a>(this: &Blow<'a>) -> Badge {
        <Blow<'a>>::attacker_badge(this)
    }
    fn victim<'a>(this: &Blow<'a>) -> Unit {
        <Blow<'a>>::victim(this)
    }
    fn cause<'a>(this: &Blow<'a>) -> Cause {
        <Blow<'a>>::cause(this)
    }
    fn direction<'a>(this: &Blow<'a>) -> Option<Angle> {
        <Blow<'a>>::direction(this)
    }
    fn damage<'a>(this: &Blow<'a>) -> Amount {
        <Blow<'a>>::damage(this)
    }
    fn set_damage<'a>(this: &mut Blow<'a>, damage: Amount) {
        <Blow<'a>>::set_damage(this, damage)
    }
    fn kind<'a>(this: &Blow<'a>, kind: KindId) -> Option<Kind> {
        <Blow<'a>>::kind(this, kind)
    }
    fn dice<'a>(this: &Blow<'a>) -> Dice {
        <Blow<'a>>::dice(this)
    }
    fn rules_memory<'a>(this: &Blow<'a>) -> &'a [u32] {
        <Blow<'a>>::rules_memory(this)
    }
    fn game_values<'a>(this: &Blow<'a>) -> GameValues<'a> {
        <Blow<'a>>::game_values(this)
    }
    {
        #[allow(unused_imports)]
        use leveret_core::games::Blow;
    }
};

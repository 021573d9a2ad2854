// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_core::{Amount, GameValue, GameValues, KindId};
use std::fmt::Debug;
use std::panic::{RefUnwindSafe, UnwindSafe};

// leveret_core::GameValue
const _: () = {
    fn _traits_0(
        it: GameValue,
    ) -> impl Clone + Copy + Debug + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe
    {
        it
    }
    fn whole(key: &str, number: i64) -> GameValue {
        GameValue::whole(key, number)
    }
    fn from_steps(key: &str, steps: i64) -> GameValue {
        GameValue::from_steps(key, steps)
    }
    const fn of(this: GameValue, kind: KindId) -> GameValue {
        GameValue::of(this, kind)
    }
    {
        #[allow(unused_imports)]
        use leveret_core::games::GameValue;
    }
};

// leveret_core::GameValues
const _: () = {
    fn _traits_0<'a>(
        it: GameValues<'a>,
    ) -> impl Clone + Copy + Debug + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe {
        it
    }
    fn of<'a>(this: GameValues<'a>, kind: KindId) -> GameValues<'a> {
        <GameValues<'a>>::of(this, kind)
    }
    fn whole<'a>(this: &GameValues<'a>, key: &str) -> Option<i64> {
        <GameValues<'a>>::whole(this, key)
    }
    fn amount<'a>(this: &GameValues<'a>, key: &str) -> Option<Amount> {
        <GameValues<'a>>::amount(this, key)
    }
    {
        #[allow(unused_imports)]
        use leveret_core::games::GameValues;
    }
};

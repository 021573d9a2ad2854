// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_core::{Action, Group, Selection, UnitId};
use std::fmt::Debug;
use std::panic::{RefUnwindSafe, UnwindSafe};

// leveret_core::Group
const _: () = {
    fn _traits_0<'a>(
        it: Group<'a>,
    ) -> impl Clone + Copy + Debug + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe {
        it
    }
    fn new<'a>(ids: &'a mut [UnitId]) -> Group<'a> {
        <Group<'a>>::new(ids)
    }
    fn actions<'a, F: FnOnce(Selection) -> Action>(
        this: Group<'a>,
        action: F,
    ) -> impl Iterator<Item = Action> + use<'a, F> {
        <Group<'a>>::actions::<F>(this, action)
    }
    {
        #[allow(unused_imports)]
        use leveret_core::commands::Group;
    }
};

// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_core::viewer::Panels;
use std::fmt::Debug;
use std::panic::{RefUnwindSafe, UnwindSafe};

// leveret_core::viewer::Panels
const _: () = {
    fn _traits_0(
        it: Panels,
    ) -> impl Clone + Copy + Debug + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe
    {
        it
    }
    const _: Panels = Panels::NONE;
    const _: Panels = Panels::STATUS;
    const _: Panels = Panels::BUTTONS;
    const _: Panels = Panels::MINIMAP;
    const _: Panels = Panels::INSPECTOR;
    const _: Panels = Panels::TIMELINE;
    const _: Panels = Panels::ALL;
    const fn with(this: Panels, others: Panels) -> Panels {
        Panels::with(this, others)
    }
    const fn without(this: Panels, others: Panels) -> Panels {
        Panels::without(this, others)
    }
    const fn contains(this: Panels, others: Panels) -> bool {
        Panels::contains(this, others)
    }
};

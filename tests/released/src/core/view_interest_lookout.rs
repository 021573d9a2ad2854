// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_core::interest::{Lookout, Mirror, Request};
use leveret_core::{Rect, Storage};
use std::fmt::Debug;
use std::panic::{RefUnwindSafe, UnwindSafe};

// leveret_core::interest::Lookout
const _: () = {
    fn _traits_0(
        it: Lookout,
    ) -> impl Clone + Debug + Default + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe {
        it
    }
    const fn new() -> Lookout {
        Lookout::new()
    }
    const fn with_slack_percent(this: Lookout, percent: u16) -> Lookout {
        Lookout::with_slack_percent(this, percent)
    }
    fn forget(this: &mut Lookout) {
        Lookout::forget(this)
    }
    const fn roaming_range(this: &Lookout) -> Option<Rect> {
        Lookout::roaming_range(this)
    }
    fn look(this: &mut Lookout, screen: Rect, mirror: &Mirror<impl Storage>) -> Option<Request> {
        Lookout::look(this, screen, mirror)
    }
};

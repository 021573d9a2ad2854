// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_host::session::GameButton;
use std::fmt::Debug;
use std::panic::{RefUnwindSafe, UnwindSafe};

// leveret_host::session::GameButton
const _: () = {
    fn _traits_0(
        it: GameButton,
    ) -> impl Clone + Debug + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe
    {
        it
    }
    fn new(key: char, label: impl Into<String>) -> GameButton {
        GameButton::new(key, label)
    }
    fn with_enabled(this: GameButton, is_enabled: bool) -> GameButton {
        GameButton::with_enabled(this, is_enabled)
    }
    fn with_on(this: GameButton, is_on: bool) -> GameButton {
        GameButton::with_on(this, is_on)
    }
};

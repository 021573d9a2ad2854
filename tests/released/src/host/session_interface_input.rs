// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_core::Point;
use leveret_core::viewer::Button;
use leveret_host::session::{Click, HeldKeys, KeyPress};
use std::fmt::Debug;
use std::panic::{RefUnwindSafe, UnwindSafe};

// leveret_host::session::Click
const _: () = {
    fn _fields(it: Click) {
        match it {
            Click { button, place, held, .. } => {
                let _: Button = button;
                let _: Point = place;
                let _: HeldKeys = held;
            }
        }
    }
    fn _traits_0(
        it: Click,
    ) -> impl Clone + Copy + Debug + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe
    {
        it
    }
};

// leveret_host::session::HeldKeys
const _: () = {
    fn _fields(it: HeldKeys) {
        match it {
            HeldKeys { shift, control, alt, .. } => {
                let _: bool = shift;
                let _: bool = control;
                let _: bool = alt;
            }
        }
    }
    fn _traits_0(
        it: HeldKeys,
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
};

// leveret_host::session::KeyPress
const _: () = {
    fn _fields(it: KeyPress) {
        match it {
            KeyPress { key, held, .. } => {
                let _: char = key;
                let _: HeldKeys = held;
            }
        }
    }
    fn _traits_0(
        it: KeyPress,
    ) -> impl Clone + Copy + Debug + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe
    {
        it
    }
};

// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_core::viewer::{Button, Control, Input, Request};
use leveret_core::{Command, Fixed};
use std::fmt::Debug;
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};

// leveret_core::viewer::Button
const _: () = {
    fn _variants(it: Button) {
        match it {
            Button::Primary => {}
            Button::Select => {}
            Button::Secondary => {}
            Button::Pan => {}
            Button::Touch => {}
            _ => {}
        }
    }
    fn _traits_0(
        it: Button,
    ) -> impl Clone + Copy + Debug + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe
    {
        it
    }
};

// leveret_core::viewer::Control
const _: () = {
    fn _variants(it: Control) {
        match it {
            Control::Up => {}
            Control::Down => {}
            Control::Left => {}
            Control::Right => {}
            Control::ZoomIn => {}
            Control::ZoomOut => {}
            Control::NextZoom => {}
            Control::WholeMap => {}
            Control::Step => {}
            Control::Run => {}
            Control::Pause => {}
            Control::RunOrPause => {}
            Control::Speed => {}
            Control::Restart => {}
            Control::Select => {}
            Control::Charge => {}
            Control::Hold => {}
            Control::Guard => {}
            Control::Save => {}
            Control::Load => {}
            Control::Record => {}
            Control::Rewind => {}
            Control::Skip => {}
            Control::NextPlayer => {}
            Control::Help => {}
            Control::Cancel => {}
            _ => {}
        }
    }
    fn _traits_0(
        it: Control,
    ) -> impl Clone
    + Copy
    + Debug
    + Eq
    + Hash
    + PartialEq
    + RefUnwindSafe
    + Send
    + Sync
    + Unpin
    + UnwindSafe {
        it
    }
    fn of_key(key: char) -> Option<Control> {
        Control::of_key(key)
    }
    const fn repeats(this: Control) -> bool {
        Control::repeats(this)
    }
};

// leveret_core::viewer::Input
const _: () = {
    fn _variants(it: Input) {
        match it {
            Input::Resize { width, height } => {
                let _: u16 = width;
                let _: u16 = height;
            }
            Input::PointerAt { x, y } => {
                let _: i32 = x;
                let _: i32 = y;
            }
            Input::Press(field_0) => {
                let _: Button = field_0;
            }
            Input::Release(field_0) => {
                let _: Button = field_0;
            }
            Input::Wheel(field_0) => {
                let _: Fixed = field_0;
            }
            Input::ControlDown(field_0) => {
                let _: Control = field_0;
            }
            Input::ControlUp(field_0) => {
                let _: Control = field_0;
            }
            Input::Density(field_0) => {
                let _: u16 = field_0;
            }
            Input::HeldKeys { shift, control, alt } => {
                let _: bool = shift;
                let _: bool = control;
                let _: bool = alt;
            }
            _ => {}
        }
    }
    fn _traits_0(
        it: Input,
    ) -> impl Clone + Copy + Debug + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe
    {
        it
    }
};

// leveret_core::viewer::Request
const _: () = {
    fn _variants(it: Request) {
        match it {
            Request::Command(field_0) => {
                let _: Command = field_0;
            }
            Request::Restart => {}
            Request::Save => {}
            Request::Load => {}
            Request::Record => {}
            Request::NextPlayer => {}
            Request::Seek(field_0) => {
                let _: u64 = field_0;
            }
            _ => {}
        }
    }
    fn _traits_0(
        it: Request,
    ) -> impl Clone + Copy + Debug + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe
    {
        it
    }
};

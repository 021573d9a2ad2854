// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_core::render::Picture;
use leveret_core::viewer::Frame;
use std::fmt::Debug;

// leveret_core::viewer::Frame
const _: () = {
    fn _traits_0(it: Frame<'_>) -> impl Picture {
        it
    }
    fn _traits_1<'a>(it: Frame<'a>) -> impl Clone + Copy + Debug + Unpin {
        it
    }
    fn with_notice<'a>(this: Frame<'a>, notice: &'a str) -> Frame<'a> {
        <Frame<'a>>::with_notice(this, notice)
    }
    fn with_label<'a>(this: Frame<'a>, label: &'a str) -> Frame<'a> {
        <Frame<'a>>::with_label(this, label)
    }
};

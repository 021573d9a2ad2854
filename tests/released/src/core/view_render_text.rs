// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_core::render::{Font, TextStyle, Typesetter};
use std::fmt::Debug;
use std::panic::{RefUnwindSafe, UnwindSafe};

// leveret_core::render::Font
const _: () = {
    fn _traits_0(
        it: Font,
    ) -> impl Clone + Copy + Debug + Default + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe
    {
        it
    }
    const _: Font = Font::SMALL;
    const fn new(typesetter: Typesetter) -> Font {
        Font::new(typesetter)
    }
    const fn at(this: Font, size: u16) -> TextStyle {
        Font::at(this, size)
    }
};

// leveret_core::render::TextStyle
const _: () = {
    fn _traits_0(
        it: TextStyle,
    ) -> impl Clone + Copy + Debug + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe {
        it
    }
    const fn size(this: TextStyle) -> i32 {
        TextStyle::size(this)
    }
    const fn is_monospaced(this: TextStyle) -> bool {
        TextStyle::is_monospaced(this)
    }
    const fn rows(this: TextStyle) -> i32 {
        TextStyle::rows(this)
    }
    const fn baseline(this: TextStyle) -> i32 {
        TextStyle::baseline(this)
    }
    const fn with_size(this: TextStyle, size: i32) -> TextStyle {
        TextStyle::with_size(this, size)
    }
    fn width(this: TextStyle, text: &str) -> i32 {
        TextStyle::width(this, text)
    }
};

// leveret_core::render::Typesetter
const _: () = {
    fn _is(it: Typesetter) -> fn(&str, TextStyle, &mut dyn FnMut(&[u8])) {
        it
    }
};

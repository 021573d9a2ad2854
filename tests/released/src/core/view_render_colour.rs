// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_core::render::{Colour, Format, Rgb565Be, Rgb565Le, Rgba8888, Xrgb8888};
use std::fmt::Debug;
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};

// leveret_core::render::Colour
const _: () = {
    fn _traits_0(
        it: Colour,
    ) -> impl Clone
    + Copy
    + Debug
    + Default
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
    const _: Colour = Colour::WHITE;
    const _: Colour = Colour::BLACK;
    const fn hex(hex: u32) -> Colour {
        Colour::hex(hex)
    }
    const fn rgb(input_0: [u8; 3]) -> Colour {
        Colour::rgb(input_0)
    }
    const fn to_rgb(this: Colour) -> [u8; 3] {
        Colour::to_rgb(this)
    }
    const fn mixed(this: Colour, other: Colour, share: u32) -> Colour {
        Colour::mixed(this, other, share)
    }
};

// leveret_core::render::Format
const _: () = {
    fn _pixel<This: Format>(it: <This as Format>::Pixel) -> impl Copy {
        it
    }
    fn pack<This: Format>(colour: Colour) -> <This as Format>::Pixel {
        <This as Format>::pack(colour)
    }
    fn unpack<This: Format>(pixel: <This as Format>::Pixel) -> Colour {
        <This as Format>::unpack(pixel)
    }
    struct Least;
    impl Format for Least {
        type Pixel = ();
        fn pack(colour: Colour) -> <Self as Format>::Pixel {
            unreachable!()
        }
        fn unpack(pixel: <Self as Format>::Pixel) -> Colour {
            unreachable!()
        }
    }
    struct Most;
    impl Format for Most {
        type Pixel = ();
        fn pack(colour: Colour) -> <Self as Format>::Pixel {
            unreachable!()
        }
        fn unpack(pixel: <Self as Format>::Pixel) -> Colour {
            unreachable!()
        }
    }
};

// leveret_core::render::Rgb565Be
const _: () = {
    fn _variants(it: Rgb565Be) {
        match it {}
    }
    fn _traits_0(
        it: Rgb565Be,
    ) -> impl Clone
    + Copy
    + Debug
    + Format<Pixel = [u8; 2]>
    + RefUnwindSafe
    + Send
    + Sync
    + Unpin
    + UnwindSafe {
        it
    }
};

// leveret_core::render::Rgb565Le
const _: () = {
    fn _variants(it: Rgb565Le) {
        match it {}
    }
    fn _traits_0(
        it: Rgb565Le,
    ) -> impl Clone
    + Copy
    + Debug
    + Format<Pixel = [u8; 2]>
    + RefUnwindSafe
    + Send
    + Sync
    + Unpin
    + UnwindSafe {
        it
    }
};

// leveret_core::render::Rgba8888
const _: () = {
    fn _variants(it: Rgba8888) {
        match it {}
    }
    fn _traits_0(
        it: Rgba8888,
    ) -> impl Clone
    + Copy
    + Debug
    + Format<Pixel = [u8; 4]>
    + RefUnwindSafe
    + Send
    + Sync
    + Unpin
    + UnwindSafe {
        it
    }
};

// leveret_core::render::Xrgb8888
const _: () = {
    fn _variants(it: Xrgb8888) {
        match it {}
    }
    fn _traits_0(
        it: Xrgb8888,
    ) -> impl Clone + Copy + Debug + Format<Pixel = u32> + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe
    {
        it
    }
};

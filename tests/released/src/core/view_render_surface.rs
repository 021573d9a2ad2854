// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_core::render::{Area, Format, Picture, Surface};
use std::fmt::Debug;
use std::panic::RefUnwindSafe;

// leveret_core::render::Surface
const _: () = {
    fn _traits_0<'a, F: Format>(it: Surface<'a, F>) -> impl Unpin {
        it
    }
    fn _traits_1<'a, F: Format>(it: Surface<'a, F>) -> impl RefUnwindSafe
    where
        <F as Format>::Pixel: RefUnwindSafe,
    {
        it
    }
    fn _traits_2<'a, F: Format>(it: Surface<'a, F>) -> impl Send
    where
        <F as Format>::Pixel: Send,
    {
        it
    }
    fn _traits_3<'a, F: Format>(it: Surface<'a, F>) -> impl Sync
    where
        <F as Format>::Pixel: Sync,
    {
        it
    }
    fn _traits_4<F: Format>(it: Surface<'_, F>) -> impl Debug {
        it
    }
    fn new<'a, F: Format>(pixels: &'a mut [<F as Format>::Pixel], area: Area) -> Surface<'a, F> {
        <Surface<'a, F>>::new(pixels, area)
    }
    fn paint<'a, F: Format>(this: &mut Surface<'a, F>, picture: &dyn Picture) {
        <Surface<'a, F>>::paint(this, picture)
    }
    fn paint_area<'a, F: Format>(this: &mut Surface<'a, F>, picture: &dyn Picture, area: Area) {
        <Surface<'a, F>>::paint_area(this, picture, area)
    }
};

// leveret_core::render::paint_strips
const _: () = {
    fn paint_strips<F: Format>(
        picture: &dyn Picture,
        area: Area,
        strip: &mut [<F as Format>::Pixel],
        send: impl FnMut(Area, &[<F as Format>::Pixel]),
    ) {
        leveret_core::render::paint_strips::<F>(picture, area, strip, send)
    }
};

// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_core::render::{Area, Colour, Pen, Picture, TextStyle};
use std::fmt::Debug;

// leveret_core::render::Pen
const _: () = {
    fn _traits_0(it: Pen<'_>) -> impl Debug {
        it
    }
    fn _traits_1<'a>(it: Pen<'a>) -> impl Unpin {
        it
    }
    fn clip(this: &Pen<'_>) -> Area {
        <Pen<'_>>::clip(this)
    }
    fn sees(this: &Pen<'_>, area: Area) -> bool {
        <Pen<'_>>::sees(this, area)
    }
    fn fill(this: &mut Pen<'_>, area: Area, colour: Colour) {
        <Pen<'_>>::fill(this, area, colour)
    }
    fn shade(this: &mut Pen<'_>, area: Area, colour: Colour, opacity: u32) {
        <Pen<'_>>::shade(this, area, colour, opacity)
    }
    fn outline(this: &mut Pen<'_>, area: Area, colour: Colour) {
        <Pen<'_>>::outline(this, area, colour)
    }
    fn line(this: &mut Pen<'_>, from: (i32, i32), to: (i32, i32), width: u8, colour: Colour) {
        <Pen<'_>>::line(this, from, to, width, colour)
    }
    fn text(this: &mut Pen<'_>, x: i32, y: i32, scale: u8, colour: Colour, text: &str) -> i32 {
        <Pen<'_>>::text(this, x, y, scale, colour, text)
    }
    fn text_width(text: &str, scale: u8) -> i32 {
        <Pen<'_>>::text_width(text, scale)
    }
    fn write(
        this: &mut Pen<'_>,
        x: i32,
        y: i32,
        style: TextStyle,
        colour: Colour,
        text: &str,
    ) -> i32 {
        <Pen<'_>>::write(this, x, y, style, colour, text)
    }
    fn write_centred(this: &mut Pen<'_>, area: Area, style: TextStyle, colour: Colour, text: &str) {
        <Pen<'_>>::write_centred(this, area, style, colour, text)
    }
};

// leveret_core::render::Picture
const _: () = {
    fn _object(it: &dyn Picture) {}
    fn screen<This: Picture>(this: &This) -> Area {
        <This as Picture>::screen(this)
    }
    fn draw<This: Picture>(this: &This, pen: &mut Pen<'_>) {
        <This as Picture>::draw(this, pen)
    }
    struct Least;
    impl Picture for Least {
        fn screen(self: &Self) -> Area {
            unreachable!()
        }
        fn draw(self: &Self, pen: &mut Pen<'_>) {
            unreachable!()
        }
    }
    struct Most;
    impl Picture for Most {
        fn screen(self: &Self) -> Area {
            unreachable!()
        }
        fn draw(self: &Self, pen: &mut Pen<'_>) {
            unreachable!()
        }
    }
};

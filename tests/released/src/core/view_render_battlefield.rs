// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_core::render::{Battlefield, Camera, Picture, Theme};
use leveret_core::{Fixed, Scene};
use std::fmt::Debug;

// leveret_core::render::Battlefield
const _: () = {
    fn _traits_0(it: Battlefield<'_>) -> impl Debug + Picture {
        it
    }
    fn _traits_1<'a>(it: Battlefield<'a>) -> impl Clone + Copy + Unpin {
        it
    }
    fn new<'a>(scene: &'a dyn Scene, theme: &'a dyn Theme, camera: Camera) -> Battlefield<'a> {
        <Battlefield<'a>>::new(scene, theme, camera)
    }
    fn with_moment<'a>(this: Battlefield<'a>, moment: Fixed) -> Battlefield<'a> {
        <Battlefield<'a>>::with_moment(this, moment)
    }
};

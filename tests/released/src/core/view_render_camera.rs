// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_core::render::{Area, Camera};
use leveret_core::{Fixed, Point, Rect};
use std::fmt::Debug;
use std::panic::{RefUnwindSafe, UnwindSafe};

// leveret_core::render::Camera
const _: () = {
    fn _traits_0(
        it: Camera,
    ) -> impl Clone + Copy + Debug + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe
    {
        it
    }
    const _: Fixed = Camera::MAX_ZOOM;
    fn new(centre: Point, zoom: Fixed, width: u16, height: u16) -> Camera {
        Camera::new(centre, zoom, width, height)
    }
    fn fitting(area: Rect, width: u16, height: u16) -> Camera {
        Camera::fitting(area, width, height)
    }
    const fn centre(this: &Camera) -> Point {
        Camera::centre(this)
    }
    const fn zoom(this: &Camera) -> Fixed {
        Camera::zoom(this)
    }
    const fn screen(this: &Camera) -> Area {
        Camera::screen(this)
    }
    fn to_screen(this: &Camera, place: Point) -> (i32, i32) {
        Camera::to_screen(this, place)
    }
    fn to_map(this: &Camera, x: i32, y: i32) -> Point {
        Camera::to_map(this, x, y)
    }
    fn shown_in(this: &Camera, area: Area) -> Rect {
        Camera::shown_in(this, area)
    }
};

// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_core::{Fixed, Obstacle, ObstacleId, Point, Rect, Terrain};
use std::fmt::Debug;
use std::panic::{RefUnwindSafe, UnwindSafe};

// leveret_core::Terrain
const _: () = {
    fn _traits_0(it: Terrain<'_>) -> impl Debug {
        it
    }
    fn _traits_1<'a>(
        it: Terrain<'a>,
    ) -> impl Clone + Copy + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe {
        it
    }
    fn get<'a>(this: &Terrain<'a>, id: ObstacleId) -> Option<Obstacle> {
        <Terrain<'a>>::get(this, id)
    }
    fn iter<'a>(this: &Terrain<'a>) -> impl Iterator<Item = (ObstacleId, Obstacle)> + use<'a> {
        <Terrain<'a>>::iter(this)
    }
    fn near<'a>(
        this: &Terrain<'a>,
        area: Rect,
    ) -> impl Iterator<Item = (ObstacleId, Obstacle)> + use<'a> {
        <Terrain<'a>>::near(this, area)
    }
    fn path_cell_side<'a>(this: &Terrain<'a>) -> Fixed {
        <Terrain<'a>>::path_cell_side(this)
    }
    fn is_in_wall<'a>(this: &Terrain<'a>, point: Point) -> bool {
        <Terrain<'a>>::is_in_wall(this, point)
    }
    fn is_clear_between<'a>(this: &Terrain<'a>, from: Point, to: Point) -> bool {
        <Terrain<'a>>::is_clear_between(this, from, to)
    }
    {
        #[allow(unused_imports)]
        use leveret_core::terrain::Terrain;
    }
};

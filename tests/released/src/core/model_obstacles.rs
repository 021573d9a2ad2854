// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_core::{Amount, FactionId, Fixed, Obstacle, Point, Rect, Shape};
use std::fmt::Debug;
use std::panic::{RefUnwindSafe, UnwindSafe};

// leveret_core::Obstacle
const _: () = {
    fn _traits_0(
        it: Obstacle,
    ) -> impl Clone + Copy + Debug + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe
    {
        it
    }
    const fn wall(shape: Shape) -> Obstacle {
        Obstacle::wall(shape)
    }
    const fn gate(shape: Shape) -> Obstacle {
        Obstacle::gate(shape)
    }
    const fn slow(shape: Shape, percent: u8) -> Obstacle {
        Obstacle::slow(shape, percent)
    }
    const fn with_open(this: Obstacle, open: bool) -> Obstacle {
        Obstacle::with_open(this, open)
    }
    const fn with_keeper(this: Obstacle, faction: FactionId) -> Obstacle {
        Obstacle::with_keeper(this, faction)
    }
    const fn with_hp(this: Obstacle, hp: u16) -> Obstacle {
        Obstacle::with_hp(this, hp)
    }
    const fn continuing(this: Obstacle) -> Obstacle {
        Obstacle::continuing(this)
    }
    const fn hp(this: &Obstacle) -> u16 {
        Obstacle::hp(this)
    }
    const fn health(this: &Obstacle) -> Amount {
        Obstacle::health(this)
    }
    const fn has_fallen(this: &Obstacle) -> bool {
        Obstacle::has_fallen(this)
    }
    const fn shape(this: &Obstacle) -> Shape {
        Obstacle::shape(this)
    }
    const fn blocks(this: &Obstacle) -> bool {
        Obstacle::blocks(this)
    }
    const fn is_gate(this: &Obstacle) -> bool {
        Obstacle::is_gate(this)
    }
    const fn keeper(this: &Obstacle) -> Option<FactionId> {
        Obstacle::keeper(this)
    }
    const fn pace_percent(this: &Obstacle) -> Option<u8> {
        Obstacle::pace_percent(this)
    }
    {
        #[allow(unused_imports)]
        use leveret_core::terrain::Obstacle;
    }
};

// leveret_core::Shape
const _: () = {
    fn _variants(it: Shape) {
        match it {
            Shape::Line { from, to, width } => {
                let _: Point = from;
                let _: Point = to;
                let _: Fixed = width;
            }
            Shape::Rect(field_0) => {
                let _: Rect = field_0;
            }
            _ => {}
        }
    }
    fn _traits_0(
        it: Shape,
    ) -> impl Clone + Copy + Debug + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe
    {
        it
    }
    {
        #[allow(unused_imports)]
        use leveret_core::terrain::Shape;
    }
};

// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_core::{Angle, Block, Fixed, Point, Rect};
use std::fmt::Debug;
use std::panic::{RefUnwindSafe, UnwindSafe};

// leveret_core::Block
const _: () = {
    fn _traits_0(
        it: Block,
    ) -> impl Clone + Copy + Debug + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe
    {
        it
    }
    const fn at(first: Point) -> Block {
        Block::at(first)
    }
    const fn with_angle(this: Block, angle: Angle) -> Block {
        Block::with_angle(this, angle)
    }
    const fn with_columns(this: Block, columns: u32) -> Block {
        Block::with_columns(this, columns)
    }
    const fn with_spacing(this: Block, spacing: Fixed) -> Block {
        Block::with_spacing(this, spacing)
    }
    fn place_off_map(this: &Block, count: u32, diameter: Fixed, map: Rect) -> Option<(u32, Point)> {
        Block::place_off_map(this, count, diameter, map)
    }
    {
        #[allow(unused_imports)]
        use leveret_core::commands::Block;
    }
};

//! Draws without a frame buffer, by sending what changed through a strip of a few rows.

use leveret_core::render::{Battlefield, Camera, DirtyAreas, PlainTheme, Rgb565Be, paint_strips};
use leveret_core::{Fixed, Point, Scene};

use crate::board::say;

const SIDE: u16 = 240;
/// There is one zoom for each level of detail.
const ZOOMS: [Fixed; 3] = [Fixed::lit("0.125"), Fixed::ONE, Fixed::lit("4")];

/// This type stands in for a panel, and makes a checksum of the pixels that it is sent.
pub struct Screen {
    dirty: [DirtyAreas<[u64; 64]>; ZOOMS.len()],
    strip: [[u8; 2]; SIDE as usize * 8],
}

impl Screen {
    pub const BLANK: Self =
        Self { dirty: [const { DirtyAreas::new([0; _]) }; _], strip: [[0; 2]; _] };

    #[inline(never)]
    pub fn show(&mut self, scene: &dyn Scene) {
        let far_corner = scene.settings().map().max;
        let mut sum = 0_u32;
        for (zoom, dirty) in ZOOMS.into_iter().zip(&mut self.dirty) {
            let camera =
                Camera::new(Point::new(far_corner.x / 2, far_corner.y / 2), zoom, SIDE, SIDE);
            let picture = Battlefield::new(scene, &PlainTheme, camera);
            for &area in dirty.find(&picture) {
                paint_strips::<Rgb565Be>(&picture, area, &mut self.strip, |_where, pixels| {
                    sum = pixels
                        .as_flattened()
                        .iter()
                        .fold(sum, |sum, &byte| sum.wrapping_mul(31).wrapping_add(byte.into()));
                });
            }
        }
        say!("pixels {sum:08x}");
    }
}

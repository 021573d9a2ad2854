//! Draws walls, gates and slow ground.

use super::battlefield::Battlefield;
use super::camera::SUBPIXELS;
use super::colour::Colour;
use super::pen::Pen;
use crate::base::math::{Fixed, Rect, Sweep};
use crate::model::obstacles::{Obstacle, Shape};

pub(crate) const STONE: Colour = Colour::hex(0x9A_978C);
const MORTAR: Colour = Colour::hex(0x3A_3A36);
const TIMBER: Colour = Colour::hex(0xA8_7438);
const TRODDEN: Colour = Colour::hex(0x74_7448);
const MIRE: Colour = Colour::hex(0x46_6060);

/// Returns the colour of an obstacle's top.
pub(crate) fn colour_of(obstacle: &Obstacle) -> Colour {
    match (obstacle.blocks(), obstacle.is_gate()) {
        (true, false) => STONE,
        (true, true) => TIMBER,
        (false, true) => TRODDEN,
        (false, false) => MIRE,
    }
}

impl Battlefield<'_> {
    /// Draws the obstacles in one pass for each colour, so that those which touch merge and their
    /// order does not show.
    pub(super) fn draw_obstacles(&self, pen: &mut Pen<'_>, area: Rect) {
        let edge = self.camera.span(const { Fixed::lit("2") }).max(SUBPIXELS);
        for (top, colour, inset) in [
            (MIRE, MIRE, 0),
            (TRODDEN, TRODDEN, 0),
            (TIMBER, MORTAR, -edge),
            (STONE, MORTAR, -edge),
            (TIMBER, TIMBER, 0),
            (STONE, STONE, 0),
        ] {
            self.scene.visit_obstacles(area, &mut |_, obstacle| {
                if colour_of(obstacle) == top {
                    self.fill_shape(pen, obstacle.shape(), colour, inset);
                }
            });
        }
    }

    fn fill_shape(&self, pen: &mut Pen<'_>, shape: Shape, colour: Colour, inset: i32) {
        match shape {
            Shape::Rect(area) => pen.fill(self.pixels_of(area).grown(-inset / SUBPIXELS), colour),
            Shape::Line { from, to, width } => {
                let half_width = self.camera.span(width / 2).max(SUBPIXELS / 2) - inset;
                let step = to.raw() - from.raw();
                let sweep = Sweep { from: from.raw(), step, length: step.polar().1.max(1) };
                // A stroke costs as much as its bounding box, so a long one is drawn in pieces.
                let pieces = (self.camera.span(Fixed::from_bits(sweep.length))
                    / (4 * half_width).max(48 * SUBPIXELS))
                .min(1024)
                    + 1;
                let subpixel = |piece: i32| {
                    self.camera.subpixel(
                        sweep
                            .at((i64::from(sweep.length) * i64::from(piece) / i64::from(pieces))
                                as i32)
                            .point(),
                    )
                };
                (0..pieces).for_each(|piece| {
                    pen.stroke(subpixel(piece), subpixel(piece + 1), half_width, colour)
                });
            }
        }
    }
}

//! Draws walls, gates and slow ground.

use super::battlefield::Battlefield;
use super::camera::SUBPIXELS;
use super::colour::Colour;
use super::pen::Pen;
use crate::base::math::{Fixed, Rect, Sweep, Vector};
use crate::base::random::shuffle;
use crate::model::ids::ObstacleId;
use crate::model::limits::HAS_COMBAT;
use crate::model::obstacles::{Obstacle, Shape};

pub(crate) const STONE: Colour = Colour::hex(0x9A_978C);
const MORTAR: Colour = Colour::hex(0x3A_3A36);
const TIMBER: Colour = Colour::hex(0xA8_7438);
const TRODDEN: Colour = Colour::hex(0x74_7448);
const RUBBLE: Colour = Colour::hex(0x6E_7058);
/// A wall shows this many cracks just before it falls, and its rubble as many stones.
const MOST_MARKS: u32 = 12;
const MIRE: Colour = Colour::hex(0x46_6060);

/// Returns the colour of an obstacle's top.
pub(crate) fn colour_of(obstacle: &Obstacle) -> Colour {
    match (obstacle.blocks(), obstacle.is_gate()) {
        _ if obstacle.has_fallen() => RUBBLE,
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
            (RUBBLE, RUBBLE, 0),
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
        if HAS_COMBAT {
            self.scene
                .visit_obstacles(area, &mut |id, obstacle| self.draw_damage(pen, id, obstacle));
        }
    }

    /// Draws more cracks the less health a wall has, or the stones of its rubble.
    fn draw_damage(&self, pen: &mut Pen<'_>, id: ObstacleId, obstacle: &Obstacle) {
        let full = u32::from(obstacle.hp());
        let lost = full.saturating_sub(obstacle.health().rounded_up().into());
        if lost == 0 || !obstacle.blocks() && !obstacle.has_fallen() {
            return;
        }
        let outline = obstacle.outline();
        let Rect { min, max } = outline.bounds();
        let thickness = self.camera.span(const { Fixed::lit("1.25") }).max(SUBPIXELS / 2);
        for mark in 0..(MOST_MARKS * lost).div_ceil(full) {
            let luck = shuffle(mark, id.0.into());
            let between = |from: i32, to: i32, byte: u32| {
                from + (to - from) / 256 * ((luck >> (8 * byte)) & 255) as i32
            };
            let near = Vector::new(
                between(min.raw().x, max.raw().x, 0),
                between(min.raw().y, max.raw().y, 1),
            );
            // A crack runs in from one face, a little askew.
            let start = outline.on_face(near, mark % 2 == 0, 0);
            let across = outline.on_face(near, mark % 2 == 1, 0) - start;
            let inside = start + Vector::new(between(0, across.x, 2), between(0, across.y, 2));
            let skew =
                Vector::new(between(-across.y, across.y, 3), between(across.x, -across.x, 3));
            let end = self.camera.subpixel((inside + Vector::new(skew.x / 4, skew.y / 4)).point());
            if obstacle.has_fallen() {
                pen.disc(end, thickness * (2 + mark as i32 % 3), STONE);
            } else {
                pen.stroke(self.camera.subpixel(start.point()), end, thickness, MORTAR);
            }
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

//! Draws the selection's orders on the map.

use leveret_core::render::{Camera, Colour, Pen};
use leveret_core::{Angle, Fixed, Point, length};

use super::colours::{ACCENT, HOSTILE};
use super::deployment::Footprint;
use super::orders::Leg;

/// No line has more dashes than this, which bounds the work when it runs far off the screen.
const MOST_DASHES: i32 = 600;

/// Draws lines between points of the map.
pub(super) struct Marks<'a, 'b> {
    pub pen: &'a mut Pen<'b>,
    pub camera: Camera,
    /// This many pixels make a dash, and set the size of all else.
    pub size: i32,
}

impl Marks<'_, '_> {
    /// Draws a leg, with the way to it from `start`.
    pub(super) fn leg(&mut self, start: Point, leg: &Leg) {
        let colour = if leg.fights { HOSTILE } else { ACCENT };
        let end = leg.goal.middle();
        self.line(start, end, colour, true);
        let corner =
            |turns: i32| end.offset(Angle::degrees(90 * turns), self.span(self.size * 2 / 3));
        self.polygon([0, 1, 2, 3].map(corner), colour);
        for footprint in &leg.footprints {
            self.footprint(footprint, colour);
        }
    }

    /// Draws the outline of a body's ground, with an arrowhead in front.
    fn footprint(&mut self, footprint: &Footprint, colour: Colour) {
        let &Footprint { centre, facing, width, depth, .. } = footprint;
        let right = facing + Angle::QUARTER_TURN;
        let front = centre.offset(facing, depth / 2);
        let back = centre.offset(facing, -depth / 2);
        let corners = [(front, -1), (front, 1), (back, 1), (back, -1)];
        self.polygon(corners.map(|(edge, side)| edge.offset(right, width / 2 * side)), colour);
        let span = self.span(self.size * 2 / 3);
        let tip = front.offset(facing, span * 2);
        for side in [-span, span] {
            self.line(tip, front.offset(facing, span).offset(right, side), colour, false);
        }
    }

    fn polygon(&mut self, corners: [Point; 4], colour: Colour) {
        for index in 0..4 {
            self.line(corners[index], corners[(index + 1) % 4], colour, false);
        }
    }

    /// The length on the map of so many pixels.
    fn span(&self, pixels: i32) -> Fixed {
        length(pixels).saturating_div(self.camera.zoom()).min(length(10_000))
    }

    /// A line is drawn in short pieces, since the pen visits every pixel of the box round each.
    fn line(&mut self, from: Point, to: Point, colour: Colour, is_dashed: bool) {
        let (x, y) = self.camera.to_screen(from);
        let end = self.camera.to_screen(to);
        let across = end.0 - x;
        let down = end.1 - y;
        let pieces = (2 * across.abs().max(down.abs()) / self.size).clamp(1, MOST_DASHES);
        let at = |piece: i32| (x + across * piece / pieces, y + down * piece / pieces);
        for piece in (0..pieces).filter(|piece| !is_dashed || piece % 2 == 0) {
            self.pen.line(at(piece), at(piece + 1), (self.size / 7) as u8, colour);
        }
    }
}

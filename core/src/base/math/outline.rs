//! A box at any angle with rounded corners, which is both a thick line and a rectangle.

use bytemuck::{Pod, Zeroable};

use super::angle::Angle;
use super::number::{Fixed, round_shift, square};
use super::shape::Rect;
use super::vector::{Heading, Vector};

const AXIS_BITS: u32 = 30;

/// An outline takes only points that are on the map, or less than the map's side beyond it.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Outline {
    centre: Vector,
    axis: Vector,
    /// These are the box's half-extents before rounding, along the axis and across it.
    half: Vector,
    rounding: i32,
}

impl Outline {
    const UPRIGHT: Vector = Vector::new(1 << AXIS_BITS, 0);

    pub(crate) fn line(from: Vector, to: Vector, width: i32) -> Self {
        let span = to - from;
        let length = (to - from).length_squared().isqrt() as i64;
        let unit = |part: i32| ((i64::from(part) << AXIS_BITS) / length) as i32;
        // A shorter line has no reliable direction.
        let axis =
            if length < 64 { Self::UPRIGHT } else { Vector::new(unit(span.x), unit(span.y)) };
        Self {
            centre: from + span.half(),
            axis,
            half: Vector::new(length as i32 / 2 + 1, 0),
            rounding: width / 2,
        }
    }

    pub(crate) fn rect(area: Rect) -> Self {
        let half = (area.max.raw() - area.min.raw()).half();
        Self { centre: area.min.raw() + half, axis: Self::UPRIGHT, half, rounding: 0 }
    }

    pub(crate) fn bounds(&self) -> Rect {
        let along = self.turned_back(Vector::new(self.half.x, 0));
        let across = self.turned_back(Vector::new(0, self.half.y));
        let reach = Vector::new(along.x.abs() + across.x.abs(), along.y.abs() + across.y.abs());
        Rect::new((self.centre - reach).point(), (self.centre + reach).point())
            .grown(Fixed::from_bits(self.rounding + 16))
    }

    #[inline]
    fn turned(vector: Vector, axis: Vector) -> Vector {
        let along = |axis: Vector| round_shift(vector.dot(axis), AXIS_BITS) as i32;
        Vector::new(along(axis), along(Vector::new(-axis.y, axis.x)))
    }

    #[inline]
    fn local(&self, point: Vector) -> Vector {
        Self::turned(point - self.centre, self.axis)
    }

    fn turned_back(&self, local: Vector) -> Vector {
        Self::turned(local, Vector::new(self.axis.x, -self.axis.y))
    }

    /// Returns the offset of a local point from the nearest point of the unrounded box.
    #[inline]
    fn beyond(&self, local: Vector) -> Vector {
        local
            - Vector::new(
                local.x.max(-self.half.x).min(self.half.x),
                local.y.max(-self.half.y).min(self.half.y),
            )
    }

    /// Says whether a point is inside the outline, or no more than `clearance` outside it.
    #[inline]
    pub(crate) fn is_near(&self, point: Vector, clearance: i32) -> bool {
        self.beyond(self.local(point)).length_squared() <= square(self.rounding + clearance)
    }

    /// Returns the outward direction at a point, and how far outside the outline that point is. The
    /// direction is zero inside the unrounded box.
    pub(crate) fn way_out(&self, point: Vector) -> (Heading, i32) {
        let (heading, distance) = self.turned_back(self.beyond(self.local(point))).polar();
        (heading, distance - self.rounding)
    }

    /// Returns the point nearest to another, of those that are `offset` outside the outline.
    pub(crate) fn nearest(&self, point: Vector, offset: i32) -> Vector {
        let local = self.local(point);
        let beyond = self.beyond(local);
        let side = |part: i32, length: i32| if part < 0 { -length } else { length };
        let out = self.rounding + offset;
        let nearest = if beyond != Vector::ZERO {
            local - beyond + beyond.polar().0.times(out)
        } else if self.half.x - local.x.abs() < self.half.y - local.y.abs() {
            Vector::new(side(local.x, self.half.x + out), local.y)
        } else {
            Vector::new(local.x, side(local.y, self.half.y + out))
        };
        self.centre + self.turned_back(nearest)
    }

    pub(crate) fn centre(&self) -> Vector {
        self.centre
    }

    /// Whether its two long faces lie along its axis, as a line's do.
    fn is_lengthwise(&self) -> bool {
        self.half.x >= self.half.y
    }

    /// Which of its two long faces a point is on the side of.
    pub(crate) fn side_of(&self, point: Vector) -> bool {
        let local = self.local(point);
        if self.is_lengthwise() { local.y >= 0 } else { local.x >= 0 }
    }

    /// The point that is `offset` outside one of those faces, and nearest to another point. It keeps
    /// off the ends, where a neighbouring piece may overlap.
    pub(crate) fn on_face(&self, point: Vector, side: bool, offset: i32) -> Vector {
        let swapped = |Vector { x, y }| {
            if self.is_lengthwise() { Vector { x, y } } else { Vector::new(y, x) }
        };
        let half = swapped(self.half);
        let most = half.x - half.x / 8;
        let out = half.y + self.rounding + offset;
        let along = swapped(self.local(point)).x.clamp(-most, most);
        self.centre + self.turned_back(swapped(Vector::new(along, if side { out } else { -out })))
    }

    pub(crate) fn rounding(&self) -> i32 {
        self.rounding
    }

    /// Returns the corners of a polygon that keeps `offset` clear of the outline, with so many
    /// `pieces` to each quarter turn.
    pub(crate) fn corners(&self, offset: i32, pieces: u32) -> impl Iterator<Item = Vector> {
        let half_piece = (1 << 29) / pieces;
        let cosine = Heading::of(Angle::from_bits(half_piece)).x;
        let out = ((i64::from(self.rounding + offset) << Heading::BITS) / i64::from(cosine)) as i32;
        (0..4 * pieces).map(move |index| {
            let way = Heading::of(Angle::from_bits((2 * index + 1) * half_piece));
            let corner = Vector::new(self.half.x * way.x.signum(), self.half.y * way.y.signum());
            self.centre + self.turned_back(corner + way.times(out))
        })
    }

    /// A key that puts any outlines in one order.
    pub(crate) fn key(&self) -> [i32; 7] {
        bytemuck::cast(*self)
    }

    /// Says whether any point of a segment is [near](Self::is_near).
    pub(crate) fn crosses(&self, from: Vector, to: Vector, clearance: i32) -> bool {
        let from = self.local(from);
        let to = self.local(to);
        let reach = self.rounding + clearance;
        let is_apart = |margin: i32| {
            let on =
                |a: i32, b: i32, half: i32| a.min(b) > half + margin || a.max(b) < -half - margin;
            on(from.x, to.x, self.half.x) || on(from.y, to.y, self.half.y)
        };
        if is_apart(reach) {
            return false;
        } else if [from, to]
            .into_iter()
            .any(|end| self.beyond(end).length_squared() <= square(reach))
        {
            return true;
        }
        // Each distance below is scaled by the segment's length, which avoids a division.
        let span = to - from;
        let normal = Vector::new(from.y - to.y, to.x - from.x);
        let side = from.dot(normal);
        let toward = |half: i32, normal: i32| if (normal < 0) == (side < 0) { half } else { -half };
        let corner = Vector::new(toward(self.half.x, normal.x), toward(self.half.y, normal.y));
        let gap = side.abs() - corner.dot(normal).abs();
        if gap <= 0 {
            return !is_apart(0);
        }
        gap <= i64::from(reach) * i64::from(span.polar().1)
            && (0..=span.dot(span)).contains(&(corner - from).dot(span))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { cases: 3000, rng_seed: prop::test_runner::RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn a_segment_crosses_where_its_points_are_near(points in prop::array::uniform4((0..1 << 16, 0..1 << 16)), scale in 4..=12_u32, width in 0..6000_i32, clearance in 0..6000_i32, is_line: bool) {
            let [a, b, from, to] = points.map(|(x, y): (i32, i32)| Vector::new(x << scale, y << scale));
            let clearance = clearance << scale;
            let outline = if is_line { Outline::line(a, b, width << scale) } else { Outline::rect(Rect::new(a.point(), b.point())) };
            let along = |step: i64| from + Vector::new((i64::from(to.x - from.x) * step / 512) as i32, (i64::from(to.y - from.y) * step / 512) as i32);
            let is_near = |clearance: i32| (0..=512).any(|step| outline.is_near(along(step), clearance));
            let agrees = if outline.crosses(from, to, clearance) { is_near(clearance + (100 << scale)) } else { !is_near((clearance - (2 << scale)).max(0)) };
            prop_assert!(agrees);
            prop_assert!(outline.is_near(a, 8) && outline.is_near(b, 8) && outline.bounds().contains(a.point()) && outline.bounds().contains(b.point()));
        }
    }
}

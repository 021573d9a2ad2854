//! Points and rectangles, as the API gives and takes them.

use super::angle::Angle;
use super::number::{Fixed, length, round_shift};
use super::vector::Vector;

/// A place on the map: x to the right, y down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Point {
    /// Map units from the left edge.
    pub x: Fixed,
    /// Map units from the top edge.
    pub y: Fixed,
}

impl Point {
    /// The point at `x`, `y`.
    pub const fn new(x: Fixed, y: Fixed) -> Self {
        Self { x, y }
    }

    /// The point at whole map units.
    pub const fn whole(x: i32, y: i32) -> Self {
        Self::new(length(x), length(y))
    }

    /// The distance to `other`, rounded down. It saturates at [`Fixed::MAX`].
    pub fn distance(self, other: Self) -> Fixed {
        let root = self.raw().distance_squared(other.raw()).isqrt();
        Fixed::from_bits(i32::try_from(root).unwrap_or(i32::MAX))
    }

    /// The point that lies `distance` away in the direction `angle`. It saturates.
    #[must_use]
    pub fn offset(self, angle: Angle, distance: Fixed) -> Self {
        let (sin, cos) = angle.sin_cos_q30();
        let along = |start: Fixed, factor: i64| {
            let moved = i64::from(start.to_bits())
                + round_shift(factor * i64::from(distance.to_bits()), 30);
            Fixed::from_bits(moved.clamp(i32::MIN.into(), i32::MAX.into()) as i32)
        };
        Self::new(along(self.x, cos), along(self.y, sin))
    }

    pub(crate) const fn raw(self) -> Vector {
        Vector::new(self.x.to_bits(), self.y.to_bits())
    }
}

impl Vector {
    #[inline(always)]
    pub(crate) const fn point(self) -> Point {
        Point::new(Fixed::from_bits(self.x), Fixed::from_bits(self.y))
    }
}

impl Angle {
    /// The direction from one point to another, or zero if they are the same.
    pub fn between(from: Point, to: Point) -> Self {
        let dx = i64::from(to.x.to_bits()) - i64::from(from.x.to_bits());
        let dy = i64::from(to.y.to_bits()) - i64::from(from.y.to_bits());
        Self::of_offset(dx, dy)
    }
}

/// An upright rectangle that includes its edges. It is empty if `min` exceeds `max` on either axis.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rect {
    /// The top left corner.
    pub min: Point,
    /// The bottom right corner.
    pub max: Point,
}

impl Rect {
    /// The rectangle between two opposite corners, given in either order.
    pub const fn new(a: Point, b: Point) -> Self {
        let (left, right) = if a.x.to_bits() <= b.x.to_bits() { (a.x, b.x) } else { (b.x, a.x) };
        let (top, bottom) = if a.y.to_bits() <= b.y.to_bits() { (a.y, b.y) } else { (b.y, a.y) };
        Self { min: Point::new(left, top), max: Point::new(right, bottom) }
    }

    /// The rectangle between two corners at whole map units.
    pub const fn whole(x0: i32, y0: i32, x1: i32, y1: i32) -> Self {
        Self::new(Point::whole(x0, y0), Point::whole(x1, y1))
    }

    /// The square that reaches `reach` each way from `centre`.
    #[cfg_attr(small_module, inline(never))]
    #[cfg_attr(not(small_module), inline)]
    pub const fn around(centre: Point, reach: Fixed) -> Self {
        Self { min: centre, max: centre }.grown(reach)
    }

    /// This rectangle with every edge moved outward by `margin`. It saturates.
    #[must_use]
    #[cfg_attr(small_module, inline(never))]
    #[cfg_attr(not(small_module), inline)]
    pub const fn grown(self, margin: Fixed) -> Self {
        Self {
            min: Point::new(self.min.x.saturating_sub(margin), self.min.y.saturating_sub(margin)),
            max: Point::new(self.max.x.saturating_add(margin), self.max.y.saturating_add(margin)),
        }
    }

    /// The least rectangle that holds this one and `point`.
    #[must_use]
    pub fn including(self, point: Point) -> Self {
        Self {
            min: Point::new(self.min.x.min(point.x), self.min.y.min(point.y)),
            max: Point::new(self.max.x.max(point.x), self.max.y.max(point.y)),
        }
    }

    /// The point in the rectangle's middle.
    pub const fn centre(self) -> Point {
        Point::new(self.min.x.mean(self.max.x), self.min.y.mean(self.max.y))
    }

    /// Whether `point` lies inside or on an edge.
    #[inline]
    pub fn contains(self, point: Point) -> bool {
        self.intersects(Self { min: point, max: point })
    }

    /// Whether the two rectangles share a point.
    #[inline]
    pub fn intersects(self, other: Self) -> bool {
        self.min.x.max(other.min.x) <= self.max.x.min(other.max.x)
            && self.min.y.max(other.min.y) <= self.max.y.min(other.max.y)
    }

    /// The point of this rectangle that is nearest to `point`.
    #[inline]
    pub fn clamp(self, point: Point) -> Point {
        Point::new(point.x.max(self.min.x).min(self.max.x), point.y.max(self.min.y).min(self.max.y))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_degree_is_found_again_from_a_point() {
        for degrees in 0..360 {
            let end = Point::default().offset(Angle::degrees(degrees), length(60_000));
            assert_eq!(Angle::between(Point::default(), end).to_degrees(), length(degrees));
        }
    }

    #[test]
    fn zero_and_extreme_vectors_have_an_angle() {
        let least = Point::new(Fixed::MIN, Fixed::MIN);
        let most = Point::new(Fixed::MAX, Fixed::MAX);
        assert_eq!(Angle::between(most, most), Angle::ZERO);
        assert_eq!(Angle::between(least, most).to_degrees(), 45);
        assert_eq!(Angle::between(most, least).to_degrees(), 225);
        assert_eq!(least.distance(most), Fixed::MAX);
        assert_eq!(most.offset(Angle::ZERO, Fixed::MAX), most);
    }
}

//! Finds where a moving point first comes within some distance of another.

use super::number::square;
use super::shape::Rect;
use super::vector::Vector;

/// A sweep is a straight path from a point on the map. It is at most twice the map's side long.
#[derive(Clone, Copy)]
pub(crate) struct Sweep {
    pub from: Vector,
    pub step: Vector,
    /// This is the length of `step`, to within rounding. It is more than zero.
    pub length: i32,
}

impl Sweep {
    /// Returns the point that is `distance` along the path.
    #[inline]
    pub(crate) fn at(&self, distance: i32) -> Vector {
        let part =
            |step: i32| (i64::from(step) * i64::from(distance) / i64::from(self.length)) as i32;
        self.from
            + if distance == self.length {
                self.step
            } else {
                Vector::new(part(self.step.x), part(self.step.y))
            }
    }

    /// Returns the bounding box of the path between two distances along it.
    #[inline]
    pub(crate) fn area(&self, start: i32, end: i32) -> Rect {
        Rect::new(if start == 0 { self.from } else { self.at(start) }.point(), self.at(end).point())
    }

    /// Returns how far along its line the point first comes within `radius` of `centre`. That is 0
    /// if it starts within, and may be past the path's end. Squares are never multiplied together,
    /// so nothing overflows.
    #[inline]
    pub(crate) fn entry(&self, centre: Vector, radius: i32) -> Option<i32> {
        let offset = centre - self.from;
        let length = i64::from(self.length);
        if offset.length_squared() <= square(radius) {
            return Some(0);
        }
        let forward = offset.dot(self.step);
        let sideways = offset.dot(Vector::new(-self.step.y, self.step.x)).abs();
        if forward <= 0 || sideways > i64::from(radius) * length {
            return None;
        }
        let half_chord = (square(radius) - square((sideways / length) as i32)).isqrt();
        Some((forward / length - half_chord as i64).clamp(0, i32::MAX.into()) as i32)
    }
}

//! Raw vectors and unit headings, for the inside of a tick.

use core::ops::{Add, AddAssign, Neg, Sub};

use bytemuck::{Pod, Zeroable};

use super::angle::Angle;

use super::number::{long_product, round_shift, square};

/// A vector is a position or a displacement in raw [`Fixed`](crate::Fixed) bits. Sums of positions
/// on the map cannot overflow.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Vector {
    pub x: i32,
    pub y: i32,
}

impl Vector {
    pub(crate) const ZERO: Self = Self::new(0, 0);

    #[inline]
    pub(crate) const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    #[inline]
    pub(crate) const fn length_squared(self) -> u64 {
        square(self.x) + square(self.y)
    }

    #[inline]
    pub(crate) const fn is_longer_than(self, length: i32) -> bool {
        let x = self.x.unsigned_abs();
        let y = self.y.unsigned_abs();
        if cfg!(short_multiplier) && x | y < 1 << 15 && length >= 0 {
            // No such vector is as long as 2^16.
            return length < 1 << 16 && x * x + y * y > length as u32 * length as u32;
        }
        self.length_squared() > square(length)
    }

    /// The result is exact if either point is on the map. Otherwise it may saturate.
    #[inline]
    pub(crate) const fn distance_squared(self, other: Self) -> u64 {
        let dx = self.x.abs_diff(other.x);
        let dy = self.y.abs_diff(other.y);
        long_product(dx, dx).saturating_add(long_product(dy, dy))
    }

    #[inline]
    pub(crate) const fn dot(self, other: Self) -> i64 {
        self.x as i64 * other.x as i64 + self.y as i64 * other.y as i64
    }

    /// Halves this vector, rounding away from zero.
    #[inline]
    pub(crate) const fn half(self) -> Self {
        Self::new(self.x - self.x / 2, self.y - self.y / 2)
    }

    /// Returns the direction and the length, each within one part in 30,000. Both are zero for a
    /// zero vector.
    #[cfg_attr(small_module, optimize(speed), inline(never))]
    #[cfg_attr(not(small_module), inline(always))]
    pub(crate) fn polar(self) -> (Heading, i32) {
        let squared = self.length_squared();
        if squared == 0 {
            return (Heading::NONE, 0);
        }
        let halved_zeros = squared.leading_zeros() / 2;
        let mantissa = ((squared << (2 * halved_zeros)) >> 32) as u32;
        let guess = u32::from(RECIPROCAL_ROOTS[(mantissa >> 23) as usize]);
        // One step of Newton's method gives 2^45 / sqrt(mantissa).
        let correction = (((3 << 62) - long_product(mantissa, guess * guess)) >> 32) as u32;
        let inverse = (long_product(correction, guess << 15) >> 32) as u32;
        let unit = |part: i32| {
            let scaled = (long_product(part.unsigned_abs() << halved_zeros, inverse) >> 32) as i32;
            let rounded = (scaled + (1 << 13)) >> 14;
            if part < 0 { -rounded } else { rounded }
        };
        let length = round_shift(long_product(mantissa, inverse) as i64, 29 + halved_zeros);
        (Heading { x: unit(self.x), y: unit(self.y) }, length.min(i32::MAX.into()) as i32)
    }

    /// Finds the direction, or zero for a zero vector. This is slow, and exact.
    pub(crate) fn angle(self) -> Angle {
        Angle::of_offset(self.x.into(), self.y.into())
    }

    /// Shortens this vector to `limit` if it is longer.
    #[cfg_attr(small_module, optimize(speed), inline(never))]
    #[cfg_attr(not(small_module), inline(always))]
    pub(crate) fn capped(self, limit: i32) -> Self {
        if self.is_longer_than(limit) { self.polar().0.times(limit) } else { self }
    }
}

/// This table holds `2^31 / sqrt(m)` at the middle of each of 512 equal steps of `m` up to `2^32`.
/// Those under `2^30` are not needed, and are zero.
pub(super) static RECIPROCAL_ROOTS: [u16; 512] = {
    let mut table = [0; 512];
    let mut index = 128;
    while index < table.len() {
        let middle = (2 * index as u64 + 1) << 22;
        table[index] = ((1 << 62) / middle).isqrt() as u16;
        index += 1;
    }
    table
};

impl Add for Vector {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl AddAssign for Vector {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sub for Vector {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

/// A heading is a direction as a vector of length `2^15`. Zero means no direction.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Heading {
    pub x: i32,
    pub y: i32,
}

impl Heading {
    pub(crate) const NONE: Self = Self { x: 0, y: 0 };
    pub(crate) const RIGHT: Self = Self { x: 1 << Self::BITS, y: 0 };
    pub(crate) const BITS: u32 = 15;

    pub(crate) fn of(angle: Angle) -> Self {
        let (sin, cos) = angle.sin_cos_q30();
        let narrow = |part| round_shift(part, 30 - Self::BITS) as i32;
        Self { x: narrow(cos), y: narrow(sin) }
    }

    /// The heading of a facing, which is in 256ths of a turn.
    pub(crate) fn of_facing(facing: u8) -> Self {
        Self::of(Angle::from_facing(facing))
    }

    #[inline]
    pub(crate) fn times(self, length: i32) -> Vector {
        if cfg!(short_multiplier) && length as u32 <= 1 << Self::BITS {
            let scale =
                |part: i32| (part * length + (1 << (Self::BITS - 1)) + (part >> 31)) >> Self::BITS;
            return Vector::new(scale(self.x), scale(self.y));
        }
        let scale = |part: i32| round_shift(i64::from(part) * i64::from(length), Self::BITS) as i32;
        Vector::new(scale(self.x), scale(self.y))
    }

    pub(crate) fn turned(self, angle: Angle) -> Self {
        let (sin, cos) = angle.sin_cos_q30();
        let x = i64::from(self.x);
        let y = i64::from(self.y);
        Self {
            x: round_shift(x * cos - y * sin, 30) as i32,
            y: round_shift(x * sin + y * cos, 30) as i32,
        }
    }

    #[inline]
    pub(crate) const fn vector(self) -> Vector {
        Vector::new(self.x, self.y)
    }

    /// Projects `vector` onto this direction.
    #[inline]
    pub(crate) const fn along(self, vector: Vector) -> i32 {
        round_shift(vector.dot(self.vector()), Self::BITS) as i32
    }

    /// Turns this heading a quarter turn clockwise.
    #[inline]
    pub(crate) const fn right(self) -> Self {
        Self { x: -self.y, y: self.x }
    }

    /// Returns the direction in 256ths of a turn.
    #[inline]
    pub(crate) fn facing(self) -> u8 {
        let x = self.x.unsigned_abs();
        let y = self.y.unsigned_abs();
        let from_axis = ARCSINES[(x.min(y) >> 7) as u8 as usize];
        let in_quadrant = if y > x { 64 - from_axis } else { from_axis };
        let in_half = if self.x < 0 { 128 - in_quadrant } else { in_quadrant };
        if self.y < 0 { in_half.wrapping_neg() } else { in_half }
    }
}

/// Entry `i` is the arcsine of `i / 256` in 256ths of a turn, capped at an eighth of a turn.
pub(super) static ARCSINES: [u8; 256] = {
    let mut table = [0; 256];
    let mut index = 0;
    let mut facing = 0;
    while index < table.len() {
        let halfway = Angle::from_bits((2 * facing + 1) << 23).sin_cos_q30().0;
        if facing < 32 && halfway < (2 * index as i64 + 1) << 21 {
            facing += 1;
        }
        table[index] = facing as u8;
        index += 1;
    }
    table
};

impl Neg for Heading {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        Self { x: -self.x, y: -self.y }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn assert_polar_is_close(vector: Vector) {
        let (heading, length) = vector.polar();
        let exact = f64::from(vector.x).hypot(f64::from(vector.y));
        assert!(
            (f64::from(length) - exact.min(f64::from(i32::MAX))).abs() <= 0.5 + exact / 30_000.0,
            "{vector:?}"
        );
        assert!(
            (f64::from(heading.x) - f64::from(vector.x) / exact * 32768.0).abs() <= 1.0,
            "{vector:?}"
        );
        assert!(
            (f64::from(heading.y) - f64::from(vector.y) / exact * 32768.0).abs() <= 1.0,
            "{vector:?}"
        );
    }

    #[test]
    fn polar_form_is_close_and_mirrors_exactly() {
        for index in 0..100_000_u32 {
            // Each part has scattered bits, and the shifts go through every pair of magnitudes.
            let part = |factor: u32, shift: u32| {
                (index.wrapping_mul(factor) as i32 >> (1 + shift % 31)) | 1
            };
            let vector = Vector::new(part(0x9E37_79B1, index), part(0x85EB_CA6B, index / 31));
            assert_polar_is_close(vector);
            assert_eq!((Vector::ZERO - vector).polar(), (-vector.polar().0, vector.polar().1));
        }
    }

    #[test]
    fn polar_form_takes_zero_and_extremes() {
        assert_eq!(Vector::ZERO.polar(), (Heading::NONE, 0));
        assert_eq!(Vector::new(0, -12_345).polar(), (Heading { x: 0, y: -32768 }, 12_345));
        for x in [i32::MIN, -1, 0, 1, i32::MAX] {
            for y in [i32::MIN, -1, 1, i32::MAX] {
                assert_polar_is_close(Vector::new(x, y));
            }
        }
    }

    #[test]
    fn every_facing_survives_the_trip_through_a_heading() {
        for facing in 0..=255 {
            assert_eq!(Heading::of(Angle::from_facing(facing)).facing(), facing);
        }
    }
}

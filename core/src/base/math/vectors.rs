//! Vectors and headings in lanes. Each lane gets exactly the bits that [`Vector`] or [`Heading`] gives.

use core::ops::{Add, Sub};

use super::vector::{ARCSINES, Heading, RECIPROCAL_ROOTS, Vector};
use crate::base::simd::{Ints, Longs};

/// A [`Vector`] in each lane.
#[derive(Clone, Copy)]
pub(crate) struct Vectors<I> {
    pub x: I,
    pub y: I,
}

impl<I: Ints> Vectors<I> {
    /// Unpacks a [`pair`](crate::base::simd::pair) in each lane.
    #[inline(always)]
    pub(crate) fn from_pairs(pairs: I) -> Self {
        Self { x: (pairs << 16) >> 16, y: pairs >> 16 }
    }

    /// Packs the low 16 bits of each part into a [`pair`](crate::base::simd::pair).
    #[inline(always)]
    pub(crate) fn pairs(self) -> I {
        self.x.paired_with(self.y)
    }

    /// Does what [`pairs`](Self::pairs) does, after a shift right of at most 16.
    #[inline(always)]
    pub(crate) fn shifted_pairs(self, shift: u32) -> I {
        self.x.shifted_and_paired_with(self.y, shift)
    }

    #[inline(always)]
    pub(crate) fn lane(&self, lane: usize) -> Vector {
        Vector::new(self.x.lane(lane), self.y.lane(lane))
    }

    #[inline(always)]
    pub(crate) fn set_lane(&mut self, lane: usize, vector: Vector) {
        self.x.set_lane(lane, vector.x);
        self.y.set_lane(lane, vector.y);
    }

    #[inline(always)]
    pub(crate) fn shifted_right(self, bits: u32) -> Self {
        Self { x: self.x >> bits, y: self.y >> bits }
    }

    /// Takes the lanes of `other` where `condition` holds.
    #[inline(always)]
    pub(crate) fn replaced_if(self, condition: I, other: Self) -> Self {
        Self { x: condition.pick(other.x, self.x), y: condition.pick(other.y, self.y) }
    }

    #[inline(always)]
    pub(crate) fn only_if(self, condition: I) -> Self {
        Self { x: self.x.only_if(condition), y: self.y.only_if(condition) }
    }

    #[inline(always)]
    pub(crate) fn are_zero(self) -> I {
        (self.x | self.y).equals(0)
    }

    /// Turns each a quarter turn: to the left where `is_left` holds, and elsewhere to the right.
    #[inline(always)]
    pub(crate) fn sideways(self, is_left: I) -> Self {
        Self { x: self.y.negated_if(!is_left), y: self.x.negated_if(is_left) }
    }

    /// Halves each, rounding away from zero.
    #[inline(always)]
    pub(crate) fn half(self) -> Self {
        Self { x: (self.x + 1 + (self.x >> 31)) >> 1, y: (self.y + 1 + (self.y >> 31)) >> 1 }
    }

    /// Whether each is outside the box from the origin to `corner`.
    #[inline(always)]
    pub(crate) fn are_outside(self, corner: Vector) -> I {
        self.x | self.y | (-self.x + corner.x) | (-self.y + corner.y)
    }

    /// Brings each into the box from the origin to `corner`.
    #[inline(always)]
    pub(crate) fn clamped(self, corner: Vector) -> Self {
        Self { x: self.x.at_least(0).at_most(corner.x), y: self.y.at_least(0).at_most(corner.y) }
    }

    /// Whether each is no longer than `length`.
    #[inline(always)]
    pub(crate) fn are_within(self, length: I) -> I {
        let x = self.x.abs();
        let y = self.y.abs();
        !(length.mul_long(length) - x.mul_long(x) - y.mul_long(y)).high()
    }

    /// Whether each is shorter than `length`.
    #[inline(always)]
    pub(crate) fn are_under(self, length: I) -> I {
        let x = self.x.abs();
        let y = self.y.abs();
        (x.mul_long(x) + y.mul_long(y) - length.mul_long(length)).high()
    }

    /// Whether each is longer than `length`, which must be under `2^15 - 1`.
    #[inline(always)]
    pub(crate) fn exceed_small(self, length: I) -> I {
        let most = i32::from(i16::MAX);
        let parts = self.x.abs().at_most(most) | self.y.abs().at_most(most) << 16;
        length.small_squares() - parts.dot(parts)
    }

    /// Does what [`Vector::capped`] does, for limits under `2^15 - 1`.
    #[inline(always)]
    pub(crate) fn capped(self, limit: I) -> Self {
        let is_over = self.exceed_small(limit);
        if is_over.any() { self.replaced_if(is_over, self.polar().0.times(limit)) } else { self }
    }

    /// Does what [`Vector::polar`] does, for parts that are less than `2^29` from zero.
    ///
    /// It shifts the parts up first, so that each rounding takes the high half of a product and a
    /// shift that is the same in every lane.
    #[inline(always)]
    pub(crate) fn polar(self) -> (Headings<I>, I) {
        let raised = shift_up_to_bit_30(self.x.abs() | self.y.abs());
        let x = self.x.abs().shl_each(raised);
        let y = self.y.abs().shl_each(raised);
        let squared = x.mul_long(x) + y.mul_long(y);

        // One more doubling may be needed to bring the square's high half to at least 2^30.
        let is_low = squared.high() - (1 << 30);
        let mantissa =
            is_low.pick(squared.high() << 2 | squared.low().shr_unsigned(30), squared.high());
        let halved_zeros = raised + is_low.shr_unsigned(31);

        let guess = mantissa.shr_unsigned(23).map(
            #[inline(always)]
            |step| RECIPROCAL_ROOTS[step as usize % RECIPROCAL_ROOTS.len()].into(),
        );
        let product = mantissa.mul_long(guess * guess);
        let borrow = !product.low().equals(0);
        let correction = borrow - product.high() + (3 << 30);
        let inverse = correction.mul_long(guess << 15).high();

        let heading = Vectors {
            x: unit_part(x + x.only_if(is_low), inverse).negated_if(self.x),
            y: unit_part(y + y.only_if(is_low), inverse).negated_if(self.y),
        };
        let twice_length = mantissa.mul_long(inverse << 2).high().shr_each(halved_zeros - 2);
        (Headings(heading), (twice_length + 1).shr_unsigned(1))
    }
}

/// The shift that brings each number's top bit to bit 30. For zero, it is 31.
#[inline(always)]
fn shift_up_to_bit_30<I: Ints>(mut numbers: I) -> I {
    let mut shift = numbers.all(0);
    for bits in [16, 8, 4, 2, 1] {
        let has_room = numbers.less_than(numbers.all(1 << (31 - bits)));
        numbers = numbers.max((numbers << bits) & has_room);
        shift = shift | has_room & bits as i32;
    }
    shift
}

#[inline(always)]
fn unit_part<I: Ints>(part: I, inverse: I) -> I {
    (part.mul_long(inverse).high() + (1 << 13)).shr_unsigned(14)
}

impl<I: Ints> Add for Vectors<I> {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self { x: self.x + other.x, y: self.y + other.y }
    }
}

impl<I: Ints> Sub for Vectors<I> {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self { x: self.x - other.x, y: self.y - other.y }
    }
}

/// A [`Heading`] in each lane.
#[derive(Clone, Copy)]
pub(crate) struct Headings<I>(pub Vectors<I>);

impl<I: Ints> Headings<I> {
    /// Does what [`Heading::times`] does, for lengths from 0 to `2^15`.
    #[inline(always)]
    pub(crate) fn times(self, length: I) -> Vectors<I> {
        let half = 1 << (Heading::BITS - 1);
        let x = self.0.x * length;
        let y = self.0.y * length;
        Vectors { x: x + (x >> 31) + half, y: y + (y >> 31) + half }.shifted_right(Heading::BITS)
    }

    /// Does what [`Heading::facing`] does.
    #[inline(always)]
    pub(crate) fn facings(self) -> I {
        let x = self.0.x.abs();
        let y = self.0.y.abs();
        let from_axis = (x.min(y) >> 7).map(
            #[inline(always)]
            |sine| ARCSINES[usize::from(sine as u8)].into(),
        );
        let in_quadrant = (x - y).pick(-from_axis + 64, from_axis);
        let in_half = self.0.x.pick(-in_quadrant + 128, in_quadrant);
        in_half.negated_if(self.0.y) & 0xFF
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::math::square;
    use crate::base::random::shuffle;
    use crate::base::simd::{Simd, on_every_width};

    /// Numbers of every magnitude up to 2^29, and often a power of two or next to one.
    fn scattered(index: usize, key: u32) -> i32 {
        let bits = shuffle(index as u32, key);
        let magnitude = shuffle(bits, key) % 29;
        match bits % 8 {
            0 => (1 << magnitude) - 1,
            1 => -(1 << magnitude),
            _ => (bits as i32 >> (2 + magnitude)).max(1 - (1 << 29)),
        }
    }

    fn check<S: Simd>(simd: S) {
        for first in (0..200_000).step_by(S::LANES) {
            let numbers = |key| simd.collect(|lane| scattered(first + lane, key));
            let vectors = Vectors { x: numbers(1), y: numbers(2) };
            let short = numbers(3).abs() & 0x7FFE;
            let (headings, lengths) = vectors.polar();
            for lane in 0..S::LANES {
                let vector = vectors.lane(lane);
                let (heading, length) = vector.polar();
                let holds = |condition: S::Ints| condition.lane(lane) < 0;
                assert_eq!(headings.0.lane(lane), heading.vector(), "{vector:?}");
                assert_eq!(lengths.lane(lane), length, "{vector:?}");
                assert_eq!(headings.facings().lane(lane), i32::from(heading.facing()));
                assert_eq!(headings.times(short).lane(lane), heading.times(short.lane(lane)));
                assert_eq!(vectors.capped(short).lane(lane), vector.capped(short.lane(lane)));
                assert_eq!(vectors.half().lane(lane), vector.half());
                assert_eq!(
                    holds(vectors.are_under(lengths)),
                    vector.length_squared() < square(length)
                );
                assert_eq!(
                    holds(vectors.are_within(lengths)),
                    vector.length_squared() <= square(length)
                );
            }
        }
    }

    #[test]
    fn each_lane_gets_the_bits_of_the_plain_arithmetic() {
        on_every_width!(|simd| check(simd));
    }
}

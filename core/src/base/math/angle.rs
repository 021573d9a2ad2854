//! Binary angles.

use core::ops::{Add, Neg, Sub};

use super::number::{Fixed, ONE, round_shift};

/// A direction, clockwise from +x, in 2³²ths of a turn. Sums wrap round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Angle(u32);

const QUARTER: u32 = 1 << 30;
const TABLE_STEPS: usize = 64;
/// This is π/2 with 60 fractional bits.
const HALF_PI_Q60: i128 = 0x1921_FB54_442D_1847;

/// This table holds the sine of each 64th of a quarter turn, with 30 fractional bits.
const SINES: [i32; TABLE_STEPS + 1] = {
    let mut table = [0; TABLE_STEPS + 1];
    let mut index = 0;
    while index < table.len() {
        let radians = HALF_PI_Q60 * index as i128 / TABLE_STEPS as i128;
        let mut term = radians;
        let mut sum = 0;
        let mut power = 1;
        while power < 24 {
            sum += term;
            term = -((((term * radians) >> 60) * radians) >> 60) / ((power + 1) * (power + 2));
            power += 2;
        }
        table[index] = ((sum + (1 << 29)) >> 30) as i32;
        index += 1;
    }
    table
};

impl Angle {
    /// The direction of +x.
    pub const ZERO: Self = Self(0);
    /// The direction of +y, which is down.
    pub const QUARTER_TURN: Self = Self(QUARTER);
    /// The direction of -x.
    pub const HALF_TURN: Self = Self(2 * QUARTER);

    /// The angle of `bits` 2³²ths of a turn.
    pub const fn from_bits(bits: u32) -> Self {
        Self(bits)
    }

    /// This angle in 2³²ths of a turn.
    pub const fn to_bits(self) -> u32 {
        self.0
    }

    /// The angle of a whole number of degrees.
    pub const fn degrees(degrees: i32) -> Self {
        Self::from_degrees(Fixed::from_bits(degrees % 360 * ONE))
    }

    /// The angle of any number of degrees.
    pub const fn from_degrees(degrees: Fixed) -> Self {
        let scaled = (degrees.to_bits() as i64) << 20;
        Self(((scaled + 180 * scaled.signum()) / 360) as u32)
    }

    /// This angle in degrees, from 0 up to but not including 360.
    pub const fn to_degrees(self) -> Fixed {
        Fixed::from_bits(round_shift(self.0 as i64 * 360, 20) as i32 % (360 * ONE))
    }

    /// Finds the direction of an offset, or zero if there is no offset.
    #[inline]
    pub(super) fn of_offset(dx: i64, dy: i64) -> Self {
        let long = dx.abs().max(dy.abs());
        let short = dx.abs().min(dy.abs());
        let mut from_axis = 0;
        for bit in (0..30).rev() {
            let (sin, cos) = Self(from_axis | 1 << bit).sin_cos_q30();
            if short > 0 && sin * long <= cos * short {
                from_axis |= 1 << bit;
            }
        }
        let in_quadrant = if dy.abs() > dx.abs() { QUARTER - from_axis } else { from_axis };
        let in_half = Self(if dx < 0 { 2 * QUARTER - in_quadrant } else { in_quadrant });
        if dy < 0 { -in_half } else { in_half }
    }

    /// The bits of one step of a facing.
    pub(crate) const FACING_STEP: u32 = 1 << 24;
    /// The bits of a radian.
    pub(crate) const RADIAN: i64 = 683_565_276;

    pub(crate) const fn from_facing(facing: u8) -> Self {
        Self((facing as u32) << 24)
    }

    /// Rounds to the nearest 256th of a turn.
    pub(crate) const fn facing(self) -> u8 {
        (self.0.wrapping_add(1 << 23) >> 24) as u8
    }

    /// Returns the sine and the cosine, with 30 fractional bits. They are exact on the axes.
    pub(crate) const fn sin_cos_q30(self) -> (i64, i64) {
        let within = self.0 % QUARTER;
        let sin = quadrant_sine(within);
        let cos = quadrant_sine(QUARTER - within);
        match self.0 / QUARTER {
            0 => (sin, cos),
            1 => (cos, -sin),
            2 => (-sin, -cos),
            _ => (-cos, sin),
        }
    }
}

/// Looks up a sine in the table, and corrects it for the remainder with three terms of Taylor's
/// series.
const fn quadrant_sine(angle: u32) -> i64 {
    let index = (angle >> 24) as usize;
    let sin = SINES[index] as i64;
    let cos = SINES[TABLE_STEPS - index] as i64;
    let rest = round_shift((angle & 0xFF_FFFF) as i64 * (HALF_PI_Q60 >> 30) as i64, 30);
    let rest_squared = round_shift(rest * rest, 30);
    let rest_sine = rest - round_shift(rest_squared * rest / 6, 30);
    sin + round_shift(cos * rest_sine - sin * rest_squared / 2, 30)
}

impl Add for Angle {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.wrapping_add(other.0))
    }
}

impl Sub for Angle {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0.wrapping_sub(other.0))
    }
}

impl Neg for Angle {
    type Output = Self;

    fn neg(self) -> Self {
        Self(self.0.wrapping_neg())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sines_are_close_all_the_way_round_and_mirror_exactly() {
        for bits in (0..=u32::MAX).step_by(65_521).chain([QUARTER, 2 * QUARTER, u32::MAX]) {
            let (sin, cos) = Angle(bits).sin_cos_q30();
            let radians = f64::from(bits) / f64::from(QUARTER) * core::f64::consts::FRAC_PI_2;
            assert!((sin as f64 - radians.sin() * f64::from(QUARTER)).abs() < 24.0, "{bits}");
            assert!((cos as f64 - radians.cos() * f64::from(QUARTER)).abs() < 24.0, "{bits}");
            assert_eq!((-Angle(bits)).sin_cos_q30(), (-sin, cos));
        }
    }

    #[test]
    fn both_signs_of_half_a_turn_are_one_angle() {
        assert_eq!(Angle::degrees(180), Angle::HALF_TURN);
        assert_eq!(Angle::degrees(-180), Angle::HALF_TURN);
        assert_eq!(Angle::degrees(i32::MIN), Angle::degrees(-128));
        assert_eq!(Angle::HALF_TURN.sin_cos_q30(), (0, -(1 << 30)));
    }
}

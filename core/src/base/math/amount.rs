//! Decimal fixed-point numbers for health and damage. Games state those in decimals, so 0.35 is exact.

use core::fmt;
use core::ops::{Add, Neg, Sub};

use bytemuck::{Pod, Zeroable};

/// An amount of health, attack or armour, in steps of 1/10,000. Arithmetic on it saturates, at about ±214,748.
///
/// ```
/// use leveret_core::{Amount, Factor};
///
/// let damage = (Amount::whole(10) - Amount::whole(3)).times(Factor::ratio(3, 4));
/// assert_eq!(damage.to_string(), "5.25");
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Pod, Zeroable)]
#[repr(transparent)]
pub struct Amount(pub(crate) i32);

impl Amount {
    /// Nothing.
    pub const ZERO: Self = Self(0);
    /// One point, which is 10,000 steps.
    pub const ONE: Self = Self(10_000);

    /// A whole number of points.
    pub const fn whole(points: i32) -> Self {
        Self(points.saturating_mul(Self::ONE.0))
    }

    /// `points / parts`, to the nearest step.
    pub const fn ratio(points: i32, parts: u32) -> Self {
        Self(scaled(points, Self::ONE.0 as i64, parts as i64))
    }

    /// This many ten-thousandths.
    pub const fn from_steps(steps: i32) -> Self {
        Self(steps)
    }

    /// The amount in ten-thousandths.
    pub const fn to_steps(self) -> i32 {
        self.0
    }

    /// The whole points that cover it, from 0 to 65,535.
    #[inline]
    pub const fn rounded_up(self) -> u16 {
        let points = if self.0 > 0 { (self.0 as u32).div_ceil(Self::ONE.0 as u32) } else { 0 };
        if points > u16::MAX as u32 { u16::MAX } else { points as u16 }
    }

    /// Multiplies it, to the nearest step.
    #[must_use]
    #[inline]
    pub const fn times(self, factor: Factor) -> Self {
        Self(scaled(self.0, factor.0 as i64, Factor::ONE.0 as i64))
    }

    /// The share `part / whole` of it, to the nearest step.
    pub(crate) const fn share(self, part: Self, whole: Self) -> Self {
        Self(scaled(self.0, part.0 as i64, whole.0 as i64))
    }

    /// The amount that was [rounded up](Self::rounded_up) to `points`, by `rounding` steps.
    #[inline]
    pub(crate) const fn before_rounding(points: u16, rounding: u16) -> Self {
        Self(points as i32 * Self::ONE.0 - rounding as i32)
    }

    /// The steps that [`rounded_up`](Self::rounded_up) adds. It is 10,000 or more for an amount
    /// that is out of that range.
    #[inline]
    pub(crate) const fn rounding(self) -> u16 {
        let steps = (self.rounded_up() as i32 * Self::ONE.0).saturating_sub(self.0);
        if self.0 < 0 || steps < 0 { u16::MAX } else { steps as u16 }
    }
}

/// A number to multiply an [`Amount`] by, in steps of one millionth.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Factor(pub(crate) i32);

impl Factor {
    /// The factor that leaves nothing.
    pub const ZERO: Self = Self(0);
    /// The factor that changes nothing, which is a million steps.
    pub const ONE: Self = Self(1_000_000);

    /// `times / over`, to the nearest step.
    pub const fn ratio(times: i32, over: u32) -> Self {
        Self(scaled(times, Self::ONE.0 as i64, over as i64))
    }

    /// This many millionths.
    pub const fn from_steps(steps: i32) -> Self {
        Self(steps)
    }

    /// The factor in millionths.
    pub const fn to_steps(self) -> i32 {
        self.0
    }

    pub(crate) const fn times(self, other: Self) -> Self {
        Self(scaled(self.0, other.0 as i64, Self::ONE.0 as i64))
    }

    /// One less this, which must be from 0 to 1.
    pub(crate) const fn rest(self) -> Self {
        Self(Self::ONE.0.saturating_sub(self.0))
    }
}

/// `number * times / over`, with halves rounded away from zero. It saturates, and is 0 if `over` is.
#[inline]
const fn scaled(number: i32, times: i64, over: i64) -> i32 {
    if over <= 0 {
        return 0;
    }
    let product = number as i64 * times;
    match (product + product.signum() * (over / 2)) / over {
        ..-0x7FFF_FFFF => -i32::MAX,
        0x8000_0000.. => i32::MAX,
        fitting => fitting as i32,
    }
}

impl Add for Amount {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl Sub for Amount {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

impl Neg for Amount {
    type Output = Self;

    fn neg(self) -> Self {
        Self(self.0.saturating_neg())
    }
}

/// Writes `steps / one` as a decimal, with no zeros at the end of its fraction.
fn write_decimal(f: &mut fmt::Formatter<'_>, steps: i32, one: i32) -> fmt::Result {
    let sign = if steps < 0 { "-" } else { "" };
    write!(f, "{sign}{}", (steps / one).abs())?;
    let mut fraction = (steps % one).abs();
    let mut point = ".";
    while fraction != 0 {
        write!(f, "{point}{}", fraction * 10 / one)?;
        fraction = fraction * 10 % one;
        point = "";
    }
    Ok(())
}

macro_rules! shown_as_decimals {
    ($($format:ident for $type:ident),+) => {$(
        impl fmt::$format for $type {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                write_decimal(f, self.0, Self::ONE.0)
            }
        }
    )+};
}

shown_as_decimals!(Display for Amount, Debug for Amount, Display for Factor, Debug for Factor);

#[cfg(test)]
mod tests {
    use std::string::ToString;

    use super::*;

    #[test]
    fn decimals_are_exact_and_print_as_they_were_typed() {
        assert_eq!(Amount::whole(9).times(Factor::ratio(35, 100)).to_string(), "3.15");
        assert_eq!(Amount::ratio(-1, 20).to_string(), "-0.05");
        assert_eq!(Amount::from_steps(i32::MIN).to_string(), "-214748.3648");
        assert_eq!(Factor::ratio(2, 3).to_string(), "0.666667");
    }

    #[test]
    fn an_amount_comes_back_from_its_rounding() {
        for steps in [0, 1, 9_999, 10_000, 10_001, 655_350_000] {
            let amount = Amount(steps);
            assert_eq!(Amount::before_rounding(amount.rounded_up(), amount.rounding()), amount);
        }
        assert!(
            [-1, 655_350_001, i32::MIN].iter().all(|&steps| Amount(steps).rounding() >= 10_000)
        );
    }
}

//! Numbers exactly as they were written. No float comes between a file and the rules.

use std::fmt;
use std::ops::RangeInclusive;

use leveret_core::Fixed;

use super::division::div_rem;

const PLACES: u32 = 18;
const ONE: i128 = 10_i128.pow(PLACES);

/// A decimal has 18 places. It saturates at about 10²⁰, which is past every limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Decimal(i128);

impl Decimal {
    /// Every number that has not saturated.
    pub(super) const ANY: RangeInclusive<Self> = Self(1 - i128::MAX)..=Self(i128::MAX - 1);

    pub(super) const fn whole(number: i128) -> Self {
        Self(number.saturating_mul(ONE))
    }

    pub(super) const fn thousandths(number: i128) -> Self {
        Self(number * (ONE / 1000))
    }

    /// Parses a number that may have a sign, `_` between its digits, a point and an exponent.
    pub(super) fn parse(text: &str) -> Option<Self> {
        let text = text.trim().replace('_', "");
        let (digits, exponent) = match text.split_once(['e', 'E']) {
            Some((digits, exponent)) => (digits, exponent.parse::<i32>().ok()?),
            None => (text.as_str(), 0),
        };
        let unsigned = digits.strip_prefix(['+', '-']).unwrap_or(digits);
        let (whole, fraction) = unsigned.split_once('.').unwrap_or((unsigned, ""));
        if whole.is_empty() && fraction.is_empty() {
            return None;
        }
        let mut value: i128 = 0;
        let mut power = whole.len() as i64 + i64::from(exponent) + i64::from(PLACES);
        for digit in whole.chars().chain(fraction.chars()) {
            power -= 1;
            let digit = i128::from(digit.to_digit(10)?);
            if power >= 0 {
                value = value.saturating_add(
                    digit.saturating_mul(10_i128.saturating_pow(power.min(40) as u32)),
                );
            }
        }
        Some(Self(if digits.starts_with('-') { -value } else { value }))
    }

    /// A length to the nearest thousandth, for a message. Printing a `Fixed` itself would add a kilobyte to the page's module.
    pub(super) fn shown(length: Fixed) -> Self {
        Self::thousandths(Self::from(length).scaled(1000, 1))
    }

    #[cfg(feature = "os")]
    pub(super) fn checked_add(self, other: Self) -> Option<Self> {
        self.0.checked_add(other.0).map(Self)
    }

    pub(super) fn as_whole(self) -> Option<i128> {
        let (whole, fraction) = div_rem(self.0, ONE);
        (fraction == 0).then_some(whole)
    }

    /// Returns `self * times / over`, rounded to the nearest whole number with halves away from
    /// zero.
    pub(super) fn scaled(self, times: u32, over: u32) -> i128 {
        let divisor = ONE * i128::from(over);
        let half = self.0.signum() * divisor / 2;
        div_rem(self.0.saturating_mul(times.into()).saturating_add(half), divisor).0
    }

    /// Converts degrees to the bits of an angle, of which a turn has 2³².
    pub(super) fn turn_bits(self) -> i128 {
        self.scaled(1 << 29, 45)
    }

    /// Returns `self / over` as a length. A value that is not zero never rounds to zero.
    pub(super) fn length_over(self, over: u32) -> Fixed {
        Fixed::from_bits(self.steps(1 << Fixed::FRAC_NBITS, over))
    }

    /// Does what [`scaled`](Self::scaled) does, but a value that is not zero never rounds to zero.
    pub(super) fn steps(self, times: u32, over: u32) -> i32 {
        let steps = self.scaled(times, over).clamp(i32::MIN.into(), i32::MAX.into()) as i32;
        if steps == 0 { self.0.signum() as i32 } else { steps }
    }
}

impl From<Fixed> for Decimal {
    fn from(length: Fixed) -> Self {
        Self((i128::from(length.to_bits()) * ONE) >> Fixed::FRAC_NBITS)
    }
}

impl fmt::Display for Decimal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Only the ends of ranges are shown. Printing 128 bits would add to the page's module for nothing.
        let (whole, fraction) = div_rem(self.0, ONE);
        let whole = u64::try_from(whole.abs()).unwrap_or(u64::MAX);
        let digits = format!("{whole}.{:018}", fraction.unsigned_abs() as u64);
        write!(
            f,
            "{}{}",
            if self.0 < 0 { "-" } else { "" },
            digits.trim_end_matches('0').trim_end_matches('.')
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_spelling_reads_exactly() {
        for (typed, meant) in [
            ("1_000", "1000"),
            ("+0.15", "0.15"),
            ("-2.5e2", "-250"),
            ("15E-3", "0.015"),
            ("1e-999", "0"),
            (".5", "0.5"),
        ] {
            assert_eq!(Decimal::parse(typed).unwrap().to_string(), meant);
        }
        assert!(Decimal::parse("1e999").unwrap() > Decimal::whole(u64::MAX.into()));
        for typed in ["", "-", ".", "1,5", "nan", "inf", "1e", "1.2.3", "٣"] {
            assert_eq!(Decimal::parse(typed), None, "{typed}");
        }
    }

    #[test]
    fn halves_round_up_where_a_float_would_not() {
        assert_eq!(Decimal::parse("0.15").unwrap().scaled(30, 1), 5);
        assert_eq!(Decimal::parse("1.005").unwrap().scaled(100, 1), 101);
        assert_eq!(Decimal::parse("0.149999999999").unwrap().scaled(30, 1), 4);
    }
}

//! The fixed-point number, and integer arithmetic on its raw bits.

/// A length or coordinate in map units, in steps of 1/4096.
pub type Fixed = fixed::types::I20F12;

/// This is one map unit in the raw integers that kernels use.
pub(crate) const ONE: i32 = Fixed::ONE.to_bits();

/// A whole number of map units. Numbers beyond the range of [`Fixed`] saturate.
///
/// ```
/// assert_eq!(leveret_core::length(3) / 2, leveret_core::Fixed::lit("1.5"));
/// ```
pub const fn length(map_units: i32) -> Fixed {
    Fixed::from_bits(map_units.saturating_mul(ONE))
}

/// Returns `value / 2^bits`, rounded to the nearest with halves away from zero. `bits` is at least
/// 1.
#[inline(always)]
pub(crate) const fn round_shift(value: i64, bits: u32) -> i64 {
    (value + (1 << (bits - 1)) + (value >> 63)) >> bits
}

/// Squares a length, which may be negative.
#[inline(always)]
pub(crate) const fn square(length: i32) -> u64 {
    (length as i64 * length as i64) as u64
}

/// Returns the least right shift that brings `value` under `2^bits`.
pub(crate) const fn shift_to_fit(value: i32, bits: u32) -> u32 {
    (32 - value.leading_zeros()).saturating_sub(bits)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rounding_is_symmetric_about_zero() {
        for value in 0..100 {
            assert_eq!(round_shift(value, 3), (value + 4) / 8);
            assert_eq!(round_shift(-value, 3), -round_shift(value, 3));
        }
    }
}

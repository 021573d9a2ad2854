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
    if cfg!(short_multiplier) {
        square_by_halves(length.unsigned_abs())
    } else {
        (length as i64 * length as i64) as u64
    }
}

/// Multiplies two numbers, and keeps all 64 bits.
#[inline(always)]
pub(crate) const fn long_product(a: u32, b: u32) -> u64 {
    if cfg!(short_multiplier) { product_by_halves(a, b) } else { a as u64 * b as u64 }
}

// The compiler's own routine for a short multiplier takes two 64-bit numbers, and three times as
// many instructions as these.

#[inline(never)]
const fn product_by_halves(a: u32, b: u32) -> u64 {
    let low = a.wrapping_mul(b);
    let first = (a >> 16) * (b & 0xFFFF);
    let second = (a & 0xFFFF) * (b >> 16);
    // The carry is worked back from the low word. The optimiser would see through the usual way,
    // and call its own routine again.
    let carry = ((first & 0xFFFF) + (second & 0xFFFF) + 0xFFFF - (low >> 16)) >> 16;
    let high = (a >> 16) * (b >> 16) + (first >> 16) + (second >> 16) + carry;
    (high as u64) << 32 | low as u64
}

/// `number` is at most `2^31`.
#[inline(never)]
const fn square_by_halves(number: u32) -> u64 {
    let low = number & 0xFFFF;
    let high = number >> 16;
    let carried = (high * low + ((low * low) >> 17)) >> 15;
    ((high * high + carried) as u64) << 32 | number.wrapping_mul(number) as u64
}

/// Returns the least right shift that brings `value` under `2^bits`.
pub(crate) const fn shift_to_fit(value: i32, bits: u32) -> u32 {
    (32 - value.leading_zeros()).saturating_sub(bits)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn products_by_halves_are_exact() {
        let edges = [0, 1, 0xFFFF, 0x1_0000, 0x7FFF_FFFF, 0x8000_0000, u32::MAX];
        let numbers =
            (0..400_u32).map(|index| index.wrapping_mul(0x9E37_79B1) >> (index % 32)).chain(edges);
        for a in numbers.clone() {
            assert_eq!(square_by_halves(a.min(1 << 31)), u64::from(a.min(1 << 31)).pow(2));
            for b in numbers.clone() {
                assert_eq!(product_by_halves(a, b), u64::from(a) * u64::from(b));
            }
        }
    }

    #[test]
    fn rounding_is_symmetric_about_zero() {
        for value in 0..100 {
            assert_eq!(round_shift(value, 3), (value + 4) / 8);
            assert_eq!(round_shift(-value, 3), -round_shift(value, 3));
        }
    }
}

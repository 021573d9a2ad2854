//! Division of 128 bits. The compiler's own routine is fast but long, and the page's module has little room.

/// The quotient and the remainder, as `/` and `%` give them. The divisor is over 0.
pub(super) fn div_rem(dividend: i128, divisor: i128) -> (i128, i128) {
    if cfg!(target_arch = "wasm32") {
        long_division(dividend, divisor)
    } else {
        (dividend / divisor, dividend % divisor)
    }
}

fn long_division(dividend: i128, divisor: i128) -> (i128, i128) {
    let divisor = divisor.unsigned_abs();
    // The dividend's bits leave at the top, as the quotient's come in at the bottom.
    let mut bits = dividend.unsigned_abs();
    let mut remainder = 0;
    for _ in 0..u128::BITS {
        remainder = (remainder << 1) | (bits >> 127);
        bits <<= 1;
        if remainder >= divisor {
            remainder -= divisor;
            bits |= 1;
        }
    }
    let [quotient, remainder] = [bits as i128, remainder as i128];
    if dividend < 0 { (quotient.wrapping_neg(), -remainder) } else { (quotient, remainder) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn long_division_equals_the_operators() {
        let powers = (0..=80).map(|power| 3_i128.pow(power));
        let positive: Vec<_> =
            powers.flat_map(|power| [power, power + 1]).chain([i128::MAX]).collect();
        let dividends = positive.iter().flat_map(|&number| [number, -number]).chain([0, i128::MIN]);
        for dividend in dividends {
            for &divisor in &positive {
                assert_eq!(
                    long_division(dividend, divisor),
                    (dividend / divisor, dividend % divisor)
                );
            }
        }
    }
}

//! Conversions between the engine's fixed-point lengths and JavaScript's numbers.

use leveret_core::{Fixed, Point};

const STEPS_PER_MAP_UNIT: f64 = (1 << Fixed::FRAC_NBITS) as f64;

/// Rounds a number to the nearest length, and saturates if it is out of range.
pub(crate) fn length(map_units: f64) -> Fixed {
    Fixed::from_bits((map_units * STEPS_PER_MAP_UNIT).round() as i32)
}

pub(crate) fn point(x: f64, y: f64) -> Point {
    Point::new(length(x), length(y))
}

/// Converts a length to a number, which holds it exactly.
pub(crate) fn map_units(length: Fixed) -> f64 {
    f64::from(length.to_bits()) / STEPS_PER_MAP_UNIT
}

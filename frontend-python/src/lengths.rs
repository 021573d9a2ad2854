//! Lengths and places, from Python's floats.

use leveret_core::{Fixed, Point};
use pyo3::PyResult;
use pyo3::exceptions::PyValueError;

pub(crate) fn length(number: f64) -> PyResult<Fixed> {
    // No map is larger, and two such lengths can be added without overflow.
    const LARGEST: f64 = 200_000.0;
    if number.is_nan() {
        return Err(PyValueError::new_err("a length must be a number, not NaN"));
    }
    Ok(Fixed::from_num(number.clamp(-LARGEST, LARGEST)))
}

pub(crate) fn point((x, y): (f64, f64)) -> PyResult<Point> {
    Ok(Point::new(length(x)?, length(y)?))
}

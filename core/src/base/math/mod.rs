//! Fixed-point lengths, points and angles. All rounding is symmetric about zero, so no direction
//! of march is favoured.

mod amount;
mod angle;
mod bits;
mod number;
mod outline;
mod period;
mod shape;
mod sweep;
mod vector;
mod vectors;

pub use amount::{Amount, Factor};
pub use angle::Angle;
pub(crate) use bits::Bits;
pub use number::{Fixed, length};
pub(crate) use number::{ONE, round_shift, shift_to_fit, square};
pub(crate) use outline::Outline;
pub use period::Period;
pub use shape::{Point, Rect};
pub(crate) use sweep::Sweep;
pub(crate) use vector::{Heading, Vector};
pub(crate) use vectors::{Headings, Vectors};

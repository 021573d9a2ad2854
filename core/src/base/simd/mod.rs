//! Kernels that are written once, and run eight lanes at a time or one.
//!
//! A kernel is generic over [`Simd`] and marked `#[inline(always)]`. [`vectorised!`] compiles it
//! for each width that the target can have. Chips get only the one-lane build, which is plain
//! integer code: emulating eight lanes there would take several times the flash, the stack and the
//! time.

pub(crate) mod lanes;
pub(crate) mod scalar;
#[cfg(vector_unit)]
mod vector;
pub(crate) mod width;

pub(crate) use lanes::{Ints, Longs, MAX_LANES, Simd, apart, pair, unpair};
pub use width::Kernels;
#[cfg(test)]
pub(crate) use width::on_every_width;
pub(crate) use width::{Baseline, Width, baseline, vectorised};

//! Tools that know nothing of battles.

pub(crate) mod codec;
pub(crate) mod math;
pub(crate) mod memory;
pub(crate) mod pool;
pub(crate) mod random;
pub(crate) mod simd;
pub(crate) mod spatial;
pub(crate) mod workers;

//! Unit ids as JavaScript numbers.

use leveret_core::UnitId;

/// An id must fit in a JavaScript number, so its slot takes only the bits that it needs.
const SLOT_BITS: u32 = 22;

pub(crate) fn to_number(id: UnitId) -> u64 {
    u64::from(id.generation()) << SLOT_BITS | id.slot() as u64
}

pub(crate) fn from_number(number: f64) -> UnitId {
    let number = number as u64;
    UnitId::from_bits(number >> SLOT_BITS << 32 | (number % (1 << SLOT_BITS)))
}

//! All that a search needs of a tree, in twelve bytes.

use bytemuck::{Pod, Zeroable};

use crate::base::math::Vector;
use crate::model::forests::Sapling;

/// Slots fit in this many bits.
pub(crate) const SLOT_BITS: u32 = 21;
/// This stands in place of a slot where there is none. It is also the mask for one.
pub(crate) const NO_SLOT: u32 = (1 << SLOT_BITS) - 1;

/// Which queue a slot is in, and whether its tree stands. The lowest bit says the latter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TreeStatus {
    Free = 0,
    /// The tree stands, among the living.
    Standing = 1,
    /// The tree is felled, but stays among the living until the supervisor comes.
    Felled = 2,
    /// The tree is in the ring, and stands again.
    Revived = 3,
    /// The tree is a stump in the ring.
    Stump = 4,
}

impl TreeStatus {
    pub(crate) fn from_code(code: u32) -> Self {
        match code {
            1 => Self::Standing,
            2 => Self::Felled,
            3 => Self::Revived,
            4 => Self::Stump,
            _ => Self::Free,
        }
    }
}

/// A tree, as the world's block holds it.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct StoredTree {
    /// Each coordinate is to 1/256 of a map unit, above a byte.
    x_and_size: u32,
    y_and_facing: u32,
    /// From the low end, this holds the next slot of its cell (21 bits), status (3), species (3) and look (4).
    rest: u32,
}

impl StoredTree {
    /// The sapling must be on the map, and its numbers in range.
    pub(crate) fn new(sapling: Sapling) -> Self {
        let axis = |raw: i32| (raw as u32 >> 4).min(0xFF_FFFF) << 8;
        let position = sapling.position.raw();
        Self {
            x_and_size: axis(position.x) | u32::from(sapling.size_percent),
            y_and_facing: axis(position.y) | u32::from(sapling.facing.facing()),
            rest: u32::from(sapling.look) << 27
                | u32::from(sapling.species) << 24
                | (TreeStatus::Standing as u32) << SLOT_BITS,
        }
    }

    #[inline(always)]
    pub(crate) fn position(self) -> Vector {
        Vector::new((self.x_and_size >> 8 << 4) as i32, (self.y_and_facing >> 8 << 4) as i32)
    }

    #[inline(always)]
    pub(crate) fn is_standing(self) -> bool {
        (self.rest >> SLOT_BITS) & 1 != 0
    }

    pub(crate) fn status(self) -> TreeStatus {
        TreeStatus::from_code((self.rest >> SLOT_BITS) & 7)
    }

    pub(crate) fn set_status(&mut self, status: TreeStatus) {
        self.rest = self.rest & !(7 << SLOT_BITS) | (status as u32) << SLOT_BITS;
    }

    #[inline(always)]
    pub(super) fn next(self) -> u32 {
        self.rest & NO_SLOT
    }

    pub(super) fn set_next(&mut self, slot: u32) {
        self.rest = self.rest & !NO_SLOT | slot;
    }

    #[inline(always)]
    pub(crate) fn species(self) -> usize {
        (self.rest >> 24) as usize & 7
    }

    #[inline(always)]
    pub(crate) fn size_percent(self) -> u8 {
        self.x_and_size as u8
    }

    pub(crate) fn look(self) -> u8 {
        (self.rest >> 27) as u8
    }

    pub(crate) fn facing(self) -> u8 {
        self.y_and_facing as u8
    }
}

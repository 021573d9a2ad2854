//! All that a search needs of a tree, in twelve bytes.

use bytemuck::{Pod, Zeroable};

use crate::base::math::Vector;
use crate::model::forests::Sapling;

/// Slots fit in this many bits.
pub(super) const SLOT_BITS: u32 = 21;
/// In place of a slot, and the mask for one.
pub(super) const NO_SLOT: u32 = (1 << SLOT_BITS) - 1;

/// Where a slot is in its round. The lowest bit says whether it stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TreeStatus {
    Free = 0,
    /// Among the living.
    Standing = 1,
    /// Among the living still, until the supervisor comes.
    Felled = 2,
    /// In the ring, and standing again.
    Revived = 3,
    /// In the ring.
    Stump = 4,
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct StoredTree {
    /// Each coordinate is to 1/256 of a map unit, above a byte.
    x_and_size: u32,
    y_and_facing: u32,
    /// From the low end: the next slot of its plot (21 bits), stage (3), species (3) and look (4).
    rest: u32,
}

impl StoredTree {
    /// The sapling is on the map, and its numbers are in range.
    pub(super) fn new(sapling: Sapling) -> Self {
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
        match (self.rest >> SLOT_BITS) & 7 {
            1 => TreeStatus::Standing,
            2 => TreeStatus::Felled,
            3 => TreeStatus::Revived,
            4 => TreeStatus::Stump,
            _ => TreeStatus::Free,
        }
    }

    pub(super) fn set_status(&mut self, status: TreeStatus) {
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
    pub(super) fn species(self) -> usize {
        (self.rest >> 24) as usize & 7
    }

    #[inline(always)]
    pub(super) fn size_percent(self) -> u8 {
        self.x_and_size as u8
    }

    pub(super) fn look(self) -> u8 {
        (self.rest >> 27) as u8
    }

    pub(super) fn facing(self) -> u8 {
        self.y_and_facing as u8
    }

    pub(super) fn from_logical_words([x_and_size, y_and_facing, rest]: [u32; 3]) -> Self {
        Self { x_and_size, y_and_facing, rest: rest << SLOT_BITS }
    }

    /// Everything but its place in the index.
    pub(crate) fn logical_words(self) -> [u32; 3] {
        [self.x_and_size, self.y_and_facing, self.rest >> SLOT_BITS]
    }
}

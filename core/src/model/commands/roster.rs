//! A few hundred units by their ids, in the room of one command.

use crate::base::codec::record;
use crate::base::math::Bits;
use crate::model::ids::UnitId;

/// The words that a command has left for a roster's bits.
const WORDS: usize = 13;

record! {
    /// Some of the units of a [`Group`](crate::Group). They share a generation, and their slots lie close together.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Roster {
        generation: u32,
        pub(crate) first_slot: u32,
        /// A bit for each slot from the first.
        bits: [u32; WORDS],
    }
}

impl Roster {
    /// A roster spans this many slots.
    pub(crate) const SLOTS: u32 = 32 * WORDS as u32;

    /// Takes as many ids as one roster holds from the front of a sorted list.
    pub(super) fn take(ids: &mut &[UnitId]) -> Option<Self> {
        let &UnitId { generation, slot: first_slot } = ids.first()?;
        let mut bits = [0; WORDS];
        while let [id, rest @ ..] = *ids
            && id.generation == generation
            && let Some(word) = bits.get_mut((id.slot - first_slot) as usize / 32)
        {
            *word |= 1 << ((id.slot - first_slot) % 32);
            *ids = rest;
        }
        Some(Self { generation, first_slot, bits })
    }

    /// The units that it names.
    pub fn units(self) -> impl Iterator<Item = UnitId> {
        (0..).zip(self.bits).flat_map(move |(index, word): (u32, u32)| {
            Bits(word).map(move |bit| UnitId {
                generation: self.generation,
                slot: self.first_slot.saturating_add(32 * index + bit as u32),
            })
        })
    }
}

//! What a blow or a shot is aimed at, in one word.

use crate::state::units::NOBODY;

/// The form in which the acting phase hands each row's victim on, in the first half of the scratch.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Victim {
    Nobody,
    /// A unit's row.
    Unit(usize),
    /// A tree's slot.
    Tree(usize),
    /// Whatever lies the way that a command fired.
    ByHand,
}

const TREE: u32 = 1 << 30;
const BY_HAND: u32 = 1 << 31;

impl Victim {
    #[inline(always)]
    pub(super) fn word(self) -> u32 {
        match self {
            Self::Nobody => NOBODY,
            Self::Unit(row) => row as u32,
            Self::Tree(slot) => TREE | slot as u32,
            Self::ByHand => BY_HAND,
        }
    }

    #[inline(always)]
    pub(super) fn of(word: u32) -> Self {
        match word {
            ..TREE => Self::Unit(word as usize),
            TREE..BY_HAND => Self::Tree((word - TREE) as usize),
            BY_HAND => Self::ByHand,
            _ => Self::Nobody,
        }
    }
}

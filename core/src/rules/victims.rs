//! What each unit strikes in a tick, as the act phase hands it on to combat.

use crate::state::scratch::Scratch;
use crate::state::units::NOBODY;

/// What a blow or a shot is aimed at.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Victim {
    Nobody,
    /// A unit's row.
    Unit(usize),
    /// A tree's slot.
    Tree(usize),
    /// Whatever lies the way that a command fired.
    Commanded,
}

const TREE: u32 = 1 << 30;
const COMMANDED: u32 = 1 << 31;

impl Victim {
    #[inline(always)]
    pub(super) fn word(self) -> u32 {
        match self {
            Self::Nobody => NOBODY,
            Self::Unit(row) => row as u32,
            Self::Tree(slot) => TREE | slot as u32,
            Self::Commanded => COMMANDED,
        }
    }

    #[inline(always)]
    pub(super) fn of(word: u32) -> Self {
        match word {
            ..TREE => Self::Unit(word as usize),
            TREE..COMMANDED => Self::Tree((word - TREE) as usize),
            COMMANDED => Self::Commanded,
            _ => Self::Nobody,
        }
    }
}

/// The victim of each row in this tick. It borrows the scratch until the blows have landed.
pub(super) struct Victims<'a> {
    /// Each is a [`Victim::word`].
    pub words: &'a mut [u32],
    /// Four more bytes for each row, with no meaning from one phase to the next.
    pub spare: &'a mut [u32],
}

impl<'a> Victims<'a> {
    /// They hold anything, until the act phase has written each row's.
    pub(super) fn new(scratch: &'a mut Scratch<'_>) -> Self {
        let (words, spare) = scratch.two_columns();
        Self { words, spare }
    }
}

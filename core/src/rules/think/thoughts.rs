//! What the thinkers of a tick have chosen, which is held back until all have thought.

use bytemuck::{Pod, Zeroable};

use crate::state::units::Aim;

/// A thinker's row and, once it has thought, what it chose.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Thought {
    /// The row, above a byte that is an [`Aim`] or one of the codes below.
    pub row_and_code: u32,
    /// The argument of that code. Before the unit thinks, and after its thought is adopted, a pass
    /// may keep a flag here.
    pub argument: u32,
}

/// The unit carries on as it was.
pub(super) const CARRY_ON: u8 = 8;
/// The unit has thought what it thought before, so there is nothing to adopt.
pub(super) const UNCHANGED: u8 = 9;
/// The unit carries on, and uses the skill whose index is added to this.
pub(super) const CAST: u8 = 16;

impl Thought {
    #[inline(always)]
    pub(super) fn row(self) -> usize {
        (self.row_and_code >> 8) as usize
    }

    #[inline(always)]
    pub(super) fn code(self) -> u8 {
        self.row_and_code as u8
    }

    #[inline(always)]
    pub(super) fn set(&mut self, (code, argument): (u8, u32)) {
        *self = Self { row_and_code: self.row_and_code | u32::from(code), argument };
    }

    /// The row of the unit that it has chosen to fight.
    #[inline(always)]
    pub(super) fn target(self) -> Option<u32> {
        let codes = Aim::Strike as u8..=Aim::Retreat as u8;
        codes.contains(&self.code()).then_some(self.argument)
    }
}

/// The units that have thought in this tick, in the order of their rows. It borrows the scratch
/// until their paths are found.
pub(in crate::rules) struct Thoughts<'a>(pub(super) &'a mut [Thought]);

impl Thoughts<'_> {
    pub(in crate::rules) fn rows(&self) -> impl Iterator<Item = usize> + Clone {
        self.0.iter().map(|thought| thought.row())
    }

    /// Gives each row with whether it passes `test`. All are tested before the first is given, so
    /// the caller may then change what the test read. Each comes with a word of zeros for the caller to keep.
    pub(in crate::rules) fn tested<'a>(
        &'a mut self,
        test: &dyn Fn(usize) -> bool,
    ) -> impl Iterator<Item = (usize, bool, &'a mut u32)> + use<'a> {
        self.0.iter_mut().for_each(|thought| thought.argument = test(thought.row()).into());
        self.0.iter_mut().map(|thought| {
            (thought.row(), core::mem::take(&mut thought.argument) != 0, &mut thought.argument)
        })
    }

    /// Gives each row with the word that was kept for it.
    pub(in crate::rules) fn with_words(&self) -> impl Iterator<Item = (usize, u32)> {
        self.0.iter().map(|thought| (thought.row(), thought.argument))
    }
}

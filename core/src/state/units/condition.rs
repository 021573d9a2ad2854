//! A unit's fear, poison, fatigue and cooldowns.

use bytemuck::{Pod, Zeroable};

use crate::model::kinds::Temper;
use crate::model::limits;

/// Kept by slot. It is all zeros for a fresh unit. Any values are safe.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Condition {
    /// Morale that it has lost, in [`POINT`](Self::POINT)s.
    pub fear: u32,
    pub is_routing: u32,
    pub poison: Poison,
    pub stamina_debt: u32,
    pub mana_debt: u32,
    pub cooldowns: [u32; limits::SKILLS],
    /// While units think, the harm that is already aimed at it. Otherwise zero.
    pub claimed: u32,
    /// The id of whoever gave it its poison, low word first. It is only for events, so the hash leaves it out.
    pub poisoner: [u32; 2],
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Poison {
    pub damage: u32,
    pub period_ticks: u32,
    /// It hurts whenever this comes down to a whole number of periods.
    pub ticks_left: u32,
}

impl Poison {
    pub(crate) fn harm_to_come(self) -> u64 {
        u64::from(self.damage) * u64::from(self.ticks_left.div_ceil(self.period_ticks.max(1)))
    }
}

impl Condition {
    pub(crate) const WORDS: usize = size_of::<Self>() / 4;
    /// One point of morale.
    pub(crate) const POINT: u32 = 256;

    pub(crate) fn hashed_words(&self) -> &[u32] {
        &crate::base::memory::words_of(self)[..core::mem::offset_of!(Self, poisoner) / 4]
    }

    /// Fear goes half as far again past the breaking point, and no further.
    pub(crate) fn frighten(&mut self, temper: &Temper, fear: u32) {
        self.fear =
            self.fear.saturating_add(fear).min(u32::from(temper.morale) * Self::POINT * 3 / 2);
    }

    pub(crate) fn morale(&self, temper: &Temper) -> u16 {
        u32::from(temper.morale).saturating_sub(self.fear / Self::POINT) as u16
    }
}

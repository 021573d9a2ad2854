//! A unit's fear, poison, fatigue and cooldowns.

use bytemuck::{Pod, Zeroable};

use crate::base::codec::record;
use crate::model::limits;

record! {
    /// What has befallen a unit. It is kept by slot, and is all zeros for a fresh unit. Any values
    /// are safe.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
    #[repr(C)]
    pub(crate) struct Condition {
        /// The morale that it has lost, of which [`POINT`](Self::POINT) makes one point.
        pub fear: u32,
        pub is_routing: u32 => named("routing"),
        pub poison: Poison,
        pub stamina_debt: u32 => named("stamina"),
        pub mana_debt: u32 => named("mana"),
        pub cooldowns: [u32; limits::SKILLS],
        /// While units think, this is the harm that is already aimed at it. Otherwise it is zero.
        pub claimed: u32,
        /// The id of whoever poisoned it, low word first. Only events use it.
        pub poisoner: [u32; 2] => shown_as(Form::WideNumber),
    }
}

record! {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Pod, Zeroable)]
    #[repr(C)]
    pub(crate) struct Poison {
        pub damage: u32,
        pub period_ticks: u32,
        /// The poison hurts whenever this comes down to a whole number of periods.
        pub ticks_left: u32,
    }
}

impl Poison {
    pub(crate) fn harm_to_come(self) -> u64 {
        u64::from(self.damage) * u64::from(self.ticks_left.div_ceil(self.period_ticks.max(1)))
    }
}

impl Condition {
    /// The fear that takes one point of morale.
    pub(crate) const POINT: u32 = 256;

    /// The morale that it has left.
    pub(crate) fn morale(&self, full_morale: u16) -> u16 {
        u32::from(full_morale).saturating_sub(self.fear / Self::POINT) as u16
    }
}

//! A unit's fraction of health, its shield and its wind-up.

use bytemuck::{Pod, Zeroable};

use crate::base::codec::record;
use crate::base::math::Amount;

/// What a unit has only in a battle with room for combat. It is kept by slot.
#[derive(Clone, Copy, Default, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Vitals {
    pub lasting: LastingVitals,
    /// While hits land, this is what its shield has taken of them. Otherwise it is zero.
    pub absorbed: Amount,
    /// While hits land, this is the steps that all of them would take from a shield. Otherwise it is zero.
    pub incoming: u64,
}

record! {
    /// The part of a unit's vitals that lasts from tick to tick.
    #[derive(Clone, Copy, Default, PartialEq, Eq, Pod, Zeroable)]
    #[repr(C)]
    pub(crate) struct LastingVitals {
        /// The steps by which the health in its row is rounded up.
        pub rounding: u16 => bits(16).named("hp, rounded up by").shown_as(Form::Amount),
        /// The ticks until its shield recharges.
        pub shield_wait: u16 => bits(16).named("ticks until the shield recharges"),
        pub shield_lost: Amount => named("shield lost"),
        pub windup: Windup => flat(),
    }
}

record! {
    /// An attack that has started, and has yet to land. It is all zeros if there is none.
    #[derive(Clone, Copy, Default, PartialEq, Eq, Pod, Zeroable)]
    #[repr(C)]
    pub(crate) struct Windup {
        pub ticks_left: u16 => bits(16).named("ticks of wind-up"),
        pub is_sidearm: u8 => bits(8).named("winding up a sidearm"),
        pub is_charge: u8 => bits(8).named("winding up a charge"),
        /// The id of its target, low word first.
        pub target: [u32; 2] => named("target of the wind-up").shown_as(Form::WideNumber),
    }
}

/// Work that a tick has for a few units. A bit marks each, so that the others cost nothing.
#[derive(Clone, Copy)]
pub(crate) enum Chore {
    /// Its health or its shield changes with time.
    Recovering,
    WindingUp,
    /// It has a modifier that will end.
    Timed,
    /// Hits are about to land on its shield.
    Shielding,
}

impl Chore {
    pub(super) const COUNT: usize = 4;
}

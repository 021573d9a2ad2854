//! What the tick works out from a kind.

use bytemuck::{Pod, Zeroable};

use super::Traits;
use crate::base::math::shift_to_fit;

/// A kind, with what the tick works out from it once.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct PreparedKind {
    pub traits: Traits,
    pub mass: i32,
    /// The longest step in a tick, walked and pushed together.
    pub step_limit: i32,
    /// Steps are kept in 16 bits, in units of two to this power.
    pub step_shift: u32,
    /// A bit for each kind that is too light to stand in this one's way.
    pub brushes_aside: u32,
}

impl PreparedKind {
    /// A body this many times as heavy as another walks on as though that were not there.
    const OVERBEARING: i64 = 8;

    pub(crate) fn new(traits: Traits) -> Self {
        let step_limit = traits.speed.max(traits.radius / 8);
        // A capped step can come out a hair over the limit.
        let step_shift = shift_to_fit(step_limit + step_limit / 1024, 15);
        Self { traits, mass: traits.mass(), step_limit, step_shift, brushes_aside: 0 }
    }

    /// Fills in what depends on the other kinds.
    pub(crate) fn compare_all(kinds: &mut [Self]) {
        for heavy in 0..kinds.len() {
            let mass = i64::from(kinds[heavy].mass);
            let yields = |other: &Self| {
                !other.traits.is_immovable() && i64::from(other.mass) * Self::OVERBEARING <= mass
            };
            kinds[heavy].brushes_aside =
                kinds.iter().rev().fold(0, |mask, other| mask << 1 | u32::from(yields(other)));
        }
    }
}

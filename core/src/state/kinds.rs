//! A kind, with what the tick works out from it.

use bytemuck::{Pod, Zeroable};

use crate::model::kinds::StoredKind;

/// A kind, with what is worked out from it once, when the battle is set up.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct PreparedKind {
    pub traits: StoredKind,
    pub mass: i32,
    /// The longest step in a tick, walked and pushed together.
    pub step_limit: i32,
    /// Steps are kept in 16 bits, in units of two to this power.
    pub step_shift: u32,
    /// A bit for each kind that is too light to stand in this one's way.
    pub brushes_aside: u32,
    /// A bit for each kind whose body is like this one's, in its radius, its mass and whether it can be moved.
    pub alike: u32,
    /// How many units of this kind there are now.
    pub alive: u32,
}

impl PreparedKind {
    /// A shorter step would round to nothing.
    #[inline(always)]
    pub(crate) fn shortest_step(&self) -> i32 {
        2 << self.step_shift
    }
}

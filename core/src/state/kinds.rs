//! A kind, with what the tick works out from it.

use bytemuck::{Pod, Zeroable};

use super::modifiers::Modifiers;
use crate::model::kinds::{CombatTraits, Damage, StoredKind};
use crate::model::limits;

/// A kind, with what is worked out from it once, when the battle is set up.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct PreparedKind {
    pub traits: StoredKind,
    pub mass: i32,
    /// The longest step in a tick, walked and pushed together. It grows if a modifier speeds any unit up.
    pub step_limit: i32,
    /// Steps are kept in 16 bits, in units of two to this power.
    pub step_shift: u32,
    /// A bit for each kind that is too light to stand in this one's way.
    pub brushes_aside: u32,
    /// A bit for each kind whose body is like this one's, in its radius, its mass, and whether it can be moved or flies.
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

/// A kind's combat traits, with what is worked out from them. Each pair is for its first weapon and its sidearm.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct PreparedCombat {
    pub traits: CombatTraits,
    /// The kind with its sidearm in place of its first weapon.
    pub with_sidearm: StoredKind,
    /// What a hit takes from each kind, where no modifier, charge or falloff bears on it.
    pub damage: [[Damage; limits::KINDS as usize]; 2],
    /// A bit for each kind that such a hit hurts, if only at the end of a charge.
    pub hurts: [u32; 2],
    /// A bit for each kind that a hit could hurt, given enough attack.
    pub could_hurt: [u32; 2],
    /// A bit for each kind that it chooses first.
    pub prefers: u32,
    /// Each faction's changes to this kind.
    pub upgrades: [Modifiers; limits::FACTIONS],
}

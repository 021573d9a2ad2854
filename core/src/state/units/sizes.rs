//! How much room the units' columns have.

use crate::base::spatial::QuadTree;
use crate::base::spatial::pyramid::LEAF;

/// How many of each thing the columns have room for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct UnitSizes {
    pub units: usize,
    pub big_units: usize,
    pub buildings: usize,
    pub kinds: usize,
    pub armies: usize,
    pub brain_words: usize,
    pub reuses_slots: bool,
    pub has_courses: bool,
    pub has_conditions: bool,
    pub has_combat: bool,
    pub has_modifiers: bool,
}

impl UnitSizes {
    /// Kernels read whole leaves, so rows come in whole leaves.
    pub(crate) const fn rows(self) -> usize {
        self.units.next_multiple_of(LEAF)
    }

    /// So many of something that only a battle with room for combat has.
    pub(super) const fn for_combat(self, count: usize) -> usize {
        if self.has_combat { count } else { 0 }
    }

    pub(super) const fn quadtree_words(self) -> usize {
        if self.big_units == 0 {
            0
        } else {
            QuadTree::words(self.big_units, quadtree_nodes(self.big_units))
        }
    }
}

/// The quadtree's nodes, for this many big units.
pub(super) const fn quadtree_nodes(big_units: usize) -> usize {
    big_units / 2
}

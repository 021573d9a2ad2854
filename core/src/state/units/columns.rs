//! The units' columns.

use bytemuck::cast_slice;

use super::condition::Condition;
use super::course::Course;
use super::fields::{Health, Home, SlotEntry, Step, Tag, UnitState};
use super::header::ArmyState;
use super::sizes::UnitSizes;
use super::vitals::{Chore, Vitals};
use crate::base::memory::columns;
use crate::base::spatial::pyramid::{FAN, Node, Points, PyramidShape};
use crate::model::limits;
use crate::state::kinds::{PreparedCombat, PreparedKind};
use crate::state::modifiers::UnitModifiers;

columns! {
    /// Everything about units whose size varies.
    struct UnitColumns / UnitColumnsMut (sizes: UnitSizes) {
        rows (sizes.rows()) {
            x: [i32; 1],
            y: [i32; 1],
            tags: [Tag; 1],
            steps: [Step; 1],
            states: [UnitState; 1],
            /// The argument of the state's [`Aim`](super::Aim), such as the row of a target.
            aims: [u32; 1],
            health: [Health; 1],
            courses: [Course; sizes.has_courses as usize],
            /// What each unit's brain remembers.
            memories: [u32; sizes.brain_words],
        }

        // These are kept by slot.
        entries: [SlotEntry; sizes.units],
        /// Where no slot can be used twice this is empty, and a slot's generation is 1 once it is vacant.
        generations: [u32; if sizes.reuses_slots { sizes.units } else { 0 }],
        homes: [Home; sizes.units],
        /// Where a unit that advances in a formation began its last chase, as a packed place.
        chase_starts: [u32; if sizes.has_courses { sizes.units } else { 0 }],
        conditions: [Condition; if sizes.has_conditions { sizes.units } else { 0 }],
        vitals: [Vitals; sizes.for_combat(sizes.units)],
        /// For each run of 32 slots, a bit for each that may have a [`Chore`].
        chores: [[u32; Chore::COUNT]; sizes.for_combat(sizes.units.div_ceil(32))],
        /// These hold nothing meaningful until the battle has its first modifier.
        modifiers: [UnitModifiers; if sizes.has_modifiers { sizes.units } else { 0 }],

        kinds: [PreparedKind; sizes.kinds],
        combat_kinds: [PreparedCombat; sizes.for_combat(sizes.kinds)],
        armies: [ArmyState; sizes.armies],

        /// The index of the small units.
        pyramid: [Node; PyramidShape::new(sizes.units, 0).nodes()],
        /// Where the units are that skills are of use on. See [`Need`](super::Need).
        needs: [[u32; FAN]; if sizes.has_conditions { PyramidShape::new(sizes.units, 0).nodes() } else { 0 }],
        /// For each faction in turn, a bit for each kind that it has in each box of the pyramid.
        kind_marks: [[u32; FAN]; sizes.for_combat(limits::FACTIONS * PyramidShape::new(sizes.units, 0).nodes())],
        /// The index of the big ones.
        quadtree: [u64; sizes.quadtree_words()],
    }
}

/// The columns that the pyramid is built over.
#[inline(always)]
pub(super) fn points<'a>(x: &'a [i32], y: &'a [i32], tags: &'a [Tag]) -> Points<'a> {
    Points {
        x: x.as_chunks().0,
        y: y.as_chunks().0,
        labels: cast_slice::<Tag, u32>(tags).as_chunks().0,
    }
}

//! The units: their columns, the index over them, and the ways to read them.
//!
//! What a tick touches for every unit is kept by *row*. Rows are sorted by place, so neighbours on
//! the map are neighbours in memory. What is needed seldom is kept by *slot*, the stable half of an
//! id.

mod condition;
mod corpses;
mod course;
mod fields;
mod grid;
mod header;
mod index;
mod query;
mod search;
mod sight;
mod sort;
mod stored;
mod unit;

pub(crate) use condition::{Condition, Poison};
pub use corpses::Corpse;
pub(crate) use corpses::{CorpseRing, StoredCorpse};
pub(crate) use course::Course;
pub(crate) use fields::{Aim, Health, Home, INDEX_MASK, NOBODY, SlotEntry, Step, Tag, UnitState};
pub(crate) use grid::UnitGrid;
pub(crate) use header::{ArmyState, RETIRED, UnitHeader};
pub(crate) use index::unusual_rows;
pub use query::Neighbour;
pub(crate) use search::SearchMask;
pub(crate) use sight::Vision;
pub(crate) use sort::{Private, sort_keys};
pub(crate) use stored::UnitRecord;
pub use unit::{Doing, Undergoing, Unit};

use crate::base::math::Vector;
use crate::base::memory::columns;
use crate::base::simd::Width;
use crate::base::spatial::QuadTree;
use crate::base::spatial::pyramid::{LEAF, Node, Shape};
use crate::base::workers::Executor;
use crate::model::ids::{ArmyId, FactionId, KindId, UnitId};
use crate::model::kinds::{Kind, PreparedKind, Traits};
use crate::model::limits::HAS_TACTICS;
use crate::model::settings::Settings;

/// How many of each thing the columns have room for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct UnitSizes {
    pub units: usize,
    pub big_units: usize,
    pub kinds: usize,
    pub armies: usize,
    pub has_courses: bool,
    pub has_conditions: bool,
}

impl UnitSizes {
    /// Kernels read whole leaves, so rows come in whole leaves.
    pub(crate) const fn rows(self) -> usize {
        self.units.next_multiple_of(LEAF)
    }
}

/// The quadtree's nodes, for this many big units.
const fn tree_nodes(big_units: usize) -> usize {
    big_units / 2
}

columns! {
    /// Everything about units whose size varies.
    struct UnitColumns / UnitColumnsMut (sizes: UnitSizes) {
        x: [i32; sizes.rows()],
        y: [i32; sizes.rows()],
        tags: [Tag; sizes.rows()],
        steps: [Step; sizes.rows()],
        states: [UnitState; sizes.rows()],
        /// A target's row, or another argument: the state's [`Aim`] says which.
        aims: [u32; sizes.rows()],
        health: [Health; sizes.rows()],
        courses: [Course; if sizes.has_courses { sizes.rows() } else { 0 }],

        entries: [SlotEntry; sizes.units],
        generations: [u32; sizes.units],
        homes: [Home; sizes.units],
        conditions: [Condition; if sizes.has_conditions { sizes.units } else { 0 }],

        kinds: [PreparedKind; sizes.kinds],
        armies: [ArmyState; sizes.armies],

        pyramid: [Node; Shape::new(sizes.units, 0).nodes()],
        tree: [u64; if sizes.big_units == 0 { 0 } else { QuadTree::words(sizes.big_units, tree_nodes(sizes.big_units)) }],
    }
}

/// The living units of a world, for reading: by id, all together, or by place.
///
/// Spatial queries are exact and go by units' centres. Their results come in an order that is the
/// same on every machine.
#[derive(Clone, Copy)]
pub struct Units<'a> {
    pub(crate) columns: UnitColumns<'a>,
    pub(crate) header: &'a UnitHeader,
    pub(crate) settings: &'a Settings,
    pub(crate) width: Width,
}

/// The units, for writing.
pub(crate) struct UnitsMut<'a> {
    pub columns: UnitColumnsMut<'a>,
    pub header: &'a mut UnitHeader,
    pub executor: Executor<'a>,
    pub settings: &'a Settings,
    pub width: Width,
}

impl UnitsMut<'_> {
    /// Who passes through whom bears on who is pushed, so a change stirs the unit.
    #[inline]
    pub(crate) fn set_slipping(&mut self, row: usize, slipping: bool) {
        if self.columns.tags[row].is_slipping() != slipping {
            self.columns.tags[row].set_slipping(slipping);
            self.columns.states[row].wake();
        }
    }

    #[inline]
    pub(crate) fn shared(&self) -> Units<'_> {
        Units {
            columns: self.columns.shared(),
            header: self.header,
            settings: self.settings,
            width: self.width,
        }
    }
}

impl<'a> Units<'a> {
    /// How many are alive.
    #[inline]
    pub fn len(&self) -> usize {
        self.header.rows as usize
    }

    /// Whether none is.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The unit with this id, or `None` if it is dead or gone.
    #[inline]
    pub fn get(&self, id: UnitId) -> Option<Unit> {
        self.row_of(id).map(|row| self.at(row))
    }

    /// Every living unit, in the order of their slots.
    pub fn iter(&self) -> impl Iterator<Item = Unit> + use<'a> {
        let units = *self;
        units.rows_by_slot(0..units.header.slots).map(move |row| units.at(row))
    }

    /// How many units of a faction are alive.
    pub fn alive(&self, faction: FactionId) -> u32 {
        self.header.alive.get(faction.index()).copied().unwrap_or(0)
    }

    /// How many units of a faction have been killed.
    pub fn dead(&self, faction: FactionId) -> u64 {
        self.header.dead.get(faction.index()).copied().unwrap_or(0)
    }

    /// How many units of an army are alive.
    pub fn alive_in(&self, army: ArmyId) -> u32 {
        self.armies().get(army.index()).map_or(0, |state| state.alive)
    }

    /// One of the battle's kinds.
    pub fn kind(&self, kind: KindId) -> Option<Kind> {
        self.kinds().get(kind.index()).map(|prepared| Kind(prepared.traits))
    }

    #[inline]
    pub(crate) fn kinds(&self) -> &'a [PreparedKind] {
        &self.columns.kinds[..self.header.kinds.into()]
    }

    #[inline]
    pub(crate) fn armies(&self) -> &'a [ArmyState] {
        &self.columns.armies[..self.header.armies.into()]
    }

    pub(crate) fn rows_by_slot(
        &self,
        slots: core::ops::Range<u32>,
    ) -> impl Iterator<Item = usize> + use<'a> {
        self.columns.entries[slots.start as usize..slots.end as usize]
            .iter()
            .filter_map(|entry| entry.row())
    }

    #[inline]
    pub(crate) fn row_of(&self, id: UnitId) -> Option<usize> {
        let known = id.slot < self.header.slots
            && self.generations().get(id.slot()).copied().unwrap_or(0) == id.generation;
        known.then(|| self.columns.entries[id.slot()].row())?
    }

    #[inline(always)]
    pub(crate) fn generations(&self) -> &'a [u32] {
        self.header.generations_of_the_living(self.columns.generations)
    }

    #[inline(always)]
    pub(crate) fn id_at(&self, row: usize) -> UnitId {
        self.columns.tags[row].id(self.generations())
    }

    #[inline(always)]
    pub(crate) fn position(&self, row: usize) -> Vector {
        Vector::new(self.columns.x[row], self.columns.y[row])
    }

    #[inline(always)]
    pub(crate) fn prepared_kind(&self, row: usize) -> &'a PreparedKind {
        &self.columns.kinds[self.columns.tags[row].kind()]
    }

    #[inline(always)]
    pub(crate) fn traits(&self, row: usize) -> &'a Traits {
        &self.prepared_kind(row).traits
    }

    #[inline(always)]
    pub(crate) fn course(&self, row: usize) -> Course {
        if self.header.uses_courses() { self.columns.courses[row] } else { Course::default() }
    }

    /// `None` in a battle with no conditions.
    #[inline(always)]
    pub(crate) fn condition(&self, row: usize) -> Option<&'a Condition> {
        self.columns.conditions.get(self.columns.tags[row].slot() as usize).filter(|_| HAS_TACTICS)
    }

    /// The row of the unit that this one has chosen to fight.
    #[inline(always)]
    pub(crate) fn target_of(&self, row: usize) -> Option<usize> {
        let aim = self.columns.aims[row];
        (self.columns.states[row].aims_at_unit() && aim != NOBODY).then_some(aim as usize)
    }
}

impl core::fmt::Debug for Units<'_> {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_list().entries(self.iter()).finish()
    }
}

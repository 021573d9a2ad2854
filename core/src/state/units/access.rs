//! The units, borrowed for reading or for writing.

use super::columns::{UnitColumns, UnitColumnsMut};
use super::condition::Condition;
use super::course::Course;
use super::fields::{Aim, NOBODY, wall_in_aim};
use super::header::{ArmyState, UnitHeader};
use crate::base::math::Vector;
use crate::base::simd::Width;
use crate::base::workers::Executor;
use crate::model::ids::ObstacleId;
use crate::model::ids::{ArmyId, FactionId, UnitId};
use crate::model::kinds::StoredKind;
use crate::model::limits::HAS_TACTICS;
use crate::model::settings::Settings;
use crate::state::kinds::PreparedKind;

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
    /// A change wakes the unit, because who passes through whom bears on who is pushed.
    #[inline]
    pub(crate) fn set_slipping(&mut self, row: usize, slipping: bool) {
        if self.columns.tags[row].is_slipping() != slipping {
            self.columns.tags[row].set_slipping(slipping);
            self.columns.states[row].wake();
        }
    }

    /// Whether the battle has room for each unit's morale, stamina, mana and poison.
    #[inline]
    pub(crate) fn has_conditions(&self) -> bool {
        HAS_TACTICS && !self.columns.conditions.is_empty()
    }

    /// Notes that a unit may have a timer running, in its condition or its course.
    #[inline]
    pub(crate) fn note_timer(&mut self, row: usize) {
        self.header.timed_kinds |= 1 << self.columns.tags[row].kind();
    }

    pub(crate) fn memory_mut(&mut self, row: usize) -> &mut [u32] {
        let words = usize::from(self.header.brain_words);
        &mut self.columns.memories[row * words..][..words]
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

    /// How many units of a faction are alive.
    pub fn alive(&self, faction: FactionId) -> u32 {
        self.header.alive.get(faction.index()).copied().unwrap_or(0)
    }

    /// How many units of a faction have been killed.
    pub fn dead(&self, faction: FactionId) -> u64 {
        self.header.dead.get(faction.index()).copied().unwrap_or(0)
    }

    /// How many units of a faction have left the map in a rout.
    pub fn fled(&self, faction: FactionId) -> u64 {
        self.header.fled.get(faction.index()).map_or(0, |&fled| fled.into())
    }

    /// How many units of an army are alive.
    pub fn alive_in(&self, army: ArmyId) -> u32 {
        self.armies().get(army.index()).map_or(0, |state| state.alive)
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

    #[inline]
    pub(crate) fn generations(&self) -> &'a [u32] {
        self.header.generations_of_the_living(self.columns.generations)
    }

    #[inline]
    pub(crate) fn id_at(&self, row: usize) -> UnitId {
        self.columns.tags[row].id(self.generations())
    }

    #[inline]
    pub(crate) fn position(&self, row: usize) -> Vector {
        Vector::new(self.columns.x[row], self.columns.y[row])
    }

    #[inline]
    pub(crate) fn prepared_kind(&self, row: usize) -> &'a PreparedKind {
        &self.columns.kinds[self.columns.tags[row].kind()]
    }

    #[inline]
    pub(crate) fn traits(&self, row: usize) -> &'a StoredKind {
        &self.prepared_kind(row).traits
    }

    #[inline]
    pub(crate) fn course(&self, row: usize) -> Course {
        if self.header.uses_courses() { self.columns.courses[row] } else { Course::default() }
    }

    /// A unit's condition, unless the battle has no room for conditions.
    #[inline]
    pub(crate) fn condition(&self, row: usize) -> Option<&'a Condition> {
        self.columns.conditions.get(self.columns.tags[row].slot() as usize).filter(|_| HAS_TACTICS)
    }

    #[inline]
    pub(crate) fn is_routing(&self, row: usize) -> bool {
        self.header.has_fear
            && self.condition(row).is_some_and(|condition| condition.is_routing != 0)
    }

    pub(crate) fn memory(&self, row: usize) -> &'a [u32] {
        let words = usize::from(self.header.brain_words);
        &self.columns.memories[row * words..][..words]
    }

    #[inline]
    pub(crate) fn is_building(&self, row: usize) -> bool {
        self.header.buildings.includes(self.columns.tags[row].kind())
    }

    /// The row of the unit that its aim names: its target, or else its [attacker](Self::attacker_of).
    #[inline]
    pub(crate) fn unit_named_by(&self, row: usize) -> Option<usize> {
        self.target_of(row).or(self.attacker_of(row))
    }

    /// The row of a unit that has attacked this one, or a friend close by, since its last thought.
    #[inline]
    pub(crate) fn attacker_of(&self, row: usize) -> Option<usize> {
        let aim = self.columns.aims[row];
        (self.columns.states[row].heeds_attackers() && aim != NOBODY).then_some(aim as usize)
    }

    /// The piece of wall that a unit has chosen to break.
    #[inline]
    pub(crate) fn wall_of(&self, row: usize) -> Option<ObstacleId> {
        wall_in_aim(self.columns.aims[row]).filter(|_| self.columns.states[row].aim() == Aim::Chop)
    }

    /// The row of the unit that this one has chosen to fight.
    #[inline]
    pub(crate) fn target_of(&self, row: usize) -> Option<usize> {
        let aim = self.columns.aims[row];
        (self.columns.states[row].aims_at_unit() && aim != NOBODY).then_some(aim as usize)
    }
}

//! Adding, changing and removing units, with the slots and the counts that go with them.

use super::access::UnitsMut;
use super::columns::UnitColumnsMut;
use super::condition::Condition;
use super::course::Course;
use super::fields::{Health, Home, SlotEntry, Step, Tag, UnitState};
use super::header::RETIRED;
use crate::base::math::Vector;
use crate::model::commands::Army;
use crate::model::ids::{FactionId, KindId};
use crate::model::limits::{HAS_COMBAT, HAS_TACTICS};

/// The packed values of one living unit, apart from its optional columns.
#[derive(Clone, Copy)]
pub(crate) struct PackedUnit {
    pub tag: Tag,
    pub position: Vector,
    pub step: Step,
    pub state: UnitState,
    pub aim: u32,
    pub health: Health,
    pub entry: SlotEntry,
    pub home: Home,
}

impl UnitsMut<'_> {
    pub(crate) fn has_room_for(&self, army: &Army) -> bool {
        let header = &*self.header;
        let free_slots = self.columns.entries.len() as u32
            - header.retired_slots
            - (header.rows - header.empty_rows);
        let free_big = header.big_unit_limit - header.big_units;
        army.count <= free_slots
            && header.buildings.has_room_for(army.kind.index(), army.count)
            && (army.count <= free_big || !header.grid.is_big(army.kind.index()))
    }

    /// Whether the empty rows must be sorted away before an army can be added.
    pub(crate) fn needs_rows_for(&self, army: &Army) -> bool {
        self.header.rows as usize + army.count as usize > self.columns.tags.len()
    }

    /// Adds a unit in a new row at the end. Its slot must have been claimed for it.
    #[inline]
    pub(crate) fn append(&mut self, unit: &PackedUnit) {
        let row = self.header.rows as usize;
        let slot = unit.tag.slot() as usize;
        let brain_words = usize::from(self.header.brain_words);
        // Every column is named here, so that a new one cannot be left holding old bytes.
        let UnitColumnsMut {
            x,
            y,
            tags,
            steps,
            states,
            aims,
            health,
            courses,
            memories,
            entries,
            homes,
            chase_starts,
            conditions,
            vitals,
            modifiers,
            armies,
            chores: _,
            combat_kinds: _,
            kind_marks: _,
            generations: _,
            kinds: _,
            pyramid: _,
            needs: _,
            quadtree: _,
        } = &mut self.columns;
        x[row] = unit.position.x;
        y[row] = unit.position.y;
        tags[row] = unit.tag;
        steps[row] = unit.step;
        states[row] = unit.state;
        aims[row] = unit.aim;
        health[row] = unit.health;
        memories[row * brain_words..][..brain_words].fill(0);
        entries[slot] = unit.entry;
        entries[slot].set_row(row);
        homes[slot] = unit.home;
        if HAS_TACTICS && let Some(course) = courses.get_mut(row) {
            *course = Course::default();
            chase_starts[slot] = 0;
        }
        if HAS_TACTICS && let Some(condition) = conditions.get_mut(slot) {
            *condition = Condition::default();
        }
        if HAS_COMBAT && let Some(vitals) = vitals.get_mut(slot) {
            *vitals = Default::default();
        }
        if self.header.uses_modifiers() {
            modifiers[slot] = Default::default();
        }

        self.header.rows += 1;
        self.header.alive[unit.tag.faction().index()] += 1;
        self.header.fielded[unit.tag.faction().index()] |= 1 << unit.tag.kind();
        self.header.big_units += u32::from(self.header.grid.is_big(unit.tag.kind()));
        if let Some(army) = unit.home.army() {
            armies[army.index()].add(unit.tag.slot());
        }
        self.count_in(unit.tag.kind());
    }

    fn count_in(&mut self, kind: usize) {
        self.columns.kinds[kind].alive += 1;
        self.header.living_kinds |= 1 << kind;
        if self.header.buildings.includes(kind) {
            self.header.buildings.alive += 1;
            self.header.buildings.has_new = true;
        }
    }

    fn count_out(&mut self, kind: usize) {
        self.columns.kinds[kind].alive -= 1;
        if self.columns.kinds[kind].alive == 0 {
            self.header.living_kinds &= !(1 << kind);
        }
        if self.header.buildings.includes(kind) {
            self.header.buildings.alive -= 1;
            self.header.buildings.has_lost = true;
        }
    }

    /// Brings the next slot into use, vacant and with this generation, as a save had it.
    pub(crate) fn restore_slot(&mut self, generation: u32) {
        let slot = self.header.slots as usize;
        if let Some(kept) = self.columns.generations.get_mut(slot) {
            *kept = generation;
        }
        self.columns.entries[slot] = SlotEntry::VACANT;
        self.header.slots += 1;
        self.header.retired_slots += u32::from(generation == RETIRED);
    }

    /// Takes the lowest free slot. There must be one.
    ///
    /// A world with no generations gets all its units before it loses any, so it has no slot to reuse.
    pub(crate) fn claim_slot(&mut self) -> u32 {
        let header = &mut *self.header;
        let columns = &mut self.columns;
        debug_assert!(!columns.generations.is_empty() || header.lowest_free_slot == header.slots);
        let is_free = |&slot: &u32| {
            columns.entries[slot as usize].row().is_none()
                && columns.generations.get(slot as usize).is_none_or(|&kept| kept != RETIRED)
        };
        let slot = (header.lowest_free_slot..header.slots).find(is_free).unwrap_or(header.slots);
        if slot == header.slots {
            if let Some(generation) = columns.generations.get_mut(slot as usize) {
                *generation = 0;
            }
            header.slots += 1;
        } else {
            header.has_reused_slots = true;
        }
        header.lowest_free_slot = slot + 1;
        slot
    }

    /// Moves a unit at once, to a place on the map. It is sorted again with the newcomers.
    pub(crate) fn put(&mut self, row: usize, place: Vector) {
        self.columns.x[row] = place.x;
        self.columns.y[row] = place.y;
        self.columns.steps[row] = Step::NONE;
        self.header.buildings.has_new |= self.shared().is_building(row);
        self.mark_unsorted(row);
    }

    /// Changes a unit's faction and kind. There must be room for it if it becomes big, or a building.
    pub(crate) fn set_badge(&mut self, row: usize, faction: FactionId, kind: KindId) {
        let header = &mut *self.header;
        let old = self.columns.tags[row];
        header.alive[old.faction().index()] -= 1;
        header.alive[faction.index()] += 1;
        header.fielded[faction.index()] |= 1 << kind.index();
        header.big_units -= u32::from(header.grid.is_big(old.kind()));
        header.big_units += u32::from(header.grid.is_big(kind.index()));
        self.columns.tags[row] = Tag::new(old.slot(), kind, faction);
        self.count_out(old.kind());
        self.count_in(kind.index());
        self.mark_unsorted(row);
    }

    /// Wakes a unit, and has the next sort find its row afresh.
    fn mark_unsorted(&mut self, row: usize) {
        self.columns.states[row].wake();
        self.header.sorted_rows = self.header.sorted_rows.min(row as u32);
    }

    /// Frees a unit's slot at once, and its row at the next sort.
    pub(crate) fn remove(&mut self, row: usize) {
        self.count_out(self.columns.tags[row].kind());
        let header = &mut *self.header;
        let columns = &mut self.columns;
        let tag = columns.tags[row];
        let slot = tag.slot() as usize;
        columns.health[row].hp = 0;
        columns.entries[slot] = SlotEntry::VACANT;
        if let Some(generation) = columns.generations.get_mut(slot) {
            *generation += 1;
            header.retired_slots += u32::from(*generation == RETIRED);
        }
        header.lowest_free_slot = header.lowest_free_slot.min(tag.slot());
        header.empty_rows += 1;
        header.alive[tag.faction().index()] -= 1;
        header.big_units -= u32::from(header.grid.is_big(tag.kind()));
        if let Some(army) = columns.homes[slot].army() {
            columns.armies[army.index()].alive -= 1;
        }
    }
}

//! The cache of flow fields, and the building of them a little in each tick.

use bytemuck::{Pod, Zeroable};

use super::{Terrain, TerrainMut};
use crate::base::math::Vector;
use crate::model::ids::FactionSet;
use crate::state::units::Units;

/// A field that leads to a faction is built again once it is this old, since its units move.
const REFRESH_TICKS: u32 = 60;
const LEAST_WORK: usize = 2048;

/// What a field leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Destination {
    Place(Vector),
    /// The nearest unit of these, by the way there.
    Factions(FactionSet),
}

/// A field that a unit lacks.
#[derive(Clone, Copy, Debug)]
pub(crate) struct FieldRequest {
    pub goal: Destination,
    pub radius: i32,
}

#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct FlowField {
    /// Of the bodies that it is for. Zero if it is vacant.
    pub(super) radius: i32,
    factions: u32,
    place: Vector,
    /// Whether it has been built once. It can be followed while it is built again.
    pub(super) is_ready: u32,
    is_outdated: u32,
    idle_ticks: u32,
    age_ticks: u32,
}

impl FlowField {
    pub(crate) const WORDS: usize = size_of::<Self>() / 4;

    pub(super) fn goal(&self) -> Destination {
        if self.factions == 0 {
            Destination::Place(self.place)
        } else {
            Destination::Factions(FactionSet(self.factions as u8))
        }
    }

    pub(crate) fn is_valid(&self, map: crate::base::math::Rect) -> bool {
        (0..=crate::model::limits::RADIUS.end().to_bits()).contains(&self.radius)
            && map.contains(self.place.point())
    }
}

/// The stages of building a field. Each goes through the rows of cells.
pub(super) mod stage {
    pub(crate) const IDLE: u32 = 0;
    /// Which cells a body can pass between.
    pub(crate) const LINKING: u32 = 1;
    /// How far each cell is from the goal, as a bird flies.
    pub(crate) const FLYING: u32 = 2;
    /// That becomes the distance of a cell that turns out to be cut off, so that it too has a way to go.
    pub(crate) const LIFTING: u32 = 3;
    pub(crate) const WALKING: u32 = 4;
    pub(crate) const PUBLISHING: u32 = 5;
}

/// How far the building has come.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct TerrainHeader {
    /// Places for obstacles that have ever been used.
    pub slots: u32,
    field: u32,
    stage: u32,
    row: i32,
    /// A sweep goes at least as far as this, and then on for as long as rows change.
    last_row: i32,
    is_upward: u32,
    /// The rows that this sweep has changed, from the top one to just under the bottom one.
    changed: [i32; 2],
    /// The radius that the links are for, or 0 if they are out of date.
    linked_radius: i32,
}

impl TerrainHeader {
    pub(crate) const WORDS: usize = size_of::<Self>() / 4;

    fn begin(&mut self, stage: u32, rows: i32) {
        *self = Self { stage, row: 0, last_row: rows - 1, is_upward: 0, changed: [0; 2], ..*self };
    }

    /// Goes to the next row. Says whether the stage is over.
    fn go_on(&mut self, has_changed: bool, rows: i32) -> bool {
        if has_changed {
            let [top, end] = self.changed;
            self.changed =
                [if end == 0 { self.row } else { top.min(self.row) }, end.max(self.row + 1)];
        }
        let (next, is_due) = if self.is_upward == 0 {
            (self.row + 1, self.row < self.last_row)
        } else {
            (self.row - 1, self.row > self.last_row)
        };
        let [top, end] = self.changed.map(|row| row.clamp(0, rows));
        if (is_due || has_changed) && (0..rows).contains(&next) {
            self.row = next;
        } else if end > 0 {
            (self.row, self.last_row) =
                if self.is_upward == 0 { (end - 2, top - 1) } else { (top + 1, end) };
            self.is_upward = (self.is_upward == 0).into();
            self.changed = [0; 2];
        } else {
            return true;
        }
        false
    }
}

impl Terrain<'_> {
    /// The field that may go, to make room for another.
    pub(crate) fn spare_field(&self, think_period: u32) -> Option<usize> {
        let idleness =
            |field: &FlowField| if field.radius == 0 { u32::MAX } else { field.idle_ticks };
        let idlest = self
            .columns
            .fields
            .iter()
            .map(idleness)
            .enumerate()
            .rev()
            .max_by_key(|&(_, idle)| idle);
        idlest.filter(|&(_, idle)| idle > 2 * think_period).map(|(index, _)| index)
    }
}

impl TerrainMut<'_> {
    pub(super) fn outdate_fields(&mut self) {
        self.columns.header[0].linked_radius = 0;
        self.columns
            .fields
            .iter_mut()
            .filter(|field| field.radius > 0)
            .for_each(|field| field.is_outdated = 1);
    }

    /// Takes a bit for each field that was followed in this tick, and one wish.
    pub(crate) fn note_needs(
        &mut self,
        used: u32,
        request: Option<FieldRequest>,
        think_period: u32,
    ) {
        for (index, field) in
            self.columns.fields.iter_mut().enumerate().filter(|(_, field)| field.radius > 0)
        {
            field.idle_ticks = if (used >> index) & 1 != 0 {
                0
            } else {
                field.idle_ticks.saturating_add(1).min(u32::MAX - 1)
            };
            field.age_ticks = field.age_ticks.saturating_add(1);
        }
        let Some((request, index)) = request.zip(self.shared().spare_field(think_period)) else {
            return;
        };
        let (factions, place) = match request.goal {
            Destination::Place(place) => (0, place),
            Destination::Factions(factions) => (factions.0.into(), Vector::ZERO),
        };
        self.columns.fields[index] = FlowField {
            radius: request.radius,
            factions,
            place,
            is_outdated: 1,
            ..FlowField::zeroed()
        };
        let header = &mut self.columns.header[0];
        if header.field as usize == index && header.stage != stage::IDLE {
            header.linked_radius *= i32::from(header.stage != stage::LINKING);
            header.stage = stage::IDLE;
        }
    }

    /// One tick's work, which is as much as to visit half of the cells.
    #[inline(never)]
    pub(crate) fn build_fields(&mut self, units: &Units<'_>) {
        let mut work = 0;
        let rows = self.grid.rows;
        while work < LEAST_WORK.max(self.grid.len() / 2) {
            let header = &mut self.columns.header[0];
            header.row = header.row.clamp(0, rows - 1);
            let index = header.field as usize;
            let row = header.row;
            let stage = header.stage;
            let Some(&field) = self
                .columns
                .fields
                .get(index)
                .filter(|_| (stage::LINKING..=stage::PUBLISHING).contains(&stage))
            else {
                if self.begin_next(units) { continue } else { return }
            };
            let (cost, has_changed) = match stage {
                stage::LINKING => (self.link_row(row, field.radius), false),
                stage::FLYING => (2 * self.grid.columns as usize, self.relax_row(row, true)),
                stage::LIFTING => (self.lift_row(row, field.goal()), false),
                stage::WALKING => (2 * self.grid.columns as usize, self.relax_row(row, false)),
                _ => (self.publish_row(row, index), false),
            };
            work += cost;
            if self.columns.header[0].go_on(has_changed, rows) {
                self.end_stage(stage, index, units);
            }
        }
    }

    /// New fields come first, and then the oldest. Says whether there was one to build.
    fn begin_next(&mut self, units: &Units<'_>) -> bool {
        let is_due = |field: &FlowField| {
            let is_wanted = field.radius > 0
                && field.idle_ticks <= u32::from(units.settings.think_period_ticks);
            is_wanted
                && (field.is_outdated != 0
                    || field.factions != 0 && field.age_ticks >= REFRESH_TICKS)
        };
        let due =
            self.columns.fields.iter_mut().enumerate().rev().filter(|(_, field)| is_due(field));
        let Some((index, field)) =
            due.max_by_key(|(_, field)| (field.is_ready == 0, field.age_ticks))
        else {
            return false;
        };
        field.is_outdated = 0;
        field.age_ticks = 0;
        let header = &mut self.columns.header[0];
        header.field = index as u32;
        header.begin(stage::LINKING, self.grid.rows);
        if core::mem::replace(&mut header.linked_radius, field.radius) == field.radius {
            self.end_stage(stage::LINKING, index, units);
        }
        true
    }

    fn end_stage(&mut self, ended: u32, index: usize, units: &Units<'_>) {
        let goal = self.columns.fields[index].goal();
        if ended == stage::LINKING {
            self.seed(goal, units);
        }
        let next = match (ended, goal) {
            // The flight to one place needs no search.
            (stage::LINKING, Destination::Place(_)) => stage::LIFTING,
            (stage::PUBLISHING, _) => stage::IDLE,
            _ => ended + 1,
        };
        self.columns.fields[index].is_ready |= u32::from(next == stage::IDLE);
        self.columns.header[0].begin(next, self.grid.rows);
    }
}

//! The cache of flow fields, and the building of them a little in each tick.

use crate::rules::tuning;
use crate::state::terrain::{Destination, FlowField, Terrain, TerrainHeader, TerrainMut};
use crate::state::units::Units;

/// A field that a unit lacks.
#[derive(Clone, Copy, Debug)]
pub(super) struct FieldRequest {
    pub destination: Destination,
    pub radius: i32,
}

/// The stages of building a field. Each goes through the rows of cells.
mod stage {
    pub(super) const IDLE: u32 = 0;
    /// This stage finds which cells a body can pass between.
    pub(super) const LINKING: u32 = 1;
    /// This finds how far each cell is from the destination, as the crow flies.
    pub(super) const STRAIGHT_DISTANCES: u32 = 2;
    /// This makes that the distance of any cell that turns out to be cut off, so that a unit there
    /// still has a way to go.
    pub(super) const CUT_OFF_DISTANCES: u32 = 3;
    /// This finds how far each cell is from the destination on foot.
    pub(super) const WALKING_DISTANCES: u32 = 4;
    /// This turns the distances into each cell's direction.
    pub(super) const PUBLISHING: u32 = 5;
}

impl TerrainHeader {
    fn begin(&mut self, stage: u32, rows: i32) {
        *self = Self { stage, row: 0, last_row: rows - 1, is_upward: 0, changed: [0; 2], ..*self };
    }

    /// Goes to the next row, and says whether the stage is over.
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
            // The next sweep goes back over the rows that changed.
            self.row = if self.is_upward == 0 { end - 2 } else { top + 1 };
            self.last_row = if self.is_upward == 0 { top - 1 } else { end };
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
    pub(super) fn spare_field(&self, think_period: u32) -> Option<usize> {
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
        idlest
            .filter(|&(_, idle)| idle > tuning::FIELD_IDLE_PERIODS * think_period)
            .map(|(index, _)| index)
    }
}

impl TerrainMut<'_> {
    /// Ages the fields, and makes room for one that is asked for. `used` has a bit for each field
    /// that was followed in this tick.
    pub(super) fn note_needs(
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
        self.columns.fields[index] = FlowField::new(request.destination, request.radius);
        let header = &mut self.columns.header[0];
        if header.field as usize == index && header.stage != stage::IDLE {
            header.linked_radius *= i32::from(header.stage != stage::LINKING);
            header.stage = stage::IDLE;
        }
    }

    /// Does one tick's share of the building.
    #[inline(never)]
    pub(super) fn build_fields(&mut self, units: &Units<'_>) {
        let mut work = 0;
        let sweep_work = tuning::CELL_WORK * self.grid.columns as usize;
        let rows = self.grid.rows;
        let finds_gaps = units.settings.version().paths_find_narrow_gaps();
        while work < tuning::LEAST_FIELD_WORK.max(self.grid.len() / tuning::FIELD_WORK_DIVISOR) {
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
                stage::LINKING => (self.link_row(row, field.radius, finds_gaps), false),
                stage::STRAIGHT_DISTANCES => (sweep_work, self.relax_row(units.width, row, true)),
                stage::CUT_OFF_DISTANCES => (self.cut_off_row(row, field.destination()), false),
                stage::WALKING_DISTANCES => (sweep_work, self.relax_row(units.width, row, false)),
                _ => (self.publish_row(row, index, finds_gaps), false),
            };
            work += cost;
            if self.columns.header[0].go_on(has_changed, rows) {
                self.end_stage(stage, index, units);
            }
        }
    }

    /// Starts on the next field that is due, and says whether there was one. New fields come
    /// first, and then the oldest.
    fn begin_next(&mut self, units: &Units<'_>) -> bool {
        let is_due = |field: &FlowField| {
            let is_wanted = field.radius > 0
                && field.idle_ticks <= u32::from(units.settings.think_period_ticks);
            is_wanted
                && (field.is_outdated != 0
                    || matches!(field.destination(), Destination::Factions(_))
                        && field.age_ticks >= tuning::FIELD_REFRESH_TICKS)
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
        let destination = self.columns.fields[index].destination();
        if ended == stage::LINKING {
            self.seed(self.columns.fields[index], units);
        }
        let next = match (ended, destination) {
            // The straight distance to one place needs no sweep.
            (stage::LINKING, Destination::Place(_)) => stage::CUT_OFF_DISTANCES,
            (stage::PUBLISHING, _) => stage::IDLE,
            _ => ended + 1,
        };
        self.columns.fields[index].is_ready |= u32::from(next == stage::IDLE);
        self.columns.header[0].begin(next, self.grid.rows);
    }
}

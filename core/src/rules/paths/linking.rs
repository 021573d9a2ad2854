//! Finding which cells a body can pass between.

use super::distances::{EAST, PLAIN, SOUTH, TIGHT};
use crate::base::math::Vector;
use crate::rules::tuning;
use crate::state::terrain::{Terrain, TerrainMut};

/// The quarters of a cell's width that ground of this pace adds to it, as far as six bits hold them.
fn slowness(pace_percent: i32) -> u8 {
    (4 * 100 / pace_percent - 4).min(63) as u8
}

impl TerrainMut<'_> {
    /// Finds the links of a row of cells, and gives the work that it took.
    pub(super) fn link_row(&mut self, row: i32, radius: i32, finds_gaps: bool) -> usize {
        let grid = self.grid;
        let codes = core::mem::take(&mut self.columns.cell_codes);
        let terrain = self.shared();
        let cells_of = |row: i32| (0..grid.columns).map(move |column| Vector::new(column, row));

        // A link depends on the cell below, so each row is marked one turn before it is linked.
        let unmarked = if row == 0 { 0 } else { row + 1 }..grid.rows.min(row + 2);
        for cell in unmarked.filter(|_| finds_gaps).flat_map(cells_of) {
            codes[grid.index(cell)] = TIGHT * u8::from(terrain.is_tight(cell, radius));
        }

        let mut work = 0;
        for cell in cells_of(row) {
            let is_tight =
                |cell: Vector| finds_gaps && grid.has(cell) && codes[grid.index(cell)] & TIGHT != 0;
            let tight = [cell, cell + Vector::new(1, 0), cell + Vector::new(0, 1)].map(is_tight);
            let code = terrain.code_of(cell, radius, finds_gaps.then_some(tight));
            codes[grid.index(cell)] = code;
            // The count must not depend on the clearance, which a save does not keep.
            work += match code {
                _ if tight[0] => tuning::TIGHT_CELL_WORK,
                PLAIN if radius <= grid.side() => tuning::CELL_WORK,
                _ => tuning::WALLED_CELL_WORK,
            };
        }
        self.columns.cell_codes = codes;
        work
    }
}

impl Terrain<'_> {
    /// A cell's links and its ground. If paths find narrow gaps, `tight` says which are tight of
    /// the cell and its neighbours to the east and the south.
    #[inline]
    fn code_of(&self, cell: Vector, radius: i32, tight: Option<[bool; 3]>) -> u8 {
        let grid = self.grid;
        let centre = grid.centre(cell);
        let [is_tight, is_east_tight, is_south_tight] = tight.unwrap_or_default();
        if !is_east_tight
            && !is_south_tight
            && self.is_far_from_obstacles(centre, grid.side() + radius)
        {
            return PLAIN;
        }
        let anchor = self.anchor(cell, is_tight, radius);
        let is_open = |other: Vector, is_other_tight: bool| {
            if !is_tight && !is_other_tight {
                return self.is_passable(centre, grid.centre(other), radius);
            }
            let ends =
                anchor.filter(|_| grid.has(other)).zip(self.anchor(other, is_other_tight, radius));
            ends.is_some_and(|(from, to)| {
                self.has_room_for(from, radius)
                    && self.has_room_for(to, radius)
                    && self.has_short_route(from, to, radius)
            })
        };
        let mut slowness =
            slowness(self.pace_percent(centre, tuning::SLOW_GROUND_REACH.of(grid.side())));
        if tight.is_some() {
            slowness = slowness.next_multiple_of(2).min(62) | u8::from(is_tight);
        }
        slowness << 2
            | (EAST * u8::from(is_open(cell + Vector::new(1, 0), is_east_tight)))
            | (SOUTH * u8::from(is_open(cell + Vector::new(0, 1), is_south_tight)))
    }
}

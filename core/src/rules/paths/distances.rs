//! The arithmetic of a flow field, a row of cells at a time.
//!
//! Distances come from sweeps down and up the grid, each cell taking the time at which a straight front through its two
//! nearest neighbours would reach it. So they are true at every angle, and there is no queue to keep in a save.

use super::following;
use super::following::UNUSABLE;
use crate::base::math::Vector;
use crate::rules::tuning;
use crate::state::terrain::{Destination, PathGrid, SOLID, TerrainMut};
use crate::state::units::Units;

/// The distance across a cell of open ground.
pub(super) const ACROSS: u32 = 256;
/// Distances from here up are of cells with no way to the destination.
const CUT_OFF: u32 = 1 << 31;
pub(super) const UNKNOWN: u32 = 0xF000_0000;
// A cell's links. Above them are the quarters of `ACROSS` that its ground adds.
pub(super) const EAST: u8 = 1;
pub(super) const SOUTH: u8 = 2;
pub(super) const PLAIN: u8 = EAST | SOUTH;

/// The distances of a cell's neighbours to the west, east, north and south.
#[inline(always)]
fn neighbours(
    grid: &PathGrid,
    distances: &[u32],
    links: impl Fn(usize) -> u8,
    cell: Vector,
) -> [u32; 4] {
    let at = grid.index(cell);
    let columns = grid.columns as usize;
    [
        if cell.x > 0 && links(at - 1) & EAST != 0 { distances[at - 1] } else { UNKNOWN },
        if cell.x + 1 < grid.columns && links(at) & EAST != 0 {
            distances[at + 1]
        } else {
            UNKNOWN
        },
        if cell.y > 0 && links(at - columns) & SOUTH != 0 {
            distances[at - columns]
        } else {
            UNKNOWN
        },
        if cell.y + 1 < grid.rows && links(at) & SOUTH != 0 {
            distances[at + columns]
        } else {
            UNKNOWN
        },
    ]
}

/// The quarters of `ACROSS` that ground of this pace adds to a cell, as far as six bits hold them.
fn slowness(pace_percent: i32) -> u8 {
    (4 * 100 / pace_percent - 4).min(63) as u8
}

impl TerrainMut<'_> {
    /// Finds the links of a row of cells, and gives the work that it took.
    pub(super) fn link_row(&mut self, row: i32, radius: i32) -> usize {
        let grid = self.grid;
        let mut work = 0;
        let cell_codes = core::mem::take(&mut self.columns.cell_codes);
        let terrain = self.shared();
        for cell in (0..grid.columns).map(|column| Vector::new(column, row)) {
            let centre = grid.centre(cell);
            let is_open = |x: i32, y: i32| {
                u8::from(terrain.is_clear(
                    centre,
                    grid.centre(cell + Vector::new(x, y)),
                    radius,
                    SOLID,
                ))
            };
            let links = if terrain.is_far_from_obstacles(centre, grid.side() + radius) {
                PLAIN
            } else {
                slowness(terrain.pace_percent(centre, tuning::SLOW_GROUND_REACH.of(grid.side())))
                    << 2
                    | (is_open(1, 0) * EAST)
                    | (is_open(0, 1) * SOUTH)
            };
            cell_codes[grid.index(cell)] = links;
            // The count must not depend on the clearance, which a save does not keep.
            work += if links == PLAIN && radius <= grid.side() {
                tuning::CELL_WORK
            } else {
                tuning::WALLED_CELL_WORK
            };
        }
        self.columns.cell_codes = cell_codes;
        work
    }

    pub(super) fn seed(&mut self, destination: Destination, units: &Units<'_>) {
        let distances = core::mem::take(&mut self.columns.distances);
        distances.fill(UNKNOWN);
        let terrain = self.shared();
        let mut seed = |place: Vector| {
            let links = &*self.columns.cell_codes;
            let is_linked = |cell: Vector| {
                let has = |x: i32, y: i32, link: u8| {
                    terrain.grid.has(cell - Vector::new(x, y))
                        && links[terrain.grid.index(cell - Vector::new(x, y))] & link != 0
                };
                has(0, 0, PLAIN) || has(1, 0, EAST) || has(0, 1, SOUTH)
            };
            if let Some(cell) = terrain
                .entry(place, is_linked)
                .or((destination != Destination::Place(place)).then(|| self.grid.cell(place)))
            {
                distances[self.grid.index(cell)] = 0;
            }
        };
        match destination {
            Destination::Place(place) => seed(place),
            Destination::Factions(factions) => (0..units.len())
                .filter(|&row| factions.contains(units.columns.tags[row].faction()))
                .for_each(|row| seed(units.position(row))),
        }
        self.columns.distances = distances;
    }

    pub(super) fn cut_off_row(&mut self, row: i32, destination: Destination) -> usize {
        let grid = self.grid;
        for cell in (0..grid.columns).map(|column| Vector::new(column, row)) {
            let distance = &mut self.columns.distances[grid.index(cell)];
            let straight = match destination {
                Destination::Place(place) => {
                    ((u64::from((grid.centre(cell) - place).polar().1 as u32) * u64::from(ACROSS))
                        >> grid.shift) as u32
                }
                Destination::Factions(_) => *distance,
            };
            *distance = if *distance == 0 {
                0
            } else {
                CUT_OFF + straight.min(1 << 26) * tuning::NEARNESS_WORTH
            };
        }
        grid.columns as usize
    }

    pub(super) fn publish_row(&mut self, row: i32, field: usize) -> usize {
        let grid = self.grid;
        let distances = &*self.columns.distances;
        let (links, ways) = self.columns.cell_codes.split_at_mut(distances.len() * (1 + field));
        for cell in (0..grid.columns).map(|column| Vector::new(column, row)) {
            let around = neighbours(&grid, distances, |at| links[at], cell);
            let here = distances[grid.index(cell)];
            let fall = |before: u32, after: u32| {
                here.saturating_sub(before.min(after)).min(1 << 20) as i32
                    * if before < after { -1 } else { 1 }
            };
            let downhill = Vector::new(fall(around[0], around[1]), fall(around[2], around[3]));
            ways[grid.index(cell)] = if around == [UNKNOWN; 4] && grid.len() > 1 {
                UNUSABLE
            } else {
                following::code(downhill, here >= CUT_OFF)
            };
        }
        tuning::CELL_WORK * grid.columns as usize
    }
}

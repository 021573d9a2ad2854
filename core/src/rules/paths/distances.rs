//! The arithmetic of a flow field, a row of cells at a time.
//!
//! Distances come from sweeps down and up the grid, each cell taking the time at which a straight front through its two
//! nearest neighbours would reach it. So they are true at every angle, and there is no queue to keep in a save.

use super::following;
use super::following::UNUSABLE;
use crate::base::math::Vector;
use crate::rules::tuning;
use crate::state::terrain::{Destination, PathGrid, TerrainMut};

/// The distance across a cell of open ground.
pub(super) const ACROSS: u32 = 256;
/// Distances from here up are of cells with no way to the destination.
const CUT_OFF: u32 = 1 << 31;
pub(super) const UNKNOWN: u32 = 0xF000_0000;
// A cell's links. Above them are the quarters of `ACROSS` that its ground adds.
pub(super) const EAST: u8 = 1;
pub(super) const SOUTH: u8 = 2;
pub(super) const PLAIN: u8 = EAST | SOUTH;
/// Where paths find narrow gaps, the lowest of those quarters marks a tight cell.
pub(super) const TIGHT: u8 = 4;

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

impl TerrainMut<'_> {
    pub(super) fn cut_off_row(&mut self, row: i32, destination: Destination) -> usize {
        let grid = self.grid;
        for cell in (0..grid.columns).map(|column| Vector::new(column, row)) {
            let distance = &mut self.columns.distances[grid.index(cell)];
            let straight = match destination {
                Destination::Place(place) => {
                    ((u64::from((grid.centre(cell) - place).polar().1 as u32) * u64::from(ACROSS))
                        >> grid.shift) as u32
                }
                Destination::Factions(_) | Destination::Edge => *distance,
            };
            *distance = if *distance == 0 {
                0
            } else {
                CUT_OFF + straight.min(1 << 26) * tuning::NEARNESS_WORTH
            };
        }
        grid.columns as usize
    }

    pub(super) fn publish_row(&mut self, row: i32, field: usize, finds_gaps: bool) -> usize {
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
            } else if finds_gaps && links[grid.index(cell)] & TIGHT != 0 {
                following::tight_code(downhill, here >= CUT_OFF)
            } else {
                following::code(downhill, here >= CUT_OFF)
            };
        }
        tuning::CELL_WORK * grid.columns as usize
    }
}

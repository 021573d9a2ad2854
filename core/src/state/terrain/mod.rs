//! Walls, gates and slow ground, and the flow fields that lead round them.
//!
//! Obstacles are exact shapes in a quadtree, and they alone decide where a body may be. The grid is only for finding paths.

mod building;
mod fields;
mod flow;
mod grid;
mod queries;
mod relax;

pub(crate) use fields::{Destination, FieldRequest, FlowField, TerrainHeader};
pub(crate) use queries::SLOW;

use bytemuck::{Pod, Zeroable};

use crate::base::codec::Codec;
use crate::base::math::{Fixed, Outline, Point, Rect};
use crate::base::memory::columns;
use crate::base::spatial::{QuadTree, Walk};
use crate::model::ids::ObstacleId;
use crate::model::limits::HAS_TACTICS;
use crate::model::obstacles::Obstacle;
use grid::PathGrid;

/// How many of each thing there is room for. With no obstacles, there is nothing else.
#[derive(Clone, Copy, Debug)]
pub(crate) struct TerrainSizes {
    pub obstacles: usize,
    pub cells: usize,
    pub fields: usize,
}

/// An obstacle as the world's block holds it.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct StoredObstacle {
    outline: Outline,
    /// [`SOLID`], [`SLOW`], or 0 for an open gate or a vacant place.
    layer: u16,
    pace_percent: u16,
    pub words: [u32; Obstacle::WORDS],
}

columns! {
    /// Everything about terrain.
    struct TerrainColumns / TerrainColumnsMut (sizes: TerrainSizes) {
        header: [TerrainHeader; (sizes.obstacles > 0) as usize],
        obstacles: [StoredObstacle; sizes.obstacles],
        tree: [u64; if sizes.obstacles == 0 { 0 } else { QuadTree::words(sizes.obstacles, sizes.obstacles / 2) }],
        /// For each cell, quarters of a cell within which no obstacle has ever been. It only saves searches.
        clearance: [u8; sizes.cells],
        fields: [FlowField; sizes.fields],
        /// Of the field that is being built.
        distances: [u32; if sizes.fields == 0 { 0 } else { sizes.cells }],
        /// For each cell, its links for the field that is being built; and then its way in each field.
        cell_codes: [u8; if sizes.fields == 0 { 0 } else { sizes.cells * (1 + sizes.fields) }],
    }
}

/// A world's obstacles, for reading.
#[derive(Clone, Copy)]
pub struct Terrain<'a> {
    pub(crate) columns: TerrainColumns<'a>,
    grid: PathGrid,
}

/// The terrain, for writing.
pub(crate) struct TerrainMut<'a> {
    pub columns: TerrainColumnsMut<'a>,
    grid: PathGrid,
}

/// The terrain's part of the block. It is cut up only when it is wanted, which spares the stack of a chip.
#[derive(Clone, Copy)]
pub(crate) struct TerrainBlock<B> {
    pub block: B,
    pub sizes: TerrainSizes,
    pub corner: Point,
}

impl<'a> TerrainBlock<&'a [u64]> {
    pub(crate) fn read(mut self) -> Terrain<'a> {
        Terrain {
            columns: TerrainColumns::carve(&mut self.block, self.sizes),
            grid: PathGrid::new(self.corner.raw(), self.sizes.cells),
        }
    }

    /// `None` while there has never been an obstacle.
    #[inline]
    pub(crate) fn if_any(self) -> Option<Terrain<'a>> {
        (HAS_TACTICS && self.sizes.obstacles > 0)
            .then(|| self.read())
            .filter(|terrain| terrain.slots() > 0)
    }
}

impl TerrainBlock<&mut [u64]> {
    #[inline]
    pub(crate) fn shared(&self) -> TerrainBlock<&[u64]> {
        TerrainBlock { block: self.block, sizes: self.sizes, corner: self.corner }
    }

    /// Gives `None` while there has never been an obstacle.
    #[inline]
    pub(crate) fn if_any(&self) -> Option<Terrain<'_>> {
        self.shared().if_any()
    }

    /// Gives `None` if there is no room for any obstacle.
    #[inline]
    pub(crate) fn write(&mut self) -> Option<TerrainMut<'_>> {
        (HAS_TACTICS && self.sizes.obstacles > 0).then(|| TerrainMut {
            columns: TerrainColumnsMut::carve(&mut &mut *self.block, self.sizes),
            grid: PathGrid::new(self.corner.raw(), self.sizes.cells),
        })
    }
}

impl TerrainMut<'_> {
    pub(crate) fn shared(&self) -> Terrain<'_> {
        Terrain { columns: self.columns.shared(), grid: self.grid }
    }
}

impl<'a> Terrain<'a> {
    /// The obstacle with this id, if there is one.
    pub fn get(&self, id: ObstacleId) -> Option<Obstacle> {
        Obstacle::from_words(&self.columns.obstacles.get(id.index())?.words)
    }

    /// Every obstacle, in the order of their ids.
    pub fn iter(&self) -> impl Iterator<Item = (ObstacleId, Obstacle)> + use<'a> {
        let terrain = *self;
        (0..self.slots() as u16).map(ObstacleId).filter_map(move |id| Some((id, terrain.get(id)?)))
    }

    /// The obstacles whose bounding boxes touch `area`.
    pub fn near(&self, area: Rect) -> impl Iterator<Item = (ObstacleId, Obstacle)> + use<'a> {
        let terrain = *self;
        let mut walk = self.walk();
        let ids =
            core::iter::from_fn(move || walk.next(u32::MAX, |bounds| bounds.intersects(area)));
        ids.map(|slot| ObstacleId(slot as u16)).filter_map(move |id| Some((id, terrain.get(id)?)))
    }

    /// Whether a point is in a wall or a closed gate. One that is off the map counts as the nearest on it.
    pub fn is_in_wall(&self, point: Point) -> bool {
        !self.is_free(self.grid.map().clamp(point).raw(), 0)
    }

    /// Whether no wall or closed gate is between two points.
    pub fn is_clear_between(&self, from: Point, to: Point) -> bool {
        self.sees(self.grid.map().clamp(from).raw(), self.grid.map().clamp(to).raw())
    }

    /// Places that have ever been used.
    pub(crate) fn slots(&self) -> usize {
        self.columns.header.first().map_or(0, |header| header.slots as usize)
    }

    /// The side of the cells that paths are found on.
    pub fn path_cell_side(&self) -> Fixed {
        Fixed::from_bits(self.cell_side())
    }

    pub(crate) fn cell_side(&self) -> i32 {
        self.grid.side()
    }

    #[inline]
    fn walk(&self) -> Walk<'a> {
        let obstacles = self.columns.obstacles.len();
        if obstacles == 0 {
            Walk::DONE
        } else {
            QuadTree::reopen(self.columns.tree, obstacles, obstacles / 2).walk()
        }
    }
}

impl core::fmt::Debug for Terrain<'_> {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_map().entries(self.iter()).finish()
    }
}

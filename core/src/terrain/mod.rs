//! Walls, gates and slow ground, and the flow fields that lead round them.
//!
//! Obstacles are exact shapes in a quadtree, and they alone decide where a body may be. The grid is only for finding paths.

mod building;
mod fields;
mod flow;
mod grid;
mod queries;
mod relax;

pub(crate) use fields::{Field, Goal, Wish, Works};
pub(crate) use queries::{SLOW, SOLID};

use bytemuck::{Pod, Zeroable};

use crate::ids::ObstacleId;
use crate::limits::HAS_TACTICS;
use crate::math::{Fixed, Outline, Point, Rect};
use crate::memory::columns;
use crate::obstacle::Obstacle;
use crate::spatial::{QuadTree, Walk};
use crate::words::Words;
use grid::Grid;

/// How many of each thing there is room for. With no obstacles, there is nothing else.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Sizes {
    pub obstacles: usize,
    pub cells: usize,
    pub fields: usize,
}

/// An obstacle as the world's block holds it.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Slab {
    outline: Outline,
    /// [`SOLID`], [`SLOW`], or 0 for an open gate or a vacant place.
    layer: u16,
    pace_percent: u16,
    pub words: [u32; Obstacle::WORDS],
}

columns! {
    /// Everything about terrain.
    struct Land / LandMut (sizes: Sizes) {
        works: [Works; (sizes.obstacles > 0) as usize],
        slabs: [Slab; sizes.obstacles],
        tree: [u64; if sizes.obstacles == 0 { 0 } else { QuadTree::words(sizes.obstacles, sizes.obstacles / 2) }],
        /// For each cell, quarters of a cell within which no obstacle has ever been. It only saves searches.
        room: [u8; sizes.cells],
        fields: [Field; sizes.fields],
        /// Of the field that is being built.
        distances: [u32; if sizes.fields == 0 { 0 } else { sizes.cells }],
        /// For each cell, its links for the field that is being built; and then its way in each field.
        charts: [u8; if sizes.fields == 0 { 0 } else { sizes.cells * (1 + sizes.fields) }],
    }
}

/// A world's obstacles, for reading.
#[derive(Clone, Copy)]
pub struct Terrain<'a> {
    pub(crate) land: Land<'a>,
    grid: Grid,
}

/// The terrain, for writing.
pub(crate) struct TerrainMut<'a> {
    pub land: LandMut<'a>,
    grid: Grid,
}

/// The terrain's part of the block. It is cut up only when it is wanted, which spares the stack of a chip.
#[derive(Clone, Copy)]
pub(crate) struct Ground<B> {
    pub block: B,
    pub sizes: Sizes,
    pub corner: Point,
}

impl<'a> Ground<&'a [u64]> {
    pub(crate) fn terrain(mut self) -> Terrain<'a> {
        Terrain {
            land: Land::carve(&mut self.block, self.sizes),
            grid: Grid::new(self.corner.raw(), self.sizes.cells),
        }
    }

    /// `None` while there has never been an obstacle.
    #[inline]
    pub(crate) fn if_any(self) -> Option<Terrain<'a>> {
        (HAS_TACTICS && self.sizes.obstacles > 0)
            .then(|| self.terrain())
            .filter(|terrain| terrain.slots() > 0)
    }
}

impl Ground<&mut [u64]> {
    #[inline]
    pub(crate) fn shared(&self) -> Ground<&[u64]> {
        Ground { block: self.block, sizes: self.sizes, corner: self.corner }
    }

    /// `None` if there is no room for any obstacle.
    #[inline]
    pub(crate) fn open(&mut self) -> Option<TerrainMut<'_>> {
        (HAS_TACTICS && self.sizes.obstacles > 0).then(|| TerrainMut {
            land: LandMut::carve(&mut &mut *self.block, self.sizes),
            grid: Grid::new(self.corner.raw(), self.sizes.cells),
        })
    }
}

impl TerrainMut<'_> {
    pub(crate) fn shared(&self) -> Terrain<'_> {
        Terrain { land: self.land.shared(), grid: self.grid }
    }
}

impl<'a> Terrain<'a> {
    /// The obstacle with this id, if there is one.
    pub fn get(&self, id: ObstacleId) -> Option<Obstacle> {
        Obstacle::from_words(&self.land.slabs.get(id.index())?.words)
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
        self.land.works.first().map_or(0, |works| works.slots as usize)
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
        let obstacles = self.land.slabs.len();
        if obstacles == 0 {
            Walk::DONE
        } else {
            QuadTree::reopen(self.land.tree, obstacles, obstacles / 2).walk()
        }
    }
}

impl core::fmt::Debug for Terrain<'_> {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_map().entries(self.iter()).finish()
    }
}

//! The terrain's columns.

use bytemuck::{Pod, Zeroable};

use super::fields::{FlowField, TerrainHeader};
use crate::base::math::Outline;
use crate::base::memory::columns;
use crate::base::spatial::QuadTree;

/// The layer of walls and closed gates.
pub(crate) const SOLID: u16 = 1;
/// The layer of slow ground.
pub(crate) const SLOW: u16 = 2;
/// The layer of buildings' footprints, which stop bodies and nothing else.
pub(crate) const BUILDING: u16 = 4;
/// The words that the block has for one obstacle.
pub(crate) const OBSTACLE_WORDS: usize = 12;

/// How many of each thing there is room for. With no obstacles or buildings, there is nothing else.
#[derive(Clone, Copy, Debug)]
pub(crate) struct TerrainSizes {
    pub obstacles: usize,
    pub buildings: usize,
    pub cells: usize,
    pub fields: usize,
}

impl TerrainSizes {
    #[inline]
    pub(crate) const fn is_used(self) -> bool {
        self.filed() > 0
    }

    /// The boxes that the quadtree has room for.
    const fn filed(self) -> usize {
        self.obstacles + self.buildings
    }
}

/// What follows from the buildings.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct FootprintHeader {
    pub count: u32,
    /// This is not zero if a unit could be trapped among them, and so needs a path.
    pub need_paths: u32,
}

/// An obstacle as the world's block holds it.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct StoredObstacle {
    pub outline: Outline,
    /// [`SOLID`], [`SLOW`], [`BUILDING`], or 0 for an open gate or a vacant place.
    pub layer: u16,
    pub pace_percent: u16,
    pub words: [u32; OBSTACLE_WORDS],
}

columns! {
    /// Everything about terrain.
    struct TerrainColumns / TerrainColumnsMut (sizes: TerrainSizes) {
        header: [TerrainHeader; sizes.is_used() as usize],
        obstacles: [StoredObstacle; sizes.obstacles],
        footprint_header: [FootprintHeader; (sizes.buildings > 0) as usize],
        /// The ground under each building. In the quadtree, these are numbered after the obstacles.
        footprints: [StoredObstacle; sizes.buildings],
        quadtree: [u64; if sizes.is_used() { QuadTree::words(sizes.filed(), sizes.filed() / 2) } else { 0 }],
        /// For each cell, the quarters of a cell within which no obstacle has ever been. It only
        /// saves searches.
        clearance: [u8; sizes.cells],
        fields: [FlowField; sizes.fields],
        /// Each cell's distance from the destination, in the field that is being built.
        distances: [u32; if sizes.fields == 0 { 0 } else { sizes.cells }],
        /// Each cell's links for the field that is being built, and then its direction in each field.
        cell_codes: [u8; if sizes.fields == 0 { 0 } else { sizes.cells * (1 + sizes.fields) }],
    }
}

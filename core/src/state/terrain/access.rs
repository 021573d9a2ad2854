//! The terrain, borrowed for reading or for writing.

use core::sync::atomic::AtomicUsize;

use super::columns::{BUILDING, SOLID, StoredObstacle};
use super::columns::{TerrainColumns, TerrainColumnsMut, TerrainSizes};
use super::grid::PathGrid;
use crate::base::codec::Codec;
use crate::base::math::{Fixed, Point, Rect};
use crate::base::spatial::{QuadTree, Walk};
use crate::model::ids::ObstacleId;
use crate::model::limits::HAS_TACTICS;
use crate::model::obstacles::Obstacle;

/// A world's obstacles, for reading.
#[derive(Clone, Copy)]
pub struct Terrain<'a> {
    pub(crate) columns: TerrainColumns<'a>,
    pub(crate) grid: PathGrid,
    /// The layers that stop a body.
    pub(crate) blocking: u16,
    /// A search of the quadtree that has yet to start.
    pub(super) walk: Walk<'a>,
    /// The box of the quadtree that last crossed a line. The next line is often much the same, so
    /// that box is tried first. It is atomic only so that the terrain can be shared among threads.
    pub(super) last_crossed: Option<&'a AtomicUsize>,
}

/// The terrain, for writing.
pub(crate) struct TerrainMut<'a> {
    pub columns: TerrainColumnsMut<'a>,
    pub(crate) grid: PathGrid,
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
        let columns = TerrainColumns::carve(&mut self.block, self.sizes);
        Terrain::new(columns, PathGrid::new(self.corner.raw(), self.sizes.cells))
    }

    /// Gives `None` while there has never been an obstacle.
    #[inline]
    pub(crate) fn if_any(self) -> Option<Terrain<'a>> {
        (HAS_TACTICS && self.sizes.obstacles > 0)
            .then(|| self.read())
            .filter(|terrain| terrain.slots() > 0)
    }

    /// The terrain with its buildings, as walkers meet it. Gives `None` while nothing is in their way.
    #[inline]
    pub(crate) fn for_walkers(self) -> Option<Terrain<'a>> {
        (HAS_TACTICS && self.sizes.is_used())
            .then(|| self.read().with_buildings())
            .filter(|terrain| terrain.slots() > 0 || terrain.footprint_count() > 0)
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

    /// The terrain with its buildings, as walkers meet it. Gives `None` while nothing is in their way.
    #[inline]
    pub(crate) fn for_walkers(&self) -> Option<Terrain<'_>> {
        self.shared().for_walkers()
    }

    /// Gives `None` if there is no room for any obstacle or building.
    #[inline]
    pub(crate) fn write(&mut self) -> Option<TerrainMut<'_>> {
        (HAS_TACTICS && self.sizes.is_used()).then(|| TerrainMut {
            columns: TerrainColumnsMut::carve(&mut &mut *self.block, self.sizes),
            grid: PathGrid::new(self.corner.raw(), self.sizes.cells),
        })
    }
}

impl TerrainMut<'_> {
    /// The terrain as walkers meet it.
    pub(crate) fn shared(&self) -> Terrain<'_> {
        Terrain::new(self.columns.shared(), self.grid).with_buildings()
    }
}

impl<'a> Terrain<'a> {
    #[inline]
    fn new(columns: TerrainColumns<'a>, grid: PathGrid) -> Self {
        let walk = match columns.obstacles.len() + columns.footprints.len() {
            0 => Walk::DONE,
            room => QuadTree::reopen(columns.quadtree, room, room / 2).walk(),
        };
        Self { columns, grid, blocking: SOLID, walk, last_crossed: None }
    }

    /// This terrain, with a place to remember what last crossed a line. That only saves work.
    pub(crate) fn remembering(self, last_crossed: &'a AtomicUsize) -> Self {
        Self { last_crossed: Some(last_crossed), ..self }
    }

    #[inline]
    pub(crate) fn with_buildings(self) -> Self {
        Self { blocking: SOLID | BUILDING, ..self }
    }

    /// This terrain as a unit meets it. A building is not in its own way, nor in another's.
    pub(crate) fn as_met_by(self, is_building: bool) -> Self {
        if is_building { Self { blocking: SOLID, ..self } } else { self }
    }

    /// The obstacle or the footprint that has this number in the quadtree.
    #[inline]
    pub(super) fn filed(&self, number: u32) -> &'a StoredObstacle {
        let obstacles = self.columns.obstacles;
        obstacles
            .get(number as usize)
            .unwrap_or_else(|| &self.columns.footprints[number as usize - obstacles.len()])
    }

    pub(super) fn footprint_count(&self) -> usize {
        self.columns.footprint_header.first().map_or(0, |header| header.count as usize)
    }

    /// Whether there is more here than a few lone buildings, which a unit can step round as it
    /// does any body.
    pub(crate) fn needs_paths(&self) -> bool {
        self.slots() > 0
            || self.columns.footprint_header.iter().any(|header| header.need_paths != 0)
    }

    /// The obstacle with this id, if there is one.
    pub fn get(&self, id: ObstacleId) -> Option<Obstacle> {
        Obstacle::from_words(&self.columns.obstacles.get(id.index())?.words)
    }

    /// Every obstacle, in the order of their ids.
    pub fn iter(&self) -> impl Iterator<Item = (ObstacleId, Obstacle)> + use<'a> {
        let terrain = *self;
        (0..self.slots() as u16).map(ObstacleId).filter_map(move |id| Some((id, terrain.get(id)?)))
    }

    /// The obstacles whose bounding boxes touch `area`, in an order that is the same on every machine.
    pub fn near(&self, area: Rect) -> impl Iterator<Item = (ObstacleId, Obstacle)> + use<'a> {
        let terrain = *self;
        let mut walk = self.walk;
        let ids =
            core::iter::from_fn(move || walk.next(u32::MAX, |bounds| bounds.intersects(area)));
        ids.filter_map(|slot| slot.try_into().ok().map(ObstacleId))
            .filter_map(move |id| Some((id, terrain.get(id)?)))
    }

    /// How many places for obstacles have ever been used.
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
}

impl core::fmt::Debug for Terrain<'_> {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_map().entries(self.iter()).finish()
    }
}

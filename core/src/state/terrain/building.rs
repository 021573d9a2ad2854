//! Putting obstacles up and taking them down.

use bytemuck::Zeroable;

use super::access::TerrainMut;
use super::columns::BUILDING;
use super::columns::{OBSTACLE_WORDS, SLOW, SOLID, StoredObstacle};
use crate::base::codec::Codec;
use crate::base::math::{Fixed, Outline, Rect, Vector};
use crate::base::spatial::QuadTree;
use crate::model::ids::ObstacleId;
use crate::model::obstacles::Obstacle;
use crate::model::refusal::Refusal;

/// The most clearance that a cell records, in quarters of a cell.
const MOST_CLEARANCE: u8 = 16;

impl TerrainMut<'_> {
    pub(crate) fn clear(&mut self) {
        self.columns.header.fill(Zeroable::zeroed());
        self.columns.footprint_header.fill(Zeroable::zeroed());
        self.columns.obstacles.fill(Zeroable::zeroed());
        self.columns.fields.fill(Zeroable::zeroed());
        self.columns.clearance.fill(MOST_CLEARANCE);
        self.columns.distances.fill(0);
        self.columns.cell_codes.fill(0);
        self.refile();
    }

    /// Replaces what has this id with an obstacle that has been validated, or with nothing.
    ///
    /// It says whether it filed the obstacle out of turn. [`refile`](Self::refile) is then due, before
    /// any brain or rule can see the order of a search.
    pub(crate) fn set(
        &mut self,
        id: ObstacleId,
        obstacle: Option<Obstacle>,
    ) -> Result<bool, Refusal> {
        let old = self.shared().get(id);
        let slots = self.shared().slots();
        let stored = self.columns.obstacles.get_mut(id.index()).ok_or(Refusal::NoRoom)?;
        // A vacant place keeps its outline, by which its box can be found in the quadtree.
        let filed_as = stored.outline;
        let vacant = StoredObstacle { outline: filed_as, ..Zeroable::zeroed() };
        *stored = obstacle.map_or(vacant, |obstacle| {
            let pace_percent = obstacle.pace_percent().unwrap_or(0).into();
            let layer = if pace_percent > 0 { SLOW } else { SOLID * u16::from(obstacle.blocks()) };
            StoredObstacle {
                outline: obstacle.outline(),
                layer,
                pace_percent,
                words: obstacle.to_words(),
            }
        });
        self.columns.header[0].slots = slots.max(id.index() + 1) as u32;
        self.outdate_fields();
        let is_new =
            |new: &Obstacle| old.is_none_or(|old| old.with_open(false) != new.with_open(false));
        let Some(obstacle) = obstacle.filter(is_new) else { return Ok(false) };
        self.reduce_clearance(&obstacle.outline());
        let was_filed = id.index() < slots;
        self.file(id.index(), was_filed.then(|| filed_as.bounds()));
        Ok(was_filed || self.shared().footprint_count() > 0)
    }

    /// Builds the quadtree afresh, in the order of the ids, as loading a save does.
    pub(crate) fn refile(&mut self) {
        let room = self.columns.obstacles.len() + self.columns.footprints.len();
        QuadTree::new(&mut *self.columns.quadtree, room, room / 2, self.grid.map());
        for slot in 0..self.shared().slots() {
            if self.columns.obstacles[slot].words != [0; OBSTACLE_WORDS] {
                self.file(slot, None);
            }
        }
        for index in 0..self.shared().footprint_count() {
            self.file(self.columns.obstacles.len() + index, None);
        }
    }

    /// Replaces all the footprints with these discs, each of which is a centre and a radius.
    pub(crate) fn set_footprints(
        &mut self,
        discs: impl Iterator<Item = (Vector, i32)>,
        has_new: bool,
    ) {
        let mut count = 0;
        for (footprint, (centre, radius)) in self.columns.footprints.iter_mut().zip(discs) {
            let outline = Outline::line(centre, centre, 2 * radius);
            *footprint = StoredObstacle { outline, layer: BUILDING, ..Zeroable::zeroed() };
            count += 1;
        }
        self.columns.footprint_header.iter_mut().for_each(|header| header.count = count as u32);
        for index in (0..count).filter(|_| has_new) {
            let outline = self.columns.footprints[index].outline;
            self.reduce_clearance(&outline);
        }
        self.refile();
    }

    /// Puts an obstacle in the quadtree, in place of the box that its id may have there.
    fn file(&mut self, slot: usize, old: Option<Rect>) {
        let room = self.columns.obstacles.len() + self.columns.footprints.len();
        let stored = *self.shared().filed(slot as u32);
        let bounds = stored.outline.bounds();
        let layers = stored.layer.max(SOLID).into();
        let mut tree = QuadTree::reopen(&mut *self.columns.quadtree, room, room / 2);
        if !old.is_some_and(|old| tree.move_box(slot as u32, old, bounds, layers)) {
            let inserted = tree.insert_in_layers(bounds, slot as u32, layers);
            debug_assert!(inserted.is_ok(), "the tree has an entry for every obstacle");
        }
    }

    /// Has every flow field built again, since the obstacles have changed.
    pub(crate) fn outdate_fields(&mut self) {
        self.columns.header[0].linked_radius = 0;
        self.columns
            .fields
            .iter_mut()
            .filter(|field| field.radius > 0)
            .for_each(|field| field.is_outdated = 1);
    }

    fn reduce_clearance(&mut self, outline: &Outline) {
        let grid = self.grid;
        let reach = self.grid.side().saturating_mul(i32::from(MOST_CLEARANCE) / 4 + 1);
        let area = outline.bounds().grown(Fixed::from_bits(reach));
        let first = grid.cell(area.min.raw());
        let last = grid.cell(area.max.raw());
        for cell in (first.y..=last.y)
            .flat_map(|row| (first.x..=last.x).map(move |column| Vector::new(column, row)))
        {
            let clearance = &mut self.columns.clearance[grid.index(cell)];
            if *clearance > 0 {
                // No point of a cell is over three quarters of a side from its centre.
                let (_, distance) = outline.way_out(grid.centre(cell));
                let quarters = (distance >> (grid.shift - 2)) - 3;
                *clearance = quarters.clamp(0, (*clearance).into()) as u8;
            }
        }
    }
}

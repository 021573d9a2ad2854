//! Putting obstacles up and taking them down.

use bytemuck::Zeroable;

use super::{SLOW, SOLID, Slab, TerrainMut};
use crate::ids::ObstacleId;
use crate::math::{Fixed, Outline, Vector};
use crate::obstacle::Obstacle;
use crate::refusal::Refusal;
use crate::spatial::QuadTree;
use crate::words::Words;

/// In quarters of a cell.
const MOST_ROOM: u8 = 16;

impl TerrainMut<'_> {
    pub(crate) fn clear(&mut self) {
        self.land.works.fill(Zeroable::zeroed());
        self.land.slabs.fill(Zeroable::zeroed());
        self.land.fields.fill(Zeroable::zeroed());
        self.land.room.fill(MOST_ROOM);
        self.land.distances.fill(0);
        self.land.charts.fill(0);
        self.refile(0);
    }

    /// Replaces what has this id with an obstacle that has been vetted, or with nothing.
    pub(crate) fn set(
        &mut self,
        id: ObstacleId,
        obstacle: Option<Obstacle>,
    ) -> Result<(), Refusal> {
        let old = self.shared().get(id);
        let slots = self.shared().slots();
        *self.land.slabs.get_mut(id.index()).ok_or(Refusal::NoRoom)? =
            obstacle.map_or(Slab::zeroed(), |obstacle| {
                let pace_percent = obstacle.pace_percent().unwrap_or(0).into();
                let layer =
                    if pace_percent > 0 { SLOW } else { SOLID * u16::from(obstacle.blocks()) };
                Slab {
                    outline: obstacle.outline(),
                    layer,
                    pace_percent,
                    words: obstacle.to_words(),
                }
            });
        self.land.works[0].slots = slots.max(id.index() + 1) as u32;
        self.outdate_fields();
        if let Some(obstacle) = obstacle
            .filter(|new| old.is_none_or(|old| old.with_open(false) != new.with_open(false)))
        {
            self.take_room(&obstacle.outline());
            self.refile(if id.index() < slots { 0 } else { id.index() });
        }
        Ok(())
    }

    /// Files the obstacles from `first` on. From 0, it starts afresh.
    fn refile(&mut self, first: usize) {
        let room = self.land.slabs.len();
        let slots = self.shared().slots();
        if first == 0 {
            QuadTree::new(&mut *self.land.tree, room, room / 2, self.grid.map());
        }
        let mut tree = QuadTree::reopen(&mut *self.land.tree, room, room / 2);
        for (slot, slab) in (0..)
            .zip(&self.land.slabs[..slots])
            .skip(first)
            .filter(|(_, slab)| slab.words != [0; Obstacle::WORDS])
        {
            let filed =
                tree.insert_in_layers(slab.outline.bounds(), slot, slab.layer.max(SOLID).into());
            debug_assert!(filed.is_ok(), "the tree has an entry for every obstacle");
        }
    }

    fn take_room(&mut self, outline: &Outline) {
        let grid = self.grid;
        let reach = self.grid.side().saturating_mul(i32::from(MOST_ROOM) / 4 + 1);
        let area = outline.bounds().grown(Fixed::from_bits(reach));
        let first = grid.cell(area.min.raw());
        let last = grid.cell(area.max.raw());
        for cell in (first.y..=last.y)
            .flat_map(|row| (first.x..=last.x).map(move |column| Vector::new(column, row)))
        {
            let room = &mut self.land.room[grid.index(cell)];
            if *room > 0 {
                // No point of a cell is over three quarters of a side from its centre.
                *room = ((outline.way_out(grid.centre(cell)).1 >> (grid.shift - 2)) - 3)
                    .clamp(0, (*room).into()) as u8;
            }
        }
    }
}

//! The gaps that are too narrow for the grid to find.
//!
//! A cell near such a gap is *tight*. It stands for an *anchor*, which is the middle of the gap or
//! other free ground, in place of its own centre. So no gap depends on how it falls on the grid.

use crate::base::math::{Fixed, Outline, Rect, Vector, square};
use crate::rules::tuning;
use crate::state::terrain::Terrain;

/// The obstacles nearest to a place, as a body of some radius meets them.
pub(super) struct Vicinity<'a> {
    terrain: &'a Terrain<'a>,
    centre: Vector,
    radius: i32,
    /// These come nearest first, and are followed by any edges of the map.
    outlines: heapless::Vec<Outline, { tuning::MOST_NEAR_OBSTACLES + 4 }>,
    obstacle_count: usize,
    /// Whether there were more than it has room for.
    pub is_crowded: bool,
}

impl<'a> Vicinity<'a> {
    #[cfg_attr(not(small_module), inline(always))]
    pub(super) fn new(terrain: &'a Terrain<'a>, centre: Vector, reach: i32, radius: i32) -> Self {
        let mut vicinity = Self {
            terrain,
            centre,
            radius,
            outlines: heapless::Vec::new(),
            obstacle_count: 0,
            is_crowded: false,
        };
        vicinity.fill(reach);
        vicinity
    }

    /// This works in place, since a chip has no stack for copies.
    #[inline(never)]
    fn fill(&mut self, reach: i32) {
        let Self { terrain, centre, radius, ref mut outlines, ref mut is_crowded, .. } = *self;
        let rank = |outline: &Outline| (outline.way_out(centre).1, outline.key());
        terrain.visit_blocking(centre, reach, &mut |outline| {
            let at = outlines.partition_point(|other| rank(other) < rank(outline));
            _ = outlines.insert(at, *outline);
            *is_crowded |= outlines.len() > tuning::MOST_NEAR_OBSTACLES;
            outlines.truncate(tuning::MOST_NEAR_OBSTACLES);
        });
        self.obstacle_count = outlines.len();

        // A centre may be on the map's edge, so the edge is as a wall one radius beyond it.
        let bounds = terrain.grid.map().grown(Fixed::from_bits(radius));
        let min = bounds.min.raw();
        let max = bounds.max.raw();
        let corners = [min, Vector::new(max.x, min.y), max, Vector::new(min.x, max.y), min];
        let gaps = [centre.y - min.y, max.x - centre.x, max.y - centre.y, centre.x - min.x];
        for side in (0..4).filter(|&side| gaps[side] <= reach) {
            _ = outlines
                .push(Outline::rect(Rect::new(corners[side].point(), corners[side + 1].point())));
        }
    }

    /// The vicinity in which a cell's gaps are sought.
    #[cfg_attr(not(small_module), inline(always))]
    pub(super) fn of_cell(terrain: &'a Terrain<'a>, cell: Vector, radius: i32) -> Self {
        let reach = tight_reach(terrain, radius) + widest_gap(terrain, radius) / 2;
        Self::new(terrain, terrain.grid.centre(cell), reach, radius)
    }

    pub(super) fn obstacles(&self) -> &[Outline] {
        &self.outlines[..self.obstacle_count]
    }

    /// Whether the body can stand at a place.
    pub(super) fn has_room_at(&self, place: Vector) -> bool {
        self.terrain.grid.map().contains(place.point())
            && self.terrain.is_free(place, self.radius - tuning::PLACING_DEPTH.of(self.radius))
    }

    /// The middles of the narrow gaps that the body fits in, within `reach` of the centre.
    pub(super) fn gaps(&self, reach: i32) -> impl Iterator<Item = Vector> {
        let count = self.outlines.len();
        let pairs = (0..count * count).map(move |index| (index / count, index % count));
        let pairs = pairs
            .filter(|&(first, second)| first != second && first.min(second) < self.obstacle_count);
        pairs.filter_map(move |(first, second)| {
            self.gap_between(&self.outlines[first], &self.outlines[second], reach)
        })
    }

    /// Going back and forth between two outlines leads to where they are close, near the centre.
    fn gap_between(&self, first: &Outline, second: &Outline, reach: i32) -> Option<Vector> {
        let narrowest = 2 * (self.radius - tuning::PLACING_DEPTH.of(self.radius));
        let mut ends = [self.centre; 2];
        for _ in 0..2 {
            ends[0] = first.nearest(ends[1], 0);
            ends[1] = second.nearest(ends[0], 0);
            if ends[0].distance_squared(ends[1]) < square(narrowest) {
                return None;
            }
        }
        let middle =
            self.terrain.grid.map().clamp((ends[0] + (ends[1] - ends[0]).half()).point()).raw();
        (ends[0].distance_squared(ends[1]) <= square(widest_gap(self.terrain, self.radius))
            && self.centre.distance_squared(middle) <= square(reach)
            && self.has_room_at(middle))
        .then_some(middle)
    }

    /// The place that a tight cell stands for, if it has any.
    pub(super) fn anchor(&self) -> Option<Vector> {
        let reach = tuning::ANCHOR_CELLS.of(self.terrain.cell_side());
        let distance = |place: &Vector| self.centre.distance_squared(*place);
        let offset = self.radius + tuning::ROUTE_MARGIN.of(self.radius);
        let beside = self.obstacles().iter().map(|outline| outline.nearest(self.centre, offset));
        let beside =
            beside.filter(|place| distance(place) <= square(reach) && self.has_room_at(*place));
        self.gaps(reach)
            .min_by_key(distance)
            .or_else(|| Some(self.centre).filter(|&centre| self.has_room_at(centre)))
            .or_else(|| beside.min_by_key(distance))
    }
}

/// The grid finds any gap that is wider than this.
fn widest_gap(terrain: &Terrain<'_>, radius: i32) -> i32 {
    2 * radius + tuning::NARROW_GAP_CELLS.of(terrain.cell_side().min(1 << 26))
}

/// A cell is tight this far from the middle of a narrow gap.
fn tight_reach(terrain: &Terrain<'_>, radius: i32) -> i32 {
    tuning::NARROW_GAP_CELLS.of(terrain.cell_side().min(1 << 26)) + tuning::TIGHT_RADII * radius
}

impl Terrain<'_> {
    #[inline(never)]
    pub(super) fn is_tight(&self, cell: Vector, radius: i32) -> bool {
        !self.is_free(self.grid.centre(cell), self.cell_side() + radius)
            && Vicinity::of_cell(self, cell, radius)
                .gaps(tight_reach(self, radius))
                .next()
                .is_some()
    }

    /// The place that a cell stands for.
    #[inline(never)]
    pub(super) fn anchor(&self, cell: Vector, is_tight: bool, radius: i32) -> Option<Vector> {
        if is_tight {
            Vicinity::of_cell(self, cell, radius).anchor()
        } else {
            Some(self.grid.centre(cell))
        }
    }
}

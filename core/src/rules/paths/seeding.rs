//! Marking the cells that a flow field leads to.

use super::distances::{EAST, PLAIN, SOUTH, TIGHT, UNKNOWN};
use crate::base::math::{Angle, Heading, Vector};
use crate::base::math::{Fixed, Rect};
use crate::model::ids::FactionSet;
use crate::rules::tuning;
use crate::state::terrain::{Destination, FlowField, Terrain, TerrainMut};
use crate::state::units::SearchMask;
use crate::state::units::Units;

/// Sets the distances of a field's last cells to zero.
struct Seeder<'a> {
    terrain: Terrain<'a>,
    distances: &'a mut [u32],
    radius: i32,
    finds_gaps: bool,
}

impl TerrainMut<'_> {
    pub(super) fn seed(&mut self, field: FlowField, units: &Units<'_>) {
        let distances = core::mem::take(&mut self.columns.distances);
        distances.fill(UNKNOWN);
        let finds_gaps = units.settings.version().paths_find_narrow_gaps();
        let mut seeder =
            Seeder { terrain: self.shared(), distances, radius: field.radius, finds_gaps };
        match field.destination() {
            Destination::Place(place) => seeder.seed_place(units, place),
            Destination::Factions(factions) => (0..units.len())
                .filter(|&row| factions.contains(units.columns.tags[row].faction()))
                .for_each(|row| seeder.seed_unit(units, row)),
            Destination::Edge => seeder.seed_edge(),
        }
        self.columns.distances = distances;
    }
}

impl Seeder<'_> {
    /// Seeds the cell from which a place is reached, and says whether there is one.
    fn seed(&mut self, place: Vector) -> bool {
        let terrain = &self.terrain;
        let grid = terrain.grid;
        let has = |cell: Vector, link: u8| {
            grid.has(cell) && terrain.columns.cell_codes[grid.index(cell)] & link != 0
        };
        let is_linked = |cell: Vector| {
            has(cell, PLAIN)
                || has(cell - Vector::new(1, 0), EAST)
                || has(cell - Vector::new(0, 1), SOUTH)
        };
        let is_tight = |cell: Vector| has(cell, TIGHT);
        let own = grid.cell(place);
        let entry = match terrain.entry(place, is_linked) {
            entry if !self.finds_gaps => entry,
            Some(entry) if !is_tight(own) && !is_tight(entry) => Some(entry),
            // The search below is slow, so a crowd in one cell shares it.
            _ if self.distances[grid.index(own)] == 0 => Some(own),
            entry => terrain.entry_among_gaps(place, self.radius, &is_linked, &is_tight).or(entry),
        };
        entry.map(|cell| self.distances[grid.index(cell)] = 0).is_some()
    }

    fn seed_place(&mut self, units: &Units<'_>, place: Vector) {
        let mut here = units
            .rows_in(Rect::around(place.point(), Fixed::ZERO), SearchMask::all(FactionSet::ALL));
        match here.find(|&row| self.must_stop_short_of(units, row) && units.position(row) == place)
        {
            Some(row) => self.seed_unit(units, row),
            None => _ = self.seed(place),
        }
    }

    fn seed_unit(&mut self, units: &Units<'_>, row: usize) {
        let place = units.position(row);
        let is_seeded = !units.is_building(row) && self.seed(place)
            || self.must_stop_short_of(units, row) && self.seed_round(units, row);
        if !is_seeded {
            let grid = self.terrain.grid;
            self.distances[grid.index(grid.cell(place))] = 0;
        }
    }

    /// Whether the body cannot stand where a unit does. The unit is then a building, or a narrower
    /// one beside a wall.
    fn must_stop_short_of(&self, units: &Units<'_>, row: usize) -> bool {
        units.is_building(row) || self.finds_gaps && !self.has_room_at(units.position(row))
    }

    /// Seeds the ground from which the body can touch a unit, and says whether there is any.
    fn seed_round(&mut self, units: &Units<'_>, row: usize) -> bool {
        let place = units.position(row);
        let touching = units.traits(row).radius + self.radius;
        let distance = touching + tuning::ROUTE_MARGIN.of(self.radius);
        let apart = u32::MAX / tuning::PLACES_PER_RING + 1;
        let mut is_seeded = false;
        for index in 0..tuning::PLACES_PER_RING {
            let heading = Heading::of(Angle::from_bits(index * apart));
            let beside = place + heading.times(distance);
            is_seeded |= self.has_room_at(beside)
                && self.has_room_at(place + heading.times(touching))
                && self.terrain.sees(place, beside)
                && self.seed(beside);
        }
        is_seeded
    }

    fn seed_edge(&mut self) {
        let grid = self.terrain.grid;
        let corner = grid.map().max.raw();
        let along =
            |count: i32| (0..count).map(move |index| grid.centre(Vector::new(index, index)));
        let across =
            along(grid.columns).flat_map(|at| [Vector::new(at.x, 0), Vector::new(at.x, corner.y)]);
        let down =
            along(grid.rows).flat_map(|at| [Vector::new(0, at.y), Vector::new(corner.x, at.y)]);
        for place in across.chain(down) {
            if self.has_room_at(place) {
                self.seed(place);
            }
        }
    }

    fn has_room_at(&self, place: Vector) -> bool {
        self.terrain.grid.map().contains(place.point())
            && self.terrain.has_room_for(place, self.radius)
    }
}

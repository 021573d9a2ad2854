//! Planning a unit's way round walls, from the flow fields that there are.

use super::building::FieldRequest;
use super::following::Way;
use crate::base::math::{Bits, Vector, square};
use crate::model::ids::FactionSet;
use crate::model::kinds::StoredKind;
use crate::rules::line_of_fire::LineOfFire;
use crate::rules::tuning;
use crate::rules::version::Version;
use crate::state::forest::Forest;
use crate::state::formations::FormationState;
use crate::state::terrain::{Destination, SLOW, Terrain};
use crate::state::units::{Course, Units};

/// What courses are planned from.
pub(super) struct Planner<'a> {
    pub units: Units<'a>,
    pub forest: Forest<'a>,
    pub terrain: Option<Terrain<'a>>,
    pub formations: &'a [FormationState],
    pub period: i32,
    pub has_spare_field: bool,
    /// If not, there are only lone buildings, and a unit that does not slip steps round those.
    pub all_need_paths: bool,
    pub key: u32,
}

/// What the thinkers need of the fields.
#[derive(Default)]
pub(super) struct Needs {
    /// A bit for each field that is followed.
    pub used: u32,
    /// A missing field, and the slot of the unit that asks for it. The lowest slot wins.
    pub request: Option<(u32, FieldRequest)>,
}

/// Where a unit is going.
pub(super) struct Trip {
    pub place: Vector,
    /// The unit need come no nearer than this.
    pub reach: i32,
    /// Any unit of these factions would do as well as the place.
    pub factions: FactionSet,
    /// Whether it need not see the place, since it attacks over walls.
    pub is_blind: bool,
}

impl Needs {
    /// Whether a request from this slot would be heard.
    fn is_open_to(&self, slot: u32) -> bool {
        self.request.is_none_or(|(other, _)| slot < other)
    }
}

impl Planner<'_> {
    pub(super) fn version(&self) -> Version {
        self.units.settings.version()
    }

    pub(super) fn formation(&self, course: Course) -> Option<&FormationState> {
        self.formations.get((course.formation as usize).wrapping_sub(1))
    }

    pub(super) fn go_round(
        &self,
        terrain: &Terrain<'_>,
        row: usize,
        trip: &Trip,
        course: &mut Course,
        needs: &mut Needs,
    ) {
        let from = self.units.position(row);
        let traits = self.units.traits(row);
        let (heading, distance) = (trip.place - from).polar();
        let left = (distance - trip.reach).max(0);
        let cells = |count: i32| terrain.cell_side().saturating_mul(count);
        let end = if trip.reach == 0 { trip.place } else { from + heading.times(left) };
        let can_walk = if self.version().paths_find_narrow_gaps() {
            Terrain::fits_along
        } else {
            Terrain::can_walk
        };
        let is_open = can_walk(terrain, from, end, traits.radius)
            && (trip.is_blind || terrain.sees(end, trip.place));
        if is_open && (left <= cells(tuning::CLOSE_CELLS) || terrain.is_clear(from, end, 0, SLOW)) {
            return;
        }
        let destination = if trip.factions.is_empty() {
            Destination::Place(trip.place)
        } else {
            Destination::Factions(trip.factions)
        };
        let nearest = terrain.field_for(destination, traits.radius, false);
        let is_served = nearest.is_some_and(|(_, apart)| {
            apart <= square(cells(tuning::SHARED_CELLS).max(tuning::SHARED_DISTANCE.of(distance)))
        });
        let slot = self.units.columns.tags[row].slot();
        if (nearest.is_none() || !is_served && !is_open) && needs.is_open_to(slot) {
            // The middle of a formation serves more of its places than any one of them does.
            let middle =
                self.formation(*course).and_then(FormationState::leg).map(|leg| leg.to.raw());
            let middle = middle.filter(|&middle| {
                nearest.is_none()
                    && trip.reach == 0
                    && terrain.can_walk(middle, trip.place, traits.radius)
            });
            needs.request = Some((
                slot,
                FieldRequest {
                    destination: middle.map_or(destination, Destination::Place),
                    radius: traits.radius,
                },
            ));
        }
        let ready = nearest
            .filter(|&(field, _)| terrain.is_ready(field))
            .or_else(|| terrain.field_for(destination, traits.radius, true));
        needs.used |=
            [nearest, ready].into_iter().flatten().fold(0, |used, (field, _)| used | 1 << field);
        let Some((field, apart)) = ready else {
            // With no field to be had, the unit can only press on.
            course.flags = if nearest.is_some() || self.has_spare_field {
                Course::FOLLOWS_FIELD | Course::WAITS
            } else {
                0
            };
            return;
        };
        // Near the end, a field that leads elsewhere would take the unit astray.
        if is_open && square(tuning::SHARED_DISTANCE.of(distance)) <= apart {
            return;
        }
        if let Some(mut way) = self.follow(terrain, field, row, trip.place) {
            if way.is_cut_off
                && self.version().wide_bodies_wait_clear()
                && let Some(waypoint) = self.waiting_place(terrain, field, row)
            {
                way = Way { waypoint, is_cut_off: true, is_end: true };
            }
            course.flags = Course::DETOUR
                | Course::FOLLOWS_FIELD
                | if way.is_cut_off { Course::CUT_OFF } else { 0 }
                | if way.is_end { Course::SETTLES } else { 0 };
            course.waypoint = self.units.settings.pack(way.waypoint.point());
        }
    }

    /// Leads a unit that routs to the map's edge, if a wall is in its way. It then keeps to that way,
    /// since to run straight again would take it back to the wall.
    #[inline(never)]
    pub(super) fn escape(
        &self,
        terrain: &Terrain<'_>,
        row: usize,
        trip: &Trip,
        old: Course,
        course: &mut Course,
        needs: &mut Needs,
    ) {
        let from = self.units.position(row);
        let radius = self.units.traits(row).radius;
        if !old.has(Course::ESCAPES) && terrain.can_walk(from, trip.place, radius) {
            return;
        }
        let slot = self.units.columns.tags[row].slot();
        let Some((field, _)) = terrain.field_for(Destination::Edge, radius, false) else {
            if needs.is_open_to(slot) {
                needs.request =
                    Some((slot, FieldRequest { destination: Destination::Edge, radius }));
            }
            return;
        };
        needs.used |= 1 << field;
        if !terrain.is_ready(field) {
            return;
        }
        let corner = terrain.grid.map().max.raw();
        let edges = [
            Vector::new(0, from.y),
            Vector::new(corner.x, from.y),
            Vector::new(from.x, 0),
            Vector::new(from.x, corner.y),
        ];
        let edge =
            edges.into_iter().min_by_key(|&edge| from.distance_squared(edge)).unwrap_or(from);
        let way = self.follow(terrain, field, row, edge);
        if !way.as_ref().is_some_and(|way| way.is_cut_off) {
            course.flags = Course::DETOUR | Course::ESCAPES;
            course.waypoint =
                self.units.settings.pack(way.map_or(edge, |way| way.waypoint).point());
        }
    }

    /// How far a unit looks ahead, which is a little more than it walks between two thoughts.
    #[inline]
    fn stride(&self, row: usize) -> i32 {
        let traits = self.units.traits(row);
        self.units.speed(row).saturating_mul(self.period).saturating_add(traits.radius)
    }

    fn follow(
        &self,
        terrain: &Terrain<'_>,
        field: usize,
        row: usize,
        destination: Vector,
    ) -> Option<Way> {
        let from = self.units.position(row);
        let cells = terrain.cells_of(field);
        if self.version().paths_find_narrow_gaps() {
            return terrain.follow_among_gaps(cells, from, destination, self.stride(row));
        }
        let entry = terrain.entry(from, |cell| cells.is_usable(cell))?;
        terrain.follow(cells, entry, from, destination, self.stride(row))
    }

    /// Where a unit that is cut off waits, if it might block a gap that narrower bodies or shots could pass.
    fn waiting_place(&self, terrain: &Terrain<'_>, field: usize, row: usize) -> Option<Vector> {
        let units = &self.units;
        let radius = units.traits(row).radius;
        let living = Bits(units.header.living_kinds).map(|kind| &units.columns.kinds[kind].traits);
        let spoils_shots = LineOfFire::is_minded(units) && !units.traits(row).shoots();
        let needs_gap = |traits: &&StoredKind| {
            traits.radius <= tuning::NARROWER_BODY.of(radius) || spoils_shots && traits.shoots()
        };
        let narrower = living
            .filter(|traits| traits.speed > 0)
            .filter(needs_gap)
            .map(|traits| traits.radius)
            .max()?;
        let room = radius + tuning::WAITING_ROOM_RADII * narrower;
        terrain.waiting_place(terrain.cells_of(field), units.position(row), room, self.stride(row))
    }
}

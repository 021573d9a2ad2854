//! Each thinker's course: the way to carry its aim out, round walls and in step with a formation.

use core::sync::atomic::AtomicUsize;

use super::building::FieldRequest;
use crate::base::math::{Fixed, Rect, Vector, square};
use crate::base::random::{Dice, Purpose, shuffle};
use crate::model::commands::Order;
use crate::model::ids::FactionSet;
use crate::rules::think::Thoughts;
use crate::rules::tuning;
use crate::state::block::WorldMut;
use crate::state::forest::Forest;
use crate::state::formations::FormationState;
use crate::state::terrain::{Destination, SLOW, Terrain};
use crate::state::units::{Aim, Course, SearchMask, Units};

/// What courses are planned from.
struct Planner<'a> {
    units: Units<'a>,
    forest: Forest<'a>,
    terrain: Option<Terrain<'a>>,
    formations: &'a [FormationState],
    period: i32,
    has_spare_field: bool,
    key: u32,
}

/// What the thinkers need of the fields.
#[derive(Default)]
struct Needs {
    /// A bit for each field that is followed.
    used: u32,
    /// A missing field, and the slot of the unit that asks for it. The lowest slot wins.
    request: Option<(u32, FieldRequest)>,
}

/// Where a unit is going.
struct Trip {
    place: Vector,
    /// The unit need come no nearer than this.
    reach: i32,
    /// Any unit of these factions would do as well as the place.
    factions: FactionSet,
}

#[inline(never)]
pub(in crate::rules) fn run(world: &mut WorldMut<'_>, mut thoughts: Thoughts<'_>) {
    let courses = core::mem::take(&mut world.units.columns.courses);
    let tick = world.progress.tick;
    let units = world.units.shared();
    let last_crossed = AtomicUsize::new(0);
    let terrain = world.terrain.if_any().map(|terrain| terrain.remembering(&last_crossed));
    let period = world.units.settings.think_period_ticks;
    let planner = Planner {
        units,
        forest: world.forest.shared(tick),
        terrain,
        formations: world.formations,
        period: period.into(),
        has_spare_field: terrain
            .is_some_and(|terrain| terrain.spare_field(period.into()).is_some()),
        key: Dice::keyed(units.settings.seed, tick, Purpose::Jostling).roll() as u32,
    };
    let mut needs = Needs::default();
    let tested = thoughts.tested(&|row| planner.is_behind_settlers(row, courses));
    for (row, is_behind_settlers) in tested {
        courses[row] = planner.course(row, courses[row], is_behind_settlers, &mut needs);
    }
    for row in
        thoughts.rows().filter(|&row| courses[row].has(Course::FOLLOWS_FIELD | Course::SLIPS))
    {
        world.units.set_slipping(row, courses[row].has(Course::SLIPS));
    }
    world.units.columns.courses = courses;
    if let Some(mut terrain) = world.terrain.write() {
        terrain.note_needs(needs.used, needs.request.map(|(_, request)| request), period.into());
        terrain.build_fields(&world.units.shared());
    }
}

impl Planner<'_> {
    /// Whether a unit that is cut off has come up behind others who can get no nearer. This reads
    /// their courses, so it must come before any is written.
    fn is_behind_settlers(&self, row: usize, courses: &[Course]) -> bool {
        let units = &self.units;
        let course = courses[row];
        let from = self.units.position(row);
        let may_settle = course.has(Course::SETTLES)
            || course.has(Course::CUT_OFF)
                && units.columns.states[row].is_blocked()
                && self.luck(row) < tuning::SETTLING_THOUGHTS_IN_16;
        may_settle && {
            let way = units.settings.unpack(course.waypoint).raw() - from;
            let near = Rect::around(
                from.point(),
                Fixed::from_bits(tuning::SETTLING_RADII * units.traits(row).radius),
            );
            units.rows_near(near, SearchMask::solid(FactionSet::ALL)).any(|other| {
                courses[other].has(Course::SETTLES) && way.dot(units.position(other) - from) > 0
            })
        }
    }

    fn formation(&self, course: Course) -> Option<&FormationState> {
        self.formations.get((course.formation as usize).wrapping_sub(1))
    }

    /// A number from 0 to 15, drawn afresh for each unit in each tick.
    fn luck(&self, row: usize) -> u32 {
        shuffle(self.units.columns.tags[row].slot(), self.key) & 15
    }

    fn course(
        &self,
        row: usize,
        old: Course,
        is_behind_settlers: bool,
        needs: &mut Needs,
    ) -> Course {
        let mut course = old.straight();
        let Some(trip) = self
            .trip(row)
            .filter(|_| course.stunned_ticks == 0 && self.units.traits(row).speed > 0)
        else {
            return course;
        };
        if self.units.is_routing(row) {
            return Course { flags: Course::SLIPS, ..course };
        }
        if let Some(terrain) = &self.terrain {
            self.go_round(terrain, row, &trip, &mut course, needs);
        }
        course.flags |=
            if course.has(Course::CUT_OFF) && is_behind_settlers { Course::SETTLES } else { 0 };
        let state = self.units.columns.states[row];
        if state.aim() == Aim::Return {
            // Slipping lets a crowd fill the width of a gap and press through it.
            let is_jammed =
                course.has(Course::DETOUR) && !course.has(Course::CUT_OFF) && state.is_blocked()
                    || course.has(Course::WAITS);
            course.flags |= if is_jammed && self.luck(row) >= tuning::SOLID_THOUGHTS_IN_16 {
                Course::SLIPS
            } else {
                0
            };
            if let Some(formation) = self
                .formation(course)
                .filter(|formation| formation.status != FormationState::HALTED)
            {
                self.keep_step(row, formation, trip.place, &mut course);
            }
        }
        course
    }

    fn trip(&self, row: usize) -> Option<Trip> {
        let units = &self.units;
        let columns = &self.units.columns;
        let tag = columns.tags[row];
        let aim = columns.aims[row];
        let traits = units.traits(row);
        let to = |place: Vector| Trip { place, reach: 0, factions: FactionSet::NONE };
        let at = |place: Vector, radius: i32| Trip {
            reach: traits.radius + radius + traits.reach,
            ..to(place)
        };
        Some(match columns.states[row].aim() {
            Aim::Return => to(columns.homes[tag.slot() as usize].place()),
            Aim::WalkTo => to(units.settings.unpack(aim).raw()),
            Aim::Chop => at(
                self.forest.columns.trees[aim as usize].position(),
                self.forest.radius(self.forest.columns.trees[aim as usize]),
            ),
            Aim::Attack => {
                let target = units.target_of(row)?;
                let factions = match columns.entries[tag.slot() as usize].order() {
                    Order::Hunt => FactionSet::NONE,
                    Order::ChargeAt(faction) => faction.into(),
                    _ => units.settings.enemies_of(tag.faction()),
                };
                Trip { factions, ..at(units.position(target), units.traits(target).radius) }
            }
            _ => return None,
        })
    }

    fn go_round(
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
        let is_open = terrain.can_walk(from, end, traits.radius) && terrain.sees(end, trip.place);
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
        if (nearest.is_none() || !is_served && !is_open)
            && needs.request.is_none_or(|(other, _)| slot < other)
        {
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
        let stride = traits.speed.saturating_mul(self.period).saturating_add(traits.radius);
        if let Some(way) = terrain.follow(field, from, trip.place, stride) {
            course.flags = Course::DETOUR
                | Course::FOLLOWS_FIELD
                | if way.is_cut_off { Course::CUT_OFF } else { 0 }
                | if way.is_end { Course::SETTLES } else { 0 };
            course.waypoint = self.units.settings.pack(way.waypoint.point());
        }
    }

    /// Sends a unit to where its place will be at its next thought, at the pace that gets it there just then.
    fn keep_step(&self, row: usize, formation: &FormationState, home: Vector, course: &mut Course) {
        let from = self.units.position(row);
        let short = formation.remaining.saturating_sub(formation.pace.saturating_mul(self.period));
        course.pace = formation.pace;
        if formation.status != FormationState::MARCHING || course.has(Course::FOLLOWS_FIELD) {
            return;
        }
        // A unit that is ahead of its place waits for it, and does not walk back.
        let short = short.min(formation.heading().along(home - from));
        let place = self
            .units
            .settings
            .map()
            .clamp((home - formation.heading().times(short.max(0))).point())
            .raw();
        let radius = self.units.traits(row).radius;
        if short <= 0 {
            course.pace = formation.pace.max((home - from).polar().1 / self.period);
        } else if self.terrain.is_none_or(|terrain| {
            terrain.can_walk(from, place, radius) && terrain.can_walk(place, home, radius)
        }) {
            course.flags = Course::DETOUR;
            course.waypoint = self.units.settings.pack(place.point());
            course.pace = (place - from).polar().1 / self.period + 1;
        }
    }
}

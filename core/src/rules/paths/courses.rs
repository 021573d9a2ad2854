//! Each thinker's course: the way to carry its aim out, round walls and in step with a formation.

use core::sync::atomic::AtomicUsize;

use super::breaching::Breach;
use super::planner::{Needs, Planner, Trip};
use crate::base::math::Heading;
use crate::base::math::{Fixed, Rect, Vector};
use crate::base::random::{Dice, Purpose, shuffle};
use crate::model::commands::Order;
use crate::model::ids::{FactionSet, ObstacleId};
use crate::rules::brains::passes_over_some;
use crate::rules::think::Thoughts;
use crate::rules::tuning;
use crate::state::block::WorldMut;
use crate::state::formations::FormationState;
use crate::state::terrain::Terrain;
use crate::state::units::{Aim, Course, Doing, SearchMask, aim_at_wall};

#[inline(never)]
pub(in crate::rules) fn run(world: &mut WorldMut<'_>, thoughts: Thoughts<'_>) {
    let needs = plan_courses(world, thoughts);
    if let Some(mut terrain) = world.terrain.write() {
        let period = world.units.settings.think_period_ticks.into();
        terrain.note_needs(needs.used, needs.request.map(|(_, request)| request), period);
        terrain.build_fields(&world.units.shared());
    }
}

/// This is never inlined, so that its stack frame is gone before the fields are built.
#[inline(never)]
fn plan_courses(world: &mut WorldMut<'_>, mut thoughts: Thoughts<'_>) -> Needs {
    let courses = core::mem::take(&mut world.units.columns.courses);
    let tick = world.progress.tick;
    let units = world.units.shared();
    let last_crossed = AtomicUsize::new(0);
    let terrain = world.terrain.for_walkers().map(|terrain| terrain.remembering(&last_crossed));
    let period = world.units.settings.think_period_ticks;
    let planner = Planner {
        units,
        forest: world.forest.shared(tick),
        terrain,
        formations: world.formations,
        period: period.into(),
        has_spare_field: terrain
            .is_some_and(|terrain| terrain.spare_field(period.into()).is_some()),
        all_need_paths: terrain.is_some_and(|terrain| terrain.needs_paths()),
        key: Dice::keyed(units.settings.seed, tick, Purpose::Jostling).roll() as u32,
    };
    let mut needs = Needs::default();
    let tested = thoughts.tested(&|row| planner.is_behind_settlers(row, courses));
    for (row, is_behind_settlers, wall) in tested {
        let old = courses[row];
        if old.is_thrown() {
            continue;
        }
        let trip = planner.trip(row);
        courses[row] = planner.course(row, trip.as_ref(), old, is_behind_settlers, &mut needs);
        if let Some(trip) = trip.filter(|_| units.header.has_sieges()) {
            *wall = planner
                .besiege(row, trip, old, &mut courses[row], &mut needs)
                .map_or(0, aim_at_wall);
        }
        if old.has(Course::OF_RANKS) && !units.is_routing(row) {
            // Its regiment sets its pace.
            courses[row].flags |= old.flags & Course::OF_RANKS;
            courses[row].pace = old.pace;
        }
    }
    for row in
        thoughts.rows().filter(|&row| courses[row].has(Course::FOLLOWS_FIELD | Course::SLIPS))
    {
        world.units.set_slipping(row, courses[row].has(Course::SLIPS));
    }
    world.units.columns.courses = courses;
    if world.units.header.has_sieges() {
        for (row, wall) in thoughts.with_words().filter(|&(_, wall)| wall != 0) {
            world.units.columns.states[row].set_aim(Aim::Chop);
            world.units.columns.aims[row] = wall;
            world.units.set_slipping(row, world.units.columns.courses[row].has(Course::SLIPS));
        }
    }
    needs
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

    /// Whether it is against a wall, and it and a friend each block the other. Two such would stop a gap for ever.
    fn is_wedged(&self, row: usize, course: Course) -> bool {
        let units = &self.units;
        let states = units.columns.states;
        let may_slip = states[row].is_blocked()
            && !course.has(Course::CUT_OFF)
            && self.version().wedged_friends_come_free()
            && self.luck(row) < tuning::UNWEDGING_THOUGHTS_IN_16;
        may_slip && {
            let from = units.position(row);
            let radius = units.traits(row).radius;
            let friends = units.settings.friends_of(units.columns.tags[row].faction());
            let faces = |row: usize, other: usize| {
                Heading::of_facing(states[row].facing)
                    .along(units.position(other) - units.position(row))
                    > 0
            };
            let near = Rect::around(from.point(), Fixed::from_bits(2 * radius));
            self.terrain.is_some_and(|terrain| {
                !terrain.is_free(from, radius + tuning::WEDGING_GAP.of(radius))
            }) && units
                .rows_near(near, SearchMask::solid(friends))
                .any(|other| states[other].is_blocked() && faces(row, other) && faces(other, row))
        }
    }

    /// The terrain, unless the unit flies over it.
    #[cfg_attr(not(small_module), inline(always))]
    fn terrain_for(&self, row: usize) -> Option<&Terrain<'_>> {
        self.terrain.as_ref().filter(|_| !self.units.is_flying(row))
    }

    /// A number from 0 to 15, drawn afresh for each unit in each tick.
    fn luck(&self, row: usize) -> u32 {
        shuffle(self.units.columns.tags[row].slot(), self.key) & 15
    }

    fn course(
        &self,
        row: usize,
        trip: Option<&Trip>,
        old: Course,
        is_behind_settlers: bool,
        needs: &mut Needs,
    ) -> Course {
        let mut course = Course { flags: 0, ..old.straight() };
        let Some(trip) =
            trip.filter(|_| course.stunned_ticks == 0 && self.units.traits(row).speed > 0)
        else {
            return course;
        };
        let is_slipping = self.units.columns.tags[row].is_slipping();
        let terrain = self.terrain_for(row);
        if self.units.is_routing(row) {
            if let Some(terrain) = terrain.filter(|_| self.version().routers_escape()) {
                self.escape(terrain, row, trip, old, &mut course, needs);
            }
            return Course { flags: course.flags | Course::SLIPS, ..course };
        }
        if let Some(terrain) = terrain.filter(|_| self.all_need_paths || is_slipping) {
            self.go_round(terrain, row, trip, &mut course, needs);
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
            if let Some(formation) = self.formation(course).filter(|formation| {
                formation.status != FormationState::HALTED && !formation.is_regiment()
            }) {
                self.keep_step(row, formation, trip.place, &mut course);
            }
        } else if course.has(Course::FOLLOWS_FIELD) && (is_slipping || self.is_wedged(row, course))
        {
            // One that slips already is passing through friends who stand in its way.
            course.flags |= Course::SLIPS;
        }
        course
    }

    /// Turns a unit that is cut off on a piece of wall, if it can break one that opens its way. It gives
    /// the piece, unless the unit has it as its aim already.
    #[inline(never)]
    fn besiege(
        &self,
        row: usize,
        mut trip: Trip,
        old: Course,
        course: &mut Course,
        needs: &mut Needs,
    ) -> Option<ObstacleId> {
        let terrain = self.terrain_for(row).filter(|_| self.may_breach(row))?;
        let units = &self.units;
        let slot = units.columns.tags[row].slot() as usize;
        // A hunt would lose its prey if its unit took another aim.
        let hunts = units.columns.entries[slot].order() == Order::Hunt;
        let mut piece = None;
        let is_free = !hunts && !units.is_routing(row) && !old.has(Course::IN_RANKS);
        let is_engine = self.is_siege_engine(row);
        // The piece may be behind another wall, which must then be broken first.
        for _ in (0..tuning::MOST_WALLS_IN_THE_WAY).filter(|_| is_free) {
            let breach = if course.has(Course::CUT_OFF) {
                self.cheapest_breach(terrain, row, &trip)
            } else {
                (is_engine && piece.is_none()).then(|| self.piece_to_widen(terrain, row)).flatten()
            };
            let Some(breach) = breach else { break };
            trip = self.trip_to_wall(terrain, row, breach);
            *course = course.straight();
            self.go_round(terrain, row, &trip, course, needs);
            piece = Some(breach.piece);
        }
        let is_at_work = units.columns.states[row].doing() == Doing::Striking;
        if (piece.is_some() || units.wall_of(row).is_some()) && !is_at_work && is_engine {
            course.flags |= Course::SLIPS;
        }
        piece
    }

    fn trip(&self, row: usize) -> Option<Trip> {
        let units = &self.units;
        let columns = &self.units.columns;
        let tag = columns.tags[row];
        let aim = columns.aims[row];
        let traits = units.traits(row);
        let to =
            |place: Vector| Trip { place, reach: 0, factions: FactionSet::NONE, is_blind: false };
        let at = |place: Vector, gap: i32| Trip { reach: traits.radius + gap, ..to(place) };
        Some(match columns.states[row].aim() {
            Aim::Return => to(columns.homes[tag.slot() as usize].place()),
            Aim::WalkTo => to(units.settings.unpack(aim).raw()),
            Aim::Chop if let Some(piece) = units.wall_of(row) => {
                let breach = Breach { piece, outside: units.position(row) };
                self.trip_to_wall(self.terrain.as_ref()?, row, breach)
            }
            Aim::Chop => at(
                self.forest.columns.trees[aim as usize].position(),
                self.forest.radius(self.forest.columns.trees[aim as usize]) + traits.reach,
            ),
            Aim::Attack => {
                let target = units.target_of(row)?;
                let factions = match columns.entries[tag.slot() as usize].order() {
                    Order::Hunt => FactionSet::NONE,
                    // The way to the nearest enemy might lead to one that it does not want.
                    _ if passes_over_some(units, row) => FactionSet::NONE,
                    Order::ChargeAt(faction) => faction.into(),
                    _ => units.settings.enemies_of(tag.faction()),
                };
                let gap = units.traits(target).radius + units.reach_against(row, target);
                let is_blind = units.attacks_over_walls(row, target);
                Trip { factions, is_blind, ..at(units.position(target), gap) }
            }
            _ => return None,
        })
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
        } else if self.terrain_for(row).is_none_or(|terrain| {
            terrain.can_walk(from, place, radius) && terrain.can_walk(place, home, radius)
        }) {
            course.flags = Course::DETOUR;
            course.waypoint = self.units.settings.pack(place.point());
            course.pace = (place - from).polar().1 / self.period + 1;
        }
    }
}

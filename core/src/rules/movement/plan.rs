//! Where a unit would step if nothing were in its way.

use super::surroundings::{Span, Surroundings};
use crate::base::math::{Angle, Heading, Vector, square};
use crate::base::random::{Dice, Purpose};
use crate::rules::tuning;
use crate::rules::tuning::slop;
use crate::rules::victims::Victim;
use crate::state::units::{Aim, Course, NOBODY, UnitState};

#[derive(Clone, Copy)]
pub(super) struct Plan {
    pub heading: Heading,
    /// How far it would go in this tick, or zero if it stays.
    pub pace: i32,
    /// How far beyond its own edge a body blocks it.
    pub look: i32,
    /// What it would strike, as a [`Victim`].
    pub target: u32,
    pub in_reach: bool,
    /// Whether this step ends the walk, at its destination or in reach of its target.
    pub is_last: bool,
    pub left_handed: bool,
}

impl Plan {
    pub(super) const STAND: Self = Self {
        heading: Heading::NONE,
        pace: 0,
        look: 0,
        target: NOBODY,
        in_reach: false,
        is_last: false,
        left_handed: false,
    };

    fn along(heading: Heading, pace: i32) -> Self {
        Self { heading, pace, look: pace, ..Self::STAND }
    }

    /// The way that it steps when blocked.
    #[inline(always)]
    pub(super) fn side(&self) -> Heading {
        if self.left_handed { -self.heading.right() } else { self.heading.right() }
    }
}

impl Surroundings<'_> {
    #[cfg_attr(small_module, optimize(speed))]
    #[inline(never)]
    pub(super) fn plan(&self, row: usize, state: UnitState) -> Plan {
        let units = &self.units;
        let tag = self.columns().tags[row];
        let aim = self.columns().aims[row];
        let course = units.course(row);
        if course.is_thrown() {
            return self.fly(row, units.settings.unpack(course.waypoint).raw());
        }
        let mut plan = match state.aim() {
            _ if course.stunned_ticks > 0 || course.has(Course::WAITS) => Plan::STAND,
            _ if course.has(Course::DETOUR) => {
                self.walk(row, units.settings.unpack(course.waypoint).raw())
            }
            Aim::Stand => Plan::STAND,
            Aim::Strike | Aim::Attack | Aim::Chop => {
                let target =
                    if state.aim() == Aim::Chop { Victim::of_chop(aim).word() } else { aim };
                self.engage(row, target, state.aim() != Aim::Strike)
            }
            Aim::Retreat => self.retreat(row, aim),
            Aim::WalkTo => self.walk(row, units.settings.unpack(aim).raw()),
            Aim::Return => self.walk(row, self.columns().homes[tag.slot() as usize].place()),
            Aim::Steer => Plan::along(Heading::of(Angle::from_bits(aim)), units.speed(row)),
        };
        if course.pace > 0 && plan.pace > course.pace {
            plan.pace = course.pace;
            plan.is_last = false;
        }
        if tag.is_buried() && course.stunned_ticks == 0 && !(tag.is_slipping() && plan.pace > 0) {
            self.wander(row, &mut plan);
        }
        plan.left_handed = state.is_left_handed();
        plan
    }

    #[inline(always)]
    fn engage(&self, row: usize, target: u32, may_walk: bool) -> Plan {
        let units = &self.units;
        let prepared = self.units.prepared_kind(row);
        let mine = &prepared.traits;
        let (centre, their_radius) = self.body_of(row, target);
        let offset = centre - units.position(row);
        let speed = units.speed(row);
        let Span { nearest, farthest, depth } = self.span(row, target, their_radius);
        if offset.length_squared() < square(nearest) {
            return self.make_room(row, target, if may_walk { speed } else { 0 }, nearest);
        }
        let in_reach = offset.length_squared() <= square(farthest);
        if in_reach || !may_walk || speed == 0 {
            return Plan { target, in_reach, ..Plan::STAND };
        }
        let (heading, distance) = offset.polar();
        let beyond_reach = (distance - farthest).max(0);
        // The unit stops a little inside its reach, so that a nudge does not take it out again.
        let margin = tuning::REACH_MARGIN.of(depth).min(tuning::MOST_REACH_MARGIN.of(mine.radius))
            + slop(mine.radius, their_radius) / 2
            + prepared.shortest_step();
        let pace = (beyond_reach + margin).min(speed);
        // The unit looks short of its target, so that the target itself never blocks it.
        let look = (beyond_reach / 2).min(speed);
        Plan { heading, pace, look, target, is_last: beyond_reach <= speed, ..Plan::STAND }
    }

    /// Backs away from a target until their centres are `nearest` apart, and a little more.
    #[inline(never)]
    fn make_room(&self, row: usize, target: u32, speed: i32, nearest: i32) -> Plan {
        let (heading, distance) = (self.units.position(row) - self.body_of(row, target).0).polar();
        let margin = tuning::MOST_REACH_MARGIN.of(self.units.traits(row).radius);
        Plan { target, ..Plan::along(heading, (nearest - distance + margin).clamp(0, speed)) }
    }

    #[inline(never)]
    fn retreat(&self, row: usize, target: u32) -> Plan {
        let (centre, their_radius) = self.body_of(row, target);
        let away = self.units.position(row) - centre;
        let in_reach = self.span(row, target, their_radius).includes(away);
        Plan {
            target,
            in_reach,
            ..Plan::along(away.polar().0, tuning::RETREAT_PACE.of(self.units.speed(row)))
        }
    }

    #[inline]
    fn walk(&self, row: usize, destination: Vector) -> Plan {
        let prepared = self.units.prepared_kind(row);
        let (heading, distance) = (destination - self.units.position(row)).polar();
        if distance < prepared.shortest_step() {
            return Plan::STAND;
        }
        let speed = self.units.speed(row);
        Plan {
            heading,
            pace: distance.min(speed),
            look: distance.min(speed),
            is_last: distance <= speed,
            ..Plan::STAND
        }
    }

    /// The plan of a unit that has been thrown.
    #[inline(never)]
    fn fly(&self, row: usize, landing: Vector) -> Plan {
        let (heading, distance) = (landing - self.units.position(row)).polar();
        let pace = distance.min(tuning::thrown_pace(self.units.traits(row).radius));
        Plan { look: 0, ..Plan::along(heading, pace) }
    }

    #[inline(never)]
    fn wander(&self, row: usize, plan: &mut Plan) {
        let prepared = self.units.prepared_kind(row);
        if !prepared.traits.is_immovable() {
            let dice = Dice::keyed(
                self.units.settings.seed,
                self.tick / tuning::WANDER_TICKS,
                Purpose::Wander,
            );
            plan.heading = Heading::of(dice.of(self.columns().tags[row].slot().into()).angle());
            plan.pace = self.step_limit(row).min(prepared.traits.radius);
            plan.look = plan.pace;
            plan.is_last = false;
        }
    }
}

//! The step of a unit that takes time to turn, or to change its speed.
//!
//! Its velocity is its last step, so momentum needs no state of its own.

use super::contacts::Contacts;
use super::plan::Plan;
use super::surroundings::Surroundings;
use crate::base::math::{Heading, Vector};
use crate::rules::gait::{Gait, is_in_front};
use crate::rules::tuning;
use crate::rules::victims::Victim;
use crate::state::units::{Aim, Course, Doing, NOBODY, Step, UnitState};

impl Surroundings<'_> {
    /// Does what [`stride`](Self::stride) does, in a battle where some kind has a [`Gait`].
    #[inline(never)]
    pub(super) fn stride_by_gait(
        &self,
        row: usize,
        plan: &Plan,
        contacts: &Contacts,
        step: &mut Step,
        state: &mut UnitState,
    ) -> u32 {
        if self.units.course(row).is_thrown() {
            let flight = plan.heading.times(plan.pace) + contacts.pushes.sum().half();
            *step = self.step_of(row, self.near_terrain(row), flight);
            state.cooldown = state.cooldown.saturating_sub(1);
            state.set_blocked(false);
            state.set_doing(Doing::Standing);
            NOBODY
        } else if self.units.has_momentum(row) {
            self.stride_with_momentum(row, plan, contacts, step, state)
        } else {
            self.stride_freely(row, plan, contacts, step, state)
        }
    }

    fn stride_with_momentum(
        &self,
        row: usize,
        plan: &Plan,
        contacts: &Contacts,
        step: &mut Step,
        state: &mut UnitState,
    ) -> u32 {
        let units = &self.units;
        let gait = Gait::of(units, row);
        let shift = units.prepared_kind(row).step_shift;
        let was_still = matches!(state.doing(), Doing::Standing | Doing::Unconscious);
        let velocity = if was_still { Vector::ZERO } else { step.vector(shift) };
        let to_target = match plan.target {
            NOBODY => Vector::ZERO,
            target => self.body_of(row, target).0 - units.position(row),
        };

        state.cooldown = state.cooldown.saturating_sub(1);
        let wanted = self.walk_or_sidestep(row, plan, contacts, state);
        let mut walk = self.turn(row, gait, plan, to_target, wanted, state);
        if gait.acceleration > 0 {
            walk = self.accelerate(row, plan, contacts, velocity, walk, *state);
        }
        walk = self.among_trees(row, walk);
        let terrain = self.near_terrain(row);
        if let Some(terrain) = terrain.filter(|_| walk != Vector::ZERO) {
            walk = self.over_ground(terrain, row, walk, state);
        }
        let moved = walk + contacts.pushes.sum().half();
        *step = if moved == Vector::ZERO { Step::NONE } else { self.step_of(row, terrain, moved) };

        let walks = (walk != Vector::ZERO || wanted != Vector::ZERO) && units.speed(row) > 0;
        let in_reach = plan.in_reach
            || walks && plan.is_last && self.ends_in_reach(row, plan.target, step.vector(shift));
        let strikes = in_reach && state.cooldown == 0 && gait.can_strike(state.facing, to_target);
        let has_run_up = if gait.acceleration > 0 {
            velocity.is_longer_than(tuning::CHARGING_PACE.of(units.speed(row)))
        } else {
            !plan.in_reach
        };
        state.set_doing(match (strikes, plan.in_reach, walks) {
            (true, ..) if has_run_up && !units.traits(row).shoots() => Doing::Charging,
            (true, ..) | (_, true, _) => Doing::Striking,
            (.., true) => Doing::Walking,
            _ => Doing::Standing,
        });
        if !walks {
            self.sleep_if_undisturbed(row, contacts, *step, state);
        }
        if !strikes {
            return NOBODY;
        }
        state.cooldown = units.traits(row).attack_period_ticks;
        plan.target
    }

    /// Turns a unit towards its way or its target, and gives the walk that its facing allows.
    fn turn(
        &self,
        row: usize,
        gait: Gait,
        plan: &Plan,
        to_target: Vector,
        walk: Vector,
        state: &mut UnitState,
    ) -> Vector {
        if self.units.course(row).has(Course::FACES_FRONT) {
            return walk;
        }
        // One that backs away from its target keeps facing it.
        let watches_target = plan.in_reach || plan.pace > 0 && plan.heading.along(to_target) < 0;
        let wanted = match (watches_target, plan.pace) {
            (true, _) if to_target != Vector::ZERO => to_target.polar().0,
            (false, 1..) if plan.heading != Heading::NONE => plan.heading,
            _ => return walk,
        };
        state.facing = gait.turned(state.facing, wanted.facing(), self.tick);
        if watches_target || state.is_blocked() || state.facing == wanted.facing() {
            return walk;
        }
        // It slows for a sharp turn, and for a near goal, which it would otherwise circle for ever.
        let ahead = Heading::of_facing(state.facing);
        let pace = ahead.along(walk).min(gait.turning_pace(self.way_left(row, plan, *state)));
        ahead.times(pace.max(0))
    }

    /// Brings a velocity as near to the walk that a unit wants as one tick allows.
    fn accelerate(
        &self,
        row: usize,
        plan: &Plan,
        contacts: &Contacts,
        mut velocity: Vector,
        mut walk: Vector,
        state: UnitState,
    ) -> Vector {
        let units = &self.units;
        let gait = Gait::of(units, row);
        if plan.in_reach && plan.pace == 0 && !units.traits(row).shoots() {
            let rides_on = matches!(Victim::of(plan.target), Victim::Unit(target)
                if gait.throws(units, row, target) && gait.is_running(units, row, velocity));
            // Otherwise the impact takes all its speed.
            return if rides_on { velocity } else { Vector::ZERO };
        }
        if state.is_blocked() {
            let closing = plan.heading.along(velocity).max(0);
            if is_in_front(-plan.heading, contacts.pushes.sum()) && contacts.pushes.is_any {
                velocity = velocity - plan.heading.times(tuning::BUMPING_LOSS.of(closing));
            }
            // What is ahead may be running too, so it swerves only once it has slowed.
            if closing > tuning::SWERVING_PACE.of(units.speed(row)) {
                return velocity;
            }
        }
        // A regiment sets its own pace, and one that routs has nowhere to stop.
        let stops = matches!(state.aim(), Aim::WalkTo | Aim::Return)
            && !units.course(row).has(Course::IN_RANKS)
            && !units.is_routing(row);
        if stops {
            walk = walk.capped(gait.braking_pace(self.way_left(row, plan, state)));
        }
        velocity + (walk - velocity).capped(gait.acceleration)
    }

    /// The straight distance to a unit's place or its target.
    fn way_left(&self, row: usize, plan: &Plan, state: UnitState) -> i32 {
        let columns = self.columns();
        let goal = match state.aim() {
            Aim::Return => columns.homes[columns.tags[row].slot() as usize].place(),
            Aim::WalkTo => self.units.settings.unpack(columns.aims[row]).raw(),
            _ if plan.target != NOBODY => self.body_of(row, plan.target).0,
            _ => return i32::MAX,
        };
        (goal - self.units.position(row)).polar().1
    }
}

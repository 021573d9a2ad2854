//! A step near walls, or on slow ground.

use super::surroundings::Surroundings;
use crate::base::math::Vector;
use crate::rules::tuning;
use crate::state::terrain::Terrain;
use crate::state::units::{Course, Step, UnitState};

impl Surroundings<'_> {
    /// What is left of a walk on this ground. A walk that is nearly straight at a wall comes to
    /// nothing, so that the unit can rest.
    #[inline(never)]
    pub(super) fn over_ground(
        &self,
        terrain: &Terrain<'_>,
        row: usize,
        walk: Vector,
        state: &mut UnitState,
    ) -> Vector {
        let from = self.units.position(row);
        let traits = self.units.traits(row);
        let walk = match terrain.pace_percent(from, 0) {
            100 => walk,
            percent => {
                walk.capped((i64::from(self.units.speed(row)) * i64::from(percent) / 100) as i32)
            }
        };
        let is_sidestep = state.is_blocked();
        let settles = self.units.course(row).has(Course::SETTLES);
        if (is_sidestep || settles)
            && terrain.slide(from, walk, traits.radius).length_squared()
                < walk.length_squared() / tuning::LEAST_SLIDE_DIVISOR
        {
            state.set_left_handed(state.is_left_handed() != is_sidestep);
            return Vector::ZERO;
        }
        walk
    }

    /// Bends a step along the walls. Every step near one goes through this last, so that no push
    /// can take a unit through a wall.
    #[inline(never)]
    pub(super) fn along_walls(&self, terrain: &Terrain<'_>, row: usize, step: Step) -> Step {
        let from = self.units.position(row);
        let prepared = self.units.prepared_kind(row);
        let radius = prepared.traits.radius;
        let shift = prepared.step_shift;
        if terrain.allows(from, step.vector(shift), radius) {
            return step;
        }
        let slid = Step::new(
            self.on_map(
                row,
                terrain.slide(from, step.vector(shift), radius).capped(self.step_limit(row)),
            ),
            shift,
        );
        if terrain.allows(from, slid.vector(shift), radius) { slid } else { Step::NONE }
    }
}

//! How a rider pulls out of a melee, to charge again.

use super::intent::Intent;
use super::senses::Senses;
use crate::base::math::{Fixed, Rect, square};
use crate::model::commands::Order;
use crate::rules::gait::Gait;
use crate::rules::tuning;
use crate::state::units::{Aim, Doing, SearchMask};

impl Senses<'_> {
    /// The way out for a unit with knockback, if it has stood for a while against this enemy or is on that way.
    #[inline(always)]
    pub(super) fn pulling_out(&self, enemy: usize) -> Option<Intent> {
        self.units.header.combat.throwing.includes(self.tag.kind()).then(|| self.way_out(enemy))?
    }

    #[inline(never)]
    fn way_out(&self, enemy: usize) -> Option<Intent> {
        let units = self.units;
        let gait = Gait::of(units, self.row);
        let state = units.columns.states[self.row];
        let run_up = gait.run_up(self.traits.speed);
        // A hunt would end if its unit gave up its target.
        if self.order == Order::Hunt || self.traits.shoots() || state.is_blocked() {
            return None;
        }
        if state.aim() == Aim::WalkTo && state.doing() == Doing::Walking {
            let goal = units.settings.unpack(units.columns.aims[self.row]);
            let is_near = self.position.distance_squared(goal.raw()) <= square(2 * run_up);
            return is_near.then_some(Intent::WalkTo(goal));
        }
        let velocity =
            units.columns.steps[self.row].vector(units.prepared_kind(self.row).step_shift);
        let patience = tuning::MELEE_SECONDS * u32::from(units.settings.ticks_per_second());
        let away = (self.position - units.position(enemy)).polar().0;
        let goal = self.position + away.times(run_up);
        // It does not pull out by way of the enemy's other ranks.
        let radius = self.traits.radius;
        let behind = Rect::around(
            (self.position + away.times(3 * radius)).point(),
            Fixed::from_bits(radius),
        );
        let pulls_out = state.doing() == Doing::Striking
            && !gait.is_running(units, self.row, velocity)
            && gait.throws(units, self.row, enemy)
            && units.speed(enemy) <= tuning::CATCHABLE_PACE.of(self.traits.speed)
            && self.dice().below(patience) < u32::from(units.settings.think_period_ticks)
            && units.settings.map().contains(goal.point())
            && units.rows_near(behind, SearchMask::solid(self.enemies)).next().is_none()
            && self.can_walk_to(goal);
        pulls_out.then_some(Intent::WalkTo(goal.point()))
    }
}

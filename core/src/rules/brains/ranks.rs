//! What a member of a regiment makes of its brain's intent. It strikes from its place, and goes nowhere else.

use super::brain::Brain;
use super::homes::is_home_taken;
use super::intent::Intent;
use super::senses::Senses;
use crate::base::math::square;
use crate::model::commands::Order;
use crate::model::kinds::StoredKind;
use crate::state::regiments::Place;

impl Senses<'_> {
    /// Asks a brain as though its unit were told to hold, and keeps the unit in its place.
    #[inline(never)]
    pub(crate) fn think_in_ranks(&self, brain: &dyn Brain, memory: &mut [u32]) -> Intent {
        let units = self.units;
        let course = units.course(self.row);
        let period = i32::from(units.settings.think_period_ticks);
        // On the move, its place is a think period ahead of it.
        let slack = self.traits.radius + course.pace.saturating_mul(period).clamp(0, 1 << 27);
        let steps_out = !self.traits.shoots()
            && (Place::of(units, self.row).rank == 0
                || units.header.combat.throwing.includes(self.tag.kind()));
        let own = self.own_traits();
        let traits = StoredKind { reach: own.reach + if steps_out { slack } else { 0 }, ..own };
        let mut senses = self.with_traits(&traits);
        if !matches!(self.order, Order::Wait | Order::Move) {
            senses.order = Order::Hold;
        }

        let place = units.columns.homes[self.slot()].place();
        let rest = if course.pace > 0 || self.is_astray() { Intent::Return } else { Intent::Stand };
        let enemy = match brain.think(&senses, memory) {
            Intent::Strike(enemy) | Intent::Attack(enemy) | Intent::Retreat(enemy) => enemy,
            skill @ (Intent::Cast(..) | Intent::Revive(..)) => return skill,
            _ => return rest,
        };
        let Some(row) = units.row_of(enemy) else { return rest };
        if course.pace > 0 && (self.presses_on(row) || units.cannot_strike_so_near(self.row, row)) {
            return rest;
        }
        if self.is_in_reach(row) {
            let may_stay = place.distance_squared(self.position) <= square(slack)
                || units.columns.states[self.row].is_blocked()
                || is_home_taken(units, self.row, self.enemies);
            return if may_stay { Intent::Strike(enemy) } else { rest };
        }
        let farthest =
            self.traits.radius + units.traits(row).radius + self.reach_against(row) + slack;
        let is_near = place.distance_squared(units.position(row)) <= square(farthest);
        if steps_out && is_near { Intent::Attack(enemy) } else { rest }
    }

    /// Whether it has a long weapon and is not yet upon this enemy. If it stopped, the ranks behind could not strike.
    fn presses_on(&self, enemy: usize) -> bool {
        let radius = self.traits.radius;
        let contact = radius + self.units.traits(enemy).radius + radius / 2;
        self.traits.reach > 2 * radius
            && !self.traits.shoots()
            && !self.units.header.combat.throwing.includes(self.tag.kind())
            && self.position.distance_squared(self.units.position(enemy)) > square(contact)
    }
}

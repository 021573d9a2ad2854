//! The brain that fights hand to hand.

use super::{Brain, Intent, Senses};
use crate::command::Order;
use crate::kinds::Targeting;
use crate::units::Aim;

/// The built-in brain `melee`. It obeys every order, and your own brain can hand over to it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Melee;

impl Brain for Melee {
    #[inline]
    fn think(&self, senses: &Senses<'_>, _memory: &mut [u32]) -> Intent {
        if let Some(skill) = senses.pick_skill() {
            return skill;
        }
        let target = senses.target_under_orders();
        match (senses.order(), target) {
            (Order::Hold, Some(target)) => Intent::Strike(target),
            (_, Some(target)) => Intent::Attack(target),
            (Order::Guard | Order::LineUp | Order::Move | Order::Advance, None)
                if senses.is_astray() =>
            {
                Intent::Return
            }
            (_, None) => Intent::Stand,
        }
    }
}

impl Melee {
    /// Whether it is sure to go on striking its target. That is the commonest thought in a fight, and this answers it without
    /// the target's id, which is far away in memory.
    #[inline(always)]
    pub(crate) fn would_keep_on(senses: &Senses<'_>) -> bool {
        let (units, row) = (senses.units, senses.row);
        let (traits, seat) = (
            &units.profile(row).traits,
            units.columns.seats[units.columns.tags[row].slot() as usize],
        );
        let is_plain = traits.targeting() == Targeting::Nearest
            && senses.terrain.is_none()
            && traits.temper.skill(0).is_none();
        is_plain
            && units.columns.states[row].aim() == Aim::Attack
            && matches!(seat.order(), Order::Guard | Order::Charge)
            && !seat.has_arrived()
            && units.target_of(row).is_some_and(|target| senses.is_within(target, traits.reach))
    }
}

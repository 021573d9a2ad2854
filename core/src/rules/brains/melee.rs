//! The brain that fights hand to hand.

use super::brain::Brain;
use super::intent::Intent;
use super::senses::Senses;
use crate::model::commands::Order;

/// The built-in brain `melee`. It obeys every order, and your own brain can hand over to it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Melee;

impl Brain for Melee {
    #[inline]
    fn think(&self, senses: &Senses<'_>, _memory: &mut [u32]) -> Intent {
        let target = senses.target_under_orders();
        senses.skill_or(match (senses.order(), target) {
            (Order::Hold, Some(target)) => Intent::Strike(target),
            (_, Some(target)) => Intent::Attack(target),
            (Order::Guard | Order::LineUp | Order::Move | Order::Advance, None)
                if senses.is_astray() =>
            {
                Intent::Return
            }
            (_, None) => Intent::Stand,
        })
    }
}

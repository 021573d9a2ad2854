//! The brain that fights hand to hand.

use super::brain::Brain;
use super::intent::Intent;
use super::leash::Choice;
use super::senses::Senses;

/// The built-in brain `melee`. It obeys every order, and your own brain can hand over to it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Melee;

impl Brain for Melee {
    #[inline]
    fn think(&self, senses: &Senses<'_>, _memory: &mut [u32]) -> Intent {
        if senses.may_support()
            && let Some(intent) = senses.support()
        {
            return senses.skill_or(intent);
        }
        senses.skill_or(match senses.choice_under_orders() {
            Some(Choice { row, may_follow: true }) => {
                senses.pulling_out(row).unwrap_or(Intent::Attack(senses.units.id_at(row)))
            }
            Some(Choice { row, may_follow: false }) => Intent::Strike(senses.units.id_at(row)),
            None => senses.keep_place(),
        })
    }
}

//! The brain that shoots.

use super::brain::Brain;
use super::intent::Intent;
use super::melee::Melee;
use super::senses::Senses;
use crate::model::commands::Order;
use crate::rules::tuning;

/// The built-in brain `ranged`. It fights as [`Melee`] does, from as far as it can reach, but backs
/// away from an enemy that comes within half of that, and closes in when a tree is in the way; unless it
/// is told to hold.
#[derive(Clone, Copy, Debug, Default)]
pub struct Ranged;

impl Brain for Ranged {
    #[inline]
    fn think(&self, senses: &Senses<'_>, memory: &mut [u32]) -> Intent {
        let factions = match senses.order() {
            Order::Guard | Order::Charge | Order::Advance => senses.enemies(),
            Order::ChargeAt(faction) => faction.into(),
            _ => return Melee.think(senses, memory),
        };
        let threat =
            senses.nearest_enemy(factions, senses.kind().reach() / tuning::RETREAT_REACH_DIVISOR);
        let intent = threat.map_or_else(
            || Melee.think(senses, memory),
            |threat| senses.skill_or(Intent::Retreat(threat)),
        );
        let (Intent::Attack(target) | Intent::Retreat(target)) = intent else { return intent };
        let Some(enemy) = senses.units().get(target).filter(|_| senses.forest().standing() > 0)
        else {
            return intent;
        };
        let me = senses.me();
        let in_reach = me.position.distance(enemy.position)
            <= me.radius + enemy.radius + senses.kind().reach();
        // A blast clears its own way.
        let is_wasted = in_reach
            && senses.kind().shot().is_some_and(|shot| shot.blast() == 0)
            && senses.is_screened(target);
        if is_wasted { Intent::WalkTo(enemy.position) } else { intent }
    }
}

//! The brain that shoots.

use super::{Brain, Intent, Melee, Senses};
use crate::command::Order;

/// The built-in brain `ranged`. It fights as [`Melee`] does, from as far as it can reach, but backs
/// away from an enemy that comes within half of that, unless it is told to hold.
#[derive(Clone, Copy, Debug, Default)]
pub struct Ranged;

impl Brain for Ranged {
    #[inline]
    fn think(&self, senses: &Senses<'_>, memory: &mut [u32]) -> Intent {
        let factions = match senses.order() {
            Order::Guard | Order::Charge => senses.enemies(),
            Order::ChargeAt(faction) => faction.into(),
            _ => return Melee.think(senses, memory),
        };
        let threat = senses.nearest_enemy(factions, senses.kind().reach() / 2);
        threat.map_or_else(|| Melee.think(senses, memory), Intent::Retreat)
    }
}

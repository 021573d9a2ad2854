//! Sharing targets out, so that few shots land on the dead.

use super::senses::Senses;
use crate::model::ids::FactionSet;
use crate::state::units::Units;

/// The harm that a unit sends at its target before it can learn of the result.
pub(crate) fn claim(units: &Units<'_>, row: usize, target: usize) -> u32 {
    let weapon = units.weapon_against(row, target);
    let traits = weapon.basic;
    let distance = || (units.position(target) - units.position(row)).polar().1;
    let flight_ticks = if traits.shoots() { (distance() / traits.shot_speed) as u32 } else { 0 };
    let damage = if units.header.uses_combat() {
        let hit = units.damage_between(row, weapon.is_sidearm, target).to_health;
        u32::from(hit.rounded_up()) * u32::from(weapon.hits())
    } else {
        units.traits(target).damage_from(traits.attack).into()
    };
    damage.saturating_mul(1 + flight_ticks / u32::from(traits.attack_period_ticks))
}

impl Senses<'_> {
    /// An enemy in reach that still needs hitting. All units choose at once, so an enemy with too
    /// many attackers loses each of them by chance.
    #[inline(never)]
    pub(super) fn least_claimed(
        &self,
        factions: FactionSet,
        reach: i32,
        kept: Option<usize>,
    ) -> Option<usize> {
        let units = self.units;
        let claims = |row: usize| {
            (
                units.condition(row).map_or(0, |condition| condition.claimed),
                u32::from(units.columns.health[row].hp) + u32::from(units.shield(row).rounded_up()),
            )
        };
        let is_needed = |&target: &usize| {
            let (claimed, hp) = claims(target);
            claimed.saturating_sub(claim(units, self.row, target)) < hp
                || self.targeting_dice().below(claimed) < hp
        };
        kept.filter(is_needed).or_else(|| {
            self.least_in_reach(factions, reach, |row| {
                (claims(row).0 / claims(row).1).min(u16::MAX.into()) as u16
            })
        })
    }
}

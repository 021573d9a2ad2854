//! How one kind fares against another.

use crate::base::math::Amount;
use crate::model::kinds::Circumstances;
use crate::state::units::Units;

/// The most that [`advantage`] gives. Half of it is an even fight.
pub(super) const CERTAIN: i64 = 256;

/// How a kind fares against another in a fight of one against one, from 0 to [`CERTAIN`].
pub(super) fn advantage(units: &Units<'_>, kind: usize, other: usize) -> i64 {
    let dealt = killing_rate(units, kind, other);
    let taken = killing_rate(units, other, kind);
    CERTAIN * dealt / (dealt + taken).max(1)
}

/// The share of a victim's health that a kind takes in a tick, on an arbitrary scale.
fn killing_rate(units: &Units<'_>, kind: usize, victim: usize) -> i64 {
    let kinds = units.kinds();
    let health = i64::from(kinds[victim].traits.hp);
    let rate = |is_sidearm: bool| {
        let weapon = units.weapon(kind, is_sidearm);
        let damage = units.damage(kind, is_sidearm, victim, Circumstances::USUAL).to_health;
        let useful = i64::from(damage.0).min(health * i64::from(Amount::ONE.0));
        (useful << 16) / (health * i64::from(weapon.basic.attack_period_ticks)).max(1)
    };
    match rate(false) {
        0 if units.header.uses_combat() => rate(true),
        first => first,
    }
}

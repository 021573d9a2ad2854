//! Telling guards who has attacked them.

use crate::base::math::{Fixed, Rect, square};
use crate::model::commands::Order;
use crate::model::ids::FactionSet;
use crate::rules::tuning;
use crate::state::units::{Aim, NOBODY, SearchMask, Units, UnitsMut};

/// Whether a unit that is attacked raises the alarm. It must be one of the attacker's `enemies`,
/// and not on the attack already.
pub(crate) fn calls_for_help(units: &Units<'_>, victim: usize, enemies: FactionSet) -> bool {
    let tag = units.columns.tags[victim];
    let order = units.columns.entries[tag.slot() as usize].order();
    enemies.contains(tag.faction())
        && !matches!(order, Order::Charge | Order::ChargeAt(_) | Order::Hunt)
}

/// Makes an attacker known to the guards round its victim, and `blast` farther, unless they are
/// fighting an armed enemy. Of several attackers each guard keeps the nearest, so the order of the
/// attacks does not matter.
#[inline(never)]
pub(crate) fn raise_alarm(units: &mut UnitsMut<'_>, victim: usize, attacker: usize, blast: i32) {
    let aims = core::mem::take(&mut units.columns.aims);
    let states = core::mem::take(&mut units.columns.states);
    let shared = units.shared();
    let tags = shared.columns.tags;
    let order_of = |row: usize| shared.columns.entries[tags[row].slot() as usize].order();
    let enemies = shared.settings.enemies_of(tags[attacker].faction());

    if calls_for_help(&shared, victim, enemies) {
        let traits = shared.traits(victim);
        let (least, most) = tuning::ALARM_RADII.into_inner();
        let distance = tuning::ALARM_DISTANCE.of(traits.sight());
        let reach = distance.clamp(least * traits.radius, most * traits.radius) + blast;
        let centre = shared.position(victim);
        let area = Rect::around(centre.point(), Fixed::from_bits(reach));
        let friends = shared.settings.friends_of(tags[victim].faction()).intersection(enemies);
        for row in shared.rows_in(area, SearchMask::solid(friends)) {
            let here = shared.position(row);
            let rank =
                |other: usize| (here.distance_squared(shared.position(other)), tags[other].slot());
            let state = &mut states[row];
            let is_diverted = state.aim() == Aim::Attack
                && aims[row] != NOBODY
                && !shared.is_armed(aims[row] as usize);
            if (state.heeds_attackers() || is_diverted)
                && centre.distance_squared(here) <= square(reach)
                && matches!(order_of(row), Order::Guard | Order::Advance)
                && shared.may_fight(row, attacker)
                && (is_diverted || aims[row] == NOBODY || rank(attacker) < rank(aims[row] as usize))
            {
                if is_diverted {
                    state.set_aim(Aim::Stand);
                }
                aims[row] = attacker as u32;
            }
        }
    }
    units.columns.aims = aims;
    units.columns.states = states;
}

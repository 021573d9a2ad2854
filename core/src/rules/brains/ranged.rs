//! The brain that shoots.

use super::brain::Brain;
use super::intent::Intent;
use super::melee::Melee;
use super::senses::Senses;
use crate::base::math::Fixed;
use crate::base::random::{Dice, Purpose};
use crate::model::commands::Order;
use crate::model::ids::{FactionSet, UnitId};
use crate::rules::line_of_fire::{Hindrance, LineOfFire};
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
        let threat = threat(senses, factions);
        if senses.minds_its_line() {
            return seek_clear_shot(senses, memory, threat);
        }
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
            <= me.radius + enemy.radius + Fixed::from_bits(senses.traits.reach);
        // A blast clears its own way.
        let is_wasted = in_reach
            && senses.traits.shoots()
            && senses.traits.shot_blast == 0
            && senses.is_screened(target);
        if is_wasted { Intent::WalkTo(enemy.position) } else { intent }
    }
}

/// The enemy to back away from: the nearest within half its reach, if each can hurt the other.
#[cfg_attr(not(small_module), inline(always))]
fn threat(senses: &Senses<'_>, factions: FactionSet) -> Option<UnitId> {
    let units = senses.units;
    let range = Fixed::from_bits(tuning::retreat_range(senses.traits.reach));
    let nearest = if senses.is_choosy() && senses.traits.speed == 0 && senses.has_preferences() {
        // It cannot back away, and it may have better to shoot at.
        None
    } else if senses.is_choosy() {
        senses.for_those_it_can_hurt().nearest_enemy(factions, range)
    } else {
        senses.nearest_enemy(factions, range)
    };
    let is_dangerous = |row: usize| units.may_fight(row, senses.row);
    nearest.filter(|&enemy| {
        !units.header.uses_combat() || units.row_of(enemy).is_some_and(is_dangerous)
    })
}

/// Fights as [`Ranged`] does, among trees or friends that can spoil a shot.
#[inline(never)]
fn seek_clear_shot(senses: &Senses<'_>, memory: &mut [u32], threat: Option<UnitId>) -> Intent {
    let units = senses.units;
    let hindrance = |enemy: UnitId| senses.hindrance(units.row_of(enemy)?);
    if let Some(threat) = threat.filter(|&threat| hindrance(threat).is_none()) {
        return senses.skill_or(Intent::Retreat(threat));
    }
    let intent = Melee.think(senses, memory);
    let Intent::Attack(target) = intent else { return intent };
    let Some(row) = units.row_of(target).filter(|&row| senses.is_within(row, senses.traits.reach))
    else {
        return intent;
    };
    let is_close = || senses.is_within(row, tuning::retreat_range(senses.traits.reach));
    match (senses.hindrance(row), threat) {
        (Some(Hindrance::Tree), _) if senses.traits.shot_blast == 0 => {
            Intent::WalkTo(units.position(row).point())
        }
        (Some(Hindrance::FriendInLine), _) => step_aside(senses, row),
        (Some(_), Some(threat)) => Intent::Retreat(threat),
        // Shooters that stood in each other's blasts would hold their fire for ever.
        (Some(Hindrance::FriendAtImpact), None) if is_close() => Intent::Retreat(target),
        _ => intent,
    }
}

/// Walks round an enemy and a little towards it, in search of a line past its friends.
fn step_aside(senses: &Senses<'_>, enemy: usize) -> Intent {
    let (heading, distance) = (senses.units.position(enemy) - senses.position).polar();
    let dice = Dice::keyed(
        senses.settings().seed,
        senses.tick() / tuning::FLANKING_TICKS,
        Purpose::Flanking,
    );
    let side = if dice.of(senses.slot() as u64).below(2) == 0 {
        heading.right()
    } else {
        -heading.right()
    };
    let radius = senses.traits.radius;
    let ahead = senses.position + heading.times(radius);
    let aside = ahead + side.times(2 * radius);
    if senses.can_walk_to(aside) {
        Intent::WalkTo(aside.point())
    } else if LineOfFire::new(senses.units, senses.row, enemy, heading, distance)
        .is_behind_shooter()
    {
        // Shooters in a file would push each other onto the enemy.
        Intent::Strike(senses.units.id_at(enemy))
    } else {
        // With a wall beside it, the only clear line is from in front of its friends.
        Intent::WalkTo(senses.units.position(enemy).point())
    }
}

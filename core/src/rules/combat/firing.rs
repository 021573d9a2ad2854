//! Firing: the blows of units that shoot become shots in the pool.

use crate::base::math::{Angle, Heading, Vector};
use crate::base::random::{Chance, Dice, Purpose, shuffle};
use crate::base::simd::baseline;
use crate::model::events::Event;
use crate::model::kinds::{ShotPath, Weapon};
use crate::rules::gait::Gait;
use crate::rules::line_of_fire::{LineOfFire, is_behind_tree, is_point_blank};
use crate::rules::tuning;
use crate::rules::victims::{Victim, Victims};
use crate::state::block::WorldMut;
use crate::state::shots::{ShotFlags, StoredShot};
use crate::state::units::{Doing, NOBODY, Tag, Units, UnitsMut};

/// Turns the victims of units that shoot into shots, and leaves the other victims for blows.
#[inline(never)]
pub(in crate::rules) fn fire(world: &mut WorldMut<'_>, victims: &mut Victims<'_>) {
    let may_have_sidearms = !world.units.header.combat.with_several_ranges.is_empty();
    if !may_have_sidearms && !world.units.shared().kinds().iter().any(|kind| kind.traits.shoots()) {
        return;
    }
    let (mut victims, shooters) = victims.with_spare();
    if LineOfFire::is_minded(&world.units.shared()) {
        hold_fire(&mut world.units, &mut victims);
    }
    let units = world.units.shared();
    let forest = world.forest.shared(world.progress.tick);
    let is_by_hand = |row: usize| match victims.get(row) {
        Victim::Tree(_) => true,
        Victim::Unit(target) if forest.standing() > 0 => {
            is_point_blank(&units, row, target) && is_behind_tree(&units, &forest, row, target)
        }
        _ => false,
    };
    let shoots =
        |&row: &usize| victims.get(row).weapon_of(&units, row).basic.shoots() && !is_by_hand(row);
    let rows = victims.strikers(baseline(), units.len()).filter(shoots);
    let count = shooters.iter_mut().zip(rows).map(|(held, row)| *held = row as u32).count();

    let dice = Dice::keyed(units.settings.seed, world.progress.tick, Purpose::Firing);
    let key = dice.clone().roll() as u32;
    let ticket = |row: u32| shuffle(units.columns.tags[row as usize].slot(), key);
    let terrain = units.header.has_sieges().then(|| world.terrain.if_any()).flatten();
    world.shots.with_pool(|pool, triggers| {
        let shooters = &shooters[..count];
        let first_loser = ticket_of_rank(shooters, pool.capacity() - pool.len(), ticket);
        // If the pool cannot take every shot, a lottery decides, so that no row is favoured. The
        // winners go first, and leave the pool full for the rest.
        for winners in [true, false] {
            for &row in shooters
                .iter()
                .filter(|&&row| first_loser.is_none_or(|loser| ticket(row) < loser) == winners)
            {
                let row = row as usize;
                let id = units.id_at(row);
                let victim = victims.replace(row, Victim::Nobody);
                let trigger = triggers.get(id.slot()).map_or(0, |angle| angle & !1);
                let on_wall = match (victim, &terrain) {
                    (Victim::Wall(piece), Some(terrain)) => {
                        Some(terrain.point_to_strike(piece, units.position(row)))
                    }
                    _ => None,
                };
                let shot = shot(&units, row, victim, trigger, on_wall, dice.of(id.slot.into()));
                if pool.take(shot).is_ok() {
                    world.log.push_frequent(|| Event::Fired { unit: id });
                }
            }
        }
    });
    if core::mem::take(&mut world.shots.header.triggered) {
        world.shots.columns.triggers.fill(0);
    }
}

/// Holds each shot that would hit a friend. Its shooter looks again within a think period.
#[inline(never)]
fn hold_fire(units: &mut UnitsMut<'_>, victims: &mut Victims<'_>) {
    for row in 0..units.header.rows as usize {
        let Victim::Unit(target) = victims.get(row) else { continue };
        let shared = units.shared();
        let weapon = shared.weapon_against(row, target);
        if !weapon.basic.shoots() {
            continue;
        }
        let (heading, distance) = aim(&shared, row, weapon, target);
        if LineOfFire::new(&shared, row, target, heading, distance).danger().is_some() {
            victims.replace(row, Victim::Nobody);
            let state = &mut units.columns.states[row];
            state.cooldown = state.cooldown.min(units.settings.think_period_ticks);
        }
    }
}

/// A unit that a command fires does so if it is ready, in place of any shot of its own choosing.
#[inline(never)]
pub(in crate::rules) fn pull_triggers(world: &mut WorldMut<'_>, victims: &mut Victims<'_>) {
    if !world.shots.header.triggered {
        return;
    }
    let units = &mut world.units;
    let slots = 0..units.header.slots as usize;
    for (slot, &angle) in
        slots.zip(&*world.shots.columns.triggers).filter(|&(_, &angle)| angle != 0)
    {
        let columns = &units.columns;
        let Some(row) = columns.entries[slot]
            .row()
            .filter(|&row| columns.states[row].cooldown == 0 || victims.get(row) != Victim::Nobody)
            .filter(|&row| columns.courses.get(row).is_none_or(|course| course.stunned_ticks == 0))
        else {
            continue;
        };
        let period = units.shared().attack_period(row);
        let gait = Some(row).filter(|&row| units.shared().has_momentum(row));
        let gait = gait.map(|row| Gait::of(&units.shared(), row)).filter(|gait| gait.turn_rate > 0);
        let angle = Angle::from_bits(angle);
        let state = &mut units.columns.states[row];
        match gait {
            Some(gait) if !gait.can_strike(state.facing, Heading::of(angle).vector()) => continue,
            Some(_) => {}
            None => state.facing = angle.facing(),
        }
        state.cooldown = period;
        state.set_doing(Doing::Striking);
        victims.replace(row, Victim::Whatever);
    }
}

/// The ticket that has `rank` others under it, if there are that many. No two tickets are equal.
fn ticket_of_rank(rows: &[u32], rank: usize, ticket: impl Fn(u32) -> u32) -> Option<u32> {
    let has_at_most_rank_under =
        |bound: u32| rows.iter().filter(|&&row| ticket(row) < bound).count() <= rank;
    let raise = |found: u32, bit: u32| {
        if has_at_most_rank_under(found | 1 << bit) { found | 1 << bit } else { found }
    };
    (rank < rows.len()).then(|| if rank == 0 { 0 } else { (0..32).rev().fold(0, raise) })
}

/// The direction and the distance to where a target will be when the shot gets there, if it keeps
/// to its present step.
fn lead(units: &Units<'_>, row: usize, speed: i32, target: usize) -> (Heading, i32) {
    let theirs = units.prepared_kind(target);
    let from = units.position(row);
    let now = units.position(target);
    let step = units.columns.steps[target].vector(theirs.step_shift);
    let (mut heading, mut distance) = (now - from).polar();
    for _ in 0..if step == Vector::ZERO { 0 } else { tuning::LEADING_ROUNDS } {
        let ticks = (distance - theirs.traits.radius).max(0) / speed;
        let ahead = |now: i32, step: i32| now.saturating_add(step.saturating_mul(ticks));
        let then = units
            .settings
            .map()
            .clamp(Vector::new(ahead(now.x, step.x), ahead(now.y, step.y)).point());
        (heading, distance) = (then.raw() - from).polar();
    }
    (
        if heading == Heading::NONE { Heading::RIGHT } else { heading },
        distance - tuning::AIMING_SHORTFALL.of(theirs.traits.radius),
    )
}

/// The direction and the distance of a weapon's shot at a target.
#[cfg_attr(not(small_module), inline(always))]
fn aim(units: &Units<'_>, row: usize, weapon: Weapon<'_>, target: usize) -> (Heading, i32) {
    if weapon.path() == ShotPath::Flat {
        return lead(units, row, weapon.basic.shot_speed, target);
    }
    let (heading, distance) = (units.position(target) - units.position(row)).polar();
    (if heading == Heading::NONE { Heading::RIGHT } else { heading }, distance)
}

/// The shot of the unit in `row` at its victim, or at a point `on_wall`, or else at the angle of its `trigger`.
fn shot(
    units: &Units<'_>,
    row: usize,
    victim: Victim,
    trigger: u32,
    on_wall: Option<Vector>,
    mut dice: Dice,
) -> StoredShot {
    let weapon = victim.weapon_of(units, row);
    let traits = weapon.basic;
    let id = units.id_at(row);
    let badge = units.columns.tags[row].badge();
    let stray =
        Angle::from_bits(dice.below(traits.shot_spread)) - Angle::from_bits(traits.shot_spread / 2);
    let reach = if units.header.uses_modifiers() {
        units.modifier(row).reach_of(weapon)
    } else {
        traits.reach
    };
    let reach = traits.radius + reach;
    let (direction, distance) = match victim {
        Victim::Unit(target) => aim(units, row, weapon, target),
        _ if let Some(point) = on_wall => match (point - units.position(row)).polar() {
            (Heading::NONE, _) => (Heading::RIGHT, 0),
            way => way,
        },
        _ => (Heading::of(Angle::from_bits(trigger)), reach),
    };
    let mut shot = StoredShot {
        position: units.position(row),
        step: direction.turned(stray).times(traits.shot_speed),
        range: distance.clamp(reach, tuning::MOST_SHOT_RANGE.of(reach)),
        shooter: Tag::new(id.slot, badge.kind, badge.faction),
        generation: id.generation,
        flags: ShotFlags(0).with_if(dice.succeeds(Chance(traits.accuracy)), ShotFlags::HARMFUL),
        struck: NOBODY,
    };
    if units.header.uses_combat() {
        shot.flags = with_layers(shot.flags, units, weapon, victim)
            .with_if(weapon.is_sidearm, ShotFlags::SIDEARM);
        match (weapon.path(), victim) {
            (ShotPath::Arc, _) => {
                shot.range = distance.clamp(1, tuning::longest_flight(reach));
                shot.flags = shot.flags.arcing(shot.range);
            }
            (ShotPath::Homing, Victim::Unit(target)) => {
                shot.range = tuning::longest_flight(reach);
                shot.flags = shot.flags.homing_on(units.id_at(target));
            }
            // A flyer's shot would pass over the wall.
            (_, Victim::Wall(_)) if units.is_flying(row) => {
                shot.range = distance.clamp(1, shot.range)
            }
            _ => {}
        }
    }
    shot
}

/// A shot at a unit stays at that unit's height. One that a command fires meets all that its weapon can hit.
fn with_layers(
    flags: ShotFlags,
    units: &Units<'_>,
    weapon: Weapon<'_>,
    victim: Victim,
) -> ShotFlags {
    let meets = |is_flying: bool| match victim {
        Victim::Unit(target) => units.is_flying(target) == is_flying,
        Victim::Wall(_) => !is_flying,
        _ => weapon.targets().includes(is_flying),
    };
    let has_flyers = !units.header.combat.flying.is_empty();
    flags
        .with_if(has_flyers && meets(true), ShotFlags::IN_THE_AIR)
        .with_if(!meets(false), ShotFlags::OFF_THE_GROUND)
}

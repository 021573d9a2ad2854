//! Flight: a flat shot is swept along its step, to the first body or tree on the way. Others arc or home.
//!
//! All shots fly through one frozen world, and only then do they hurt anything.

use super::hits::Hits;
use super::{impact, sieges};
use crate::base::math::{Fixed, Heading, ONE, Rect, Sweep, square};
use crate::base::random::{Dice, Purpose, shuffle};
use crate::base::simd::{Simd, vectorised};
use crate::rules::effects::Harm;
use crate::rules::game::Game;
use crate::rules::victims::Victim;
use crate::state::block::WorldMut;
use crate::state::forest::Forest;
use crate::state::scratch::Scratch;
use crate::state::shots::{ShotFlags, StoredShot};
use crate::state::terrain::Terrain;
use crate::state::units::{SearchMask, Units};

/// A longer step is searched a stretch at a time, so that its box stays close to its line.
const STRETCH: i32 = 128 * ONE;

#[inline(never)]
pub(in crate::rules) fn fly(world: &mut WorldMut<'_>, game: &dyn Game, scratch: &mut Scratch<'_>) {
    let count = world.shots.header.counts.len as usize;
    let tick = world.progress.tick;
    if count == 0 {
        return;
    }
    let units = world.units.shared();
    let forest = world.forest.shared(tick);
    let terrain = world.terrain.if_any();
    let key = Dice::keyed(units.settings.seed, tick, Purpose::Flight).roll() as u32;
    let shots = &mut world.shots.columns.shots[..count];
    vectorised!(units.width, |simd| {
        for shot in shots {
            if shot.flags.has(ShotFlags::ARCS) {
                arc(&units, key, shot);
            } else if let Some(slot) = shot.flags.target_slot() {
                home(&units, slot, shot);
            } else {
                if let Some(terrain) = terrain.as_ref().filter(|_| !is_high(&units, shot)) {
                    stop_at_wall(&units, terrain, shot);
                }
                advance(simd, &units, &forest, key, shot);
            }
        }
    });

    let map = units.settings.map();
    if world.units.header.has_sieges() {
        sieges::land_shots(world);
    }
    let terrain = world.terrain.if_any();
    let mut hits = Hits::new(game, &world.units, world.rules_memory, world.game_values, tick);
    let mut harm = Harm {
        units: &mut world.units,
        forest: &mut world.forest,
        log: &mut world.log,
        any_died: &mut world.any_died,
    };
    while hits.next_pass(harm.units) {
        world.shots.with_pool(|pool, _| {
            pool.retain(|shot| match Victim::of(shot.struck) {
                // All shots end in the last pass, so that their order is the same with one pass or two.
                Victim::Nobody => {
                    !hits.are_landing() || shot.range > 0 && map.contains(shot.position.point())
                }
                victim => {
                    impact::strike(&mut harm, &mut hits, shot, victim, terrain.as_ref(), scratch);
                    !hits.are_landing()
                }
            });
        });
    }
}

/// Whether a flat shot passes over walls and trees, as one at a flyer or from one does.
#[cfg_attr(not(small_module), inline(always))]
fn is_high(units: &Units<'_>, shot: &StoredShot) -> bool {
    !shot.flags.meets(false) || units.header.combat.flying.includes(shot.shooter.kind())
}

#[cfg_attr(not(small_module), inline(always))]
fn can_meet(units: &Units<'_>, shot: &StoredShot, row: usize) -> bool {
    // A flat shot passes over the ranks of its shooter's regiment.
    let passes_over = || {
        !shot.flags.has(ShotFlags::ARCS)
            && units
                .row_of(shot.shooter_id())
                .is_some_and(|shooter| units.share_ranks(shooter, row))
    };
    shot.flags.meets(units.is_flying(row))
        && units.id_at(row) != shot.shooter_id()
        && !(units.is_in_ranks(row) && passes_over())
}

/// A shot that will meet a wall in this tick has only that far left to fly.
#[inline(never)]
fn stop_at_wall(units: &Units<'_>, terrain: &Terrain<'_>, shot: &mut StoredShot) {
    let sweep =
        Sweep { from: shot.position, step: shot.step, length: shot.weapon(units).basic.shot_speed };
    shot.range = terrain.stop_on(&sweep, shot.range.min(sweep.length), 0).unwrap_or(shot.range);
}

/// Moves a shot by its step, or as far as what it meets. The seed breaks ties between units.
#[cfg_attr(not(small_module), inline(always))]
fn advance(
    simd: impl Simd,
    units: &Units<'_>,
    forest: &Forest<'_>,
    key: u32,
    shot: &mut StoredShot,
) {
    let traits = shot.weapon(units).basic;
    let sweep = Sweep { from: shot.position, step: shot.step, length: traits.shot_speed };
    let distance = shot.range.min(traits.shot_speed);
    let mask = SearchMask::solid(shot.factions_hit(units));
    let mut first = (distance, u32::MAX, Victim::Nobody.word());
    let mut start = 0;
    while start < first.0 {
        let end = distance.min(start + STRETCH);
        let area = sweep.area(start, end).grown(Fixed::from_bits(traits.shot_radius + ONE / 16));
        for row in units.rows_near_with(simd, area, mask) {
            let entry =
                sweep.entry(units.position(row), units.traits(row).radius + traits.shot_radius);
            if let Some(entry) =
                entry.filter(|&entry| entry <= first.0 && can_meet(units, shot, row))
            {
                first = first.min((
                    entry,
                    shuffle(units.columns.tags[row].slot(), key),
                    Victim::Unit(row).word(),
                ));
            }
        }
        if forest.reaches(area.grown(forest.widest())) && !is_high(units, shot) {
            let tree = forest.first_in_the_way(&sweep, area, traits.shot_radius);
            first = tree.map_or(first, |(entry, slot)| {
                first.min((entry, u32::MAX, Victim::Tree(slot).word()))
            });
        }
        start = end;
    }
    shot.position = sweep.at(first.0);
    shot.range -= distance;
    shot.struck = first.2;
}

/// Moves a shot along its arc. It meets nothing until it comes down, on the nearest body under it.
#[inline(never)]
fn arc(units: &Units<'_>, key: u32, shot: &mut StoredShot) {
    let traits = shot.weapon(units).basic;
    let distance = shot.range.min(traits.shot_speed);
    shot.position =
        Sweep { from: shot.position, step: shot.step, length: traits.shot_speed }.at(distance);
    shot.range -= distance;
    shot.struck = Victim::Nobody.word();
    if shot.range > 0 || !units.settings.map().contains(shot.position.point()) {
        return;
    }
    let area = Rect::around(shot.position.point(), Fixed::from_bits(traits.shot_radius));
    let distance_to = |row: usize| shot.position.distance_squared(units.position(row));
    let under = units.rows_near(area, SearchMask::solid(shot.factions_hit(units))).filter(|&row| {
        distance_to(row) <= square(units.traits(row).radius + traits.shot_radius)
            && can_meet(units, shot, row)
    });
    let nearest =
        under.min_by_key(|&row| (distance_to(row), shuffle(units.columns.tags[row].slot(), key)));
    shot.struck = nearest.map_or(Victim::Whatever, Victim::Unit).word();
}

/// Moves a shot towards the unit in `slot`. It ends if that is gone, or is no longer an enemy.
#[inline(never)]
fn home(units: &Units<'_>, slot: usize, shot: &mut StoredShot) {
    let traits = shot.weapon(units).basic;
    let entry = units.columns.entries[..units.header.slots as usize].get(slot);
    let target = entry.and_then(|entry| entry.row()).filter(|&row| {
        let enemies = units.settings.enemies_of(shot.shooter.faction());
        shot.flags.is_homing_on(units.id_at(row))
            && enemies.contains(units.columns.tags[row].faction())
    });
    shot.struck = Victim::Nobody.word();
    let Some(target) = target else {
        shot.range = 0;
        return;
    };
    let (heading, distance) = (units.position(target) - shot.position).polar();
    let gap = (distance - units.traits(target).radius - traits.shot_radius).max(0);
    let flown = shot.range.min(traits.shot_speed);
    if heading != Heading::NONE {
        shot.step = heading.times(traits.shot_speed);
    }
    shot.position =
        units.settings.map().clamp((shot.position + heading.times(flown.min(gap))).point()).raw();
    shot.range -= flown;
    if gap <= flown {
        shot.struck = Victim::Unit(target).word();
    }
}

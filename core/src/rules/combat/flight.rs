//! Flight: each shot is swept along its step, to the first body or tree on the way.
//!
//! All shots fly through one frozen world, and only then do they hurt anything.

use crate::base::math::{Fixed, ONE, Rect, Sweep, square};
use crate::base::random::{Dice, Purpose, shuffle};
use crate::base::simd::{Simd, vectorised};
use crate::model::ids::FactionSet;
use crate::rules::effects::Harm;
use crate::rules::effects::raise_alarm;
use crate::rules::victims::Victim;
use crate::state::block::WorldMut;
use crate::state::forest::Forest;
use crate::state::scratch::Scratch;
use crate::state::shots::StoredShot;
use crate::state::terrain::Terrain;
use crate::state::units::{SearchMask, Units};

/// A longer step is searched a stretch at a time, so that its box stays close to its line.
const STRETCH: i32 = 128 * ONE;

#[inline(never)]
pub(in crate::rules) fn fly(world: &mut WorldMut<'_>, scratch: &mut Scratch<'_>) {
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
            if let Some(terrain) = &terrain {
                stop_at_wall(&units, terrain, shot);
            }
            advance(simd, &units, &forest, key, shot);
        }
    });

    let map = units.settings.map();

    let mut harm = Harm {
        units: &mut world.units,
        forest: &mut world.forest,
        log: &mut world.log,
        any_died: &mut world.any_died,
    };
    world.shots.with_pool(|pool, _| {
        pool.retain(|shot| match Victim::of(shot.struck) {
            Victim::Nobody => shot.range > 0 && map.contains(shot.position.point()),
            victim => {
                strike(&mut harm, shot, victim, terrain.as_ref(), scratch);
                false
            }
        });
    });
}

/// The factions that a shot does not pass.
#[inline(always)]
fn hittable(units: &Units<'_>, shot: &StoredShot) -> FactionSet {
    if units.settings.friendly_fire {
        FactionSet::ALL
    } else {
        units.settings.enemies_of(shot.shooter.faction())
    }
}

/// A shot that will meet a wall in this tick has only that far left to fly.
#[inline(never)]
fn stop_at_wall(units: &Units<'_>, terrain: &Terrain<'_>, shot: &mut StoredShot) {
    let sweep = Sweep {
        from: shot.position,
        step: shot.step,
        length: units.columns.kinds[shot.shooter.kind()].traits.shot_speed,
    };
    shot.range = terrain.stop_on(&sweep, shot.range.min(sweep.length), 0).unwrap_or(shot.range);
}

/// Moves a shot by its step, or as far as what it meets. The seed breaks ties between units.
#[inline(always)]
fn advance(
    simd: impl Simd,
    units: &Units<'_>,
    forest: &Forest<'_>,
    key: u32,
    shot: &mut StoredShot,
) {
    let traits = &units.columns.kinds[shot.shooter.kind()].traits;
    let sweep = Sweep { from: shot.position, step: shot.step, length: traits.shot_speed };
    let distance = shot.range.min(traits.shot_speed);
    let mask = SearchMask::solid(hittable(units, shot));
    let mut first = (distance, u32::MAX, Victim::Nobody.word());
    let mut start = 0;
    while start < first.0 {
        let end = distance.min(start + STRETCH);
        let area = sweep.area(start, end).grown(Fixed::from_bits(traits.shot_radius + ONE / 16));
        for row in units.rows_near_with(simd, area, mask) {
            let entry =
                sweep.entry(units.position(row), units.traits(row).radius + traits.shot_radius);
            if let Some(entry) =
                entry.filter(|&entry| entry <= first.0 && units.id_at(row) != shot.shooter_id())
            {
                first = first.min((
                    entry,
                    shuffle(units.columns.tags[row].slot(), key),
                    Victim::Unit(row).word(),
                ));
            }
        }
        if forest.reaches(area.grown(forest.widest())) {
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

/// A shot wounds the unit that it met. A blast also wounds all who are near, and damages the trees.
#[inline(never)]
fn strike(
    harm: &mut Harm<'_, '_>,
    shot: &StoredShot,
    victim: Victim,
    terrain: Option<&Terrain<'_>>,
    scratch: &mut Scratch<'_>,
) {
    let traits = harm.units.columns.kinds[shot.shooter.kind()].traits;
    let by = shot.shooter_id();
    if harm.units.settings.version().guards_answer_fire()
        && let Victim::Unit(row) = victim
        && let Some(shooter) = harm.units.shared().row_of(by)
    {
        raise_alarm(harm.units, row, shooter, traits.shot_blast);
    }
    if shot.harmful == 0 {
        return;
    }
    if let Victim::Unit(row) = victim {
        let from = harm.units.shared().position(row) - shot.step;
        harm.wound(row, traits.attack, from, |_| by);
    }
    if traits.shot_blast == 0 {
        return;
    }
    let units = harm.units.shared();
    let area = Rect::around(shot.position.point(), Fixed::from_bits(traits.shot_blast));
    let is_caught = |centre, radius: i32| {
        shot.position.distance_squared(centre) <= square(traits.shot_blast + radius)
            && terrain.is_none_or(|terrain| terrain.sees(shot.position, centre))
    };
    let near = units.rows_near(area, SearchMask::all(hittable(&units, shot)));
    let caught = near.filter(|&row| {
        Victim::Unit(row) != victim && is_caught(units.position(row), units.traits(row).radius)
    });
    for row in scratch.list(caught).iter() {
        harm.wound(row, traits.attack, shot.position, |_| by);
    }

    let mut trees = harm.forest.header.grid.cursor(area.grown(harm.forest.shared(0).widest()));
    while let Some((slot, tree)) = harm.forest.next_of(&mut trees) {
        if Victim::Tree(slot) != victim
            && is_caught(tree.position(), harm.forest.shared(0).radius(tree))
        {
            harm.damage_tree(slot, traits.attack, Some(by));
        }
    }
    if let Victim::Tree(slot) = victim {
        harm.damage_tree(slot, traits.attack, Some(by));
    }
}

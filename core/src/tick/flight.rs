//! Flight: each shot is swept along its step, to the first body or tree on the way.
//!
//! All shots fly through one frozen world, and only then do they hurt anything.

use bytemuck::cast_slice_mut;

use super::Victim;
use super::blows::Harm;
use crate::forest::Forest;
use crate::ids::FactionSet;
use crate::math::{Fixed, ONE, Rect, Sweep, square};
use crate::random::{Dice, Purpose, shuffle};
use crate::shots::Flight;
use crate::simd::{Simd, vectorised};
use crate::state::Parts;
use crate::terrain::Terrain;
use crate::units::{Among, Units};

/// A longer step is searched a stretch at a time, so that its box stays close to its line.
const STRETCH: i32 = 128 * ONE;

#[inline(never)]
pub(super) fn fly(world: &mut Parts<'_>) {
    let count = world.shots.volley.counts.len as usize;
    let tick = world.progress.tick;
    if count == 0 {
        return;
    }
    let units = world.units.shared();
    let forest = world.forest.shared(tick);
    let terrain = world.ground.shared().if_any();
    let key = Dice::keyed(units.settings.seed, tick, Purpose::Flight).roll() as u32;
    let flights = &mut world.shots.quiver.flights[..count];
    vectorised!(units.width, |simd| {
        for flight in flights {
            if let Some(terrain) = &terrain {
                stop_at_wall(&units, terrain, flight);
            }
            advance(simd, &units, &forest, key, flight);
        }
    });

    let map = units.settings.map();
    let room = cast_slice_mut(world.private.scratch);
    let mut harm = Harm {
        units: &mut world.units,
        forest: &mut world.forest,
        log: &mut world.log,
        any_died: &mut world.any_died,
    };
    world.shots.with_pool(|pool, _| {
        pool.retain(|flight| match Victim::of(flight.struck) {
            Victim::Nobody => flight.range > 0 && map.contains(flight.position.point()),
            victim => {
                strike(&mut harm, flight, victim, terrain.as_ref(), room);
                false
            }
        });
    });
}

/// The factions that a shot does not pass.
#[inline(always)]
fn prey(units: &Units<'_>, flight: &Flight) -> FactionSet {
    if units.settings.friendly_fire {
        FactionSet::ALL
    } else {
        units.settings.enemies_of(flight.shooter.faction())
    }
}

/// A shot that will meet a wall in this tick has only that far left to fly.
#[inline(never)]
fn stop_at_wall(units: &Units<'_>, terrain: &Terrain<'_>, flight: &mut Flight) {
    let sweep = Sweep {
        from: flight.position,
        step: flight.step,
        length: units.columns.kinds[flight.shooter.kind()].traits.shot_speed,
    };
    flight.range =
        terrain.stop_on(&sweep, flight.range.min(sweep.length), 0).unwrap_or(flight.range);
}

/// Moves a shot by its step, or as far as what it meets. The seed breaks ties between units.
#[inline(always)]
fn advance(simd: impl Simd, units: &Units<'_>, forest: &Forest<'_>, key: u32, flight: &mut Flight) {
    let traits = &units.columns.kinds[flight.shooter.kind()].traits;
    let sweep = Sweep { from: flight.position, step: flight.step, length: traits.shot_speed };
    let distance = flight.range.min(traits.shot_speed);
    let among = Among::solid(prey(units, flight));
    let mut first = (distance, u32::MAX, Victim::Nobody.word());
    let mut start = 0;
    while start < first.0 {
        let end = distance.min(start + STRETCH);
        let area = sweep.area(start, end).grown(Fixed::from_bits(traits.shot_radius + ONE / 16));
        for row in units.rows_near_with(simd, area, among) {
            let entry = sweep
                .entry(units.position(row), units.profile(row).traits.radius + traits.shot_radius);
            if let Some(entry) =
                entry.filter(|&entry| entry <= first.0 && units.id_at(row) != flight.shooter_id())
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
    flight.position = sweep.at(first.0);
    flight.range = flight.range - distance;
    flight.struck = first.2;
}

/// A shot wounds the unit that it met. A blast also wounds all who are near, and hews the trees.
#[inline(never)]
fn strike(
    harm: &mut Harm<'_, '_>,
    flight: &Flight,
    victim: Victim,
    terrain: Option<&Terrain<'_>>,
    room: &mut [u32],
) {
    if flight.harmful == 0 {
        return;
    }
    let traits = harm.units.columns.kinds[flight.shooter.kind()].traits;
    let by = flight.shooter_id();
    if let Victim::Unit(row) = victim {
        let from = harm.units.shared().position(row) - flight.step;
        harm.wound(row, traits.attack, from, |_| by);
    }
    if traits.shot_blast == 0 {
        return;
    }
    let units = harm.units.shared();
    let area = Rect::around(flight.position.point(), Fixed::from_bits(traits.shot_blast));
    let is_caught = |centre, radius: i32| {
        flight.position.distance_squared(centre) <= square(traits.shot_blast + radius)
            && terrain.is_none_or(|terrain| terrain.sees(flight.position, centre))
    };
    let near = units.rows_near(area, Among::all(prey(&units, flight)));
    let caught = near.filter(|&row| {
        Victim::Unit(row) != victim
            && is_caught(units.position(row), units.profile(row).traits.radius)
    });
    let count = room.iter_mut().zip(caught).map(|(held, row)| *held = row as u32).count();
    room[..count]
        .iter()
        .for_each(|&row| harm.wound(row as usize, traits.attack, flight.position, |_| by));

    let mut trees = harm.forest.warden.plots.cursor(area.grown(harm.forest.shared(0).widest()));
    while let Some((slot, trunk)) =
        trees.next(&harm.forest.woods.shared(), &harm.forest.warden.plots)
    {
        if Victim::Tree(slot) != victim
            && is_caught(trunk.position(), harm.forest.shared(0).radius(trunk))
        {
            harm.hew(slot, traits.attack, Some(by));
        }
    }
    if let Victim::Tree(slot) = victim {
        harm.hew(slot, traits.attack, Some(by));
    }
}

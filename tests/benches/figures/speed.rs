//! The tick against its peers, at each size and on two threads.

use std::hint::black_box;

use leveret_core::{BuiltIn, FactionSet, Neighbour, Phase};
use leveret_host::{HeapWorld, Threads};
use leveret_tests::scenes::{at_rest, built_in, melee, motley, run, world};

use crate::timing::{Figure, Reading, Target, nanoseconds, side_by_side};
use crate::yardstick::Yardstick;

const fn at_least(title: &'static str, least: f64, measure: fn() -> Reading) -> Figure {
    Figure { title, target: Target::AtLeast(least), measure }
}

const fn at_most(title: &'static str, most: f64, measure: fn() -> Reading) -> Figure {
    Figure { title, target: Target::AtMost(most), measure }
}

const fn no_target(title: &'static str, measure: fn() -> Reading) -> Figure {
    Figure { title, target: Target::None, measure }
}

pub(crate) const FIGURES: &[Figure] = &[
    at_least("Moving: the yardstick / our tick, `hare-war` marching", 4.0, || {
        whole_tick(hare_war(0), 200)
    }),
    at_least("Moving: the yardstick / our tick, `hare-war` in contact", 4.0, || {
        whole_tick(hare_war(600), 600)
    }),
    no_target("Moving: the yardstick / our tick, `volley`", || opening("volley")),
    no_target("Moving: the yardstick / our tick, `giants`", || opening("giants")),
    no_target("Moving: the yardstick / our tick, `forest`", || opening("forest")),
    no_target("Moving: the yardstick / our tick, `siege`", || opening("siege")),
    no_target("Moving: the yardstick / our tick, `four-armies`", || opening("four-armies")),
    at_most(
        "Moving: the cost of a unit in `hare-war-1m` / in `hare-war`, ticks 0 to 100",
        1.3,
        || scaling(built_in("hare-war-1m"), built_in("hare-war"), 100),
    ),
    at_least("Moving: one thread / two threads, `hare-war-1m`, ticks 0 to 100", 1.7, || {
        two_threads(built_in("hare-war-1m"), 100)
    }),
    at_least("Melee: the yardstick / our tick, 10,000 units", 4.0, || {
        whole_tick(world(&melee(10_000)), 600)
    }),
    at_least("Melee: the yardstick / our tick, 100,000 units", 4.0, || {
        whole_tick(world(&melee(100_000)), 600)
    }),
    at_least("Melee: the yardstick / our tick, a million units", 4.0, || {
        whole_tick(world(&melee(1_000_000)), 600)
    }),
    at_least(
        "Melee: every unit's nearest enemy, kiddo or rstar / `each_nearest_enemy`, 10,000 units",
        3.0,
        || nearest(world(&melee(10_000)), 600, all_together),
    ),
    at_least(
        "Melee: every unit's nearest enemy, kiddo or rstar / `each_nearest_enemy`, 100,000 units",
        3.0,
        || nearest(world(&melee(100_000)), 600, all_together),
    ),
    at_least(
        "Moving: every unit's nearest enemy, kiddo or rstar / `each_nearest_enemy`, `hare-war` marching",
        1.5,
        || nearest(hare_war(0), 200, all_together),
    ),
    no_target(
        "Melee: every unit's nearest enemy, kiddo or rstar / one `k_nearest` for each unit, 10,000 units",
        || nearest(world(&melee(10_000)), 600, one_by_one),
    ),
    at_least(
        "Melee: broccoli's overlapping pairs / our act and index phases, 10,000 units",
        5.0,
        || separation(world(&melee(10_000)), 600),
    ),
    at_least(
        "Melee: broccoli's overlapping pairs / our act and index phases, 100,000 units",
        5.0,
        || separation(world(&melee(100_000)), 600),
    ),
    at_least(
        "Moving: broccoli's overlapping pairs / our act and index phases, `hare-war` in contact",
        5.0,
        || separation(hare_war(600), 600),
    ),
    at_most("Melee: the cost of a unit among a million / among 10,000", 1.4, || {
        scaling(&melee(1_000_000), &melee(10_000), 600)
    }),
    at_least("Melee: one thread / two threads, 100,000 units", 1.6, || {
        two_threads(&melee(100_000), 600)
    }),
    at_least("Melee: one thread / two threads, a million units", 1.6, || {
        two_threads(&melee(1_000_000), 600)
    }),
    at_least("Moving: one thread / two threads, `hare-war-100k`, ticks 0 to 600", 1.6, || {
        two_threads(built_in("hare-war-100k"), 600)
    }),
    at_most("Melee: 100,000 units at rest / fighting", 1.0 / 3.0, || {
        side_by_side([world(&at_rest(100_000)), world(&melee(100_000))], 600)
    }),
    at_most(
        "Melee: 10,000 units with eight factions and four radii / with two factions and one radius",
        1.5,
        || side_by_side([world(&motley()), world(&melee(10_000))], 600),
    ),
];

const UNIT: &str = "ns a unit";
/// The peers are timed on this many ticks, spread evenly. We are timed on all.
const SAMPLES: usize = 12;

fn hare_war(tick: u64) -> HeapWorld {
    let mut world = world(built_in("hare-war"));
    run(&mut world, tick);
    world
}

/// Returns the mean time for a unit in the phases that `counts`, and the means of what `sample` times.
fn follow<const N: usize>(
    mut world: HeapWorld,
    ticks: usize,
    counts: fn(Phase) -> bool,
    sample: impl Fn(&mut Yardstick, &HeapWorld, usize) -> [f64; N],
) -> (f64, [f64; N]) {
    let mut yardstick = Yardstick::default();
    let mut ours = 0.0;
    let mut theirs = [0.0; N];
    for tick in 0..ticks {
        let units = world.units().len() as f64;
        if tick % (ticks / SAMPLES) == ticks / SAMPLES / 2 && tick / (ticks / SAMPLES) < SAMPLES {
            yardstick.fill(&world);
            let times = sample(&mut yardstick, &world, tick);
            theirs =
                std::array::from_fn(|side| theirs[side] + times[side] / units / SAMPLES as f64);
        }
        let mut last = std::time::Instant::now();
        world.step_observed(&BuiltIn, &mut |phase| {
            let spent = std::mem::replace(&mut last, std::time::Instant::now()).elapsed();
            ours +=
                if counts(phase) { spent.as_secs_f64() * 1e9 / units / ticks as f64 } else { 0.0 };
        });
    }
    (ours, theirs)
}

fn whole_tick(world: HeapWorld, ticks: usize) -> Reading {
    let (ours, [theirs]) = follow(
        world,
        ticks,
        |_| true,
        |yardstick, _, tick| [nanoseconds(|| yardstick.query(tick))],
    );
    Reading(theirs, ours, UNIT)
}

/// Times the first 900 ticks of a built-in battle.
fn opening(name: &str) -> Reading {
    whole_tick(world(built_in(name)), 900)
}

fn separation(world: HeapWorld, ticks: usize) -> Reading {
    let (ours, [theirs]) = follow(
        world,
        ticks,
        |phase| matches!(phase, Phase::Act | Phase::Index),
        |yardstick, _, _| [nanoseconds(|| yardstick.pairs())],
    );
    Reading(theirs, ours, UNIT)
}

fn all_together(world: &HeapWorld) {
    world.units().each_nearest_enemy(|unit, enemy| _ = black_box((unit, enemy)));
}

fn one_by_one(world: &HeapWorld) {
    let units = world.units();
    let mut room = [Neighbour::default()];
    for unit in units.in_rect(world.settings().map(), FactionSet::ALL) {
        black_box(units.k_nearest(
            unit.position,
            world.settings().enemies_of(unit.faction),
            &mut room,
        ));
    }
}

fn nearest(world: HeapWorld, ticks: usize, search: fn(&HeapWorld)) -> Reading {
    let sample = |yardstick: &mut Yardstick, world: &HeapWorld, _| {
        [
            nanoseconds(|| yardstick.kiddo(0, 1)),
            nanoseconds(|| yardstick.rstar()),
            nanoseconds(|| search(world)),
        ]
    };
    let (rebuild, [kiddo, rstar, searches]) =
        follow(world, ticks, |phase| phase == Phase::Index, sample);
    Reading(kiddo.min(rstar), rebuild + searches, UNIT)
}

/// The small battle is fought again and again beside the large, so that noise falls on both.
fn scaling(large: &str, small: &str, ticks: u64) -> Reading {
    const TURNS: u64 = 10;
    let mut large = world(large);
    let small = world(small);
    let unit_ticks = [&large, &small].map(|world| (world.units().len() as u64 * ticks) as f64);
    let mut totals = [0.0; 2];
    for _ in 0..TURNS {
        totals[0] += nanoseconds(|| run(&mut large, ticks / TURNS)) / unit_ticks[0];
        let mut small = small.clone();
        totals[1] += nanoseconds(|| run(&mut small, ticks)) / unit_ticks[1] / TURNS as f64;
    }
    Reading(totals[0], totals[1], UNIT)
}

/// Each world runs twenty ticks at a turn, so that its own cache is warm.
fn two_threads(text: &str, ticks: u32) -> Reading {
    const TURN: u32 = 20;
    let mut sides =
        [1, 2].map(|count| (world(text), Threads::exactly(count.try_into().unwrap()), 0.0));
    for _ in 0..ticks / TURN {
        for (world, threads, total) in &mut sides {
            let spent = nanoseconds(|| (0..TURN).for_each(|_| threads.step(world, &BuiltIn)));
            *total += spent / 1e6 / f64::from(ticks);
        }
    }
    Reading(sides[0].2, sides[1].2, "ms a tick")
}

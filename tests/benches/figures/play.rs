//! What an order to a group costs, and what a commander adds.

use std::time::Instant;

use leveret_core::{
    Action, BuiltIn, Dice, FactionId, Formation, Group, March, Phase, Point, UnitId,
};
use leveret_host::HeapWorld;
use leveret_tests::scenes::{built_in, mixed_armies, run, scenario};

use crate::timing::{Figure, Reading, Target, nanoseconds, side_by_side};

pub(crate) const FIGURES: &[Figure] = &[
    Figure {
        title: "Play: ordering any 3,000 units of `hare-war` into a block / a marching tick",
        target: Target::AtMost(1.0),
        measure: || order("hare-war", 5000, 3000),
    },
    Figure {
        title: "Play: ordering any 30,000 units of `hare-war-100k` into a block / a marching tick",
        target: Target::None,
        measure: || order("hare-war-100k", 50_000, 30_000),
    },
    Figure {
        title: "Play: two commanders in `pitched-battle`, whole ticks / ticks without the commands phase",
        target: Target::AtMost(1.1),
        measure: || commanders(built_in("pitched-battle"), 1500),
    },
    Figure {
        title: "Play: two commanders in `pitched-battle` with fog, whole ticks / ticks without the commands phase",
        target: Target::AtMost(1.1),
        measure: || commanders(&format!("fog = true\n{}", built_in("pitched-battle")), 1500),
    },
    Figure {
        title: "Play: two commanders of 240 units in all, whole ticks / ticks without the commands phase",
        target: Target::AtMost(1.1),
        measure: || commanders(&mixed_armies("", &[]), 1200),
    },
    Figure {
        title: "Play: two commanders in `hare-war-100k`, whole ticks / ticks without the commands phase",
        target: Target::AtMost(1.1),
        measure: || commanders(built_in("hare-war-100k"), 300),
    },
    Figure {
        title: "Play: `hare-war` with a commander for red / with none, ticks 0 to 1,500",
        target: Target::AtMost(1.1),
        measure: || {
            side_by_side([led(built_in("hare-war"), 1..2), led(built_in("hare-war"), 0..0)], 1500)
        },
    },
    Figure {
        title: "Play: `pitched-battle` with a commander for red / with none, ticks 0 to 1,500",
        target: Target::AtMost(1.1),
        measure: || {
            side_by_side(
                [led(built_in("pitched-battle"), 1..2), led(built_in("pitched-battle"), 0..0)],
                1500,
            )
        },
    },
];

fn led(text: &str, factions: std::ops::Range<u8>) -> HeapWorld {
    let mut world = scenario(text).playable_world(&BuiltIn).unwrap();
    factions.for_each(|faction| {
        world.submit(Action::SetCommander(FactionId::new(faction), true)).unwrap()
    });
    world
}

/// Runs a tick, and returns the microseconds of its commands phase and of all of it.
fn timed_tick(world: &mut HeapWorld) -> (f64, f64) {
    let start = Instant::now();
    let mut commands = 0.0;
    world.step_observed(&BuiltIn, &mut |phase| {
        if phase == Phase::Commands {
            commands = start.elapsed().as_secs_f64() * 1e6;
        }
    });
    (commands, start.elapsed().as_secs_f64() * 1e6)
}

/// The order's time runs from the list of ids to the end of the phase that carries it out.
fn order(name: &str, side: u32, count: usize) -> Reading {
    let mut world = led(built_in(name), 0..0);
    run(&mut world, 30);
    let tick = nanoseconds(|| run(&mut world, 30)) / 30e3;
    let mut dice = Dice::new(1);
    let mut all: Vec<_> = (0..side.into()).map(UnitId::from_bits).collect();
    let mut ids: Vec<_> =
        (0..count).map(|_| all.swap_remove(dice.below(all.len() as u32) as usize)).collect();
    let march = March::to(Point::whole(3000, 1500)).with_formation(Formation::Block);
    let submitting = nanoseconds(|| {
        Group::new(&mut ids)
            .actions(|units| Action::March(units, march))
            .for_each(|action| world.submit(action).unwrap());
    });
    Reading(submitting / 1e3 + timed_tick(&mut world).0, tick, "µs")
}

/// The commanders' orders change the battle, so their own cost is read within one.
fn commanders(text: &str, ticks: u32) -> Reading {
    let mut world = led(text, 0..2);
    run(&mut world, 2);
    let mut commands = 0.0;
    let mut whole = 0.0;
    for _ in 0..ticks {
        let times = timed_tick(&mut world);
        commands += times.0 / f64::from(ticks);
        whole += times.1 / f64::from(ticks);
    }
    Reading(whole, whole - commands, "µs a tick")
}

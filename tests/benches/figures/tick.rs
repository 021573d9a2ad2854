//! The cost of a tick, and of a unit.

use leveret_core::BuiltIn;
use leveret_tests::scenes::{built_in, heap, melee, run, scenario, world};

use crate::timing::{Figure, Reading, Target, nanoseconds, side_by_side};
use crate::yardstick::Yardstick;

pub(crate) const FIGURES: &[Figure] = &[
    Figure {
        title: "kiddo and broccoli's queries / our whole tick: `melee-10k`, ticks 0 to 600",
        target: Target::AtLeast(2.0),
        measure: || against_yardstick("melee-10k", 0, 600),
    },
    Figure {
        title: "100,000 on one point / 100,000 in a melee: ticks 0 to 100",
        target: Target::AtMost(10.0),
        measure: || side_by_side([world(&heap(100_000)), world(&melee(100_000))], 100),
    },
    Figure {
        title: "The same, with two factions charging each other in the heap",
        target: Target::AtMost(10.0),
        measure: || side_by_side([world(&hostile_heap()), world(&melee(100_000))], 100),
    },
    Figure {
        title: "1,000 units in opposite corners of a map of 65,536 / of 2,000: ticks 0 to 100",
        target: Target::AtMost(3.0),
        measure: || side_by_side([world(&corners(65_536)), world(&corners(2000))], 100),
    },
    Figure {
        title: "Bytes for each unit of capacity: `hare-war`, default limits",
        target: Target::AtMost(64.0),
        measure: || {
            let capacity = scenario(built_in("hare-war")).setup().capacity();
            Reading(capacity.bytes() as f64 / 1e3, f64::from(capacity.units()) / 1e3, "thousand")
        },
    },
];

fn against_yardstick(name: &str, first_tick: u64, ticks: usize) -> Reading {
    let (mut world, mut yardstick) = (world(built_in(name)), Yardstick::default());
    run(&mut world, first_tick);
    let (mut theirs, mut ours, mut unit_ticks) = (0.0, 0.0, 0.0);
    for tick in 0..ticks {
        yardstick.fill(&world);
        unit_ticks += world.units().len() as f64;
        theirs += nanoseconds(|| yardstick.query(tick));
        ours += nanoseconds(|| world.step(&BuiltIn));
    }
    Reading(theirs / unit_ticks, ours / unit_ticks, "ns a unit-tick")
}

fn hostile_heap() -> String {
    let army = |faction| {
        format!(
            "{{ faction = '{faction}', count = 50000, at = [4000, 4000], spacing = 0, order = 'charge' }}"
        )
    };
    format!(
        "map = {{ width = 8000, height = 8000 }}\nkinds.hare.hp = 1000\narmies = [{}, {}]",
        army("blue"),
        army("red")
    )
}

fn corners(side: u32) -> String {
    format!(
        "map = {{ width = {side}, height = {side} }}
         armies = [{{ faction = 'blue', count = 500, at = [0, 0], order = 'charge' }},
                   {{ faction = 'red', count = 500, at = [{side}, {side}], angle = 180, order = 'charge' }}]"
    )
}

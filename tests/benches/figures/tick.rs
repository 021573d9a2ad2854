//! The cost of a tick, and of a unit.

use leveret_tests::scenes::{built_in, heap, melee, scenario, world};

use crate::timing::{Figure, Reading, Target, side_by_side};

pub(crate) const FIGURES: &[Figure] = &[
    Figure {
        title: "Mechanics: 100,000 units on one point / in a melee, ticks 0 to 100",
        target: Target::AtMost(10.0),
        measure: || side_by_side([world(&heap(100_000)), world(&melee(100_000))], 100),
    },
    Figure {
        title: "Mechanics: 100,000 units on one point, in two factions that charge / in a melee",
        target: Target::AtMost(10.0),
        measure: || side_by_side([world(&hostile_heap()), world(&melee(100_000))], 100),
    },
    Figure {
        title: "Mechanics: 1,000 units in opposite corners of a map of 65,536 / of a map of 2,000, ticks 0 to 100",
        target: Target::AtMost(3.0),
        measure: || side_by_side([world(&corners(65_536)), world(&corners(2000))], 100),
    },
    Figure {
        title: "Bytes: bytes / units of capacity, in `hare-war` with the default limits",
        target: Target::AtMost(64.0),
        measure: || {
            let capacity = scenario(built_in("hare-war")).setup().capacity();
            Reading(capacity.bytes() as f64 / 1e3, f64::from(capacity.units()) / 1e3, "thousand")
        },
    },
];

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

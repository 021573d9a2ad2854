//! Many small battles.

use std::convert::Infallible;
use std::hint::black_box;

use leveret_core::BuiltIn;
use leveret_host::{Report, run_batch};
use leveret_tests::scenes::{built_in, fight, scenario};

use crate::timing::{Figure, Reading, Target, nanoseconds};

pub(crate) const FIGURES: &[Figure] = &[
    Figure {
        title: "Batch: 200 seeds of `skirmish`, on one core / on two",
        target: Target::AtLeast(1.8),
        measure: two_cores,
    },
    Figure {
        title: "Batch: setting up `skirmish` / its mean tick",
        target: Target::AtMost(10.0),
        measure: set_up,
    },
];

fn two_cores() -> Reading {
    let skirmish = scenario(built_in("skirmish"));
    let run = |seed: u64| {
        let mut world = skirmish.clone().with_seed(seed).world(&BuiltIn).unwrap();
        fight(&mut world, 100_000);
        Report::new(&skirmish, &world)
    };
    let [one, two] = [1, 2].map(|threads| {
        nanoseconds(|| {
            run_batch(200, threads.try_into().unwrap(), run, |_| Ok::<_, Infallible>(()))
        }) / 1e6
    });
    Reading(one, two, "ms")
}

fn set_up() -> Reading {
    let skirmish = scenario(built_in("skirmish"));
    let mut setting_up = 0.0;
    let mut fighting = 0.0;
    let mut ticks = 0;
    for seed in 0..100 {
        let mut built = None;
        setting_up += nanoseconds(|| {
            built = black_box(skirmish.clone().with_seed(seed).world(&BuiltIn).ok())
        });
        let mut world = built.unwrap();
        fighting += nanoseconds(|| fight(&mut world, 100_000));
        ticks += world.tick();
    }
    Reading(setting_up / 100e3, fighting / 1e3 / ticks as f64, "µs")
}

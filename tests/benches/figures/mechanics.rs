//! What shots, trees, giants and rollbacks add to a tick.

use leveret_core::{Action, Angle, BuiltIn, FactionId, Phase};
use leveret_tests::scenes::{built_in, melee, run, scenario, world};

use crate::timing::{Figure, Reading, Target, nanoseconds, side_by_side};

pub(crate) const FIGURES: &[Figure] = &[
    Figure {
        title: "Mechanics: a shot, among 100,000 in flight over an army / a unit in a melee of 100,000",
        target: Target::AtMost(2.0),
        measure: shots,
    },
    Figure {
        title: "Mechanics: `hare-war` beside an idle forest of 30,000 trees / with no forest, ticks 0 to 600",
        target: Target::AtMost(1.02),
        measure: || {
            with_and_without("hare-war", "[forest]\ninitial = 30000\narea = [0, 0, 8192, 1500]")
        },
    },
    Figure {
        title: "Mechanics: `hare-war` in a forest of 30,000 trees / with no forest, ticks 0 to 600",
        target: Target::AtMost(1.3),
        measure: || with_and_without("hare-war", "[forest]\ninitial = 30000"),
    },
    Figure {
        title: "Mechanics: `melee-10k` with twenty giants of radius 100 / with none, ticks 0 to 600",
        target: Target::AtMost(1.25),
        measure: || {
            let giants = |faction| {
                format!(
                    "[[armies]]\nfaction = '{faction}'\nkind = 'giant'\ncount = 10\nscatter = [250, 250, 2750, 2750]\norder = 'charge'\n"
                )
            };
            with_and_without(
                "melee-10k",
                &format!(
                    "[kinds.giant]\nhp = 60000\nradius = 100\n{}{}",
                    giants("blue"),
                    giants("red")
                ),
            )
        },
    },
    Figure {
        title: "Mechanics: copying the world for a rollback / a tick, in `melee-10k`, ticks 0 to 600",
        target: Target::AtMost(0.25),
        measure: rollback,
    },
    Figure {
        title: "Bytes: bytes / trees, for 30,000 trees with capacity for 5,000 stumps",
        target: Target::AtMost(24.0),
        measure: || {
            let bytes = |more: &str| {
                scenario(&format!("{}{more}", built_in("hare-war"))).setup().capacity().bytes()
            };
            Reading((bytes("[forest]") - bytes("")) as f64 / 1e3, 30.0, "thousand")
        },
    },
];

fn with_and_without(name: &str, addition: &str) -> Reading {
    side_by_side([world(&format!("{}\n{addition}", built_in(name))), world(built_in(name))], 600)
}

/// Ten volleys of 10,000 fly over 10,000 enemies who stand in the same field, thinly enough that most
/// shots search among them for many ticks before they hit.
fn shots() -> Reading {
    let mut battle = world(
        "map = { width = 40000, height = 40000 }
         kinds.archer = { reach = 30000, attack_period = 0, shot = { spread = 360 } }
         kinds.hare.hp = 60000
         limits.shots = 100000
         armies = [{ faction = 'blue', kind = 'archer', count = 10000, scatter = [10000, 10000, 30000, 30000], order = 'wait' },
                   { faction = 'red', count = 10000, scatter = [10000, 10000, 30000, 30000], order = 'wait' }]",
    );
    let mut melee = world(&melee(100_000));
    let mut in_shots = 0.0;
    let mut in_melee = 0.0;
    let mut shot_ticks = 0.0;
    run(&mut melee, 50);
    for tick in 0..70 {
        battle.submit(Action::Fire(FactionId::new(0).into(), Angle::ZERO)).unwrap();
        let mut last = std::time::Instant::now();
        let mut spent = 0.0;
        battle.step_observed(&BuiltIn, &mut |phase| {
            let taken = std::mem::replace(&mut last, std::time::Instant::now()).elapsed();
            spent += if matches!(phase, Phase::Blows | Phase::Shots) {
                taken.as_secs_f64() * 1e9
            } else {
                0.0
            };
        });
        if tick >= 20 {
            assert!(battle.shots().len() > 95_000);
            in_shots += spent;
            shot_ticks += battle.shots().len() as f64;
            in_melee += nanoseconds(|| melee.step(&BuiltIn)) / 50.0;
        }
    }
    Reading(in_shots / shot_ticks, in_melee / 100_000.0, "ns a tick")
}

/// The world is copied into a ring of eight, as a rollback library keeps, so that the copy's target is not in the cache.
fn rollback() -> Reading {
    let mut battle = world(built_in("melee-10k"));
    let mut ring = vec![battle.clone(); 8];
    let mut reading = Reading(0.0, 0.0, "µs");
    for tick in 0..600 {
        reading.0 += nanoseconds(|| ring[tick % 8].copy_from(&battle)) / 6e5;
        reading.1 += nanoseconds(|| battle.step(&BuiltIn)) / 6e5;
    }
    reading
}

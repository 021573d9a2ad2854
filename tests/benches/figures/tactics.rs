//! What walls, paths, morale and ranks cost.

use leveret_core::{Action, BuiltIn, FactionId, Formation, March, ObstacleId, Point};
use leveret_tests::scenes::{built_in, run, world};

use crate::timing::{Figure, Reading, Target, nanoseconds, side_by_side};

pub(crate) const FIGURES: &[Figure] = &[
    Figure {
        title: "Mechanics: `hare-war` with walls, paths and morale / without them, ticks 0 to 1,500",
        target: Target::AtMost(1.5),
        measure: || side_by_side([world(&walled()), world(built_in("hare-war"))], 1500),
    },
    Figure {
        title: "Mechanics: the worst tick after a gate opens or an army forms a wedge / the mean tick, in `hare-war` with walls",
        target: Target::AtMost(3.0),
        measure: worst_tick,
    },
    Figure {
        title: "Mechanics: the cost of a unit in `pitched-battle` / in `hare-war`, ticks 0 to 3,000",
        target: Target::AtMost(2.0),
        measure: || unit_against_unit([built_in("pitched-battle"), built_in("hare-war")], 3000),
    },
];

/// Returns what a living unit costs in a tick of each battle. They take turns, so that noise falls on both.
fn unit_against_unit(scenarios: [&str; 2], ticks: usize) -> Reading {
    let mut worlds = scenarios.map(world);
    let mut times = [0.0; 2];
    let mut unit_ticks = [0.0; 2];
    for tick in 0..ticks {
        for side in [tick % 2, 1 - tick % 2] {
            unit_ticks[side] += worlds[side].units().len() as f64;
            times[side] += nanoseconds(|| worlds[side].step(&BuiltIn));
        }
    }
    Reading(times[0] / unit_ticks[0], times[1] / unit_ticks[1], "ns a unit")
}

/// A wall lies between the armies, with two gaps and a gate; and there is a marsh.
fn walled() -> String {
    let walls = "walls = [
        { name = 'gate', from = [4000, 3850], to = [4100, 4150], width = 40, gate = true },
        { from = [3500, 0], to = [3800, 3200], width = 40 }, { from = [3900, 3550], to = [4000, 3850], width = 40 },
        { from = [4100, 4150], to = [4200, 4450], width = 40 }, { from = [4300, 4800], to = [4600, 6144], width = 40 }]
        slow_ground = [{ from = [3000, 3300], to = [3300, 3600], width = 300 }]";
    format!("morale = true\n{walls}\n{}", built_in("hare-war"))
}

/// Each tick's time is the least of three runs, so that a pause of the machine is not taken for the battle's.
fn worst_tick() -> Reading {
    let mut start = world(&walled().replace("[map]", "limits.formations = 1\n[map]"));
    let mut micros = [f64::MAX; 300];
    run(&mut start, 300);
    for _ in 0..3 {
        let mut world = start.clone();
        for (tick, least) in micros.iter_mut().enumerate() {
            match tick {
                20 => world.submit(Action::SetOpen(ObstacleId::new(0), true)).unwrap(),
                120 => world
                    .submit(Action::March(
                        FactionId::new(0).into(),
                        March::to(Point::whole(6500, 1200)).with_formation(Formation::Wedge),
                    ))
                    .unwrap(),
                _ => {}
            }
            *least = least.min(nanoseconds(|| world.step(&BuiltIn)) / 1e3);
        }
    }
    Reading(micros.into_iter().fold(0.0, f64::max), micros.iter().sum::<f64>() / 300.0, "µs")
}

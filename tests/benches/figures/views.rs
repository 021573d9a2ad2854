//! What a remote view costs the link.

use leveret_core::interest::{Lookout, Request};
use leveret_core::{BuiltIn, Fixed, Point, Rect, Scene};
use leveret_tests::observer::Observer;
use leveret_tests::scenes::{built_in, run, world};

use crate::timing::{Figure, Reading, Target};

pub(crate) const FIGURES: &[Figure] = &[
    Figure {
        title: "Views: bytes for a straight path over `forest`, refreshing on every move / ours",
        target: Target::AtLeast(10.0),
        measure: || {
            against(Policy::EveryMove, "forest", STRAIGHT, |traffic| traffic.bytes / 1e3, "kB")
        },
    },
    Figure {
        title: "Views: bytes for a straight path over `melee-10k`, refreshing on every move / ours",
        target: Target::AtLeast(10.0),
        measure: || {
            against(Policy::EveryMove, "melee-10k", STRAIGHT, |traffic| traffic.bytes / 1e3, "kB")
        },
    },
    Figure {
        title: "Views: requests while rocking across a cell border, refreshing on each new cell / ours",
        target: Target::AtLeast(10.0),
        measure: || {
            against(Policy::NewCell, "forest", ROCKING, |traffic| traffic.requests, "requests")
        },
    },
    Figure {
        title: "Views: bytes / moving units, as the armies of `hare-war` meet, ticks 300 to 600",
        target: Target::AtMost(4.0),
        measure: || per_unit("hare-war", 300, false),
    },
    Figure {
        title: "Views: bytes / moving units, in `melee-10k`, where most bytes describe hits, ticks 0 to 300",
        target: Target::None,
        measure: || per_unit("melee-10k", 0, false),
    },
    Figure {
        title: "Views: bytes / units that change in any way, in `melee-10k`, ticks 0 to 300",
        target: Target::AtMost(4.0),
        measure: || per_unit("melee-10k", 0, true),
    },
];

const SCREEN: [f64; 2] = [1280.0, 720.0];

/// This gives the camera's offset from the middle of the battle, and its zoom, after so many seconds.
type Path = fn(f64) -> [f64; 3];
const STRAIGHT: Path = |time| [150.0 * (time - 5.0), 0.0, 1.0];
const ROCKING: Path = |time| [60.0 * (6.0 * time).sin(), 0.0, 1.0];
const CIRCLING: Path = |time| [500.0 * time.cos(), 500.0 * time.sin(), 1.0];
const ZOOMING: Path = |time| [0.0, 0.0, (1.0 + time.sin()).exp2()];

#[derive(Clone, Copy)]
enum Policy {
    EveryMove,
    /// It holds the cell of the screen's centre, and the eight round that.
    NewCell,
    Ours,
}

#[derive(Default)]
struct Traffic {
    requests: f64,
    bytes: f64,
}

fn rect(centre: [f64; 2], size: [f64; 2]) -> Rect {
    let corner = |way: f64| {
        Point::new(
            Fixed::from_num(centre[0] + way * size[0]),
            Fixed::from_num(centre[1] + way * size[1]),
        )
    };
    Rect::new(corner(-0.5), corner(0.5))
}

/// A run lasts ten seconds at 60 frames a second. Between requests, every policy is pushed the changes in its range.
fn follow(policy: Policy, name: &str, path: Path) -> Traffic {
    let mut world = world(built_in(name));
    run(&mut world, if name == "forest" { 600 } else { 0 });
    let mut observer = Observer::new(&world, 32_768, 1 << 20);
    let mut lookout = Lookout::new();
    let mut traffic = Traffic::default();
    let middle = world.settings().map().centre();
    let margin = observer.mirror.margin().unwrap();
    let mut last_range = None;
    for frame in 0..600 {
        if frame % 2 == 1 {
            world.step(&BuiltIn);
        }
        let [x, y, zoom] = path(f64::from(frame) / 60.0);
        let centre = [middle.x.to_num::<f64>() + x, middle.y.to_num::<f64>() + y];
        let size = SCREEN.map(|side| side / zoom);
        let cell = |axis: usize, offset: f64| {
            centre[axis] - offset + ((offset / size[axis]).floor() + 0.5) * size[axis]
        };
        let range = match policy {
            Policy::EveryMove => Some(rect(centre, size).grown(margin)),
            Policy::NewCell => {
                Some(rect([cell(0, x).round(), cell(1, y).round()], size.map(|side| 3.0 * side)))
            }
            Policy::Ours => None,
        };
        let requests = match range {
            Some(range) if last_range.replace(range) != Some(range) => {
                vec![Request::View(range), Request::Refresh(range)]
            }
            Some(_) => vec![],
            None => lookout.look(rect(centre, size), &observer.mirror).into_iter().collect(),
        };
        traffic.requests += requests.len().min(1) as f64;
        requests.into_iter().for_each(|request| observer.feed.handle(request));
        traffic.bytes += observer.update(&world) as f64;
    }
    traffic
}

fn against(
    policy: Policy,
    name: &str,
    path: Path,
    side: fn(Traffic) -> f64,
    unit: &'static str,
) -> Reading {
    Reading(side(follow(policy, name, path)), side(follow(Policy::Ours, name, path)), unit)
}

/// This measures a view of the whole map, and counts every byte.
fn per_unit(name: &str, first_tick: u64, counts_any_change: bool) -> Reading {
    let mut world = world(built_in(name));
    run(&mut world, first_tick);
    let mut observer = Observer::new(&world, 32_768, 1 << 20);
    let map = world.settings().map();
    let mut sums = [0.0; 2];
    observer.feed.handle(Request::View(map));
    observer.update(&world);
    for _ in 0..300 {
        let before = observer.mirror.clone();
        world.step(&BuiltIn);
        sums[0] += observer.update(&world) as f64 / 1e3;
        observer.mirror.visit_units(map, &mut |unit| {
            let has_changed = counts_any_change && before.unit(unit.id) != Some(*unit);
            sums[1] += f64::from(has_changed || unit.position != unit.previous_position) / 1e3;
        });
    }
    Reading(sums[0], sums[1], "thousand")
}

pub(crate) fn print_policies() {
    println!(
        "\n| Path over `forest` | Refresh on every move | Refresh on a new cell | Ours |\n|---|---|---|---|"
    );
    for (name, path) in [
        ("Straight", STRAIGHT),
        ("Rocking on a cell border", ROCKING),
        ("Circling", CIRCLING),
        ("Zooming", ZOOMING),
    ] {
        let cells = [Policy::EveryMove, Policy::NewCell, Policy::Ours]
            .map(|policy| follow(policy, "forest", path));
        println!(
            "| {name} | {} |",
            cells
                .map(|traffic| format!(
                    "{} requests, {:.0} kB",
                    traffic.requests,
                    traffic.bytes / 1e3
                ))
                .join(" | ")
        );
    }
}

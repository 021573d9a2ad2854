//! Marching together.

use leveret_core::*;
use leveret_host::HeapWorld;

use crate::support::*;

fn plain(rest: &str) -> HeapWorld {
    world(&format!("map = {{ width = 6000, height = 4000 }}\n{rest}"))
}

fn extent(places: &[[f64; 2]]) -> [f64; 2] {
    [0, 1].map(|axis| {
        places.iter().map(|place| place[axis]).fold(f64::MIN, f64::max)
            - places.iter().map(|place| place[axis]).fold(f64::MAX, f64::min)
    })
}

/// Returns how far the worst unit is from where it would be if all had moved as one.
fn distortion(before: &[[f64; 2]], after: &[[f64; 2]]) -> f64 {
    let from = centre(before);
    let to = centre(after);
    before
        .iter()
        .zip(after)
        .map(|(a, b)| apart([a[0] - from[0], a[1] - from[1]], [b[0] - to[0], b[1] - to[1]]))
        .fold(0.0, f64::max)
}

#[test]
fn a_mixed_army_keeps_its_shape_at_the_pace_of_its_slowest() {
    let mut world = plain(
        "kinds.tortoise.speed = 60
        armies = [{ faction = 'blue', count = 200, at = [300, 300], columns = 40 }, { faction = 'blue', kind = 'tortoise', count = 20, at = [300, 500], spacing = 30 }]
        orders = [{ time = 0, faction = 'blue', order = 'move', at = [3000, 2000] }]",
    );
    let start = places(&world, BLUE);
    while world.tick() == 0 || world.units().iter().any(|unit| unit.wants == Order::Move) {
        run(&mut world, 1);
        assert!(
            distortion(&start, &places(&world, BLUE)) < 20.0 && world.tick() < 2000,
            "tick {}",
            world.tick()
        );
    }
    let end = places(&world, BLUE);
    let ideal_ticks = apart(centre(&start), [3000.0, 2000.0]) / 2.0;
    assert!(apart(centre(&end), [3000.0, 2000.0]) < 0.1 && distortion(&start, &end) < 0.1);
    assert!(
        (1.0..1.06).contains(&(world.tick() as f64 / ideal_ticks)),
        "{} against {ideal_ticks}",
        world.tick()
    );
}

#[test]
fn each_shape_forms_on_the_way_and_holds() {
    for (name, depth, width) in
        [("block", 19, 19), ("line", 3, 99), ("column", 57, 6), ("wedge", 27, 26), ("ring", 31, 31)]
    {
        let mut world = plain(&format!(
            "armies = [{{ faction = 'blue', count = 400, scatter = [700, 1700, 1300, 2300], order = 'move', to = [5000, 2000], formation = '{name}' }}]"
        ));
        run(&mut world, 650);
        let on_the_way = places(&world, BLUE);
        settle(&mut world, 1000);
        let end = places(&world, BLUE);
        assert!(
            apart(centre(&end), [5000.0, 2000.0]) < 1.0 && centre(&on_the_way)[0] < 4500.0,
            "{name}"
        );
        assert!(distortion(&on_the_way, &end) < 40.0, "{name}: {}", distortion(&on_the_way, &end));
        assert!(
            apart(extent(&end), [22.0 * f64::from(depth), 22.0 * f64::from(width)]) < 30.0,
            "{name}: {:?}",
            extent(&end)
        );
        assert!(
            world.units().iter().all(|unit| world
                .units()
                .in_circle(unit.position, length(20), FactionSet::ALL)
                .count()
                == 1),
            "{name}"
        );
    }
}

#[test]
fn paths_to_places_seldom_cross() {
    for name in ["block", "line", "wedge", "ring"] {
        let mut world = plain(&format!(
            "armies = [{{ faction = 'blue', count = 400, scatter = [1700, 1700, 2300, 2300], order = 'move', to = [2010, 2007], formation = '{name}' }}]"
        ));
        run(&mut world, 1);
        let paths: Vec<_> =
            world.units().iter().map(|unit| [xy(unit.previous_position), xy(unit.place)]).collect();
        // Two whose paths cross change sides: the way from one to the other turns by over a right angle.
        let swap = |a: [[f64; 2]; 2], b: [[f64; 2]; 2]| {
            (0..2).map(|axis| (a[0][axis] - b[0][axis]) * (a[1][axis] - b[1][axis])).sum::<f64>()
                < 0.0
        };
        let crossings = |paths: &[[[f64; 2]; 2]]| {
            paths.iter().flat_map(|&a| paths.iter().filter(move |&&b| swap(a, b))).count()
        };
        let by_chance: Vec<_> =
            (0..400).map(|index| [paths[index][0], paths[(index + 1) % 400][1]]).collect();
        assert!(
            15 * crossings(&paths) < crossings(&by_chance),
            "{name}: {} against {}",
            crossings(&paths),
            crossings(&by_chance)
        );
    }
}

#[test]
fn ranks_close_over_the_dead() {
    for formation in ["kept", "block"] {
        let mut world = plain(&format!(
            "limits.commands = 200\narmies = [{{ faction = 'blue', count = 400, at = [500, 1791], spacing = 22, order = 'move', to = [3000, 2000], formation = '{formation}' }}]"
        ));
        run(&mut world, 100);
        (0..400)
            .step_by(4)
            .for_each(|number| world.submit(Action::Remove(id(number).into())).unwrap());
        settle(&mut world, 1000);
        let [depth, width] = extent(&places(&world, BLUE));
        assert!(
            (depth + 22.0) * (width + 22.0) < 1.08 * 300.0 * 22.0 * 22.0,
            "{formation}: {depth} by {width}"
        );
    }
}

#[test]
fn queued_waypoints_are_visited_in_turn_and_a_plain_order_ends_them() {
    let legs = [[3000, 500], [3000, 3000], [600, 3000]].map(|at| format!("{{ time = 0, faction = 'blue', order = 'move', formation = 'wedge', at = {at:?}, queue = true }}"));
    let mut world = plain(&format!(
        "armies = [{{ faction = 'blue', count = 100, at = [400, 400] }}]\norders = [{}]",
        legs.join(",")
    ));
    let mut interrupted = world.clone();
    for waypoint in [[3000.0, 500.0], [3000.0, 3000.0], [600.0, 3000.0]] {
        while apart(centre(&places(&world, BLUE)), waypoint) > 60.0 {
            run(&mut world, 1);
            assert!(world.tick() < 2000, "{waypoint:?}");
        }
    }
    (0..6).for_each(|_| {
        interrupted
            .submit(Action::March(BLUE.into(), March::to(Point::whole(9, 9)).queued()))
            .unwrap()
    });
    run(&mut interrupted, 1);
    assert_eq!(refusals(&interrupted), [Refusal::NoRoom]);
    for _ in 0..10 {
        interrupted.submit(Action::March(BLUE.into(), March::to(Point::whole(900, 900)))).unwrap();
    }
    settle(&mut interrupted, 500);
    assert!(apart(centre(&places(&interrupted, BLUE)), [900.0, 900.0]) < 1.0);
}

#[test]
fn an_advance_fights_on_the_way_and_a_move_does_not() {
    for (order, survivors) in [("advance", 0), ("move", 10)] {
        let mut world = plain(&format!(
            "armies = [{{ faction = 'blue', count = 100, at = [400, 400], order = '{order}', to = [3000, 500] }}, {{ faction = 'red', count = 10, at = [1500, 800], order = 'hold' }}]"
        ));
        settle(&mut world, 2000);
        assert_eq!(world.units().alive(RED), survivors);
        assert!(apart(centre(&places(&world, BLUE)), [3000.0, 500.0]) < 1.0);
    }
}

#[test]
fn a_queued_march_is_for_just_the_units_that_are_given_it() {
    let armies = "armies = [{ name = 'a', faction = 'blue', count = 20, at = [300, 300] }, { name = 'b', faction = 'blue', count = 20, at = [300, 500] }]";
    let order = |who: &str, at: [i32; 2], queue: bool| {
        format!("{{ time = 0, {who}, order = 'move', at = {at:?}, queue = {queue} }}")
    };
    let ends = |orders: &[String], ticks: u64| {
        let mut world = plain(&format!("{armies}\norders = [{}]", orders.join(",")));
        run(&mut world, ticks);
        [0, 20].map(|first| {
            centre(&places(&world, BLUE)[first..first + 20]).map(|axis| (axis / 500.0).round())
        })
    };
    assert_eq!(
        ends(
            &[
                order("faction = 'blue'", [2000, 500], false),
                order("army = 'a'", [2000, 2000], true)
            ],
            900
        ),
        [[4.0, 4.0], [4.0, 1.0]]
    );
    let apart = [
        order("army = 'a'", [2500, 500], false),
        order("army = 'b'", [500, 2500], false),
        order("faction = 'blue'", [2500, 2500], true),
    ];
    assert_eq!(
        [ends(&apart, 440), ends(&apart, 1100)],
        [[[5.0, 1.0], [1.0, 5.0]], [[5.0, 5.0]; 2]]
    );
}

#[test]
fn a_line_too_wide_for_a_corridor_stays_in_it_and_comes_to_rest() {
    let mut world = plain(
        "walls = [{ from = [0, 1800], to = [6000, 1800] }, { from = [0, 2200], to = [6000, 2200] }]
        armies = [{ faction = 'blue', count = 200, at = [300, 1850], order = 'move', to = [2000, 2000], formation = 'line' }]",
    );
    settle(&mut world, 2000);
    assert!(apart(centre(&places(&world, BLUE)), [2000.0, 2000.0]) < 60.0);
}

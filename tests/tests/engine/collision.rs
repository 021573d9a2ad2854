use leveret_core::*;
use leveret_tests::crowd::CrowdWatch;

use crate::support::*;

#[test]
fn hare_war_is_decided_without_crushing_or_jitter() {
    for_seeds(built_in("hare-war"), up_to(10), |mut world| {
        let mut watch = CrowdWatch::default();
        let seed = world.settings().seed();
        while world.outcome().is_none() {
            assert!(world.tick() < 9000, "seed {seed} is undecided");
            world.step(&BuiltIn);
            let crowd = watch.read(&world);
            let sound = match crowd.alive {
                1000.. => 100 * crowd.too_near < crowd.alive && 20 * crowd.reversed < crowd.alive,
                _ => crowd.too_near <= 10 && crowd.reversed <= 50,
            };
            assert!(sound, "seed {seed}, tick {}: {crowd:?}", world.tick());
        }
    });
}

#[test]
fn five_hundred_on_one_point_come_apart_and_rest() {
    // Against an edge, or in a corner, the heap has less room to spread.
    for (place, ticks) in [("[4000, 4000]", 600), ("[0, 4000]", 1200), ("[8000, 8000]", 2400)] {
        for_seeds(&heap(500).replace("[4000, 4000]", place), 4, |mut world| {
            assert_eq!(CrowdWatch::default().read(&world).too_near, 500);
            run(&mut world, ticks);
            assert!(CrowdWatch::default().read(&world).too_near < 5, "{place}");
            while moving(&world) > 0 {
                assert!(world.tick() < 30_000, "still shaking at {place}");
                world.step(&BuiltIn);
            }
        });
    }
}

#[test]
fn guards_who_share_a_place_come_to_rest() {
    for count in [2, 3, 7, 200] {
        let mut world = world(&heap(count).replace("hold", "guard"));
        run(&mut world, 2500);
        for _ in 0..50 {
            world.step(&BuiltIn);
            assert_eq!(moving(&world), 0, "{count} guards");
        }
        assert_eq!(CrowdWatch::default().read(&world).too_near, 0);
    }
}

#[test]
fn friendly_blocks_swap_sides_and_never_move_again() {
    for spacing in [20, 30] {
        let block = |x: i32| format!("at = [{x}, 500], columns = 20, spacing = {spacing}");
        let left = block(100);
        let right = block(1200);
        let mut world = field(&format!(
            "armies = [{{ name = 'a', faction = 'blue', count = 400, {left} }}, {{ name = 'b', faction = 'blue', count = 400, {right} }}]
             orders = [{{ time = 0, army = 'a', order = 'line_up', {right} }}, {{ time = 0, army = 'b', order = 'line_up', {left} }}]"
        ));
        run(&mut world, 900);
        for (index, unit) in (0..).zip(world.units().iter()) {
            let place = Point::whole(
                if index < 400 { 1200 } else { 100 } + index % 20 * spacing,
                500 + index % 400 / 20 * spacing,
            );
            assert!(unit.position.distance(place) <= 1, "{unit:?}");
            assert_eq!((unit.wants, unit.doing), (Order::Guard, Doing::Standing));
        }
        let settled: Vec<_> = world.units().iter().collect();
        for _ in 0..300 {
            world.step(&BuiltIn);
            assert!(world.units().iter().eq(settled.iter().copied()));
        }
    }
}

#[test]
fn nobody_passes_through_a_wall_of_enemies_at_any_speed() {
    for speed in [150, 400, 3000, 30_000] {
        let mut world = field(&format!(
            "kinds = {{ runner = {{ speed = {speed}, attack = 0 }}, post = {{ speed = 0, immovable = true }} }}
             armies = [{{ faction = 'blue', kind = 'runner', count = 100, at = [300, 900] }},
                       {{ faction = 'red', kind = 'post', count = 101, at = [1000, 0], angle = 90, columns = 101, order = 'wait' }}]
             orders = [{{ time = 0, faction = 'blue', order = 'line_up', at = [1500, 900] }}]"
        ));
        for _ in 0..900 {
            world.step(&BuiltIn);
            assert_eq!(
                world.units().in_rect(Rect::whole(1000, 0, 2000, 2000), BLUE.into()).count(),
                0,
                "speed {speed}"
            );
        }
        assert!(world.units().in_rect(Rect::whole(900, 0, 1000, 2000), BLUE.into()).count() > 50);
    }
}

#[test]
fn a_charge_flows_round_friends_in_its_way() {
    let mut world = field(
        "armies = [{ faction = 'blue', count = 30, at = [300, 950], order = 'charge' },
                   { faction = 'blue', count = 60, at = [800, 800], angle = 90, columns = 20, order = 'wait' },
                   { faction = 'red', count = 5, at = [1500, 1000], order = 'wait' }]",
    );
    fight(&mut world, 900);
    assert_eq!(world.outcome().unwrap().winner(), Some(BLUE));
}

#[test]
fn units_keep_to_the_map_and_to_their_speed() {
    let mut world = world(
        "map = { width = 300, height = 200 }
         armies = [{ faction = 'blue', count = 120, at = [0, 0], spacing = 3, order = 'charge' },
                   { faction = 'red', count = 120, at = [300, 200], spacing = 0, order = 'charge' }]",
    );
    for _ in 0..400 {
        let before = world.clone();
        world.step(&BuiltIn);
        for unit in world.units().iter() {
            assert!(world.settings().map().contains(unit.position));
            assert_eq!(unit.previous_position, before.units().get(unit.id).unwrap().position);
            assert!(unit.position.distance(unit.previous_position) <= Fixed::lit("5.001"));
        }
    }
}

#[test]
fn the_slowest_walker_keeps_its_speed() {
    let mut world = field(
        "ticks_per_second = 1000\nkinds.hare.speed = 0.25\narmies = [{ faction = 'blue', count = 1, at = [0, 0] }]",
    );
    world.submit(Action::Steer(BLUE.into(), Some(Angle::ZERO))).unwrap();
    run(&mut world, 4096);
    assert_eq!(unit(&world, 0).position, Point::whole(1, 0));
}

#[test]
fn a_march_covers_the_same_ground_in_every_direction() {
    let covered = |x: i32, y: i32| {
        let mut world = field("armies = [{ faction = 'blue', count = 1, at = [1000, 1000] }]");
        world
            .submit(Action::LineUp(BLUE.into(), Block::at(Point::whole(1000 + x, 1000 + y))))
            .unwrap();
        run(&mut world, 100);
        unit(&world, 0).position.distance(Point::whole(1000, 1000))
    };
    assert!((494..=500).contains(&covered(900, 370).to_num::<i32>()));
    for (x, y) in [(-900, 370), (900, -370), (-900, -370), (370, 900), (-370, -900)] {
        assert_eq!(covered(x, y), covered(900, 370));
    }
}

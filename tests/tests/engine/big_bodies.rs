use leveret_core::*;

use crate::support::*;

#[test]
fn a_giant_wades_through_hares_and_they_barely_turn_it() {
    let mut world = field(
        "kinds.giant = { radius = 100, speed = 60 }
         armies = [{ faction = 'blue', kind = 'giant', count = 1, at = [200, 1000] },
                   { faction = 'red', count = 400, at = [600, 700], spacing = 30, order = 'wait' }]
         orders = [{ time = 0, faction = 'blue', order = 'line_up', at = [1800, 1000] }]",
    );
    let before = world.clone();
    while unit(&world, 0).position.x < 1790 {
        assert!(world.tick() < 1000);
        world.step(&BuiltIn);
        let giant = unit(&world, 0);
        assert!((giant.position.y - length(1000)).abs() < 30);
        assert_eq!(
            world.units().in_circle(giant.position, length(85), RED.into()).count(),
            0,
            "a hare is inside the giant"
        );
    }
    assert!(
        world
            .units()
            .iter()
            .zip(before.units().iter())
            .filter(|(now, then)| now.position.distance(then.position) > 20)
            .count()
            > 100
    );
}

#[test]
fn nothing_moves_the_immovable() {
    for (immovable, moved) in [(true, false), (false, true)] {
        let mut world = field(&format!(
            "kinds = {{ giant = {{ radius = 200 }}, post = {{ speed = 0, immovable = {immovable} }} }}
             armies = [{{ faction = 'blue', kind = 'post', count = 1, at = [1000, 1000] }}, {{ faction = 'blue', kind = 'giant', count = 1, at = [900, 1000] }}]"
        ));
        run(&mut world, 300);
        assert_eq!(unit(&world, 0).position != Point::whole(1000, 1000), moved);
        assert!(unit(&world, 0).position.distance(unit(&world, 1).position) > 209);
    }
}

#[test]
fn a_hare_strikes_the_edge_in_reach_rather_than_the_nearer_centre() {
    let mut world = field(
        "kinds.tower = { radius = 500, hp = 100 }
         armies = [{ faction = 'blue', count = 1, at = [488, 1000], order = 'hold' },
                   { faction = 'red', count = 1, at = [400, 1000], order = 'wait' },
                   { faction = 'red', kind = 'tower', count = 1, at = [1000, 1000], order = 'wait' }]",
    );
    world.step(&BuiltIn);
    assert_eq!((unit(&world, 1).hp, unit(&world, 2).hp), (10, 99));
}

#[test]
fn big_units_have_a_pool_of_their_own() {
    let mut world = field(
        "limits.big_units = 2\nkinds.giant.radius = 90\narmies = [{ faction = 'blue', count = 1, at = [9, 9] }]",
    );
    let giants = |count| {
        Action::Spawn(Army::scattered(BLUE, KindId::new(1), count, Rect::whole(0, 0, 2000, 2000)))
    };
    for _ in 0..2 {
        [Action::Remove(BLUE.into()), giants(3), giants(2), giants(1)]
            .into_iter()
            .for_each(|action| world.submit(action).unwrap());
        world.step(&BuiltIn);
        assert_eq!(world.units().in_rect(world.settings().map(), FactionSet::ALL).count(), 2);
    }
}

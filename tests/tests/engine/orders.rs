use leveret_core::*;

use crate::support::*;

#[test]
fn a_block_lies_at_its_angle_with_ids_in_army_order() {
    let world = field(
        "armies = [{ faction = 'blue', count = 2, at = [5, 5] }, { faction = 'red', count = 250, at = [300, 100], angle = 30, columns = 50, spacing = 25 }]",
    );
    assert_eq!(unit(&world, 1).position, Point::whole(25, 5));
    for index in 0..250_u32 {
        let along = f64::from(index % 50 * 25);
        let back = f64::from(index / 50 * 25);
        let (sin, cos) = 30_f64.to_radians().sin_cos();
        let unit = unit(&world, (index + 2).into());
        assert!(
            (unit.position.x.to_num::<f64>() - (300.0 + along * cos - back * sin)).abs() < 0.001
        );
        assert!(
            (unit.position.y.to_num::<f64>() - (100.0 + along * sin + back * cos)).abs() < 0.001
        );
        assert_eq!(
            (unit.army, unit.facing.to_degrees().round()),
            (Some(ArmyId::new(1)), length(300))
        );
    }
}

#[test]
fn waiting_units_do_nothing_and_holding_units_stay() {
    for (order, fights_back) in [("wait", false), ("hold", true)] {
        let mut world = field(&format!(
            "kinds.hare.hp = 1000
             armies = [{{ faction = 'blue', count = 1, at = [500, 500], order = '{order}' }},
                       {{ faction = 'red', count = 1, at = [700, 500], order = 'charge' }}]"
        ));
        run(&mut world, 200);
        assert_eq!(unit(&world, 0).position, Point::whole(500, 500));
        assert!(unit(&world, 0).hp < 1000);
        assert_eq!(unit(&world, 1).hp < 1000, fights_back);
    }
}

#[test]
fn guards_fight_what_they_see_and_go_back() {
    let mut world = field(
        "armies = [{ faction = 'blue', count = 25, at = [500, 500] },
                   { faction = 'red', count = 3, at = [900, 500], order = 'wait' },
                   { faction = 'red', count = 1, at = [1900, 1900], order = 'wait' }]",
    );
    let places: Vec<_> = world.units().iter().take(25).map(|unit| unit.position).collect();
    run(&mut world, 500);
    assert_eq!((world.units().alive(RED), moving(&world)), (1, 0));
    assert!(
        world.units().iter().zip(places).all(|(unit, place)| unit.position.distance(place) < 1)
    );
}

#[test]
fn a_charge_with_a_target_ignores_nearer_enemies() {
    let mut world = field(
        "armies = [{ faction = 'blue', count = 10, at = [500, 500], order = 'charge', target = 'red' },
                   { faction = 'red', count = 2, at = [1500, 500], order = 'wait' },
                   { faction = 'green', count = 2, at = [400, 500], order = 'wait' }]",
    );
    run(&mut world, 400);
    assert_eq!(world.units().alive(RED), 0);
    assert!(world.units().iter().all(|unit| unit.hp == 10));
}

#[test]
fn a_timed_order_applies_at_its_tick_and_takes_effect_at_each_next_thought() {
    let mut world = field(
        "armies = [{ faction = 'blue', count = 400, at = [100, 100], spacing = 40, order = 'wait' },
                   { faction = 'red', count = 1, at = [1900, 1900], order = 'wait' }]
         orders = [{ time = 5.0, faction = 'blue', order = 'charge' }]",
    );
    run(&mut world, 150);
    assert_eq!((unit(&world, 0).wants, moving(&world)), (Order::Wait, 0));
    world.step(&BuiltIn);
    assert_eq!(unit(&world, 0).wants, Order::Charge);
    assert!((25..75).contains(&moving(&world)), "about an eighth think in each tick");
    run(&mut world, 7);
    assert_eq!(moving(&world), 400);
}

#[test]
fn only_the_death_of_its_target_brings_a_thought_forward() {
    let mut world = field(
        "think_period = 1000
         kinds.hare = { attack = 99, attack_period = 0, reach = 200 }
         armies = [{ faction = 'blue', count = 1, at = [500, 500], order = 'hold' },
                   { faction = 'red', count = 4, at = [550, 500], order = 'wait' }]",
    );
    fight(&mut world, 4);
}

#[test]
fn a_scattered_army_can_line_up_from_the_start() {
    let mut world = field(
        "armies = [{ faction = 'blue', count = 50, scatter = [0, 0, 900, 900], at = [1200, 300], angle = 77, order = 'line_up' }]",
    );
    run(&mut world, 400);
    assert_eq!(unit(&world, 0).position, Point::whole(1200, 300));
    assert!(
        world.units().iter().all(|unit| unit.position.distance(unit.place) < Fixed::lit("0.1")
            && unit.wants == Order::Guard)
    );
}

#[test]
fn a_unit_whose_place_an_enemy_holds_stops_beside_it_and_guards() {
    let mut world = field(
        "armies = [{ faction = 'blue', count = 1, at = [100, 500] }, { faction = 'red', count = 1, at = [900, 500], order = 'wait' }]
         orders = [{ time = 0, faction = 'blue', order = 'line_up', at = [900, 500] }]",
    );
    fight(&mut world, 400);
}

#[test]
fn a_unit_that_cannot_walk_is_not_disarmed_by_lining_up() {
    let mut world = field(
        "kinds.post = { speed = 0, attack = 20 }
         armies = [{ faction = 'blue', kind = 'post', count = 1, at = [100, 500] }, { faction = 'red', count = 1, at = [400, 500], order = 'charge' }]
         orders = [{ time = 0, faction = 'blue', order = 'line_up', at = [900, 900] }]",
    );
    fight(&mut world, 200);
    assert_eq!(world.outcome().unwrap().winner(), Some(BLUE));
}

#[test]
fn a_crowd_whose_places_lie_among_enemies_comes_to_rest() {
    let mut world = field(
        "kinds.hare = { attack = 0, sight = 0 }
         armies = [{ faction = 'blue', count = 64, at = [100, 900] }, { faction = 'red', count = 400, at = [900, 800], order = 'wait' }]
         orders = [{ time = 0, faction = 'blue', order = 'line_up', at = [1000, 900] }]",
    );
    run(&mut world, 2000);
    assert_eq!(moving(&world), 0);
}

#[test]
fn a_destination_under_an_armys_key_is_told_the_right_one() {
    let skirmish = scenario(built_in("skirmish"));
    for order in ["move", "advance", "line_up", "teleport"] {
        let error = skirmish.command(&format!("faction = 'blue'\norder = '{order}'\nto = [9, 9]"));
        assert!(error.unwrap_err().message().ends_with("an order's destination is `at`"));
    }
}

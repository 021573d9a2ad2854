//! Buildings, from version 2 of the rules.

use leveret_core::{Action, BuiltIn, Order, Refusal, Save};
use leveret_host::HeapWorld;

use crate::support::*;

const HOUSE: &str =
    "kinds.house = { hp = 30, attack = 0, speed = 0, immovable = true, radius = 50 }";

fn run_outside_buildings(world: &mut HeapWorld, ticks: u64) {
    for _ in 0..ticks {
        run(world, 1);
        let (houses, hares): (Vec<_>, Vec<_>) =
            world.units().iter().partition(|unit| unit.radius == 50);
        for (house, hare) in
            houses.iter().flat_map(|house| hares.iter().map(move |hare| (house, hare)))
        {
            assert!(
                house.position.distance(hare.position) > 59,
                "{hare:?} at tick {}",
                world.tick()
            );
        }
    }
}

#[test]
fn a_march_goes_round_the_buildings_of_friends_and_enemies() {
    for (owner, count, y) in [("blue", 5, 300), ("red", 5, 300), ("blue", 1, 500)] {
        let mut world = corrected([2400, 1000], &format!(
            "{HOUSE}
             armies = [{{ faction = 'blue', count = 49, at = [300, 440], order = 'move', to = [2000, 500] }},
                       {{ faction = '{owner}', kind = 'house', count = {count}, at = [800, {y}], columns = 1 }}]"));
        run_outside_buildings(&mut world, 900);
        assert!(
            places(&world, BLUE)[..49].iter().all(|&place| apart(place, [2000.0, 500.0]) < 100.0)
        );
    }
}

#[test]
fn a_charge_finds_its_way_out_of_a_yard() {
    let mut world = corrected(
        [1400, 1000],
        &format!(
            "{HOUSE}
         armies = [{{ faction = 'blue', kind = 'house', count = 5, at = [700, 300], columns = 1 }},
                   {{ faction = 'blue', kind = 'house', count = 3, at = [400, 300], columns = 3 }},
                   {{ faction = 'blue', kind = 'house', count = 3, at = [400, 700], columns = 3 }},
                   {{ faction = 'blue', count = 9, at = [500, 480], order = 'charge' }},
                   {{ faction = 'red', count = 1, at = [1200, 500], order = 'hold' }}]"
        ),
    );
    run_outside_buildings(&mut world, 600);
    assert_eq!(winner_within(&mut world, 1), Some(BLUE));
}

#[test]
fn a_building_behind_a_wall_is_found_and_struck() {
    for action in [Action::Order(BLUE.into(), Order::Charge), Action::Attack(BLUE.into(), id(1))] {
        let mut world = corrected(
            [1400, 1000],
            &format!(
                "{HOUSE}
             walls = [{{ from = [600, 0], to = [600, 800] }}]
             armies = [{{ faction = 'blue', count = 1, at = [400, 200] }},
                       {{ faction = 'red', kind = 'house', count = 1, at = [800, 200] }}]"
            ),
        );
        world.submit(action).unwrap();
        assert_eq!(winner_within(&mut world, 900), Some(BLUE), "{action:?}");
    }
}

#[test]
fn its_ground_opens_when_it_falls_and_a_save_knows_that() {
    let mut world = corrected([1400, 500], &format!(
        "{HOUSE}
         armies = [{{ faction = 'blue', count = 1, at = [200, 100], order = 'move', to = [1200, 100] }},
                   {{ faction = 'blue', kind = 'house', count = 5, at = [700, 50], columns = 1 }}]"));
    run_outside_buildings(&mut world, 400);
    assert!(unit(&world, 0).position.x < 700);
    world.submit(Action::Damage(id(4).into(), 30)).unwrap();
    run(&mut world, 20);
    let bytes = bytes_of(&world);
    let block = vec![0; world.capacity().words()].into();
    let mut loaded: HeapWorld = Save::open(&bytes).unwrap().world(block, &BuiltIn).unwrap();
    run_outside_buildings(&mut world, 400);
    run(&mut loaded, 400);
    assert_eq!(loaded.hash(), world.hash());
    assert!(apart(xy(unit(&world, 0).position), [1200.0, 100.0]) < 1.0);
}

#[test]
fn it_takes_no_part_in_a_march() {
    let places_with = |houses: u32| {
        let mut world = corrected([1600, 1000], &format!(
            "{HOUSE}
             armies = [{{ faction = 'blue', count = 25, at = [250, 450] }},
                       {{ faction = 'blue', kind = 'house', count = {houses}, at = [100, 500] }}]
             orders = [{{ time = 0, faction = 'blue', order = 'move', at = [1000, 400], formation = 'block' }}]"));
        run(&mut world, 1);
        world.units().iter().take(25).map(|unit| unit.place).collect::<Vec<_>>()
    };
    assert_eq!(places_with(1), places_with(0));
}

#[test]
fn a_new_one_moves_units_aside_and_one_too_many_is_refused() {
    let spawn =
        "{ tick = 0, spawn = { faction = 'blue', kind = 'house', count = 1, at = [320, 320] } }";
    let text = format!(
        "rules_version = 2\nmap = {{ width = 900, height = 900 }}\nlimits.buildings = 1\n{HOUSE}
        armies = [{{ faction = 'blue', count = 9, at = [300, 300] }}]\norders = [{spawn}]"
    );
    let mut world = world(&text);
    run_outside_buildings(&mut world, 100);
    world.submit(scenario(&text).setup().commands()[0].action()).unwrap();
    run(&mut world, 1);
    assert_eq!((world.units().len(), refusals(&world)), (10, vec![Refusal::NoRoom]));
}

//! Those who rout escape, from version 2 of the rules.

use leveret_core::{BuiltIn, Event, Save};
use leveret_host::HeapWorld;

use crate::support::*;

#[test]
fn those_who_reach_the_edge_count_as_fled_and_not_as_dead() {
    let mut world = corrected(
        [1200, 800],
        "kinds.levy.morale = 20
         kinds.pike = { hp = 40, attack = 12, attack_period = 0.5 }
         armies = [{ faction = 'blue', kind = 'levy', count = 16, at = [30, 30], order = 'charge' },
                   { faction = 'red', kind = 'pike', count = 3, at = [150, 140], order = 'hold' }]",
    );
    let mut events = 0;
    while world.outcome().is_none() {
        assert!(world.tick() < 6000);
        run(&mut world, 1);
        events += world.events().filter(|event| matches!(event, Event::Fled { .. })).count() as u64;
    }
    assert!(events > 0);
    assert_eq!((world.units().fled(BLUE), world.units().dead(BLUE)), (events, 16 - events));

    let bytes = bytes_of(&world);
    let block = vec![0; world.capacity().words()].into();
    let loaded: HeapWorld = Save::open(&bytes).unwrap().world(block, &BuiltIn).unwrap();
    assert_eq!((loaded.units().fled(BLUE), loaded.hash()), (events, world.hash()));
}

#[test]
fn routers_find_a_way_round_a_wall() {
    let mut world = corrected([2400, 1400],
        "kinds.levy = { morale = 5, rally_time = 600, sight = 2000 }
         kinds.pike = { hp = 900, attack = 12, attack_period = 1, speed = 70 }
         walls = [{ from = [1100, 450], through = [[1300, 450], [1300, 950]], to = [1100, 950] }]
         armies = [{ faction = 'blue', kind = 'levy', count = 16, at = [1000, 670], order = 'hold' },
                   { faction = 'red', kind = 'pike', count = 1, at = [900, 700], order = 'charge' }]");
    run(&mut world, 500);
    let in_the_pocket =
        |&[x, y]: &[f64; 2]| (1100.0..1300.0).contains(&x) && (450.0..950.0).contains(&y);
    assert!(!places(&world, BLUE).iter().any(in_the_pocket));
    assert!(world.units().dead(BLUE) <= 3, "{}", world.units().dead(BLUE));
}

#[test]
fn routers_run_until_they_are_out_of_range() {
    let mut world = corrected([3000, 600],
        "kinds.levy = { hp = 60, morale = 4, rally_time = 600 }
         kinds.archer.shot = {}
         armies = [{ faction = 'blue', kind = 'levy', count = 1, at = [400, 300], order = 'wait' },
                   { faction = 'red', kind = 'archer', count = 1, at = [200, 300], order = 'hold' }]");
    run(&mut world, 900);
    assert!(unit(&world, 0).undergoing.is_routing && unit(&world, 0).position.x > 520);
}

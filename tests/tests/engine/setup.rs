use leveret_core::*;

use crate::support::*;

#[test]
fn a_unit_of_capacity_takes_at_most_64_bytes() {
    for units in [10_000, 100_000, 4_000_000] {
        let capacity = scenario(&format!("limits.units = {units}\n{}", heap(1))).setup().capacity();
        assert!(capacity.bytes() <= 64 * units, "{} bytes for {units}", capacity.bytes());
    }
}

#[test]
fn a_world_can_cross_threads() {
    fn crosses<T: Send + Sync>(world: T) -> T {
        std::thread::scope(|scope| scope.spawn(|| world).join().unwrap())
    }
    assert_eq!(crosses(world(&heap(3))).units().len(), 3);
}

#[test]
fn a_bad_setup_names_its_fault() {
    let capacity = Capacity::new(10);
    let settings = Settings::new(100, 100);
    let sound = Setup::new(capacity, settings).with_kinds(&[Kind::HARE]);
    let error = |setup: Setup<'_>| {
        World::new(vec![0; capacity.words()], &setup, &BuiltIn).unwrap_err().to_string()
    };
    let eleven = [Army::scattered(BLUE, HARE, 11, Rect::whole(0, 0, 9, 9))];

    let needed = capacity.with_units(99).words();
    assert_eq!(
        error(sound.with_capacity(capacity.with_units(99))),
        format!("the world needs a block of {needed} words, and was given {}", capacity.words())
    );
    assert_eq!(
        error(sound.with_capacity(capacity.with_units(u32::MAX))),
        "the capacity for units is over its limit"
    );
    assert_eq!(
        error(Setup::new(capacity, Settings::new(i32::MAX, 1))),
        "the map's width is out of range"
    );
    assert_eq!(
        error(Setup::new(capacity, settings.with_think_period_ticks(0))),
        "the think period is out of range"
    );
    assert_eq!(
        error(Setup::new(capacity, settings.with_factions(9))),
        "the number of factions is out of range"
    );
    for stranger in [2, 99] {
        let settings = settings.with_alliance(BLUE, FactionId::new(stranger));
        assert_eq!(
            error(Setup::new(capacity, settings)),
            "the faction of an alliance is out of range"
        );
    }
    assert_eq!(
        error(sound.with_kinds(&[Kind::HARE.with_radius(Fixed::MAX)])),
        "kind 0: its radius is out of range"
    );
    assert_eq!(
        error(sound.with_kinds(&[Kind::HARE, Kind::HARE.with_brain("sly")])),
        "kind 1: the game has no such brain"
    );
    assert_eq!(
        error(sound.with_kinds(&[Kind::HARE; 5])),
        "there are more kinds than the capacity has room for"
    );
    assert_eq!(error(sound.with_armies(&eleven)), "army 0: the capacity has no room for it");
    assert_eq!(
        error(sound.with_commands(&[Action::Remove(ArmyId::new(0).into()).into()])),
        "command 0: the faction has no such army"
    );
}

#[test]
fn a_world_with_room_for_nothing_still_ticks() {
    let capacity = Capacity::new(0).with_kinds(0).with_armies(0).with_commands(0).with_events(0);
    let mut world = World::new([], &Setup::new(capacity, Settings::new(1, 1)), &BuiltIn).unwrap();
    world.step(&BuiltIn);
    assert_eq!((world.tick(), world.units().nearest(Point::default(), FactionSet::ALL)), (1, None));
}

#[test]
fn the_most_extreme_kinds_fight_without_overflow() {
    let mut world = world(
        "ticks_per_second = 1
         map = { width = 65536, height = 65536 }
         kinds.vast = { radius = 500, speed = 65536, reach = 100000, sight = 100000, hp = 65535, attack = 9000, mass = 500000 }
         kinds.tiny = { radius = 0.25, speed = 65536, reach = 0, hp = 65535, attack = 65535, defence = 65535, targeting = 'random' }
         armies = [{ faction = 'blue', kind = 'vast', count = 30, at = [65536, 65536], spacing = 0, order = 'charge' },
                   { faction = 'red', kind = 'tiny', count = 60, scatter = [0, 0, 65536, 65536], order = 'charge' },
                   { faction = 'green', kind = 'tiny', count = 60, at = [0, 0], spacing = 0, order = 'charge' }]
         orders = [{ time = 3, faction = 'blue', order = 'line_up', at = [0, 0] }]",
    );
    run(&mut world, 200);
    assert!(world.units().iter().all(|unit| world.settings().map().contains(unit.position)));
    assert!(world.units().iter().any(|unit| unit.hp < 65_535));
}

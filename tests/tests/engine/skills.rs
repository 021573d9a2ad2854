//! Skills, and spreading shots.

use leveret_core::*;
use leveret_host::HeapWorld;

use crate::support::*;

/// Builds a world with a mage who has one skill and cannot strike.
fn mage(skill: &str, mana: u16, rest: &str) -> HeapWorld {
    field(&format!(
        "think_period = 0\nkinds.mage = {{ attack = 0, mana = {mana}, mana_period = 2, skills = [{{ {skill} }}] }}\nkinds.hare = {{ hp = 100, defence = 50 }}
        armies = [{{ faction = 'blue', kind = 'mage', count = 1, at = [500, 500], order = 'hold' }}, {rest}]"
    ))
}

fn ticks_of(world: &mut HeapWorld, ticks: u64, wanted: fn(&Event) -> bool) -> Vec<u64> {
    (0..ticks)
        .filter(|_| {
            run(world, 1);
            world.events().any(|event| wanted(&event))
        })
        .collect()
}

#[test]
fn healing_takes_mana_and_waits_for_its_cooldown() {
    let mut world = mage(
        "effect = 'heal', amount = 3, cost = 2, cooldown = 1",
        5,
        "{ faction = 'blue', count = 1, at = [550, 500], order = 'wait' }, { faction = 'red', count = 1, at = [572, 500], order = 'hold' }",
    );
    assert_eq!(
        ticks_of(&mut world, 200, |event| matches!(event, Event::Cast { .. })),
        [1, 31, 61, 181]
    );
    assert_eq!((unit(&world, 1).hp, unit(&world, 0).mana), (100 - 34 + 1 + 3 + 3 + 3, 0));
}

#[test]
fn poison_repeats_for_its_time_through_any_armour() {
    let mut world = mage(
        "effect = 'poison', amount = 7, duration = 3, cost = 30",
        30,
        "{ faction = 'red', count = 1, at = [550, 500], order = 'wait' }",
    );
    run(&mut world, 1);
    assert!(unit(&world, 1).undergoing.is_poisoned);
    assert_eq!(
        ticks_of(
            &mut world,
            200,
            |event| matches!(event, Event::Hit { by, .. } if *by == Some(id(0)))
        ),
        [29, 59]
    );
    assert_eq!((unit(&world, 1).hp, unit(&world, 1).undergoing.is_poisoned), (79, false));
}

#[test]
fn the_stunned_neither_think_nor_act() {
    let mut world = mage(
        "effect = 'stun', duration = 2, cost = 30",
        30,
        "{ faction = 'red', count = 1, at = [600, 500], order = 'charge' }",
    );
    for _ in 0..60 {
        run(&mut world, 1);
        assert_eq!(
            (unit(&world, 1).doing, unit(&world, 1).position),
            (Doing::Unconscious, Point::whole(600, 500))
        );
    }
    run(&mut world, 1);
    assert_eq!(unit(&world, 1).doing, Doing::Walking);
}

#[test]
fn a_stump_in_range_is_revived() {
    let mut world = field(
        "forest.grow_count = 0\nkinds.druid.skills = [{ effect = 'revive' }]\narmies = [{ faction = 'blue', kind = 'druid', count = 1, at = [500, 500] }]
        orders = [{ tick = 0, plant = [560, 500] }, { tick = 0, plant = [900, 500] }, { tick = 1, fell = [560, 500] }, { tick = 1, fell = [900, 500] }]",
    );
    run(&mut world, 100);
    assert_eq!(
        world
            .forest()
            .iter()
            .filter(Tree::is_standing)
            .map(|tree| tree.position)
            .collect::<Vec<_>>(),
        [Point::whole(560, 500)]
    );
}

#[test]
fn a_users_brain_can_cast_only_what_is_allowed() {
    struct Hexer(u8, u64);
    impl Brain for Hexer {
        fn think(&self, _: &Senses<'_>, _: &mut [u32]) -> Intent {
            Intent::Cast(self.0, id(self.1))
        }
    }
    let scenario = scenario(
        "map = { width = 2000, height = 2000 }\nkinds.mage = { brain = 'hexer', skills = [{ effect = 'stun' }] }\nwalls = [{ from = [450, 0], to = [450, 900] }]
        armies = [{ faction = 'blue', kind = 'mage', count = 1, at = [500, 500] }, { faction = 'blue', count = 1, at = [500, 550], order = 'wait' },
            { faction = 'red', count = 3, at = [420, 500], columns = 3, spacing = 150, order = 'wait' }]",
    );
    for (skill, target, works) in [
        (0, 3, true),
        (0, 1, false),
        (0, 2, false),
        (0, 4, false),
        (0, 99, false),
        (1, 3, false),
        (255, 3, false),
    ] {
        let game = Only(Hexer(skill, target));
        let mut world = scenario.world(&game).unwrap();
        world.step(&game);
        assert_eq!(
            world.units().iter().any(|unit| unit.doing == Doing::Unconscious),
            works,
            "{skill} on {target}"
        );
    }
}

#[test]
fn archers_who_spread_their_shots_waste_fewer() {
    let [nearest, random, spread] = ["nearest", "random", "spread"].map(|targeting| {
        let mut world = field(&format!(
            "kinds.archer = {{ attack = 6, attack_period = 1, reach = 900, targeting = '{targeting}', shot = {{}} }}
            armies = [{{ faction = 'blue', kind = 'archer', count = 100, at = [500, 500], order = 'hold' }}, {{ faction = 'red', count = 100, scatter = [1000, 100, 1100, 1100], order = 'wait' }}]"
        ));
        fight(&mut world, 5000);
        world.shots().fired()
    });
    assert!(2 * spread < nearest && spread <= random, "{nearest}, {random} and {spread}");
}

#[test]
fn a_caster_with_no_cooldown_still_heeds_its_order() {
    let mut world = field(
        "kinds.mage.skills = [{ effect = 'stun', duration = 0.1, cooldown = 0, range = 900 }]\narmies = [{ faction = 'blue', kind = 'mage', count = 1, at = [100, 100], order = 'charge' }, { faction = 'red', count = 5, at = [500, 100], order = 'wait' }]",
    );
    fight(&mut world, 2000);
}

//! The built-in scenarios that show combat traits off.

use leveret_core::*;
use leveret_host::Scenario;

use crate::support::*;

#[test]
fn each_counter_wins_its_lane_at_equal_cost() {
    let counters = Scenario::built_in("counters").unwrap();
    let start = counters.world(&BuiltIn).unwrap();
    let armies = counters.setup().armies();
    for army in armies {
        let cost = start.game_values().of(army.kind()).whole("cost").unwrap();
        assert_eq!(Some(cost * i64::from(army.count())), start.game_values().whole("budget"));
    }
    let names: Vec<_> = armies.iter().map(|army| counters.kind_name(army.kind())).collect();
    assert_eq!(names, ["spearman", "rider", "rider", "archer", "archer", "spearman"]);

    let seeds = up_to(200);
    let mut wins = [0; 3];
    for seed in 0..seeds {
        let mut world = counters.clone().with_seed(seed).world(&BuiltIn).unwrap();
        let alive = |world: &leveret_host::HeapWorld, army: usize| {
            world.units().alive_in(ArmyId::new(army as u16)) > 0
        };
        while (0..3).any(|lane| alive(&world, 2 * lane) && alive(&world, 2 * lane + 1)) {
            assert!(world.tick() < 5000);
            run(&mut world, 30);
        }
        (0..3).for_each(|lane| wins[lane] += u64::from(alive(&world, 2 * lane)));
    }
    println!("the counters won {wins:?} of {seeds}");
    assert!(wins.iter().all(|wins| 5 * wins >= 4 * seeds), "{wins:?} of {seeds}");
}

#[test]
fn the_air_raid_has_flyers_over_the_wall_arcs_and_an_aura_and_ends() {
    let mut world = world(built_in("air-raid"));
    let mut seen = [false; 3];
    while world.outcome().is_none() {
        assert!(world.tick() < 4000);
        run(&mut world, 5);
        let units = world.units();
        seen[0] |= units.iter().any(|unit| world.terrain().is_in_wall(unit.position));
        seen[1] |= world.shots().iter().any(|shot| shot.height > 200);
        seen[2] |= units.iter().any(|unit| units.stats(unit.id) != units.kind(unit.kind));
    }
    assert_eq!((seen, world.shots().refused()), ([true; 3], 0));
}

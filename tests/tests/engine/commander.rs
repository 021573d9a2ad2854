//! The built-in commander.

use leveret_core::*;
use leveret_host::HeapWorld;

use crate::support::*;

const SPEARMAN: KindId = KindId::new(0);
const RIDER: KindId = KindId::new(1);
const ARCHER: KindId = KindId::new(2);
const LED: &str = "factions.blue.commander = 'computer'";

fn middle(world: &HeapWorld, faction: FactionId, kind: KindId) -> [f64; 2] {
    let units = world.units().iter().filter(|unit| (unit.faction, unit.kind) == (faction, kind));
    centre(&units.map(|unit| xy(unit.position)).collect::<Vec<_>>())
}

#[test]
fn it_beats_a_plain_charge_on_three_maps_and_from_either_side() {
    for (name, terrain) in MIXED_MAPS {
        for side in [BLUE, RED] {
            let seeds = up_to(200);
            let wins = for_seeds(&mixed_armies(terrain, &[side]), seeds, |mut world| {
                winner_within(&mut world, 20_000)
            });
            let wins = wins.into_iter().filter(|&winner| winner == Some(side)).count() as u64;
            println!("{name}, side {}: {wins} of {seeds}", side.index());
            assert!(wins * 100 >= seeds * 70, "{name}, {side:?}: {wins} of {seeds}");
        }
    }
}

#[test]
fn shooters_stay_behind_the_line_and_riders_go_round_to_the_archers() {
    let mut world = world(&mixed_armies("", &[BLUE]));
    run(&mut world, 240);
    assert!(middle(&world, BLUE, ARCHER)[0] + 30.0 < middle(&world, BLUE, SPEARMAN)[0]);
    assert!((middle(&world, BLUE, RIDER)[1] - middle(&world, BLUE, SPEARMAN)[1]).abs() > 500.0);

    let first_victim = (0..3000).find_map(|_| {
        let hits = hits_in(&mut world, &BuiltIn, 1);
        let by_rider = |hit: &Hit| {
            hit.by
                .and_then(|by| world.units().get(by))
                .is_some_and(|by| (by.faction, by.kind) == (BLUE, RIDER))
        };
        hits.into_iter().filter(by_rider).find_map(|hit| world.units().get(hit.unit))
    });
    assert_eq!(first_victim.map(|unit| unit.kind), Some(ARCHER));
}

#[test]
fn a_line_passes_the_nearer_enemy_for_the_one_that_it_counters() {
    let mut world = corrected(
        [4000, 4000],
        &format!(
            "{LED}
        kinds.spear = {{ bonus = {{ rider = 20 }} }}
        kinds.rider = {{ hp = 30 }}
        kinds.sword = {{ hp = 30, attack = 9 }}
        armies = [
          {{ faction = 'blue', kind = 'spear', count = 30, at = [2000, 2000] }},
          {{ faction = 'red', kind = 'sword', count = 20, at = [900, 2000], order = 'wait' }},
          {{ faction = 'red', kind = 'rider', count = 20, at = [3500, 2000], order = 'wait' }}]"
        ),
    );
    run(&mut world, 200);
    assert!(centre(&places(&world, BLUE))[0] > 2400.0);
}

#[test]
fn in_fog_it_does_not_know_what_its_side_cannot_see() {
    let after = |fog: bool, enemy_y: u32| {
        let mut world = corrected([9000, 9000], &format!("fog = {fog}\n{LED}
            armies = [{{ faction = 'blue', count = 20, at = [500, 4500] }}, {{ faction = 'red', count = 5, at = [3000, {enemy_y}], order = 'wait' }}]"));
        run(&mut world, 1500);
        places(&world, BLUE)
    };
    assert_eq!(after(true, 100), after(true, 8800));
    assert_ne!(after(false, 100), after(false, 8800));
}

#[test]
fn a_large_side_that_samples_the_fog_still_notices_a_lone_enemy() {
    // Of these two, only one has a slot that is in the sample.
    for count in [1100, 1101] {
        let mut world = corrected(
            [9000, 9000],
            &format!(
                "fog = true\n{LED}
            kinds.tower = {{ speed = 0, sight = 1000 }}
            armies = [{{ faction = 'blue', count = {count}, at = [500, 4500] }},
              {{ faction = 'blue', kind = 'tower', count = 1, at = [900, 1000] }},
              {{ faction = 'red', count = 1, at = [900, 500], order = 'wait' }}]"
            ),
        );
        let before = centre(&places(&world, BLUE));
        run(&mut world, 300);
        assert!(centre(&places(&world, BLUE))[1] < before[1] - 300.0, "{count}");
    }
}

#[test]
fn in_fog_it_searches_until_it_finds_the_enemy() {
    let text = format!("rules_version = 2\nmap = {{ width = 3000, height = 2000 }}\nfog = true\n{LED}
        armies = [{{ faction = 'blue', count = 30, at = [200, 200] }}, {{ faction = 'red', count = 5, at = [400, 1600] }}]");
    let winners = for_seeds(&text, 10, |mut world| winner_within(&mut world, 60_000));
    assert_eq!(winners, [Some(BLUE); 10]);
}

#[test]
fn it_goes_for_the_scenarios_victory() {
    let armies = "armies = [
        { name = 'ours', faction = 'blue', count = 1, at = [100, 1900], order = 'charge' },
        { faction = 'blue', count = 40, at = [300, 1500] },
        { faction = 'red', count = 200, at = [2500, 1500], order = 'hold' },
        { name = 'theirs', faction = 'red', count = 1, at = [2800, 100] }]";
    for victory in [
        "{ hold = [300, 100, 600, 400], time = 10 }",
        "{ kill = 'theirs' }",
        "{ time_limit = 60, winner = 'blue' }",
    ] {
        let mut world = corrected(
            [3000, 2000],
            &format!("{LED}\n{armies}\nvictory = [{{ kill = 'ours' }}, {victory}]"),
        );
        assert_eq!(winner_within(&mut world, 3000), Some(BLUE), "{victory}");
        assert!(
            unit(&world, 0).position.distance(Point::whole(100, 1900)) < 50,
            "its own king stays out of it"
        );
        assert_eq!(world.units().alive(BLUE), 41, "{victory}");
    }
}

#[test]
fn it_is_saved_and_rolled_back_and_needs_no_particular_room() {
    let scenario = scenario(&mixed_armies(MIXED_MAPS[1].1, &[BLUE, RED]));
    let mut world = scenario.world(&BuiltIn).unwrap();
    let mut roomy = scenario.playable_world(&BuiltIn).unwrap();
    run(&mut world, 317);
    let mut saved = reloaded(&world, *world.capacity());
    let snapshot = world.clone();
    run(&mut world, 100);
    world.copy_from(&snapshot).unwrap();
    run(&mut world, 900);
    run(&mut saved, 900);
    run(&mut roomy, 1217);
    assert!(world.units().dead(BLUE) > 0);
    assert_eq!([saved.hash(), roomy.hash()], [world.hash(); 2]);
}

#[test]
fn two_commanders_decide_every_built_in_battle_that_is_small() {
    for name in [
        "skirmish",
        "volley",
        "mountain-pass",
        "siege",
        "king-of-the-hill",
        "air-raid",
        "breach",
        "pincer",
    ] {
        let mut world = scenario(built_in(name)).playable_world(&BuiltIn).unwrap();
        for faction in [BLUE, RED] {
            world.submit(Action::SetCommander(faction, true)).unwrap();
        }
        while world.outcome().is_none() {
            assert!(world.tick() < 30_000, "{name} is undecided");
            run(&mut world, 1);
        }
    }
}

#[test]
fn only_the_host_appoints_one_and_only_under_version_2() {
    let appoint = Command::new(Action::SetCommander(BLUE, true));
    let armies = "armies = [{ faction = 'blue', count = 1, at = [9, 9] }]";
    assert_eq!(field(armies).submit(appoint), Err(Refusal::NeedsLaterRules));
    let mut world = corrected([100, 100], armies);
    assert_eq!(world.submit(appoint.with_issuer(Issuer::Player(BLUE))), Err(Refusal::Forbidden));
    world.submit(appoint).unwrap();
    run(&mut world, 1);
    assert_eq!(refusals(&world), [Refusal::NoRoom]);

    let first = leveret_host::Scenario::parse(
        "old.toml",
        &format!("map = {{ width = 9, height = 9 }}\n{LED}"),
    );
    assert!(first.unwrap_err().to_string().contains("rules_version = 2"));
    assert!(fault_in("factions.blue.commander = 'compter'").contains("computer"));
}

//! Guards and attack-moves, from version 2 of the rules.

use leveret_host::HeapWorld;

use crate::support::*;

/// Runs some ticks, and gives the most that `measure` is of any blue unit's place in that time.
fn most(world: &mut HeapWorld, ticks: u64, measure: impl Fn([f64; 2]) -> f64) -> f64 {
    let mut most = 0.0_f64;
    for _ in 0..ticks {
        run(world, 1);
        most = places(world, BLUE).into_iter().map(&measure).fold(most, f64::max);
    }
    most
}

#[test]
fn guards_answer_fire_from_beyond_their_sight() {
    let archers = [
        ("reach = 650, shot = {}", 900, "guard"),
        ("reach = 1000, shot = {}", 1300, "hold"),
        ("reach = 700", 950, "hold"),
        ("attack = 0, skills = [{ effect = 'poison', range = 700 }]", 950, "hold"),
    ];
    for (archer, x, order) in archers {
        let mut world = corrected([3000, 600], &format!(
            "kinds.archer = {{ attack_period = 1, {archer} }}
             armies = [{{ faction = 'blue', count = 9, at = [300, 280] }},
                       {{ faction = 'red', kind = 'archer', count = 1, at = [{x}, 300], order = '{order}' }}]"));
        assert_eq!(winner_within(&mut world, 1000), Some(BLUE), "{archer}");
        run(&mut world, 400);
        assert!(apart(centre(&places(&world, BLUE)), [320.0, 300.0]) < 30.0, "they go home");
    }
}

#[test]
fn friends_close_by_answer_too_and_those_far_off_do_not() {
    let mut world = corrected([2000, 2000],
        "kinds.archer = { hp = 1000, reach = 650, shot = {} }
         kinds.post = { hp = 1000 }
         armies = [{ faction = 'blue', kind = 'post', count = 1, at = [300, 300], order = 'hold' },
                   { faction = 'blue', count = 1, at = [200, 400] },
                   { faction = 'blue', count = 1, at = [200, 900] },
                   { faction = 'red', kind = 'archer', count = 1, at = [900, 300], order = 'hold' }]");
    run(&mut world, 60);
    assert_eq!([0, 1, 2].map(|number| unit(&world, number).target), [None, Some(id(3)), None]);
}

#[test]
fn guards_leave_a_harmless_target_to_answer_fire() {
    let mut world = corrected([1000, 600],
        "kinds.house = { hp = 5000, attack = 0, speed = 0, immovable = true, radius = 30 }
         kinds.archer = { attack_period = 1, shot = {} }
         armies = [{ faction = 'blue', count = 2, at = [300, 300] },
                   { faction = 'red', kind = 'house', count = 1, at = [300, 400] },
                   { faction = 'red', kind = 'archer', count = 1, at = [550, 300], order = 'hold' }]");
    run(&mut world, 200);
    assert_eq!((world.units().alive(BLUE), world.units().get(id(3))), (2, None));
}

#[test]
fn guards_give_up_at_their_leash_and_go_home() {
    for (hare, leash) in
        [("", 750.0), ("leash = 300", 300.0), ("sight = 400", 600.0), ("leash = 0", 0.0)]
    {
        // The slow one is struck all the way, and the quick one never.
        for speed in [100, 150] {
            let mut world = corrected([6000, 600], &format!(
                "kinds.hare = {{ {hare} }}
                 kinds.scout = {{ hp = 5000, speed = {speed} }}
                 armies = [{{ faction = 'blue', count = 1, at = [300, 300] }},
                           {{ faction = 'red', kind = 'scout', count = 1, at = [340, 300], order = 'move', to = [5900, 300] }}]"));
            let farthest = most(&mut world, 900, |place| apart(place, [300.0, 300.0]));
            assert!(
                (leash - 60.0..leash + 45.0).contains(&farthest),
                "{hare}, {speed}: {farthest}"
            );
            assert!(apart(places(&world, BLUE)[0], [300.0, 300.0]) < 1.0);
        }
    }
}

#[test]
fn a_leash_that_is_set_holds_under_fire_and_a_swift_archer_lures_nobody() {
    for (hare, speed, leash) in [("leash = 200", 150, 200.0), ("sight = 500", 400, 900.0)] {
        let mut world = corrected([9000, 600], &format!(
            "kinds.hare = {{ hp = 5000, {hare} }}
             kinds.archer = {{ reach = 650, speed = {speed}, shot = {{}} }}
             armies = [{{ faction = 'blue', count = 1, at = [300, 300] }},
                       {{ faction = 'red', kind = 'archer', count = 1, at = [900, 300], order = 'charge' }}]"));
        assert!(most(&mut world, 1500, |[x, _]| x - 300.0) < leash + 45.0, "{hare}");
    }
}

#[test]
fn an_advance_gives_up_a_chase_and_carries_on() {
    for to in ["[700, 5900]", "[3900, 5900]"] {
        let mut world = corrected([4000, 6000], &format!(
            "armies = [{{ faction = 'blue', count = 9, at = [300, 280], order = 'advance', to = [3500, 300] }},
                       {{ faction = 'red', count = 1, at = [700, 500], order = 'move', to = {to} }}]"));
        let astray = most(&mut world, 1500, |[_, y]| y - 300.0);
        assert!((100.0..850.0).contains(&astray), "{astray}");
        assert!(apart(centre(&places(&world, BLUE)), [3500.0, 300.0]) < 10.0);
    }
}

const SLIT: &str = "kinds.archer = { reach = 400, attack = 3, attack_period = 1, shot = {} }
    kinds.giant = { radius = 40, hp = 100, attack = 20, speed = 100 }
    armies = [{ faction = 'blue', kind = 'giant', count = 1, at = [400, 300] },
              { faction = 'red', kind = 'archer', count = 1, at = [760, 300], order = 'ORDER' }]
    walls = [{ from = [600, 0], to = [600, 260] }, { from = [600, 340], to = [600, END] }]";

#[test]
fn a_guard_that_sets_out_round_a_wall_keeps_going() {
    // The archer can hit the post, so the way round may be longer than the default leash.
    for (end, sight) in [("650", 500), ("650", 200), ("1400", 500), ("1400", 200)] {
        let text = SLIT.replace("ORDER", "hold").replace("END", end);
        let text = text.replace("speed = 100", &format!("speed = 100, sight = {sight}"));
        assert_eq!(
            winner_within(&mut corrected([1400, 1800], &text), 1000),
            Some(BLUE),
            "{end}, {sight}"
        );
    }
}

#[test]
fn a_guard_tries_a_way_that_is_too_long_only_once() {
    let mut world = corrected([1400, 3000], &SLIT.replace("ORDER", "wait").replace("END", "2500"));
    assert!((700.0..800.0).contains(&most(&mut world, 900, |place| apart(place, [400.0, 300.0]))));
    assert!(most(&mut world, 600, |place| apart(place, [400.0, 300.0])) < 1.0);
}

#[test]
fn an_advance_goes_on_past_an_enemy_that_it_cannot_get_at() {
    let long_wall =
        "[{ from = [1500, 300], to = [1500, 1483] }, { from = [1500, 1517], to = [1500, 2700] }]";
    let pillbox = "[{ from = [1491, 1440], through = [[1440, 1440], [1440, 1560], [1560, 1560], [1560, 1440]], to = [1509, 1440], width = 4 }]";
    for (walls, from, to, enemy) in [
        (long_wall, [1350.0, 1500.0], [1350.0, 2600.0], "at = [1600, 1500]"),
        (pillbox, [800.0, 1250.0], [2600.0, 1250.0], "at = [1500, 1500], kind = 'archer'"),
    ] {
        let text = format!(
            "rules_version = 2
             map = {{ width = 3000, height = 3000 }}
             kinds.hare.hp = 200
             kinds.archer = {{ reach = 400, attack = 3, attack_period = 1, shot = {{}} }}
             walls = {walls}
             armies = [{{ faction = 'blue', count = 1, at = {from:?}, order = 'advance', to = {to:?} }},
                       {{ faction = 'red', count = 1, {enemy}, order = 'hold' }}]");
        for_seeds(&text, 10, |mut world| {
            run(&mut world, 1500);
            assert!(apart(places(&world, BLUE)[0], to) < 1.0, "{enemy}");
        });
    }
}

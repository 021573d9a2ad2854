//! Whom units choose to fight or to help, from version 2 of the rules.

use leveret_core::Event;

use crate::support::*;

#[test]
fn a_shooter_prefers_an_enemy_that_it_can_hit() {
    for tower in ["speed = 0, immovable = true", "targeting = 'weakest'", "targeting = 'random'"] {
        let mut world = corrected(
            [1000, 600],
            &format!(
                "kinds.tower = {{ attack = 3, attack_period = 0.5, shot = {{}}, {tower} }}
             forest = {{ max_trees = 1, delay = 100000 }}
             armies = [{{ faction = 'blue', kind = 'tower', count = 1, at = [400, 300] }},
                       {{ faction = 'red', count = 1, at = [540, 300], order = 'wait' }},
                       {{ faction = 'red', count = 1, at = [130, 300], order = 'wait' }}]
             orders = [{{ time = 0, plant = [480, 300] }}]"
            ),
        );
        run(&mut world, 100);
        assert!(world.units().get(id(2)).is_none(), "{tower}");
    }
}

#[test]
fn a_small_body_under_a_tree_is_not_safe_from_archers() {
    let mut world = corrected([1000, 600],
        "kinds.archer = { radius = 14, shot = {} }
         kinds.mouse.radius = 2
         forest = { max_trees = 1, delay = 100000, radius = 12 }
         armies = [{ faction = 'blue', kind = 'archer', count = 1, at = [200, 300], order = 'charge' },
                   { faction = 'red', kind = 'mouse', count = 1, at = [500, 300], order = 'wait' }]
         orders = [{ time = 0, plant = [500, 300] }]");
    assert_eq!(winner_within(&mut world, 600), Some(BLUE));
}

#[test]
fn a_blast_is_held_while_friends_are_near_or_on_their_way() {
    let mortars = |hares: &str| {
        corrected([1000, 800], &format!(
        "friendly_fire = true
         kinds.mortar = {{ attack = 10, attack_period = 2, reach = 500, shot = {{ speed = 400, blast = 50 }} }}
         kinds.ogre = {{ hp = 150, attack = 0, radius = 20 }}
         armies = [{{ faction = 'blue', kind = 'mortar', count = 2, at = [500, 100], columns = 2, spacing = 60 }},
                   {{ faction = 'blue', count = 8, at = [400, 480], order = '{hares}' }},
                   {{ faction = 'red', kind = 'ogre', count = 1, at = [600, 500], order = 'wait' }}]"))
    };
    for (hares, fires) in [("charge", false), ("wait", true)] {
        let mut world = mortars(hares);
        assert_eq!(winner_within(&mut world, 900), Some(BLUE));
        assert_eq!(world.shots().fired() > 0, fires);
        assert!(world.units().iter().all(|unit| unit.hp == 10));
    }
}

#[test]
fn shooters_in_each_others_blasts_back_away_even_from_a_harmless_enemy() {
    for path in ["flat", "arc", "homing"] {
        let mut world = corrected([1000, 1000], &format!(
            "friendly_fire = true
             kinds.mortar = {{ attack = 8, reach = 260, shot = {{ blast = 90, path = '{path}' }} }}
             kinds.flak.targets = ['air']
             armies = [{{ faction = 'blue', kind = 'mortar', count = 2, at = [500, 480], columns = 1, spacing = 40, order = 'charge' }},
                       {{ faction = 'red', kind = 'flak', count = 1, at = [560, 500], order = 'hold' }}]"));
        assert_eq!(winner_within(&mut world, 300), Some(BLUE), "{path}");
        assert_eq!([0, 1].map(|mortar| unit(&world, mortar).hp), [10, 10], "{path}");
    }
}

#[test]
fn a_shooter_with_a_friend_in_its_line_takes_another_target_or_steps_aside() {
    for (order, reds) in [("hold", 2), ("charge", 1)] {
        let mut world = corrected([1000, 800], &format!(
            "friendly_fire = true
             kinds.archer.shot = {{}}
             armies = [{{ faction = 'blue', kind = 'archer', count = 1, at = [200, 300], order = '{order}' }},
                       {{ faction = 'blue', count = 1, at = [300, 300], order = 'wait' }},
                       {{ faction = 'red', count = {reds}, at = [420, 300], columns = 1, spacing = 150, order = 'wait' }}]"));
        run(&mut world, 300);
        assert_eq!((world.units().dead(RED), unit(&world, 1).hp), (1, 10), "{order}");
    }
}

#[test]
fn a_healer_goes_to_the_wounded_and_not_to_the_enemy() {
    for attack in [0, 2] {
        let mut world = corrected([1400, 600], &format!(
            "kinds.medic = {{ attack = {attack}, skills = [{{ effect = 'heal', range = 60, amount = 3 }}] }}
             armies = [{{ faction = 'blue', kind = 'medic', count = 1, at = [500, 300] }},
                       {{ name = 'hurt', faction = 'blue', count = 4, at = [150, 280], order = 'hold' }},
                       {{ faction = 'red', count = 1, at = [950, 300], order = 'hold' }}]
             orders = [{{ time = 0, army = 'hurt', order = 'damage', amount = 9 }}]"));
        run(&mut world, 900);
        assert!(world.units().iter().all(|unit| unit.hp == 10), "{attack}");
        assert!(apart(xy(unit(&world, 0).position), [500.0, 300.0]) < 1.0 || attack > 0);
    }
}

#[test]
fn the_unarmed_keep_with_their_friends() {
    for (friends, x) in [("hold", 300.0), ("charge", 1500.0)] {
        let mut world = corrected([2000, 600], &format!(
            "kinds.porter.attack = 0
             kinds.ogre = {{ hp = 9000, attack = 0 }}
             armies = [{{ faction = 'blue', kind = 'porter', count = 1, at = [100, 300], order = 'charge' }},
                       {{ faction = 'blue', count = 4, at = [300, 300], order = '{friends}' }},
                       {{ faction = 'blue', count = 1, at = [700, 350], order = 'hold' }},
                       {{ faction = 'red', kind = 'ogre', count = 1, at = [1500, 300], order = 'hold' }}]"));
        run(&mut world, 600);
        assert!(
            (40.0..140.0).contains(&apart(xy(unit(&world, 0).position), [x, 300.0])),
            "{friends}"
        );
    }
}

#[test]
fn one_that_fights_with_skills_alone_keeps_its_distance() {
    let mut world = corrected([2000, 600],
        "kinds.witch = { attack = 0, skills = [{ effect = 'poison', range = 200 }] }
         armies = [{ faction = 'blue', kind = 'witch', count = 1, at = [100, 300], order = 'charge' },
                   { faction = 'red', count = 1, at = [900, 300], order = 'hold' }]");
    assert_eq!(winner_within(&mut world, 3000), Some(BLUE));
    assert!(unit(&world, 0).position.x < 730);
}

fn firing_squad(targeting: &str, rifles: u32) -> leveret_host::HeapWorld {
    corrected([3000, 3000], &format!(
        "limits.events = 5000
         kinds.rifle = {{ reach = 5000, speed = 0, attack_period = 0.3, targeting = '{targeting}' }}
         kinds.hare.hp = 500
         armies = [{{ faction = 'blue', kind = 'rifle', count = {rifles}, at = [100, 100], order = 'hold' }},
                   {{ faction = 'red', count = 1600, at = [1800, 1500], order = 'wait' }}]"))
}

#[test]
fn a_random_choice_among_very_many_is_even() {
    let mut world = firing_squad("random", 4000);
    run(&mut world, 1);
    let mut hits_by_quarter = [0; 4];
    for event in world.events() {
        if let Event::Hit { unit, .. } = event {
            let [x, y] = xy(world.units().get(unit).unwrap().position);
            hits_by_quarter[usize::from(x > 2190.0) + 2 * usize::from(y > 1890.0)] += 1;
        }
    }
    assert!(hits_by_quarter.iter().all(|hits| (900..1100).contains(hits)), "{hits_by_quarter:?}");
}

#[test]
fn among_very_many_weakest_kills_sooner_than_random() {
    let [weakest, random] = ["weakest", "random"].map(|targeting| {
        let mut world = firing_squad(targeting, 100);
        run(&mut world, 900);
        world.units().dead(RED)
    });
    assert!(weakest >= 10 && random == 0, "{weakest}, {random}");
}

#[test]
fn a_kind_with_no_units_does_not_change_a_heap() {
    let heap = |flea: &str| {
        let mut world = corrected([2000, 2000], &format!(
            "kinds.flea.radius = {flea}
             armies = [{{ faction = 'blue', count = 300, scatter = [900, 900, 950, 950], order = 'charge' }},
                       {{ faction = 'red', count = 300, scatter = [900, 900, 950, 950], order = 'charge' }}]"));
        run(&mut world, 60);
        world.hash()
    };
    assert_eq!(heap("0.25"), heap("10"));
}

#[test]
fn slow_shots_are_held_while_friends_close_in_on_the_target() {
    let text = "rules_version = 2
        friendly_fire = true
        map = { width = 2400, height = 2400 }
        kinds.archer = { attack = 10, attack_period = 1, reach = 500, speed = 50, shot.speed = 200 }
        kinds.ogre = { hp = 40, attack = 1, attack_period = 1000 }
        armies = [{ faction = 'blue', kind = 'archer', count = 6, at = [817, 1050] },
                  { faction = 'blue', count = 10, at = [999, 950], order = 'charge' },
                  { faction = 'red', kind = 'ogre', count = 10, at = [1467, 1276], order = 'charge' }]";
    let losses = for_seeds(text, 24, |mut world| {
        assert_eq!(winner_within(&mut world, 2000), Some(BLUE));
        world.units().dead(BLUE)
    });
    // A target can die under a shot, and a friend step in. That costs less than one in a battle.
    assert!(losses.iter().sum::<u64>() < 24, "{losses:?}");
}

#[test]
fn shooters_who_spoil_each_others_line_in_a_pass_still_win() {
    let text = "rules_version = 2
        friendly_fire = true
        map = { width = 1400, height = 600 }
        kinds.archer = { radius = 16, speed = 50, attack = 6, attack_period = 1, shot = {} }
        kinds.porter = { radius = 16, attack = 0 }
        kinds.ogre = { hp = 60, attack = 0 }
        walls = [{ area = [300, 0, 1100, 280] }, { area = [300, 320, 1100, 600] }]
        armies = [{ faction = 'blue', kind = 'archer', count = 2, at = [700, 300], order = 'charge' },
                  { faction = 'blue', kind = 'porter', count = 1, at = [820, 300], order = 'hold' },
                  { faction = 'red', kind = 'ogre', count = 1, at = [950, 300], order = 'wait' }]";
    for_seeds(text, 12, |mut world| assert_eq!(winner_within(&mut world, 2000), Some(BLUE)));
}

#[test]
fn the_unarmed_hang_back_while_their_advance_fights_and_then_go_on() {
    let mut world = corrected(
        [1600, 600],
        "kinds.porter.attack = 0
         kinds.hare = { hp = 100, attack = 10 }
         kinds.brute = { hp = 100, attack = 6 }
         armies = [{ faction = 'blue', kind = 'porter', count = 3, at = [350, 290] },
                   { faction = 'blue', count = 9, at = [200, 280] },
                   { faction = 'red', kind = 'brute', count = 2, at = [900, 290], order = 'hold' }]
         orders = [{ time = 0, faction = 'blue', order = 'advance', at = [1400, 300] }]",
    );
    run(&mut world, 900);
    assert_eq!((world.units().dead(BLUE), world.units().alive(RED)), (0, 0));
    assert!(apart(centre(&places(&world, BLUE)), [1400.0, 300.0]) < 10.0);
}

#[test]
fn shooters_in_a_file_keep_their_distance_and_a_friend_leaves_them_a_loophole() {
    let corridor = "walls = [{ area = [100, 0, 1300, 287] }, { area = [100, 313, 1300, 600] }]
        armies = [{ faction = 'blue', kind = 'archer', count = 5, at = [632, 300], columns = 5, spacing = 22 },
                  { faction = 'red', kind = 'ogre', count = 1, at = [1000, 300], order = 'hold' }]";
    let loophole = "walls = [{ from = [691, 340], through = [[640, 340], [640, 460], [760, 460], [760, 340]], to = [709, 340], width = 4 }]
        armies = [{ faction = 'blue', kind = 'archer', count = 1, at = [700, 120], order = 'charge' },
                  { faction = 'blue', count = 1, at = [950, 200], order = 'charge' },
                  { faction = 'red', kind = 'ogre', count = 1, at = [700, 400], order = 'hold' }]";
    for ground in [corridor, loophole] {
        let text = format!(
            "rules_version = 2
             friendly_fire = true
             map = {{ width = 1400, height = 600 }}
             kinds.archer = {{ hp = 30, attack = 6, attack_period = 1, shot = {{}} }}
             kinds.ogre = {{ hp = 150, attack = 5 }}
             {ground}"
        );
        for_seeds(&text, 10, |mut world| {
            assert_eq!(winner_within(&mut world, 4000), Some(BLUE), "{ground}");
            assert_eq!(world.units().dead(BLUE), 0, "{ground}");
        });
    }
}

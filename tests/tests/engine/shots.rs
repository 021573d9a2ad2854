use leveret_core::*;
use leveret_host::HeapWorld;
use proptest::prelude::*;

use crate::support::*;

/// Builds a world in which blue's one gun waits for commands at (100, 1000).
fn range(shot: &str, top: &str, armies: &str) -> HeapWorld {
    field(&format!(
        "{top}
         kinds.gun = {{ attack = 4, reach = 1500, shot = {{ {shot} }} }}
         armies = [{{ faction = 'blue', kind = 'gun', count = 1, at = [100, 1000], order = 'wait' }}, {armies}]"
    ))
}

fn one(faction: &str, x: i32, y: i32) -> String {
    format!("{{ faction = '{faction}', count = 1, at = [{x}, {y}], order = 'wait' }},")
}

/// Fires unit 0 by hand, waits until the shot is spent, and gives the slots that it hurt.
fn fire(world: &mut HeapWorld, direction: Angle) -> Vec<usize> {
    let fired = world.shots().fired();
    world.submit(Action::Fire(id(0).into(), direction)).unwrap();
    world.step(&BuiltIn);
    assert_eq!(world.shots().fired(), fired + 1);
    while !world.shots().is_empty() {
        assert!(world.tick() < 10_000);
        world.step(&BuiltIn);
    }
    world
        .units()
        .iter()
        .filter(|unit| unit.undergoing.damage > 0)
        .map(|unit| unit.id.slot())
        .collect()
}

#[test]
fn a_shot_of_ten_diameters_a_tick_hits_the_first_body_from_every_offset() {
    for offset in 0..200 {
        let mut world = range(
            "speed = 6000",
            "",
            &(one("red", 540 + offset, 1000)
                + &one("red", 515 + offset, 1010)
                + &one("red", 490 + offset, 988)),
        );
        assert_eq!(fire(&mut world, Angle::ZERO), [2], "offset {offset}");
        assert_eq!(unit(&world, 2).hp, 7);
    }
}

#[test]
fn the_fastest_widest_shot_meets_the_widest_body() {
    for (x, hurt) in [(65_536 - 1400, vec![1]), (65_536 - 1430, vec![])] {
        let mut world = world(&format!(
            "ticks_per_second = 1
             map = {{ width = 65536, height = 65536 }}
             kinds = {{ gun = {{ reach = 100000, shot = {{ speed = 65536, radius = 500 }} }}, hill = {{ radius = 500 }} }}
             armies = [{{ faction = 'blue', kind = 'gun', count = 1, at = [0, 0], order = 'wait' }},
                       {{ faction = 'red', kind = 'hill', count = 1, at = [{x}, 65536], order = 'wait' }}]"
        ));
        assert_eq!(fire(&mut world, Angle::degrees(45)), hurt);
    }
}

#[test]
fn a_shot_passes_friends_unless_friendly_fire_is_on() {
    let armies = one("blue", 300, 1000) + &one("red", 600, 1000);
    assert_eq!(fire(&mut range("", "", &armies), Angle::ZERO), [2]);
    assert_eq!(fire(&mut range("", "friendly_fire = true", &armies), Angle::ZERO), [1]);
}

#[test]
fn a_shot_is_spent_at_the_end_of_its_reach_or_of_the_map() {
    assert_eq!(fire(&mut range("radius = 0", "", &one("red", 1619, 1000)), Angle::ZERO), [1]);
    assert_eq!(fire(&mut range("radius = 0", "", &one("red", 1621, 1000)), Angle::ZERO), [0; 0]);
    let mut world = range("", "", "");
    fire(&mut world, Angle::HALF_TURN);
    assert_eq!(world.tick(), 6);
}

#[test]
fn a_blast_hurts_each_enemy_whose_edge_it_reaches_once() {
    let armies = one("red", 511, 1000)
        + &one("red", 500, 1059)
        + &one("red", 500, 939)
        + &one("blue", 480, 970);
    let mut world = range("blast = 50", "", &armies);
    assert_eq!(fire(&mut world, Angle::ZERO), [1, 2]);
    assert_eq!([1, 2].map(|number| unit(&world, number).hp), [7, 7]);
}

#[test]
fn a_standing_tree_stops_a_shot_and_a_blast_fells_it() {
    let planted = |shot: &str| {
        let mut world = range(
            shot,
            "forest = { grow_count = 0, species = [{ hp = 8 }] }",
            &one("red", 900, 1000),
        );
        for x in [105, 500] {
            world.submit(Action::Plant(Sapling::at(Point::whole(x, 1005)))).unwrap();
        }
        world
    };
    let mut arrows = planted("");
    assert!((0..5).all(|_| fire(&mut arrows, Angle::ZERO).is_empty()));
    assert_eq!(arrows.forest().standing(), 2);

    let mut shells = planted("blast = 5");
    assert!((0..2).all(|_| fire(&mut shells, Angle::ZERO).is_empty()));
    assert!(
        matches!(shells.events().next(), Some(Event::TreeFelled { at, by, .. }) if at == Point::whole(500, 1005) && by == Some(id(0)))
    );
    assert_eq!(
        fire(&mut shells, Angle::ZERO),
        [1],
        "neither a stump nor the tree overhead stops it"
    );
}

#[test]
fn an_archer_leads_a_target_that_crosses_its_front() {
    let mut world = field(
        "kinds = { archer = { reach = 900, shot = {} }, hare = { hp = 1000 } }
         armies = [{ faction = 'blue', kind = 'archer', count = 1, at = [400, 1000], order = 'hold' }, { faction = 'red', count = 1, at = [1000, 500] }]",
    );
    world.submit(Action::Steer(id(1).into(), Some(Angle::QUARTER_TURN))).unwrap();
    run(&mut world, 180);
    let hits = u64::from(1000 - unit(&world, 1).hp);
    let spent = world.shots().fired() - world.shots().len() as u64;
    assert!(spent > 20 && hits + 1 >= spent, "{hits} of {spent}");
}

#[test]
fn shots_fill_their_spread_and_land_by_their_accuracy() {
    let mut world = field(
        "kinds = { archer = { reach = 900, attack_period = 0, accuracy = 0.5, shot = { spread = 20 } }, wall = { radius = 300, hp = 60000 } }
         armies = [{ faction = 'blue', kind = 'archer', count = 1, at = [400, 1000], order = 'hold' },
                   { faction = 'red', kind = 'wall', count = 1, at = [1000, 1000], order = 'wait' }]",
    );
    let mut degrees = Vec::new();
    for _ in 0..2000 {
        world.step(&BuiltIn);
        let newest = world.shots().iter().max_by_key(|shot| shot.serial).unwrap();
        degrees.push(
            (Angle::between(newest.previous_position, newest.position) + Angle::HALF_TURN)
                .to_degrees()
                .round()
                .to_num::<i32>()
                - 180,
        );
    }
    assert_eq!((degrees.iter().min(), degrees.iter().max()), (Some(&-10), Some(&10)));
    assert!((60_000 - unit(&world, 1).hp).abs_diff(1000) < 90);
}

#[test]
fn an_archer_closes_to_its_reach_and_backs_away_from_what_comes_near() {
    let gap_after = |x: i32, order: &str| {
        let mut world = field(&format!(
            "kinds = {{ archer = {{ shot = {{}} }}, hare = {{ hp = 1000 }} }}
             armies = [{{ faction = 'blue', kind = 'archer', count = 1, at = [{x}, 1000], order = '{order}' }}, {}]",
            one("red", 1000, 1000)
        ));
        run(&mut world, 200);
        assert!(unit(&world, 1).hp < 1000);
        980 - unit(&world, 0).position.x.to_num::<i32>()
    };
    assert!((290..=300).contains(&gap_after(200, "charge")));
    assert!((150..=175).contains(&gap_after(950, "charge")));
    assert_eq!(gap_after(950, "hold"), 30);
}

#[test]
fn a_full_pool_refuses_counts_and_favours_nobody() {
    let text = "map = { width = 2000, height = 2000 }
        limits.shots = 7
        kinds.hare = { hp = 1000, attack_period = 2, shot = {} }
        armies = [{ faction = 'blue', count = 9, at = [500, 500], order = 'hold' }, { faction = 'red', count = 9, at = [700, 500], order = 'hold' }]";
    for by_hand in [false, true] {
        let blue_shots = for_seeds(text, 100, |mut world| {
            let mut blue_shots = 0;
            for volley in 1..=4 {
                for faction in [BLUE, RED].into_iter().filter(|_| by_hand) {
                    world
                        .submit(
                            Command::new(Action::Fire(faction.into(), Angle::QUARTER_TURN))
                                .with_issuer(Issuer::Player(faction)),
                        )
                        .unwrap();
                }
                world.step(&BuiltIn);
                assert_eq!(
                    (world.shots().len(), world.shots().fired(), world.shots().refused()),
                    (7, 7 * volley, 11 * volley)
                );
                blue_shots +=
                    world.shots().iter().filter(|shot| shot.badge.faction == BLUE).count();
                run(&mut world, 59);
                assert!(world.shots().is_empty());
            }
            blue_shots
        });
        assert!(blue_shots.iter().sum::<usize>().abs_diff(1400) < 80);
    }
}

#[test]
fn a_steered_unit_goes_where_it_is_told_and_fires_only_when_told_and_ready() {
    let mut world = range("", "", &one("red", 300, 700));
    let by_blue = |action| Command::new(action).with_issuer(Issuer::Player(BLUE));
    world.submit(by_blue(Action::Steer(id(0).into(), Some(Angle::ZERO)))).unwrap();
    run(&mut world, 41);
    world.submit(by_blue(Action::Steer(id(0).into(), None))).unwrap();
    run(&mut world, 20);
    assert!(unit(&world, 0).position.distance(Point::whole(300, 1000)) < 1);
    assert_eq!((unit(&world, 0).wants, world.shots().fired()), (Order::Steered, 0));

    for _ in 0..12 {
        world.submit(by_blue(Action::Fire(id(0).into(), -Angle::QUARTER_TURN))).unwrap();
        world.step(&BuiltIn);
    }
    run(&mut world, 20);
    assert_eq!((world.shots().fired(), unit(&world, 1).hp), (2, 4));
    world.submit(by_blue(Action::Order(BLUE.into(), Order::Charge))).unwrap();
    fight(&mut world, 200);
}

#[test]
fn an_archer_keeps_hitting_a_target_that_runs_away() {
    let mut world = field(
        "kinds = { archer = { speed = 200, shot = {} }, hare = { hp = 1000 } }
         armies = [{ faction = 'blue', kind = 'archer', count = 1, at = [0, 1000], order = 'charge' }, { faction = 'red', count = 1, at = [330, 1000] }]",
    );
    world.submit(Action::Steer(id(1).into(), Some(Angle::ZERO))).unwrap();
    run(&mut world, 300);
    assert!(unit(&world, 1).hp < 975, "{}", unit(&world, 1).hp);
}

#[test]
fn archers_in_a_wood_close_in_until_they_can_hit() {
    let text = "map = { width = 2000, height = 2000 }
        forest.initial = 2400
        kinds.hare.shot = {}
        armies = [{ faction = 'blue', count = 30, at = [400, 900], order = 'charge' }, { faction = 'red', count = 30, at = [1400, 900], order = 'charge' }]";
    for_seeds(text, 6, |mut world| fight(&mut world, 3000));
}

#[test]
fn mirrored_archers_kill_each_other() {
    let mut world = field(
        "kinds.hare = { attack = 99, shot = {} }
         armies = [{ faction = 'blue', count = 1, at = [500, 500] }, { faction = 'red', count = 1, at = [777, 500] }]",
    );
    fight(&mut world, 100);
    assert_eq!(world.outcome().unwrap().winner(), None);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_shot_hits_what_plain_geometry_says(seed: u32, speed in prop_oneof![30..900, 900..65_536], degrees in -60..60, radius in 0..30) {
        let mut world = range(
            &format!("speed = {speed}, radius = {radius}"),
            &format!("seed = {seed}\nkinds.hare.immovable = true\nkinds.tower = {{ radius = 120, immovable = true }}"),
            "{ faction = 'red', count = 60, scatter = [300, 0, 2000, 2000], order = 'wait' },
             { faction = 'red', kind = 'tower', count = 3, scatter = [600, 0, 2000, 2000], order = 'wait' }",
        );
        let (sin, cos) = f64::from(degrees).to_radians().sin_cos();
        // Each body is tried a little wider and a little narrower, so that a graze may go either way.
        let [wider, narrower] = [0.5, -0.5].map(|hair: f64| {
            let entries = world.units().iter().skip(1).filter_map(|unit| {
                let (x, y) = (unit.position.x.to_num::<f64>() - 100.0, unit.position.y.to_num::<f64>() - 1000.0);
                let contact = unit.radius.to_num::<f64>() + f64::from(radius) + hair;
                let entry = x * cos + y * sin - (contact.powi(2) - (y * cos - x * sin).powi(2)).sqrt();
                (entry > 0.0 && entry < 1510.0 && (entry * sin).abs() < 1000.0).then_some((entry, unit.id.slot()))
            });
            entries.min_by(|a, b| a.0.total_cmp(&b.0)).map(|first| first.1)
        });
        let hurt = fire(&mut world, Angle::degrees(degrees)).first().copied();
        prop_assume!(wider.is_some() || (1510.0 * sin).abs() < 1000.0);
        prop_assert!(hurt == wider || hurt == narrower, "{hurt:?}, not {wider:?} or {narrower:?}");
    }
}

//! Auras, and the commands that change stats.

use leveret_core::*;
use leveret_host::{HeapWorld, Scenario};

use crate::support::*;

fn stats(world: &HeapWorld, number: u64) -> Kind {
    world.units().stats(id(number)).unwrap()
}

fn attack(points: i32) -> Modifier {
    Modifier::NONE.with_attack(Amount::whole(points))
}

fn sparring(lines: &str, others: &[(&str, &str, u32, u32, &str)]) -> HeapWorld {
    let pair = [("blue", "hare", 500, 500, "hold"), ("red", "b", 521, 500, "wait")];
    placed(&format!("kinds.b.hp = 999\n{lines}"), &[&pair, others].concat())
}

#[test]
fn a_timed_modifier_holds_for_exactly_its_ticks() {
    let mut world = sparring(
        "kinds.hare.attack_period = 0\norders = [{ tick = 2, unit = 0, order = 'modify', attack = 2.5, duration = 0.1 }]",
        &[],
    );
    assert_eq!(amounts(&hits_in(&mut world, &BuiltIn, 7)), [1.0, 1.0, 3.5, 3.5, 3.5, 1.0, 1.0]);
}

#[test]
fn modifiers_add_up_and_a_like_timed_one_is_renewed() {
    let mut world = sparring("", &[]);
    for action in [
        Action::Modify(id(0).into(), attack(1), None),
        Action::Modify(id(0).into(), attack(1), None),
        Action::Upgrade(BLUE, HARE, attack(10), None),
        Action::Upgrade(BLUE, HARE, attack(20), Some(5)),
        Action::Modify(id(0).into(), attack(100), Some(5)),
        Action::Modify(id(0).into(), attack(100), Some(9)),
        Action::Upgrade(RED, HARE, attack(1000), None),
    ] {
        world.submit(action).unwrap();
    }
    let attacks = [4, 4, 4].map(|ticks| {
        run(&mut world, ticks);
        stats(&world, 0).attack()
    });
    assert_eq!(attacks, [134, 114, 14]);
}

#[test]
fn a_unit_with_no_room_for_a_timed_change_refuses_it_for_all() {
    let mut world = sparring("", &[("blue", "hare", 100, 100, "wait")]);
    (1..=4).for_each(|points| {
        world.submit(Action::Modify(id(2).into(), attack(points), Some(50))).unwrap()
    });
    world.submit(Action::Modify(BLUE.into(), attack(9), Some(50))).unwrap();
    run(&mut world, 1);
    assert_eq!(
        (refusals(&world), stats(&world, 0).attack(), stats(&world, 2).attack()),
        (vec![Refusal::NoRoom], 2, 12)
    );
}

#[test]
fn modifiers_need_the_rules_the_room_and_the_right() {
    let order = Action::Modify(BLUE.into(), attack(1), None);
    let army = "armies = [{ faction = 'blue', count = 1, at = [9, 9] }]";
    assert_eq!(field(army).submit(order), Err(Refusal::NeedsLaterRules));
    let mut cramped = corrected([99, 99], army);
    assert_eq!(
        cramped.submit(Command::new(order).with_issuer(Issuer::Player(BLUE))),
        Err(Refusal::Forbidden)
    );
    assert_eq!(
        cramped.submit(Action::Modify(BLUE.into(), attack(70_000), None)),
        Err(Refusal::OutOfRange)
    );
    cramped.submit(order).unwrap();
    run(&mut cramped, 1);
    assert_eq!(refusals(&cramped), [Refusal::NoRoom]);

    let mut playable = Scenario::built_in("skirmish").unwrap().playable_world(&BuiltIn).unwrap();
    playable.submit(order).unwrap();
    run(&mut playable, 1);
    assert_eq!(refusals(&playable), []);
}

#[test]
fn an_upgrade_reaches_later_units_and_follows_kind_and_faction() {
    let lines =
        "orders = [{ tick = 1, faction = 'blue', kind = 'hare', order = 'upgrade', hp = 10 },
        { tick = 2, spawn = { faction = 'blue', count = 1, at = [99, 99] } }]";
    let mut world = sparring(lines, &[("red", "hare", 900, 900, "wait")]);
    world.submit(Action::Damage(id(0).into(), 5)).unwrap();
    run(&mut world, 3);
    assert_eq!([0, 2, 3].map(|number| unit(&world, number).hp), [10, 10, 20]);

    world.submit(Action::SetFaction(id(2).into(), BLUE)).unwrap();
    world.submit(Action::SetFaction(id(3).into(), RED)).unwrap();
    world.submit(Action::SetKind(id(0).into(), KindId::new(1))).unwrap();
    run(&mut world, 1);
    assert_eq!([0, 2, 3].map(|number| unit(&world, number).hp), [500, 20, 10]);
}

#[test]
fn speed_changes_for_those_who_have_the_modifier_alone() {
    for (change, step) in [(-150, 0.0), (-60, 3.0), (60, 7.0), (450, 20.0)] {
        let lines = format!(
            "orders = [{{ tick = 0, faction = 'blue', order = 'steer', angle = 0 }}, {{ tick = 3, unit = 0, order = 'modify', speed = {change} }}]"
        );
        let mut world = placed(
            &lines,
            &[("blue", "hare", 100, 500, "wait"), ("blue", "hare", 100, 900, "wait")],
        );
        run(&mut world, 40);
        for (number, expected) in [(0, step), (1, 5.0)] {
            let walker = unit(&world, number);
            assert!(
                (apart(xy(walker.position), xy(walker.previous_position)) - expected).abs() < 0.01,
                "{change}: {walker:?}"
            );
        }
    }
}

#[test]
fn reach_the_attack_period_and_defence_bear_on_the_fight() {
    let lines = "kinds.hare.attack = 9
        orders = [{ tick = 10, unit = 0, order = 'modify', reach = 80, attack_period = 0.1 }, { tick = 0, unit = 1, order = 'modify', defence = 2.5 }]";
    let mut world =
        placed(lines, &[("blue", "hare", 500, 500, "hold"), ("red", "hare", 600, 500, "wait")]);
    let hits = hits_in(&mut world, &BuiltIn, 30);
    assert!(hits[0].tick >= 10);
    assert_eq!((hits[1].tick - hits[0].tick, hits[0].amount), (9, 5.5));
}

#[test]
fn an_upgrade_can_make_an_enemy_worth_fighting() {
    let lines = "min_damage = 0\nkinds.b.defence = 2\norders = [{ tick = 20, faction = 'blue', kind = 'hare', order = 'upgrade', attack = 1 }]";
    let mut world =
        placed(lines, &[("blue", "hare", 500, 500, "charge"), ("red", "b", 600, 500, "wait")]);
    run(&mut world, 20);
    assert_eq!(moving(&world), 0);
    assert_eq!(winner_within(&mut world, 200), Some(BLUE));
}

#[test]
fn an_aura_counts_once_and_ends_out_of_range_or_with_its_bearers() {
    let lines = "kinds.general = { attack = 0, auras = [{ range = 100, attack = 2, morale = 50 }, { range = 100, affects = 'enemies', defence = -1 }] }
        kinds.drummer = { attack = 0, auras = [{ range = 100, attack = 10 }] }\nkinds.hare.morale = 100";
    let others = [
        ("blue", "general", 500, 400, "wait"),
        ("blue", "general", 500, 600, "wait"),
        ("blue", "drummer", 380, 500, "wait"),
        ("blue", "hare", 500, 721, "wait"),
    ];
    let mut world = sparring(lines, &others);
    assert_eq!(amounts(&hits_in(&mut world, &BuiltIn, 1)), [14.0]);
    assert_eq!([0, 5].map(|number| unit(&world, number).morale), [150, 100]);
    assert_eq!(stats(&world, 2).attack(), 0, "it arms nobody");

    world.submit(Action::Remove(id(2).into())).unwrap();
    world.submit(Action::Teleport(id(4).into(), Point::whole(379, 500))).unwrap();
    run(&mut world, 8);
    assert_eq!(stats(&world, 0).attack(), 4);
    world.submit(Action::Remove(id(3).into())).unwrap();
    run(&mut world, 8);
    assert_eq!((stats(&world, 0).attack(), stats(&world, 1).defence()), (2, 1));
}

#[test]
fn an_aura_can_heal_or_drain() {
    let lines = "kinds.witch = { attack = 0, auras = [{ range = 200, regeneration = 2 }, { range = 200, affects = 'enemies', regeneration = -3 }] }";
    let mut world =
        placed(lines, &[("blue", "witch", 500, 500, "wait"), ("red", "hare", 600, 500, "wait")]);
    world.submit(Action::Damage(id(0).into(), 5)).unwrap();
    let hits = hits_in(&mut world, &BuiltIn, 30);
    assert_eq!(
        (unit(&world, 0).health, unit(&world, 1).health, hits[1].cause),
        (Amount::whole(7), Amount::whole(7), Cause::Drain)
    );
    assert_eq!(winner_within(&mut world, 110), Some(BLUE));
}

#[test]
fn room_that_is_not_used_changes_no_hash() {
    let with_room = format!("limits.modifiers = true\n{}", built_in("siege"));
    let mut worlds = [world(built_in("siege")), world(&with_room)];
    worlds.iter_mut().for_each(|world| run(world, 500));
    assert_eq!(worlds[0].hash(), worlds[1].hash());
}

#[test]
fn a_save_or_an_export_of_every_combat_trait_goes_on_with_the_same_hashes() {
    let scenario = scenario(EVERY_COMBAT_TRAIT);
    let mut world = scenario.world(&BuiltIn).unwrap();
    let export = scenario.export();
    let mut exported = Export::open(&export)
        .unwrap()
        .world(vec![u64::MAX; Export::block_words(&export)].into(), &BuiltIn)
        .unwrap();
    for _ in 0..12 {
        let mut loaded =
            Scenario::from_bytes("saved", &scenario.save(&world)).unwrap().world(&BuiltIn).unwrap();
        for battle in [&mut world, &mut loaded, &mut exported] {
            run(battle, 37);
        }
        assert_eq!(
            [loaded.hash(), exported.hash()],
            [world.hash(); 2],
            "{:?}",
            world.difference(&loaded)
        );
        assert_eq!(loaded.game_values().whole("gold"), Some(250));
    }
}

#[test]
fn a_difference_names_the_modifier() {
    let mut worlds = [sparring("", &[]), sparring("", &[])];
    worlds[1]
        .submit(Action::Modify(id(1).into(), Modifier::NONE.with_attack(Amount::ratio(3, 2)), None))
        .unwrap();
    worlds.iter_mut().for_each(|world| run(world, 1));
    assert_ne!(worlds[0].hash(), worlds[1].hash());
    assert_eq!(
        worlds[0].difference(&worlds[1]).unwrap().to_string(),
        "tick 1, unit 1: change to attack is 0 against 1.5"
    );
}

#[test]
fn a_loss_of_all_health_for_a_time_keeps_the_share() {
    let mut world = placed(
        "orders = [{ tick = 0, unit = 0, order = 'damage', amount = 9 }, { tick = 1, unit = 0, order = 'modify', hp = -10, duration = 1 }]",
        &[("blue", "hare", 500, 500, "wait")],
    );
    run(&mut world, 60);
    assert_eq!(unit(&world, 0).health, Amount::ONE);
}

#[test]
fn a_unit_with_no_attack_left_chases_nobody_until_it_has_one_again() {
    let mut world = placed(
        "orders = [{ tick = 0, unit = 0, order = 'modify', attack = -2, duration = 2 }]",
        &[("blue", "hare", 500, 500, "charge"), ("red", "hare", 600, 500, "wait")],
    );
    run(&mut world, 55);
    assert_eq!(unit(&world, 0).position, Point::whole(500, 500));
    assert!(!hits_in(&mut world, &BuiltIn, 60).is_empty());
}

#[test]
fn guards_answer_a_reach_that_an_upgrade_has_given() {
    let mut world = placed(
        "kinds.bow = { shot = {}, speed = 0 }
        orders = [{ tick = 0, faction = 'blue', order = 'upgrade', kind = 'bow', reach = 1200 }]
        kinds.guard.hp = 200",
        &[("blue", "bow", 100, 500, "hold"), ("red", "guard", 1500, 500, "guard")],
    );
    run(&mut world, 600);
    assert!(world.units().get(id(0)).is_none());
}

#[test]
fn a_save_made_after_the_last_modifier_has_ended_goes_on_alike() {
    let battle = scenario(
        "rules_version = 2
        min_damage = 0
        map = { width = 900, height = 900 }
        kinds = { tower = { attack = 5, shot = {}, speed = 0 }, hare.hp = 999 }
        armies = [
            { faction = 'blue', kind = 'tower', count = 1, at = [400, 400] },
            { faction = 'red', count = 1, at = [500, 400], order = 'wait' },
        ]
        orders = [{ tick = 0, faction = 'blue', order = 'modify', attack = 1, duration = 1 }]",
    );
    let mut world = battle.world(&BuiltIn).unwrap();
    run(&mut world, 60);
    let saved = leveret_host::Scenario::from_bytes("saved", &battle.save(&world)).unwrap();
    let mut resumed = saved.world(&BuiltIn).unwrap();
    run(&mut world, 60);
    run(&mut resumed, 60);
    assert_eq!(world.hash(), resumed.hash());
}

#[test]
fn a_modifier_gives_no_sidearm_to_a_kind_that_has_none() {
    let lines = "min_damage = 0
        kinds.a = { reach = 300, min_reach = 100, speed = 0, charge.attack = 1 }
        orders = [{ tick = 0, unit = 0, order = 'modify', attack = 5 }]";
    let units = [("blue", "a", 500, 500, "hold"), ("red", "hare", 520, 500, "wait")];
    let mut world = placed(lines, &units);
    for _ in 0..60 {
        world.step(&BuiltIn);
        assert_ne!(unit(&world, 0).doing, Doing::Striking, "its enemy is too near");
    }
}

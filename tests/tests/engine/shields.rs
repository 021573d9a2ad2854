//! Shields, regeneration and blocks.

use leveret_core::*;

use crate::support::*;

#[test]
fn a_shield_takes_a_hit_before_armour_and_what_is_left_meets_it() {
    let mut world = duel(
        "attack = 8, hits = 2",
        "hp = 99, defence = 3, resistance.melee = 0.5, shield.hp = 10",
    );
    // The second hit has 6 left, of which armour takes 3 and resistance half of the rest.
    assert_eq!(amounts(&hits_in(&mut world, &BuiltIn, 30))[..3], [8.0, 3.5, 2.5]);
}

#[test]
fn a_shield_recharges_after_its_delay_and_any_harm_restarts_that() {
    let mut world = placed(
        "kinds.a = { attack = 7, attack_period = 99 }\nkinds.b.shield = { hp = 9, delay = 2, regeneration = 2 }",
        &[("blue", "a", 500, 500, "hold"), ("red", "b", 521, 500, "wait")],
    );
    let shield_after = |world: &mut leveret_host::HeapWorld, ticks: u64| {
        run(world, ticks);
        points(unit(world, 1).shield)
    };
    assert_eq!(shield_after(&mut world, 61), 2.0);
    assert_eq!(shield_after(&mut world, 30), 4.0);
    world.submit(Action::Damage(id(1).into(), 1)).unwrap();
    assert_eq!((shield_after(&mut world, 60), unit(&world, 1).hp), (4.0, 9));
    assert_eq!(shield_after(&mut world, 200), 9.0);
}

#[test]
fn a_shield_is_shared_among_a_ticks_attacks_whatever_their_order() {
    let lines = "kinds.fire = { attack = 10, damage_type = 'fire' }\nkinds.steel.attack = 30
        kinds.b = { hp = 99, shield.hp = 20, defence = 0, armour.fire = 4 }";
    for [first, second] in [["fire", "steel"], ["steel", "fire"]] {
        let mut world = placed(
            lines,
            &[
                ("red", "b", 521, 500, "wait"),
                ("blue", first, 500, 500, "hold"),
                ("blue", second, 542, 500, "hold"),
            ],
        );
        run(&mut world, 1);
        // Half of each is left: 5 less the armour, and 15.
        assert_eq!((points(unit(&world, 0).health), unit(&world, 0).shield), (83.0, Amount::ZERO));
    }
}

#[test]
fn regeneration_is_exact_over_a_second_and_stops_at_full_health() {
    let mut world =
        placed("kinds.b = { hp = 35, regeneration = 0.38 }", &[("red", "b", 500, 500, "wait")]);
    world.submit(Action::Damage(id(0).into(), 5)).unwrap();
    run(&mut world, 300);
    assert_eq!((points(unit(&world, 0).health), unit(&world, 0).hp), (33.8, 34));
    run(&mut world, 300);
    assert_eq!(points(unit(&world, 0).health), 35.0);
}

#[test]
fn a_block_stops_its_share_of_its_types_from_in_front() {
    // The victim faces up the map.
    let share_blocked = |damage_type: &str, x: u32, y: u32| {
        let lines = format!(
            "kinds.a = {{ attack_period = 0, reach = 200, damage_type = '{damage_type}' }}
            kinds.b = {{ hp = 9999, block = {{ arc = 120, chance = 0.7, types = ['pierce'] }} }}"
        );
        let mut world =
            placed(&lines, &[("blue", "a", x, y, "hold"), ("red", "b", 500, 500, "wait")]);
        let mut blocked = 0;
        for _ in 0..1000 {
            run(&mut world, 1);
            blocked +=
                world.events().filter(|event| matches!(event, Event::Blocked { .. })).count();
        }
        assert_eq!(blocked + usize::from(9999 - unit(&world, 1).hp), 1000);
        blocked
    };
    assert!((660..740).contains(&share_blocked("pierce", 500, 400)));
    assert!((660..740).contains(&share_blocked("pierce", 580, 450)));
    assert_eq!(share_blocked("pierce", 595, 450), 0);
    assert_eq!(share_blocked("pierce", 500, 600), 0);
    assert_eq!(share_blocked("crush", 500, 400), 0);
}

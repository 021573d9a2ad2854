//! Wind-up, minimum reach, sidearms, the paths of shots, and the choice of targets.

use leveret_core::*;
use leveret_host::HeapWorld;
use proptest::prelude::*;

use crate::support::*;

fn ticks(hits: &[Hit]) -> Vec<u64> {
    hits.iter().map(|hit| hit.tick).collect()
}

fn face_to_face(a: &str, more: &str) -> HeapWorld {
    placed(
        &format!("kinds.a = {{ {a} }}\nkinds.b.hp = 999\n{more}"),
        &[("blue", "a", 500, 500, "guard"), ("red", "b", 521, 500, "wait")],
    )
}

#[test]
fn a_wind_up_delays_each_blow_and_keeps_the_period() {
    for (windup, expected) in [("0.3", [9, 39, 69]), ("1", [30, 60, 90])] {
        let mut world = face_to_face(&format!("attack_period = 1, windup = {windup}"), "");
        assert_eq!(ticks(&hits_in(&mut world, &BuiltIn, 95)), expected);
    }
}

#[test]
fn a_stun_interrupts_a_wind_up() {
    let lines = "kinds.a = { attack_period = 5, windup = 1 }
        kinds.mage = { attack = 0, skills = [{ effect = 'stun', duration = 0.2, cooldown = 99 }] }
        orders = [{ tick = 8, unit = 1, order = 'hold' }]";
    let mut world =
        placed(lines, &[("blue", "a", 500, 500, "hold"), ("red", "mage", 521, 500, "wait")]);
    let first = hits_in(&mut world, &BuiltIn, 90)[0].tick;
    assert!((44..70).contains(&first), "it starts again after the stun, and lands at {first}");
}

#[test]
fn the_targets_death_interrupts_a_wind_up_and_the_next_starts_afresh() {
    let mut world = placed(
        "kinds.a = { attack_period = 5, windup = 1 }\norders = [{ tick = 20, unit = 1, order = 'damage', amount = 99 }]",
        &[
            ("blue", "a", 500, 500, "hold"),
            ("red", "hare", 521, 500, "wait"),
            ("red", "hare", 477, 500, "wait"),
        ],
    );
    let hits = hits_in(&mut world, &BuiltIn, 90);
    assert_eq!(
        hits.iter().map(|hit| (hit.tick, hit.unit, hit.cause)).collect::<Vec<_>>(),
        [(20, id(1), Cause::Command), (51, id(2), Cause::Melee)]
    );
}

#[test]
fn an_order_to_leave_interrupts_a_wind_up() {
    let orders = "orders = [{ tick = 5, unit = 0, order = 'steer', angle = 180 }]";
    assert_eq!(
        hits_in(&mut face_to_face("attack_period = 1, windup = 0.5", orders), &BuiltIn, 60),
        []
    );
}

#[test]
fn a_wind_up_ends_when_its_unit_is_set_on_another_or_its_target_gets_away() {
    for order in
        ["unit = 0, order = 'attack', enemy = 2", "unit = 1, order = 'teleport', at = [900, 900]"]
    {
        let mut world = placed(
            &format!(
                "kinds.a = {{ attack_period = 1, windup = 1 }}\norders = [{{ tick = 5, {order} }}]"
            ),
            &[
                ("blue", "a", 500, 500, "hold"),
                ("red", "hare", 521, 500, "wait"),
                ("red", "hare", 500, 1500, "wait"),
            ],
        );
        assert_eq!(hits_in(&mut world, &BuiltIn, 60), [], "{order}");
    }
}

#[test]
fn an_order_to_fire_is_not_lost_to_a_wind_up() {
    let mut world = placed(
        "kinds.a = { shot = {}, attack_period = 1, windup = 0.3 }
        orders = [{ tick = 0, unit = 0, order = 'fire', angle = 180 }]",
        &[("blue", "a", 500, 500, "hold"), ("red", "hare", 700, 500, "wait")],
    );
    world.step(&BuiltIn);
    assert!(world.shots().iter().next().unwrap().position.x < 500);
}

#[test]
fn a_charge_counts_as_a_way_to_hurt() {
    let mut world = placed(
        "min_damage = 0\nkinds.a = { attack = 1, charge.attack = 5 }",
        &[("blue", "a", 500, 500, "charge"), ("red", "hare", 600, 500, "wait")],
    );
    assert_eq!(amounts(&hits_in(&mut world, &BuiltIn, 60)), [5.0]);
}

#[test]
fn a_wind_up_keeps_the_gain_of_a_charge() {
    let mut world = duel("attack_period = 1, windup = 0.3, charge.attack = 5", "hp = 99");
    let hits = hits_in(&mut world, &BuiltIn, 70);
    assert_eq!(
        hits.iter().map(|hit| (hit.amount, hit.cause)).collect::<Vec<_>>(),
        [(6.0, Cause::Charge), (1.0, Cause::Melee)]
    );
}

#[test]
fn a_minimum_reach_passes_over_the_near_for_the_far() {
    for speed in [0, 20] {
        let mut world = placed(
            &format!("kinds.a = {{ shot = {{ path = 'arc' }}, min_reach = 60, speed = {speed} }}"),
            &[
                ("blue", "a", 500, 500, "guard"),
                ("red", "hare", 540, 500, "wait"),
                ("red", "hare", 500, 700, "wait"),
            ],
        );
        let hits = hits_in(&mut world, &BuiltIn, 100);
        assert!(hits.len() == 10 && hits.iter().all(|hit| hit.unit == id(2)), "{hits:?}");
    }
}

#[test]
fn a_long_sidearm_does_not_lengthen_the_leash_for_those_it_cannot_hit() {
    let mut world = placed(
        "kinds.a = { leash = 50, sidearm = { attack = 4, targets = ['air'], shot = {} } }",
        &[("blue", "a", 500, 500, "guard"), ("red", "hare", 780, 500, "wait")],
    );
    run(&mut world, 90);
    assert_eq!(unit(&world, 0).position, Point::whole(500, 500));
}

#[test]
fn a_blast_on_bare_ground_alarms_the_guards_whoever_else_it_catches() {
    for (near, far) in [(560, 590), (590, 560)] {
        let mut world = placed(
            "kinds.gun = { reach = 900, attack_period = 9, shot = { path = 'arc', blast = 120 } }
            kinds.post = { speed = 0, hp = 99 }
            orders = [{ tick = 0, unit = 0, order = 'fire', angle = 0 }]",
            &[
                ("blue", "gun", 100, 500, "hold"),
                ("red", "post", 1010, near, "charge"),
                ("red", "hare", 1010, far, "guard"),
            ],
        );
        run(&mut world, 150);
        assert!(unit(&world, 2).position.x < 900, "{near}");
    }
}

#[test]
fn a_unit_backs_away_to_its_minimum_reach() {
    let mut world = face_to_face("reach = 70, min_reach = 60", "");
    assert!(!hits_in(&mut world, &BuiltIn, 60).is_empty());
    assert!(
        (80..=90)
            .contains(&unit(&world, 0).position.distance(unit(&world, 1).position).to_num::<i32>())
    );
}

#[test]
fn a_sidearm_is_for_what_is_too_near_or_out_of_the_first_weapons_layer() {
    let archer = "attack = 9, shot = {}, min_reach = 60, speed = 0, sidearm = { attack = 3, attack_period = 0.5 }";
    let hits = hits_in(&mut face_to_face(archer, ""), &BuiltIn, 31);
    assert_eq!(
        (ticks(&hits), amounts(&hits), hits[0].cause),
        (vec![0, 15, 30], vec![2.0; 3], Cause::Melee)
    );

    let walker = "attack = 9, sidearm = { attack = 4, targets = ['air'], shot = {} }";
    let mut world = duel(walker, "hp = 99, flying = true");
    let hits = hits_in(&mut world, &BuiltIn, 30);
    assert_eq!(
        (hits[0].amount, hits[0].cause, unit(&world, 0).position),
        (3.0, Cause::Shot, Point::whole(500, 500))
    );
    assert_eq!(hits_in(&mut duel(walker, "hp = 99"), &BuiltIn, 30)[0].amount, 8.0);
}

const SCREEN: &str = "walls = [{ from = [600, 0], to = [600, 2000] }]
    forest = { initial = 40, area = [640, 450, 660, 550] }
    kinds.b.hp = 999";

#[test]
fn an_arc_flies_over_walls_trees_and_bodies() {
    let hit_units = |path: &str| {
        let lines = format!(
            "{SCREEN}\nkinds.a = {{ shot.path = '{path}', prefers = ['b'] }}\nkinds.hare.hp = 999"
        );
        let mut world = placed(
            &lines,
            &[
                ("blue", "a", 500, 500, "hold"),
                ("red", "hare", 550, 500, "wait"),
                ("red", "b", 750, 500, "wait"),
            ],
        );
        let mut units: Vec<_> =
            hits_in(&mut world, &BuiltIn, 90).iter().map(|hit| hit.unit).collect();
        units.dedup();
        units
    };
    assert_eq!(hit_units("arc"), [id(2)]);
    assert_eq!(hit_units("flat"), [id(1)]);
}

#[test]
fn an_arc_misses_a_mover_and_a_homing_shot_follows_one_that_turns() {
    let hits = |path: &str| {
        let lines = format!(
            "kinds.a = {{ shot = {{ path = '{path}', speed = 300 }}, reach = 600, attack_period = 99, speed = 0 }}
            orders = [{{ tick = 0, unit = 1, order = 'steer', angle = 90 }}, {{ tick = 15, unit = 1, order = 'steer', angle = 200 }}]"
        );
        let mut world =
            placed(&lines, &[("blue", "a", 500, 500, "hold"), ("red", "hare", 900, 500, "wait")]);
        let hits = hits_in(&mut world, &BuiltIn, 120).len();
        assert_eq!((world.shots().fired(), world.shots().len()), (1, 0));
        hits
    };
    assert_eq!(["flat", "arc", "homing"].map(hits), [0, 0, 1]);
}

#[test]
fn a_homing_shot_ends_with_its_target_and_spares_the_next_in_its_slot() {
    let lines = "kinds.a = { shot = { path = 'homing', speed = 300 }, attack_period = 99 }
        orders = [{ tick = 5, unit = 1, order = 'remove' }, { tick = 5, spawn = { faction = 'red', count = 1, at = [700, 500], order = 'wait' } }]";
    let mut world =
        placed(lines, &[("blue", "a", 500, 500, "hold"), ("red", "hare", 700, 500, "wait")]);
    assert_eq!((hits_in(&mut world, &BuiltIn, 60), world.shots().len()), (vec![], 0));
}

#[test]
fn a_blast_falls_off_to_its_edge_and_an_arc_bursts_on_bare_ground() {
    let lines = "kinds.a = { attack = 21, attack_period = 99, shot = { path = 'arc', blast = 100, falloff = 0.5 } }
        kinds.hare.hp = 99
        orders = [{ tick = 2, unit = 1, order = 'remove' }]";
    let red = |y: u32| ("red", "hare", 700, y, "wait");
    let mut world =
        placed(lines, &[("blue", "a", 500, 500, "hold"), red(500), red(560), red(391), red(620)]);
    let mut hits = hits_in(&mut world, &BuiltIn, 30);
    hits.sort_by_key(|hit| hit.unit);
    assert_eq!(
        hits.iter().map(|hit| (hit.unit, hit.cause)).collect::<Vec<_>>(),
        [(id(2), Cause::Blast), (id(3), Cause::Blast)]
    );
    assert!(
        (hits[0].amount - 15.0).abs() < 0.01 && (hits[1].amount - 10.1).abs() < 0.01,
        "{hits:?}"
    );
}

#[test]
fn a_preferred_enemy_comes_first_if_it_is_in_sight() {
    let target = |sight: u32| {
        let lines = format!(
            "kinds.a = {{ prefers = ['archer'], sight = {sight} }}\nkinds.b.tags = ['archer']"
        );
        let mut world = placed(
            &lines,
            &[
                ("blue", "a", 500, 500, "charge"),
                ("red", "hare", 521, 500, "wait"),
                ("red", "b", 500, 900, "wait"),
            ],
        );
        run(&mut world, 1);
        unit(&world, 0).target
    };
    assert_eq!([target(500), target(300)], [Some(id(2)), Some(id(1))]);
}

#[test]
fn a_guard_does_not_prefer_what_its_leash_keeps_it_from() {
    let lines = "kinds.a = { prefers = ['b'], leash = 50 }\nkinds.b = { attack = 0 }";
    let mut world = placed(
        lines,
        &[
            ("blue", "a", 500, 500, "guard"),
            ("red", "hare", 540, 500, "wait"),
            ("red", "b", 500, 900, "wait"),
        ],
    );
    assert_eq!(hits_in(&mut world, &BuiltIn, 30)[0].unit, id(1));
}

#[test]
fn nobody_chases_or_aims_at_what_it_cannot_hurt() {
    for (top, victim) in
        [("", "flying = true"), ("", "resistance.melee = 1"), ("min_damage = 0", "defence = 2")]
    {
        for order in ["charge", "guard", "hold"] {
            let lines = format!(
                "{top}\nkinds.b = {{ {victim}, reach = 900, hp = 99 }}\nkinds.hare.hp = 999"
            );
            let mut world = placed(
                &lines,
                &[("blue", "hare", 500, 500, order), ("red", "b", 560, 500, "hold")],
            );
            world.submit(Action::Attack(id(0).into(), id(1))).unwrap();
            for _ in 0..60 {
                run(&mut world, 1);
                assert_eq!(
                    (unit(&world, 0).target, unit(&world, 0).position),
                    (None, Point::whole(500, 500)),
                    "{victim}, {order}"
                );
            }
        }
    }
}

#[test]
fn a_charge_finds_its_way_round_a_wall_to_the_one_that_it_can_hurt() {
    let lines =
        "kinds.b = { flying = true, attack = 0 }\nwalls = [{ from = [700, 0], to = [700, 1500] }]";
    let mut world = placed(
        lines,
        &[
            ("blue", "hare", 500, 500, "charge"),
            ("red", "b", 400, 400, "wait"),
            ("red", "hare", 900, 500, "wait"),
        ],
    );
    run(&mut world, 900);
    assert_eq!(world.units().dead(RED), 1);
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn each_unit_takes_the_nearest_that_it_can_hurt(seed: u32, counts in prop::array::uniform4(1..700_u32), side in 1500..9000_u32) {
        let armies = [("blue", "hare"), ("red", "hare"), ("red", "hawk"), ("green", "flak")].iter().zip(counts).map(|((faction, kind), count)| {
            format!("{{ faction = '{faction}', kind = '{kind}', count = {count}, scatter = [0, 0, {side}, {side}], order = 'charge' }},")
        });
        let text = format!(
            "seed = {seed}\nkinds.hawk.flying = true\nkinds.flak.targets = ['air']\narmies = [{}]",
            armies.collect::<String>()
        );
        let mut world = corrected([side, side], &text);
        let before: Vec<_> = world.units().iter().collect();
        run(&mut world, 1);
        let kind = |unit: &Unit| world.units().kind(unit.kind).unwrap();
        let flies: Vec<_> = before.iter().map(|unit| kind(unit).is_flying()).collect();
        for me in &before {
            let targets = kind(me).targets();
            let hurtable = before.iter().filter(|other| other.faction != me.faction && targets.includes(flies[other.id.slot()]));
            let nearest = hurtable.map(|other| squared(me.position, other.position)).min();
            let chosen = world.units().get(me.id).unwrap().target.map(|target| &before[target.slot()]);
            prop_assert!(chosen.is_none_or(|chosen| targets.includes(flies[chosen.id.slot()])));
            prop_assert_eq!(chosen.map(|chosen| squared(me.position, chosen.position)), nearest);
        }
    }
}

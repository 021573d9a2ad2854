use leveret_core::*;
use proptest::prelude::*;

use crate::support::*;

fn duel(kinds: &str, blue_x: &str, order: &str) -> leveret_host::HeapWorld {
    field(&format!(
        "{kinds}
         armies = [{{ faction = 'blue', count = 1, at = [{blue_x}, 500], order = '{order}' }},
                   {{ faction = 'red', count = 1, at = [1000, 500], order = 'wait' }}]"
    ))
}

#[test]
fn a_mirrored_duel_kills_both() {
    for (x, order) in [(978, "hold"), (978, "charge"), (700, "charge"), (503, "guard")] {
        let text = format!(
            "map = {{ width = 2000, height = 1000 }}
             armies = [{{ faction = 'blue', count = 1, at = [{x}, 500], order = '{order}' }},
                       {{ faction = 'red', count = 1, at = [1000, 500], order = '{order}' }}]"
        );
        for_seeds(&text, 20, |mut world| {
            fight(&mut world, 300);
            assert_eq!(world.outcome().unwrap().winners(), FactionSet::NONE);
        });
    }
}

#[test]
fn a_hare_walks_charges_strikes_on_its_period_and_stands() {
    let mut world = duel("kinds.hare.hp = 3", "960", "charge");
    let mut transcript = String::new();
    for _ in 0..19 {
        world.step(&BuiltIn);
        transcript += unit(&world, 0).doing.name();
        transcript += match world.units().get(id(1)) {
            Some(red) if red.undergoing.damage == 1 => "! ",
            Some(_) => " ",
            None => "+ ",
        };
    }
    let between = "striking ".repeat(5);
    assert_eq!(
        transcript,
        format!(
            "walking walking walking walking charging! {between}striking! {between}striking+ standing+ standing+ "
        )
    );
    assert_eq!(unit(&world, 0).facing, Angle::ZERO);
}

#[test]
fn a_death_is_reported_counted_and_left_as_a_corpse() {
    let mut world = duel("kinds.hare.attack = 50", "978", "hold");
    world.step(&BuiltIn);
    let events: Vec<_> = world.events().collect();
    assert!(
        matches!(events[..], [Event::Died { unit, killer, badge, at, .. }, Event::Hit { damage: 10, by, .. }]
        if unit == id(1) && killer == Some(id(0)) && by == killer && badge.faction == RED && at == Point::whole(1000, 500))
    );
    assert_eq!(
        (world.units().alive(RED), world.units().dead(RED), world.units().get(id(1))),
        (0, 1, None)
    );
    assert_eq!(world.units().nearest(Point::whole(1000, 500), FactionSet::ALL).unwrap().id, id(0));
    let corpse = world.corpses().next().unwrap();
    assert_eq!(
        (corpse.position, corpse.faction, corpse.doing()),
        (Point::whole(1000, 500), RED, Doing::Dead)
    );
}

#[test]
fn damage_is_attack_less_defence_and_at_least_one() {
    for (attack, defence, lost) in [(7, 2, 5), (2, 9, 1), (0, 0, 0), (65_535, 5535, 60_000)] {
        let mut world = duel(
            &format!("kinds.hare = {{ hp = 65535, attack = {attack}, defence = {defence} }}"),
            "978",
            "hold",
        );
        world.step(&BuiltIn);
        assert_eq!((65_535 - unit(&world, 1).hp, unit(&world, 1).undergoing.damage), (lost, lost));
    }
}

#[test]
fn reach_and_sight_run_edge_to_edge() {
    for (x, order, struck) in [
        ("976", "hold", true),
        ("975.99", "hold", false),
        ("480", "guard", true),
        ("479.99", "guard", false),
    ] {
        let mut world = duel("kinds.hare.hp = 1000", x, order);
        run(&mut world, 150);
        assert_eq!(unit(&world, 1).hp < 1000, struck, "{x}");
    }
}

#[test]
fn a_unit_with_no_reach_still_gets_its_blow_in() {
    for kind in [
        "reach = 0",
        "reach = 0, speed = 9000",
        "reach = 0, radius = 0.25",
        "reach = 0, radius = 200",
    ] {
        fight(&mut duel(&format!("kinds.hare = {{ {kind} }}"), "100", "charge"), 400);
    }
}

#[test]
fn accuracy_is_the_share_of_blows_that_land() {
    let mut world =
        duel("kinds.hare = { hp = 60000, accuracy = 0.3, attack_period = 0 }", "978", "hold");
    run(&mut world, 20_000);
    assert!((60_000 - unit(&world, 1).hp).abs_diff(6000) < 250);
}

fn first_targets(targeting: &str) -> Vec<u64> {
    let text = format!(
        "map = {{ width = 500, height = 500 }}
         kinds = {{ hunter = {{ reach = 100, targeting = '{targeting}' }}, frail = {{ hp = 5 }} }}
         armies = [{{ faction = 'blue', kind = 'hunter', count = 1, at = [100, 100], order = 'hold' }},
                   {{ faction = 'red', count = 2, at = [140, 100], order = 'wait' }},
                   {{ faction = 'red', kind = 'frail', count = 2, at = [200, 100], spacing = 90, order = 'wait' }}]"
    );
    for_seeds(&text, 300, |mut world| {
        world.step(&BuiltIn);
        unit(&world, 0).target.unwrap().to_bits()
    })
}

#[test]
fn each_targeting_chooses_among_those_in_reach() {
    let tally = |targeting| {
        [1, 2, 3, 4]
            .map(|id| first_targets(targeting).into_iter().filter(|&target| target == id).count())
    };
    assert_eq!(tally("nearest"), [300, 0, 0, 0]);
    assert_eq!(tally("weakest"), [0, 0, 300, 0]);
    assert!(matches!(tally("random"), [70..130, 70..130, 70..130, 0]));
}

#[test]
fn allies_are_mutual_and_not_transitive() {
    let mut world = field(
        "factions.middle.allies = ['left', 'right']
         armies = [{ faction = 'middle', count = 9, at = [900, 900], order = 'wait' },
                   { faction = 'left', count = 30, at = [500, 500], order = 'charge' },
                   { faction = 'right', count = 5, at = [1500, 500], order = 'charge' }]",
    );
    fight(&mut world, 1000);
    assert!(world.outcome().unwrap().winners().iter().map(FactionId::index).eq([0, 1]));
    assert_eq!(world.units().dead(FactionId::new(0)), 0);
}

#[test]
fn a_battle_with_no_hostile_sides_is_never_decided() {
    let mut world =
        field("armies = [{ faction = 'blue', count = 5, at = [100, 100], order = 'charge' }]");
    run(&mut world, 20);
    assert_eq!((world.outcome(), moving(&world)), (None, 0));
}

#[test]
fn armies_meet_across_the_largest_map() {
    let mut world = world(
        "map = { width = 65536, height = 65536 }
         kinds.hare.speed = 3000
         armies = [{ faction = 'blue', count = 9, at = [0, 0], order = 'charge' },
                   { faction = 'red', count = 2, at = [65536, 65536], angle = 180, order = 'charge' }]",
    );
    fight(&mut world, 1000);
    assert_eq!(world.outcome().unwrap().winner(), Some(BLUE));
}

proptest! {
    #![proptest_config(seeded(60))]

    /// No cell can be overfull with eight to a faction, so every enemy is a candidate.
    #[test]
    fn every_thought_picks_an_enemy_in_reach_or_within_a_hundredth_of_the_nearest(text in any_battle()) {
        let text = text.replace("think_period = 0.1", "think_period = 0");
        let mut world = world(&text.lines().map(|line| if line.starts_with("count") { "count = 2" } else { line }).collect::<Vec<_>>().join("\n"));
        for _ in 0..40 {
            let before = world.clone();
            world.step(&BuiltIn);
            for (me, target) in world.units().iter().filter_map(|unit| Some((before.units().get(unit.id)?, before.units().get(unit.target?)?))) {
                let enemies: Vec<_> = before.units().iter().filter(|other| other.faction != me.faction).collect();
                let in_reach = |other: &Unit| squared(me.position, other.position) <= i128::from((me.radius + other.radius + length(20)).to_bits()).pow(2);
                let nearest = enemies.iter().map(|other| squared(me.position, other.position)).min().unwrap();
                let near_enough = 10_000 * squared(me.position, target.position) <= 10_201 * nearest;
                prop_assert!(enemies.contains(&target));
                let sound = if enemies.iter().any(in_reach) { in_reach(&target) } else { near_enough };
                prop_assert!(sound);
            }
        }
    }
}

//! Walls and gates that can be broken.

use leveret_core::*;
use leveret_host::{HeapWorld, Scenario};

use crate::support::*;

/// A wall of red's from the top of the map to its bottom, with more keys.
fn wall(keys: &str) -> String {
    format!(
        "{{ name = 'wall', from = [1000, 0], to = [1000, 2000], width = 20, keeper = 'red', {keys} }}"
    )
}

/// Has one blue unit with these keys charge at a red one, which waits behind the walls.
fn besiege(keys: &str, walls: &str, more: &str) -> HeapWorld {
    placed(
        &format!("kinds.a = {{ {keys} }}\nwalls = [{walls}]\n{more}"),
        &[("blue", "a", 700, 1050, "charge"), ("red", "hare", 1600, 1050, "wait")],
    )
}

/// Runs this many ticks, and gives the middle of each piece that falls in them.
fn falls_in(world: &mut HeapWorld, ticks: u64) -> Vec<[f64; 2]> {
    let mut falls = Vec::new();
    for _ in 0..ticks {
        run(world, 1);
        for event in world.events() {
            if let Event::WallFell { obstacle, at, .. } = event {
                assert!(world.terrain().get(obstacle).unwrap().has_fallen());
                falls.push(xy(at));
            }
        }
    }
    falls
}

fn winner(world: &HeapWorld) -> Option<FactionId> {
    world.outcome()?.winner()
}

fn health_lost(world: &HeapWorld) -> f64 {
    let lost = |piece: Obstacle| f64::from(piece.hp()) - points(piece.health());
    world.terrain().iter().map(|(_, piece)| lost(piece)).sum()
}

#[test]
fn a_long_wall_is_breached_only_where_it_is_struck_and_the_attacker_goes_through() {
    let mut world = besiege("attack = 10", &wall("hp = 50"), "");
    assert_eq!(falls_in(&mut world, 600), [[1000.0, 1050.0]]);
    assert_eq!(health_lost(&world), 50.0);
    assert_eq!(winner(&world), Some(BLUE));
    let is_in_wall = |y: i32| world.terrain().is_in_wall(Point::whole(1000, y));
    assert_eq!([950, 1050, 1150].map(is_in_wall), [true, false, true]);
}

#[test]
fn a_blow_or_a_shot_at_a_wall_takes_the_bonus_for_its_tag() {
    for weapon in ["reach = 2", "reach = 200, shot = {}", "reach = 200, shot.path = 'arc'"] {
        let keys = format!("attack = 3, bonus.wall = 20, attack_period = 60, {weapon}");
        let mut world = besiege(&keys, &wall("hp = 500"), "");
        run(&mut world, 300);
        assert_eq!(health_lost(&world), 23.0, "{weapon}");
    }
}

#[test]
fn an_attacker_takes_a_way_round_if_there_is_one() {
    let open = "{ from = [1000, 300], to = [1000, 2000], width = 20, keeper = 'red', hp = 5 }";
    let mut world = besiege("attack = 10", open, "");
    assert_eq!(winner_within(&mut world, 1500), Some(BLUE));
    assert_eq!(health_lost(&world), 0.0);
}

#[test]
fn an_attacker_breaks_the_cheapest_way_in() {
    let walls = "{ from = [1000, 0], to = [1000, 400], width = 20, keeper = 'red', hp = 5000 },
        { from = [1000, 400], to = [1000, 500], width = 20, gate = true, keeper = 'red', hp = 40 },
        { from = [1000, 500], to = [1000, 2000], width = 20, keeper = 'red', hp = 5000 }";
    let mut world = besiege("attack = 10", walls, "");
    assert_eq!(falls_in(&mut world, 900), [[1000.0, 450.0]]);
    assert_eq!(winner(&world), Some(BLUE));
}

#[test]
fn an_order_sets_a_unit_on_a_given_piece() {
    let walls = "{ from = [1000, 0], to = [1000, 1800], width = 20, keeper = 'red', hp = 10 },
        { name = 'far', from = [1000, 1800], to = [1000, 1900], width = 20, keeper = 'red', hp = 90 }";
    let order = "orders = [{ tick = 0, unit = 0, order = 'attack', wall = 'far' }]";
    assert_eq!(falls_in(&mut besiege("attack = 10", walls, order), 600), [[1000.0, 1850.0]]);
}

#[test]
fn a_ram_widens_a_narrow_breach_before_it_goes_through() {
    let mut world = besiege("attack = 3, bonus.wall = 50, radius = 22", &wall("hp = 500"), "");
    let falls = falls_in(&mut world, 900);
    assert_eq!((falls.len(), winner(&world)), (2, Some(BLUE)));
    assert_eq!(apart(falls[0], falls[1]), 100.0);
}

#[test]
fn only_the_keepers_enemies_harm_a_wall() {
    let own = wall("hp = 50").replace("'red'", "'blue'");
    let order = "orders = [{ tick = 100, unit = 0, order = 'attack', wall = 'wall' }]";
    let mut world = besiege("attack = 10, reach = 900, shot.blast = 50", &own, order);
    run(&mut world, 400);
    assert_eq!((health_lost(&world), winner(&world)), (0.0, None));
}

#[test]
fn to_demolish_a_long_wall_takes_down_every_piece() {
    let order = "orders = [{ tick = 0, demolish = 'wall' }]";
    let mut world = besiege("", &wall("hp = 50"), order);
    assert_eq!(world.terrain().iter().count(), 20);
    run(&mut world, 1);
    assert_eq!(world.terrain().iter().count(), 0);
}

#[test]
fn a_difference_names_a_walls_damage() {
    let mut worlds =
        [3, 4].map(|attack| besiege(&format!("attack = {attack}"), &wall("hp = 500"), ""));
    worlds.iter_mut().for_each(|world| run(world, 200));
    assert_ne!(worlds[0].hash(), worlds[1].hash());
    assert!(worlds[0].difference(&worlds[1]).is_some());
}

#[test]
fn a_wall_with_health_needs_a_keeper_and_the_later_rules() {
    let walls = |keys: &str| format!("walls = [{{ from = [9, 9], to = [9, 99], {keys} }}]");
    assert!(fault_in(&walls("hp = 9")).contains("whose enemies can break it"));
    assert!(fault_in(&walls("hp = 0, keeper = 'red'")).contains("hp"));
    let order = "orders = [{ time = 0, faction = 'red', order = 'attack', wall = 'a' }]";
    let fault = fault_in(&format!("factions.red = {{}}\n{order}\n{}", walls("name = 'a'")));
    assert!(fault.contains("names a wall that has no `hp`"), "{fault}");
    let old = format!("map = {{ width = 900, height = 900 }}\n{}", walls("hp = 9"));
    let fault = Scenario::parse("old.toml", &old).unwrap_err().to_string();
    assert!(fault.contains("rules_version = 2"), "{fault}");
}

#[test]
fn rams_take_a_town_with_no_opening_at_least_three_times_as_fast() {
    let ticks = |rams: u32| {
        let text = format!(
            "rules_version = 2
            map = {{ width = 1500, height = 1000 }}
            kinds.hare = {{ hp = 20, attack = 3, attack_period = 1, speed = 80 }}
            kinds.ram = {{ hp = 200, attack = 2, attack_period = 2, speed = 60, radius = 22, bonus.wall = 200 }}
            walls = [{{ from = [800, 250], through = [[1300, 250], [1300, 750], [800, 750]], to = [800, 250], width = 30, hp = 2500, keeper = 'red' }}]
            armies = [
              {{ faction = 'blue', count = 60, scatter = [200, 300, 400, 700], order = 'charge' }},
              {{ faction = 'blue', kind = 'ram', count = {rams}, scatter = [420, 400, 500, 600], order = 'charge' }},
              {{ faction = 'red', count = 15, scatter = [950, 400, 1150, 600] }}]"
        );
        for_seeds(&text, up_to(200), |mut world| {
            assert_eq!(winner_within(&mut world, 30_000), Some(BLUE));
            world.tick()
        })
    };
    let pairs = ticks(3).into_iter().zip(ticks(0));
    let least = pairs.map(|(with, without)| without as f64 / with as f64).fold(f64::MAX, f64::min);
    println!("without rams, it took at least {least:.1} times as long");
    assert!(least >= 3.0, "{least}");
}

//! Regiments, which fight in their ranks.

use leveret_core::*;
use leveret_host::{HeapWorld, Scenario};

use crate::support::*;

const HARES: &str = "kinds.hare = { hp = 60, attack = 3, attack_period = 1, speed = 70 }";

/// The keys of a block of so many files and ranks, which has its middle at a place and faces an angle.
fn block(faction: &str, [files, ranks]: [u32; 2], [x, y]: [f64; 2], angle: f64) -> String {
    let (sine, cosine) = angle.to_radians().sin_cos();
    let [left, ahead] = [files, ranks].map(|count| f64::from(count - 1) * 11.0);
    let corner = [x - cosine * left + sine * ahead, y - sine * left - cosine * ahead];
    format!(
        "faction = '{faction}', count = {}, columns = {files}, spacing = 22, at = {corner:.1?}, angle = {angle}, keep_ranks = true",
        files * ranks
    )
}

/// The place that lies so far from the middle of the map, at an angle.
fn out(angle: f64, distance: f64) -> [f64; 2] {
    let (sine, cosine) = angle.to_radians().sin_cos();
    [1000.0 + sine * distance, 1000.0 - cosine * distance]
}

fn battle(lines: &str, armies: &[String]) -> String {
    let armies: String = armies.iter().map(|keys| format!("{{ {keys} }},")).collect();
    format!(
        "rules_version = 2\nmap = {{ width = 2000, height = 2000 }}\nlimits.events = 999\narmies = [{armies}]\n{lines}"
    )
}

/// The share of the living who are within a diameter of their places.
fn share_in_place(world: &HeapWorld) -> f64 {
    let units = world.units();
    let in_place =
        units.iter().filter(|unit| unit.position.distance(unit.place) <= 2 * unit.radius);
    in_place.count() as f64 / units.len() as f64
}

/// The least distance between two places of a faction.
fn closest_places(world: &HeapWorld, faction: FactionId) -> f64 {
    let units = world.units();
    let members = units.iter().filter(|unit| unit.faction == faction);
    let all: Vec<_> = members.map(|unit| xy(unit.place)).collect();
    let pairs = (0..all.len()).flat_map(|one| (0..one).map(move |other| (one, other)));
    pairs.map(|(one, other)| apart(all[one], all[other])).fold(f64::MAX, f64::min)
}

fn span(places: &[[f64; 2]], axis: usize) -> f64 {
    let along = || places.iter().map(|place| place[axis]);
    along().fold(f64::MIN, f64::max) - along().fold(f64::MAX, f64::min)
}

/// Blue's share of the wins. A draw counts as half a win.
fn blue_wins(text: &str) -> f64 {
    let winners = for_seeds(text, up_to(200), |mut world| winner_within(&mut world, 20_000));
    let scores =
        winners.iter().map(|winner| winner.map_or(0.5, |winner| f64::from(winner == BLUE)));
    scores.sum::<f64>() / winners.len() as f64
}

#[test]
fn two_blocks_are_still_blocks_after_twenty_seconds_of_fighting() {
    let armies = [("blue", 400.0, 90.0), ("red", 1200.0, -90.0)].map(|(faction, x, angle)| {
        let keys = block(faction, [20, 10], [x, 500.0], angle);
        format!("{keys}, order = 'advance', to = [{}, 500], formation = 'block'", 1600.0 - x)
    });
    let shares = for_seeds(&battle(HARES, &armies), up_to(200), |mut world| {
        while hits_in(&mut world, &BuiltIn, 1).is_empty() {}
        run(&mut world, 600);
        let share = share_in_place(&world);
        run(&mut world, 900);
        assert!(world.units().len() < 380, "by now, many have fallen");
        for faction in [BLUE, RED] {
            assert!(closest_places(&world, faction) > 21.0, "no two share a place");
            assert!(span(&places(&world, faction), 1) < 21.0 * 22.0, "the front is no wider");
        }
        share.min(share_in_place(&world))
    });
    let least = shares.into_iter().fold(1.0, f64::min);
    println!("no less than {least:.3} were in place");
    assert!(least >= 0.9, "{least}");
}

#[test]
fn a_regiment_that_is_taken_in_the_flank_or_the_rear_loses() {
    for from in [90.0, 180.0, 270.0] {
        let armies = [
            block("blue", [10, 6], out(from, 400.0), from + 180.0) + ", order = 'charge'",
            block("red", [10, 6], out(0.0, 0.0), 0.0) + ", order = 'hold'",
        ];
        for morale in [false, true] {
            let share = blue_wins(&battle(&format!("morale = {morale}\n{HARES}"), &armies));
            println!("from {from} with morale = {morale}, the attacker won {share:.3}");
            assert!(share >= 0.75, "from {from} with morale = {morale}: {share}");
        }
    }
}

#[test]
fn equal_regiments_are_even_head_on_whichever_way_they_face() {
    for angle in [0.0, 90.0, 37.0, 200.0] {
        let armies = [("blue", angle), ("red", angle + 180.0)].map(|(faction, angle)| {
            block(faction, [10, 6], out(angle, -300.0), angle) + ", order = 'charge'"
        });
        // With blows that never miss, most of these battles are exact draws.
        let share = blue_wins(&battle(&HARES.replace("speed", "accuracy = 0.8, speed"), &armies));
        println!("facing {angle}, blue won {share:.3}");
        // A fifth of the seeds is too few to tell 8% from chance.
        let margin = if has_all_seeds() { 0.08 } else { 0.2 };
        assert!((share - 0.5).abs() <= margin, "facing {angle}: {share}");
    }
}

#[test]
fn long_weapons_strike_past_friends_and_shooters_fire_over_them() {
    let strikers = |keys: &str| {
        let armies = [
            block("blue", [4, 4], [900.0, 1000.0], 90.0) + ", kind = 'a', order = 'charge'",
            block("red", [4, 4], [1100.0, 1000.0], -90.0) + ", order = 'wait'",
        ];
        let lines = format!("kinds.hare.hp = 9999\nkinds.a = {{ {keys} }}");
        let hits = hits_in(&mut world(&battle(&lines, &armies)), &BuiltIn, 300);
        hits.iter().map(|hit| hit.by).collect::<std::collections::BTreeSet<_>>().len()
    };
    assert_eq!(["", "reach = 26", "reach = 400, shot = {}"].map(strikers), [4, 8, 16]);
}

#[test]
fn shooters_back_away_in_ranks_from_an_enemy_who_is_too_near() {
    let armies = [
        block("blue", [4, 2], [900.0, 1000.0], 90.0) + ", kind = 'a', order = 'charge'",
        block("red", [2, 2], [1000.0, 1000.0], -90.0) + ", order = 'wait'",
    ];
    let mut world = world(&battle("kinds.a = { min_reach = 150, shot.path = 'arc' }", &armies));
    run(&mut world, 600);
    assert_eq!([BLUE, RED].map(|faction| world.units().alive(faction)), [8, 0]);
}

#[test]
fn a_regiment_that_fills_a_pass_beats_as_many_with_no_ranks() {
    let armies = [("blue", 600.0, 90.0), ("red", 1400.0, -90.0)].map(|(faction, x, angle)| {
        block(faction, [10, 6], [x, 1000.0], angle) + ", order = 'charge'"
    });
    let armies = [armies[0].clone(), armies[1].replace("keep_ranks = true", "keep_ranks = false")];
    let walls = "walls = [{ area = [0, 800, 2000, 888] }, { area = [0, 1112, 2000, 1200] }]";
    let pikes = HARES.replace("speed", "accuracy = 0.8, reach = 26, speed");
    let share = blue_wins(&battle(&format!("{walls}\n{pikes}"), &armies));
    println!("the regiment won {share:.3}");
    assert!(share >= 0.75, "{share}");
}

#[test]
fn the_next_in_the_file_steps_into_a_gap() {
    let armies = [block("blue", [5, 3], [1000.0, 1000.0], 0.0) + ", order = 'hold'"];
    let mut world = world(&battle("", &armies));
    run(&mut world, 30);
    let before: Vec<_> = (0..15).map(|number| xy(unit(&world, number).position)).collect();
    world.submit(Action::Remove(id(2).into())).unwrap();
    run(&mut world, 60);
    for number in (0..15).filter(|&number| number != 2) {
        let expected = before[if number % 5 == 2 { number - 5 } else { number }];
        assert!(apart(xy(unit(&world, number as u64).position), expected) < 6.0, "unit {number}");
    }
}

#[test]
fn nobody_leaves_the_ranks_after_a_target() {
    let armies = [
        block("blue", [6, 3], [1000.0, 1000.0], 0.0) + ", order = 'hold'",
        "faction = 'red', count = 1, at = [1120, 1000], order = 'wait'".into(),
    ];
    let mut world = world(&battle("", &armies));
    let before = places(&world, BLUE);
    run(&mut world, 200);
    assert!(apart(centre(&before), centre(&places(&world, BLUE))) < 1.0);
    assert_eq!(world.units().alive(RED), 1);
}

#[test]
fn a_regiment_wheels_as_a_body_and_faces_its_front() {
    let armies = [block("blue", [12, 3], [600.0, 1000.0], 0.0) + ", name = 'foot'"];
    let orders = "orders = [{ tick = 20, army = 'foot', order = 'move', at = [1500, 1000] }]";
    let mut world = world(&battle(&format!("{HARES}\n{orders}"), &armies));
    for _ in 0..80 {
        run(&mut world, 10);
        let units = world.units();
        let lag = units.iter().map(|unit| unit.position.distance(unit.place)).max().unwrap();
        assert!(lag < 44, "one is {lag} from its place at tick {}", world.tick());
        assert!(units.iter().all(|member| member.facing == unit(&world, 0).facing));
    }
    let now = places(&world, BLUE);
    assert!(apart(centre(&now), [1500.0, 1000.0]) < 12.0);
    assert!(span(&now, 0) < 60.0 && span(&now, 1) > 230.0, "its front now lies across the way");
}

#[test]
fn a_regiment_dissolves_when_it_routs_and_forms_again_when_it_rallies() {
    let armies = [
        block("blue", [6, 4], [1000.0, 1000.0], 0.0) + ", order = 'hold'",
        block("red", [6, 4], [1000.0, 1200.0], 0.0) + ", kind = 'a', order = 'charge'",
    ];
    let lines = "morale = true
        kinds.hare = { hp = 500, morale = 20, speed = 40, rally_time = 3 }
        kinds.a = { hp = 500, morale = 9000, attack = 1 }";
    let mut world = world(&battle(lines, &armies));
    let routing =
        |world: &HeapWorld| world.units().iter().filter(|unit| unit.undergoing.is_routing).count();
    while routing(&world) < 24 {
        assert!(world.tick() < 600, "only {} rout", routing(&world));
        run(&mut world, 1);
    }
    run(&mut world, 40);
    world.submit(Action::Order(RED.into(), Order::Wait)).unwrap();
    world.submit(Action::Teleport(RED.into(), Point::whole(100, 1900))).unwrap();
    run(&mut world, 900);
    assert_eq!((routing(&world), world.units().alive(BLUE)), (0, 24));
    world.submit(Action::Remove(RED.into())).unwrap();
    run(&mut world, 1);
    assert_eq!(share_in_place(&world), 1.0);
    assert!((closest_places(&world, BLUE) - 22.0).abs() < 0.5, "their places make a block again");
}

#[test]
fn an_order_can_raise_a_regiment_and_disband_it() {
    let armies = [
        "faction = 'blue', count = 24, at = [500, 900], angle = 90, columns = 8".into(),
        "faction = 'red', count = 1, at = [900, 980], order = 'wait'".to_owned(),
    ];
    let around_the_enemy = |orders: &str| {
        let lines = format!("kinds.hare.hp = 60000\norders = [{orders}]");
        let mut world = world(&battle(&lines, &armies));
        run(&mut world, 400);
        let enemy = xy(unit(&world, 24).position);
        places(&world, BLUE).iter().filter(|place| place[0] > enemy[0] + 10.0).count()
    };
    let raise = "{ tick = 0, faction = 'blue', order = 'hold', keep_ranks = true }";
    let charge = "tick = 9, faction = 'blue', order = 'charge'";
    assert_eq!(around_the_enemy(&format!("{raise}, {{ {charge} }}")), 0);
    assert!(around_the_enemy(&format!("{raise}, {{ {charge}, keep_ranks = false }}")) > 0);
}

#[test]
fn ranks_are_refused_where_they_cannot_be_kept() {
    let army = |keys: &str| {
        format!(
            "armies = [{{ faction = 'blue', count = 9, at = [99, 99], keep_ranks = true, {keys} }}]"
        )
    };
    let ring = fault_in(&army("order = 'move', to = [500, 500], formation = 'ring'"));
    assert!(ring.contains("ring, which has no front"), "{ring}");
    assert!(fault_in(&army("order = 'line_up'")).contains("use \"move\""));

    let old = format!("map = {{ width = 900, height = 900 }}\n{}", army("order = 'hold'"));
    let fault = Scenario::parse("old.toml", &old).unwrap_err().to_string();
    assert!(fault.contains("rules_version = 2"), "{fault}");
    let mut old = field("armies = [{ faction = 'blue', count = 9, at = [99, 99] }]");
    let raise = Action::OrderRanks(BLUE.into(), Order::Hold, true);
    assert_eq!(old.submit(raise), Err(Refusal::NeedsLaterRules));

    let mut full = corrected(
        [900, 900],
        "limits.formations = 0\narmies = [{ faction = 'blue', count = 9, at = [99, 99] }]",
    );
    full.submit(raise).unwrap();
    run(&mut full, 1);
    assert_eq!(refusals(&full), [Refusal::NoRoom]);
}

#[test]
fn a_save_with_ranks_riders_and_walls_goes_on_with_the_same_hashes_on_any_workers() {
    let scenario = scenario(RANKS_AND_WALLS);
    let mut world = scenario.world(&BuiltIn).unwrap();
    let workers = Shuffled::new(1);
    while world.outcome().is_none() {
        assert!(world.tick() < 4000);
        let saved = scenario.save(&world);
        let mut loaded = Scenario::from_bytes("saved", &saved).unwrap().world(&BuiltIn).unwrap();
        run(&mut world, 23);
        (0..23).for_each(|_| loaded.step_on(&BuiltIn, &workers, &mut |_| {}));
        assert_eq!(loaded.hash(), world.hash(), "{:?}", world.difference(&loaded));
    }
    assert!(world.terrain().iter().any(|(_, piece)| piece.has_fallen()));
}

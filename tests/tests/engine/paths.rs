//! Finding a way round walls.

use leveret_core::*;
use leveret_host::HeapWorld;

use crate::support::*;

/// A wall runs down the middle, with a gap of five diameters.
const GAP: &str = "map = { width = 5000, height = 3000 }
    [[walls]]\nfrom = [2800, 0]\nto = [2800, 1430]\nwidth = 40\n[[walls]]\nfrom = [2800, 1570]\nto = [2800, 3000]\nwidth = 40\n";

fn share_at_their_places(world: &HeapWorld) -> f64 {
    world.units().iter().filter(|unit| unit.position.distance(unit.place) < 20).count() as f64
        / world.units().len() as f64
}

#[test]
fn two_thousand_leave_a_trap_pass_a_gap_and_come_to_rest() {
    for order in [
        "order = 'move'\nat = [4000, 1500]",
        "order = 'advance'\nformation = 'wedge'\nat = [4000, 1500]",
        "order = 'line_up'\nat = [3600, 1000]",
    ] {
        let mut world = world(&format!(
            "{GAP}[[walls]]\nfrom = [600, 900]\nthrough = [[1900, 900], [1900, 2100]]\nto = [600, 2100]\nwidth = 40
            [[armies]]\nfaction = 'blue'\ncount = 2000\nat = [900, 1060]\n[[orders]]\ntime = 0\nfaction = 'blue'\n{order}"
        ));
        settle(&mut world, 4000);
        assert!(
            share_at_their_places(&world) >= 0.99
                && places(&world, BLUE).iter().all(|place| place[0] > 2900.0),
            "{order}"
        );
        assert!(world.units().iter().all(|unit| unit.wants == Order::Guard));
    }
}

#[test]
fn two_friendly_armies_both_get_through_one_gap() {
    let army = |from: i32, to: i32| {
        format!(
            "[[armies]]\nfaction = 'blue'\ncount = 1000\nat = [{from}, 1200]\norder = 'move'\nto = [{to}, 1500]\n"
        )
    };
    let mut world = world(&format!("{GAP}{}{}", army(1500, 3800), army(3500, 1800)));
    settle(&mut world, 4000);
    assert!(share_at_their_places(&world) >= 0.99);
    assert!(
        world
            .units()
            .iter()
            .all(|unit| (unit.position.x > 2800) == (unit.army == Some(ArmyId::new(0))))
    );
}

#[test]
fn a_lone_path_is_within_a_tenth_of_the_shortest() {
    // Each way's corners are the ends of thin walls, so a body's shortest path is longer still.
    let cases: [(&str, &[[f64; 2]]); 5] = [
        (
            "{ from = [1000, 0], to = [1000, 1500] }",
            &[[200.0, 300.0], [1000.0, 1500.0], [1800.0, 200.0]],
        ),
        (
            "{ from = [0, 1000], to = [1700, 1000] }",
            &[[100.0, 340.0], [1700.0, 1000.0], [100.0, 1660.0]],
        ),
        (
            "{ from = [600, 0], to = [900, 1400] }, { from = [1300, 2000], to = [1400, 500] }",
            &[[100.0, 100.0], [900.0, 1400.0], [1400.0, 500.0], [1900.0, 1900.0]],
        ),
        (
            "{ from = [600, 700], through = [[1200, 700], [1200, 1400]], to = [600, 1400] }",
            &[[1100.0, 950.0], [600.0, 700.0], [1200.0, 700.0], [1500.0, 950.0]],
        ),
        (
            "{ from = [1000, 0], to = [1000, 970] }, { from = [1000, 1030], to = [1000, 2000] }",
            &[[500.0, 200.0], [1000.0, 970.0], [1500.0, 300.0]],
        ),
    ];
    for (walls, corners) in cases {
        let start = corners[0];
        let end = corners[corners.len() - 1];
        let mut world = field(&format!(
            "walls = [{}]\narmies = [{{ faction = 'blue', count = 1, at = {start:?}, order = 'move', to = {end:?} }}]",
            walls.replace(" }", ", width = 2 }")
        ));
        let mut walked = 0.0;
        for _ in 0..1500 {
            run(&mut world, 1);
            walked += apart(xy(unit(&world, 0).position), xy(unit(&world, 0).previous_position));
        }
        let shortest: f64 = corners.windows(2).map(|leg| apart(leg[0], leg[1])).sum();
        assert!(
            apart(xy(unit(&world, 0).position), end) < 1.0 && walked < 1.1 * shortest,
            "{walls}: {walked} against {shortest}"
        );
    }
}

#[test]
fn open_ground_still_gives_the_same_straight_lines() {
    let armies = "armies = [{ faction = 'blue', count = 50, at = [100, 100], order = 'charge' }, { faction = 'red', count = 50, at = [900, 470], order = 'charge' }]";
    let [mut bare, mut walled] = ["", "walls = [{ from = [0, 1500], to = [2000, 1400] }]"]
        .map(|walls| field(&format!("{armies}\n{walls}")));
    [&mut bare, &mut walled].into_iter().for_each(|world| run(world, 200));
    assert!(bare.units().iter().eq(walled.units().iter()));
}

#[test]
fn a_path_goes_round_a_marsh_when_that_is_quicker() {
    let mut world = field(
        "slow_ground = [{ area = [700, 700, 1300, 1300], speed = 0.1 }]\narmies = [{ faction = 'blue', count = 1, at = [200, 950], order = 'move', to = [1800, 950] }]",
    );
    run(&mut world, 450);
    assert_eq!(places(&world, BLUE), [[1800.0, 950.0]]);
}

#[test]
fn a_charge_and_a_hunt_find_the_enemy_in_a_maze() {
    for order in ["order = 'charge'", "order = 'attack', enemy = 40"] {
        let mut world = field(&format!(
            "walls = [{{ from = [500, 0], to = [500, 1700] }}, {{ from = [1000, 2000], to = [1000, 300] }}, {{ from = [1500, 0], to = [1500, 1700], width = 1 }}]
            armies = [{{ faction = 'blue', count = 40, at = [100, 100] }}, {{ faction = 'red', count = 1, at = [1512, 100], order = 'hold' }}]
            orders = [{{ time = 0, faction = 'blue', {order} }}]"
        ));
        fight(&mut world, 2000);
        assert_eq!(world.outcome().unwrap().winner(), Some(BLUE));
    }
}

#[test]
fn with_no_way_through_they_go_as_near_as_they_can_and_settle_until_there_is_one() {
    for order in ["order = 'charge'", "order = 'move', at = [1700, 1500]"] {
        let mut world = field(&format!(
            "walls = [{{ from = [1000, 0], to = [1000, 400] }}, {{ name = 'gate', from = [1000, 400], to = [1000, 600], gate = true }}, {{ from = [1000, 600], to = [1000, 2000] }}, {{ from = [600, 2000], to = [600, 900] }}]
            armies = [{{ faction = 'blue', count = 200, at = [100, 1300] }}, {{ faction = 'red', count = 1, at = [1950, 1500], order = 'wait' }}]
            orders = [{{ time = 0, faction = 'blue', {order} }}]"
        ));
        settle(&mut world, 2500);
        let nearest = places(&world, BLUE)
            .into_iter()
            .map(|place| apart(place, [980.0, 1500.0]))
            .fold(f64::MAX, f64::min);
        assert!(
            nearest < 60.0 && centre(&places(&world, BLUE))[0] > 700.0,
            "{order}: {nearest} {:?}",
            centre(&places(&world, BLUE))
        );
        world.submit(Action::SetOpen(ObstacleId::new(1), true)).unwrap();
        run(&mut world, 1500);
        assert!(world.outcome().is_some() || share_at_their_places(&world) == 1.0, "{order}");
    }
}

#[test]
fn a_giant_goes_round_a_gap_that_hares_go_through() {
    let mut world = field(
        "walls = [{ from = [1000, 0], to = [1000, 450] }, { from = [1000, 550], to = [1000, 1500] }]
        kinds.giant.radius = 60
        armies = [{ faction = 'blue', count = 1, at = [700, 300], order = 'move', to = [1300, 300] }, { faction = 'blue', kind = 'giant', count = 1, at = [700, 500], order = 'move', to = [1300, 500] }]",
    );
    let mut farthest = [0.0_f64; 2];
    for _ in 0..900 {
        run(&mut world, 1);
        farthest = [0, 1].map(|number| farthest[number].max(places(&world, BLUE)[number][1]));
    }
    assert!(
        farthest[0] < 550.0 && farthest[1] > 1550.0 && share_at_their_places(&world) == 1.0,
        "{farthest:?}"
    );
}

#[test]
fn more_goals_than_fields_are_all_reached_in_turn() {
    let rooms =
        (1..10).map(|room| format!("{{ from = [1300, {0}], to = [2000, {0}] }}", room * 200));
    let armies = (0..10).map(|room| {
        format!(
            "{{ faction = 'blue', count = 4, at = [100, {}], order = 'move', to = [1900, {}] }}",
            1900 - room * 200,
            100 + room * 200
        )
    });
    let mut world = field(&format!(
        "limits.path_fields = 2\nwalls = [{{ from = [700, 200], to = [700, 1800] }}, {}]\narmies = [{}]",
        rooms.collect::<Vec<_>>().join(","),
        armies.collect::<Vec<_>>().join(",")
    ));
    settle(&mut world, 5000);
    assert_eq!(share_at_their_places(&world), 1.0);
}

#[test]
fn a_small_force_kills_twice_as_many_in_a_pass() {
    let pass = built_in("mountain-pass");
    let open =
        pass[..pass.find("[[walls]]").unwrap()].to_owned() + &pass[pass.find("[kinds").unwrap()..];
    let [held, overrun] = [pass, &open].map(|text| {
        let kills = for_seeds(text, up_to(200), |mut world| {
            fight(&mut world, 10_000);
            world.units().dead(RED)
        });
        kills.iter().sum::<u64>()
    });
    // These are the figures in docs/reference/tactics.md.
    let mean = |kills: u64| (kills as f64 / up_to(200) as f64).round() as u64;
    assert_eq!(mean(held), 400);
    assert_eq!(mean(overrun), if has_all_seeds() { 172 } else { 171 });
}

//! Turning, acceleration, and riders who throw those in their way.

use leveret_core::*;
use leveret_host::HeapWorld;

use crate::support::*;

const RIDER: &str = "kinds.rider = { hp = 80, attack = 8, attack_period = 1.2, speed = 260, radius = 15, mass = 50, charge = { attack = 12, knockback = 40 } }
    kinds.hare = { hp = 60, attack = 3, attack_period = 1, speed = 70 }";

fn step_of(unit: &Unit) -> [f64; 2] {
    let [from, to] = [unit.previous_position, unit.position].map(xy);
    [to[0] - from[0], to[1] - from[1]]
}

fn degrees_between(one: Angle, other: Angle) -> f64 {
    f64::from((one - other).to_bits() as i32).abs() * 360.0 / 2_f64.powi(32)
}

/// Runs this many ticks, and gives a unit as it is after each.
fn track(world: &mut HeapWorld, game: &dyn Game, number: u64, ticks: u64) -> Vec<Unit> {
    let mut track = vec![unit(world, number)];
    for _ in 0..ticks {
        world.step(game);
        track.push(unit(world, number));
    }
    track
}

/// This brain walks to one corner of a triangle after another.
struct Restless;

impl Brain for Restless {
    fn think(&self, senses: &Senses<'_>, _: &mut [u32]) -> Intent {
        let (x, y) = [(1500, 1000), (500, 1100), (1000, 400)][(senses.tick() / 50 % 3) as usize];
        Intent::WalkTo(Point::whole(x, y))
    }
}

#[test]
fn turning_and_acceleration_bind_a_unit_under_any_order_or_brain() {
    let orders = |first: &str, second: &str| {
        format!("orders = [{{ tick = 0, unit = 0, {first} }}, {{ tick = 60, unit = 0, {second} }}]")
    };
    let cases = [
        orders("order = 'move', at = [1600, 1000]", "order = 'move', at = [700, 1000]"),
        orders("order = 'steer', angle = 90", "order = 'steer', angle = -80"),
        orders("order = 'advance', at = [1000, 1900]", "order = 'attack', enemy = 1"),
        orders("order = 'charge'", "order = 'hold'"),
        "kinds.a.brain = 'restless'".into(),
    ];
    for case in cases {
        let lines = format!(
            "kinds.a.speed = 150\nkinds.a.turn_rate = 90\nkinds.a.acceleration = 180\n{case}"
        );
        let text = format!(
            "rules_version = 2\nmap = {{ width = 2000, height = 2000 }}\n{lines}
            armies = [{{ faction = 'blue', kind = 'a', count = 1, at = [1000, 1000] }},
                {{ faction = 'red', kind = 'a', count = 1, at = [50, 50], order = 'wait' }}]"
        );
        let game = Only(Restless);
        let track = track(&mut scenario(&text).world(&game).unwrap(), &game, 0, 200);
        // A facing is kept in steps of 1.4 degrees, and a step is rounded too.
        for pair in track.windows(2) {
            assert!(degrees_between(pair[0].facing, pair[1].facing) < 3.0 + 1.5, "{case}");
            assert!(apart(step_of(&pair[0]), step_of(&pair[1])) < 0.2 + 0.02, "{case}: {pair:?}");
        }
        for run in track.windows(31) {
            assert!(degrees_between(run[0].facing, run[30].facing) < 90.0 + 1.5, "{case}");
        }
        let fastest = track.iter().map(|unit| apart(step_of(unit), [0.0; 2])).fold(0.0, f64::max);
        assert!((2.0..5.01).contains(&fastest), "{case}: {fastest}");
    }
}

#[test]
fn a_sluggish_unit_still_stops_at_its_goal() {
    for goal in ["[1020, 1010]", "[1000, 1060]", "[300, 1500]"] {
        let lines = format!(
            "kinds.a = {{ speed = 300, turn_rate = 45, acceleration = 100 }}
            orders = [{{ tick = 0, unit = 0, order = 'move', at = {goal} }}]"
        );
        let mut world = placed(&lines, &[("blue", "a", 1000, 1000, "guard")]);
        run(&mut world, 150);
        settle(&mut world, 600);
        let rested = unit(&world, 0);
        assert!(rested.position.distance(rested.place) <= rested.radius, "{goal}: {rested:?}");
    }
}

#[test]
fn a_unit_strikes_only_what_it_faces() {
    let first_blow = |y: u32| {
        let units = [("blue", "a", 500, 500, "hold"), ("red", "hare", 500, y, "wait")];
        hits_in(&mut placed("kinds.a.turn_rate = 60", &units), &BuiltIn, 200)[0].tick
    };
    let [ahead, behind] = [479, 521].map(first_blow);
    assert!(ahead < 8, "{ahead}");
    assert!((58..70).contains(&behind), "it must turn by 120 degrees, and strikes at {behind}");
}

#[test]
fn a_charge_needs_a_run_up() {
    let first_blow = |y: u32| {
        let units = [("blue", "rider", 500, 900, "charge"), ("red", "hare", 500, y, "wait")];
        hits_in(&mut placed(RIDER, &units), &BuiltIn, 200)[0].amount
    };
    let [near, far] = [860, 500].map(first_blow);
    assert_eq!(far - near, 12.0);
}

#[test]
fn a_rider_throws_a_light_body_farther_than_a_heavy_one_and_none_as_heavy_as_itself() {
    let thrown = |mass: u32| {
        let lines = format!("{RIDER}\nkinds.b = {{ hp = 999, mass = {mass} }}");
        let units = [("blue", "rider", 500, 900, "charge"), ("red", "b", 500, 500, "wait")];
        let track = track(&mut placed(&lines, &units), &BuiltIn, 1, 75);
        let flight = track.iter().filter(|unit| unit.doing == Doing::Unconscious);
        flight.map(|unit| apart(xy(unit.position), [500.0; 2])).fold(0.0, f64::max)
    };
    let [light, heavy, equal] = [1, 35, 50].map(thrown);
    assert!(light > 35.0 && (5.0..light - 10.0).contains(&heavy), "{light} and {heavy}");
    assert_eq!(equal, 0.0);
}

#[test]
fn nobody_is_thrown_through_a_wall() {
    let lines = format!(
        "{}\nwalls = [{{ from = [0, 470], to = [2000, 470], width = 2 }}]",
        RIDER.replace("knockback = 40", "knockback = 900").replace("hp = 60", "hp = 9999")
    );
    let units = [("blue", "rider", 500, 900, "charge"), ("red", "hare", 500, 500, "wait")];
    let track = track(&mut placed(&lines, &units), &BuiltIn, 1, 400);
    assert!(track.iter().any(|unit| unit.doing == Doing::Unconscious));
    assert!(track.iter().all(|unit| unit.position.y > 470));
}

#[test]
fn a_rider_pulls_out_and_charges_again() {
    let lines = RIDER
        .replace("hp = 60", "hp = 9999, immovable = false")
        .replace("attack = 3", "attack = 0");
    let units = [("blue", "rider", 1000, 1400, "charge"), ("red", "hare", 1000, 1000, "hold")];
    let hits = hits_in(&mut placed(&lines, &units), &BuiltIn, 1800);
    let charges = hits.iter().filter(|hit| hit.amount > 15.0).count();
    assert!(charges >= 3, "{charges} of {} blows ended a charge", hits.len());
}

#[test]
fn riders_break_through_a_line_two_deep_and_are_stopped_by_one_eight_deep() {
    let through = |depth: u32| {
        let text = format!(
            "rules_version = 2\nmap = {{ width = 1600, height = 1000 }}\n{RIDER}
            armies = [
              {{ faction = 'blue', kind = 'rider', count = 30, at = [300, 360], angle = 90, columns = 10, order = 'charge' }},
              {{ faction = 'red', count = {}, at = [800, 690], angle = -90, columns = 20, order = 'hold' }}]",
            20 * depth
        );
        for_seeds(&text, up_to(200), |mut world| {
            let rear = places(&world, RED).iter().map(|place| place[0]).fold(0.0, f64::max);
            let mut passed = std::collections::BTreeSet::new();
            for _ in 0..150 {
                run(&mut world, 1);
                let units = world.units();
                for rider in units.iter().filter(|unit| unit.faction == BLUE) {
                    let [x, y] = xy(rider.position);
                    let crosses = xy(rider.previous_position)[0] <= rear && x > rear;
                    // One who rides round an end of the line has not broken through it.
                    if crosses && (290.0..670.0).contains(&y) {
                        passed.insert(rider.id);
                    }
                }
            }
            passed.len()
        })
    };
    let thin = through(2).into_iter().min().unwrap();
    let deep = through(8).into_iter().max().unwrap();
    println!("no fewer than {thin} of 30 passed two ranks, and at most {deep} passed eight");
    assert!(thin >= 15 && deep == 0, "{thin} and {deep}");
}

#[test]
fn a_modifier_that_has_ended_does_not_change_how_far_its_kind_is_pushed() {
    let text = format!(
        "rules_version = 2\nmap = {{ width = 900, height = 900 }}\n{RIDER}
        armies = [{{ faction = 'blue', kind = 'hare', count = 1, at = [50, 50] }},
            {{ faction = 'blue', kind = 'hare', count = 8, scatter = [500, 500, 502, 510], arrives = 0.5 }}]
        orders = [{{ tick = 0, unit = 0, order = 'modify', speed = -5, duration = 0.1 }}]"
    );
    let mut world = world(&text);
    run(&mut world, 10);
    let mut loaded = reloaded(&world, *world.capacity());
    run(&mut world, 20);
    run(&mut loaded, 20);
    assert_eq!(world.units().len(), 9);
    assert_eq!(world.difference(&loaded), None);
}

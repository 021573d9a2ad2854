//! Units that fly.

use leveret_core::render::*;
use leveret_core::*;

use crate::support::*;

#[test]
fn a_flyer_crosses_walls_trees_slow_ground_and_walkers_as_if_they_were_not_there() {
    let arrival = |ground: &str| {
        let text = format!(
            "kinds.hawk.flying = true
            {ground}
            [[armies]]
            faction = 'blue'
            kind = 'hawk'
            count = 1
            at = [100, 500]
            order = 'move'
            to = [1500, 500]
            [[armies]]
            faction = 'red'
            count = 100
            at = [1100, 400]
            order = 'wait'"
        );
        let mut world = corrected([2000, 1000], &text);
        for _ in 0..250 {
            run(&mut world, 1);
            assert_eq!(moving(&world), 1);
        }
        unit(&world, 0).position
    };
    let rough =
        "walls = [{ area = [300, 0, 400, 1000] }]\nslow_ground = [{ area = [500, 0, 700, 1000] }]
        forest = { initial = 500, area = [750, 300, 1000, 700] }";
    assert_eq!(arrival(rough), arrival(""));
    assert!(arrival("").x > 1250 && (arrival("").y - length(500)).abs() < 1);
}

#[test]
fn a_flyer_can_start_and_stop_over_a_wall() {
    let lines = "kinds.hawk.flying = true\nwalls = [{ area = [400, 400, 800, 800] }]";
    let mut world = placed(lines, &[("blue", "hawk", 500, 500, "guard")]);
    assert_eq!(unit(&world, 0).position, Point::whole(500, 500));
    world.submit(Action::LineUp(BLUE.into(), Block::at(Point::whole(700, 600)))).unwrap();
    run(&mut world, 90);
    assert!(apart(xy(unit(&world, 0).position), [700.0, 600.0]) < 0.1);
}

#[test]
fn flyers_jostle_each_other() {
    let hawk = ("blue", "hawk", 500, 500, "hold");
    let mut world =
        placed("kinds.hawk.flying = true", &[hawk, hawk, ("blue", "hare", 500, 500, "hold")]);
    run(&mut world, 60);
    assert!(unit(&world, 0).position.distance(unit(&world, 1).position) > 18);
    assert_eq!(unit(&world, 2).position, Point::whole(500, 500));
}

#[test]
fn a_shot_meets_only_those_at_its_targets_height() {
    for (prefers, expected) in [("hawk", [id(1), id(3)]), ("hare", [id(2), id(4)])] {
        let lines = format!(
            "kinds.hawk.flying = true\nkinds.a = {{ shot.blast = 50, prefers = ['{prefers}'], attack_period = 99 }}"
        );
        let red = |kind, x| ("red", kind, x, 500, "wait");
        let units = [
            ("blue", "a", 500, 500, "hold"),
            red("hawk", 700),
            red("hare", 700),
            red("hawk", 730),
            red("hare", 730),
        ];
        let hits = hits_in(&mut placed(&lines, &units), &BuiltIn, 30);
        assert_eq!(hits.iter().map(|hit| hit.unit).collect::<Vec<_>>(), expected);
    }
}

#[test]
fn walls_stop_no_shot_at_a_flyer_or_from_one() {
    let lines = "kinds.hawk = { flying = true, shot = {} }\nkinds.a.shot = {}\nwalls = [{ from = [600, 0], to = [600, 2000] }]";
    let mut world =
        placed(lines, &[("blue", "a", 500, 500, "guard"), ("red", "hawk", 700, 500, "guard")]);
    assert_eq!(hits_in(&mut world, &BuiltIn, 12).len(), 2);
}

#[test]
fn a_flyer_is_drawn_over_a_walker_and_casts_a_shadow() {
    let picture = |units: &[(&str, &str, u32, u32, &str)]| {
        // A far unit comes first, so that the factions keep their numbers and so their colours.
        let units = [&[("blue", "hare", 100, 100, "wait")], units].concat();
        let world = placed("kinds.hawk.flying = true", &units);
        let camera = Camera::new(Point::whole(500, 500), length(2), 64, 64);
        let mut pixels = vec![0_u32; 64 * 64];
        Surface::<Xrgb8888>::new(&mut pixels, camera.screen()).paint(&Battlefield::new(
            &world,
            &PlainTheme,
            camera,
        ));
        pixels
    };
    let hawk = ("blue", "hawk", 500, 500, "wait");
    let hare = ("red", "hare", 500, 500, "wait");
    let middle = 32 * 64 + 32;
    let alone = picture(&[hawk]);
    assert_eq!(picture(&[hawk, hare])[middle], alone[middle]);
    assert_eq!(picture(&[hare, hawk])[middle], alone[middle]);
    let shaded = middle + 20 * 64 + 15;
    assert!(alone[shaded] < picture(&[])[shaded]);
}

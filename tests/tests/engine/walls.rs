//! What walls and slow ground do to those who meet them.

use leveret_core::*;
use leveret_host::{HeapWorld, Scenario};
use proptest::prelude::*;

use crate::support::*;

const SCREEN: &str = "walls = [{ name = 'gate', from = [1000, 0], to = [1000, 2000], width = 4, gate = true, keeper = 'blue' }]";

/// This works in floats, from the shape alone.
fn distance_to(shape: Shape, place: Point) -> f64 {
    match shape {
        Shape::Rect(area) => apart(xy(place), xy(area.clamp(place))),
        Shape::Line { from, to, width } => {
            let [x, y] = xy(place);
            let [x0, y0] = xy(from);
            let [x1, y1] = xy(to);
            let along = (((x - x0) * (x1 - x0) + (y - y0) * (y1 - y0))
                / apart(xy(from), xy(to)).powi(2).max(1e-9))
            .clamp(0.0, 1.0);
            apart([x, y], [x0 + along * (x1 - x0), y0 + along * (y1 - y0)])
                - width.to_num::<f64>() / 2.0
        }
        _ => unreachable!(),
    }
}

fn assert_all_clear(world: &HeapWorld) {
    for (_, wall) in world.terrain().iter().filter(|(_, obstacle)| obstacle.blocks()) {
        for unit in world.units().iter() {
            let gap = distance_to(wall.shape(), unit.position);
            assert!(
                gap > 0.9 * unit.radius.to_num::<f64>(),
                "tick {}: unit {} is {gap} from {wall:?}",
                world.tick(),
                unit.id
            );
        }
    }
}

#[test]
fn no_crowd_giant_or_sprinter_leaves_a_thin_diagonal_ring() {
    let mut world = field(
        "walls = [{ from = [1000, 700], through = [[1300, 1000], [1000, 1300], [700, 1000]], to = [1000, 700], width = 0.25 }]
        limits.path_fields = 0
        kinds = { giant = { radius = 90, speed = 400, attack = 0, mass = 100000 }, sprinter = { radius = 2, speed = 30000, attack = 0 }, hare.attack = 0 }
        armies = [
            { faction = 'blue', count = 900, at = [1000, 1000], spacing = 0, order = 'charge' },
            { faction = 'blue', kind = 'giant', count = 3, at = [1000, 1000], spacing = 0, order = 'charge' },
            { faction = 'blue', kind = 'sprinter', count = 30, scatter = [900, 900, 1100, 1100], order = 'charge' },
            { faction = 'red', count = 4, scatter = [0, 0, 2000, 200], order = 'hold' }]",
    );
    for _ in 0..400 {
        run(&mut world, 1);
        assert_all_clear(&world);
        assert!(
            places(&world, BLUE)
                .iter()
                .all(|[x, y]| (x - 1000.0).abs() + (y - 1000.0).abs() < 300.0)
        );
    }
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn nobody_enters_or_crosses_any_wall(text in any_battle(), walls in prop::collection::vec((prop::array::uniform4(0..1000_i32), 1..40, any::<bool>(), 0..30_u64), 1..6)) {
        let scenario = scenario(&text);
        let capacity = scenario.setup().capacity().with_obstacles(6).with_path_cells(1000).with_path_fields(3);
        let mut world = scenario.with_capacity(capacity).world(&BuiltIn).unwrap();
        let side = world.settings().map().max.x;
        prop_assume!(side > 1500);
        for (id, ([x0, y0, x1, y1], width, is_line, tick)) in (0..).zip(walls) {
            let from = Point::new(side / 1500 * x0, side / 1500 * y0);
            let to = Point::new(side / 1500 * x1, side / 1500 * y1);
            let shape = if is_line { Shape::Line { from, to, width: length(width) / 4 } } else { Shape::Rect(Rect::new(from, Point::new(to.x, from.y + length(width)))) };
            world.submit(Command::new(Action::Build(ObstacleId::new(id), Obstacle::wall(shape))).with_tick(tick)).unwrap();
        }
        for _ in 0..80 {
            run(&mut world, 1);
            assert_all_clear(&world);
            prop_assert!(world.units().iter().all(|unit| world.terrain().is_clear_between(unit.previous_position, unit.position)));
            prop_assert!(world.forest().iter().all(|tree| !tree.is_standing() || !world.terrain().is_in_wall(tree.position)));
        }
    }
}

#[test]
fn a_new_wall_moves_the_first_unit_of_a_wide_kind_that_came_in_the_same_tick() {
    let mut world = corrected(
        [1000, 1000],
        "limits = { units = 8, big_units = 2, obstacles = 2 }
         kinds.giant.radius = 100
         armies = [{ faction = 'blue', count = 1, at = [50, 50] }]",
    );
    let giant = Army::scattered(BLUE, KindId::new(1), 1, Rect::whole(440, 500, 441, 501));
    let wall = Obstacle::wall(Shape::Rect(Rect::whole(500, 300, 520, 700)));
    world.submit(Action::Spawn(giant)).unwrap();
    world.submit(Action::Build(ObstacleId::new(0), wall)).unwrap();
    run(&mut world, 1);
    assert_eq!(unit(&world, 1).radius, 100);
    assert!(unit(&world, 1).place.x < 410);
    assert_all_clear(&world);
}

#[test]
fn blows_shots_and_blasts_stop_at_a_gate_until_it_opens() {
    for attacker in ["reach = 60", "shot = { speed = 60000 }", "shot = { blast = 200 }"] {
        let mut world = field(&format!(
            "{SCREEN}
            kinds = {{ k = {{ {attacker} }}, hare = {{ hp = 900, attack = 0 }} }}
            armies = [{{ faction = 'red', count = 1, at = [1020, 500], order = 'hold' }}, {{ faction = 'blue', kind = 'k', count = 1, at = [980, 500], order = 'hold' }},
                {{ faction = 'red', count = 1, at = [950, 500], order = 'hold' }}]"
        ));
        for _ in 0..40 {
            world.submit(Action::Fire(BLUE.into(), Angle::ZERO)).unwrap();
            run(&mut world, 1);
        }
        run(&mut world, 60);
        assert!(unit(&world, 0).hp == 900 && unit(&world, 2).hp < 900, "{attacker}");
        let keeper = unit(&world, 1).faction;
        world.submit(Action::Remove(id(2).into())).unwrap();
        world
            .submit(
                Command::new(Action::SetOpen(ObstacleId::new(0), true))
                    .with_issuer(Issuer::Player(unit(&world, 0).faction)),
            )
            .unwrap();
        run(&mut world, 1);
        assert_eq!(refusals(&world), [Refusal::Forbidden]);
        world
            .submit(
                Command::new(Action::SetOpen(ObstacleId::new(0), true))
                    .with_issuer(Issuer::Player(keeper)),
            )
            .unwrap();
        run(&mut world, 30);
        assert!(unit(&world, 0).hp < 900, "{attacker}");
    }
}

#[test]
fn a_guard_ignores_what_a_wall_hides_and_finds_what_it_does_not() {
    let mut world = field(&format!(
        "{SCREEN}
        armies = [{{ faction = 'blue', count = 1, at = [980, 500] }}, {{ faction = 'red', count = 1, at = [1020, 500], order = 'wait' }}]
        orders = [{{ tick = 60, spawn = {{ faction = 'red', count = 1, at = [750, 500], order = 'wait' }} }}]"
    ));
    run(&mut world, 60);
    assert_eq!((unit(&world, 0).target, unit(&world, 0).position), (None, Point::whole(980, 500)));
    run(&mut world, 400);
    assert_eq!(places(&world, RED), [[1020.0, 500.0]]);
}

#[test]
fn a_wall_that_goes_up_moves_units_aside_and_fells_trees() {
    let mut world = field(
        "forest = { initial = 3000, grow_count = 20 }
        armies = [{ faction = 'blue', count = 400, at = [800, 800] }]
        orders = [{ tick = 5, build = { name = 'keep', area = [900, 700, 1100, 1300] } }, { tick = 6, plant = [1000, 1000] }, { tick = 100, demolish = 'keep' }, { tick = 100, demolish = 'keep' }]",
    );
    let standing = |world: &HeapWorld| {
        world.forest().in_rect(Rect::whole(900, 700, 1100, 1300)).filter(Tree::is_standing).count()
    };
    assert!(standing(&world) > 50);
    run(&mut world, 7);
    assert_eq!(refusals(&world), [Refusal::InWall]);
    run(&mut world, 93);
    assert_all_clear(&world);
    assert_eq!((standing(&world), world.units().len()), (0, 400));
    run(&mut world, 1);
    assert_eq!(
        (refusals(&world), world.terrain().iter().count()),
        (vec![Refusal::NoSuchObstacle], 0)
    );
    run(&mut world, 100);
    assert!(standing(&world) > 0);
}

#[test]
fn slow_ground_takes_its_share_of_the_speed() {
    let mut world = field(
        "slow_ground = [{ area = [0, 0, 2000, 1000], speed = 0.3 }]
        armies = [{ faction = 'blue', count = 2, at = [100, 500], angle = 90, spacing = 1000 }]
        orders = [{ time = 0, faction = 'blue', order = 'steer', angle = 0 }]",
    );
    run(&mut world, 200);
    let [slow, fast] = [0, 1].map(|number| xy(unit(&world, number).position)[0] - 100.0);
    assert!((slow / fast - 0.3).abs() < 0.01, "{slow} against {fast}");
}

#[test]
fn a_mask_makes_terrain_that_a_save_carries() {
    let mut png = Vec::new();
    let shades = [[255, 0, 255, 255], [128, 0, 255, 255], [255, 0, 0, 255], [255, 255, 255, 255]];
    let mut encoder = png::Encoder::new(&mut png, 4, 4);
    encoder.set_color(png::ColorType::Grayscale);
    encoder.write_header().unwrap().write_image_data(shades.as_flattened()).unwrap();
    let text = "map = { width = 800, height = 400 }
        terrain.mask = 'ground.png'
        armies = [{ faction = 'blue', count = 1, at = [100, 50], order = 'move', to = [500, 50] }]
        orders = [{ tick = 2, build = { name = 'late', from = [700, 0], to = [700, 50] } }]";
    assert!(
        scenario(text)
            .world(&BuiltIn)
            .unwrap_err()
            .to_string()
            .contains("`ground.png` cannot be used")
    );
    assert!(
        scenario(text)
            .with_files(|_| Ok(b"GIF89a".to_vec()))
            .unwrap_err()
            .to_string()
            .contains("not a sound PNG")
    );

    let scenario = scenario(text).with_files(|_| Ok(png.clone())).unwrap();
    let mut world = scenario.world(&BuiltIn).unwrap();
    run(&mut world, 50);
    let walled = [[300, 50], [500, 250], [700, 20], [100, 150], [500, 150]]
        .map(|[x, y]| world.terrain().is_in_wall(Point::whole(x, y)));
    assert_eq!(walled, [true, true, true, false, false]);
    assert_eq!(
        world.terrain().iter().filter_map(|(_, ground)| ground.pace_percent()).collect::<Vec<_>>(),
        [50]
    );

    let loaded = Scenario::from_bytes("save", &scenario.save(&world)).unwrap();
    let mut twin = loaded.world(&BuiltIn).unwrap();
    [&mut world, &mut twin].into_iter().for_each(|world| settle(world, 1000));
    assert_eq!(
        (twin.hash(), loaded.obstacle("late"), places(&twin, BLUE)),
        (world.hash(), scenario.obstacle("late"), vec![[500.0, 50.0]])
    );
}

#[test]
fn a_new_wall_moves_nobody_through_an_old_one() {
    let mut world = field(&format!(
        "{SCREEN}\narmies = [{{ faction = 'blue', count = 60, at = [840, 900] }}]\norders = [{{ tick = 2, build = {{ name = 'new', area = [800, 800, 995, 1200] }} }}]"
    ));
    run(&mut world, 3);
    assert_all_clear(&world);
    assert!(places(&world, BLUE).iter().all(|place| place[0] < 1000.0));
}

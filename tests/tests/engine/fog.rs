use leveret_core::interest::*;
use leveret_core::render::{Area, Battlefield, Camera, PlainTheme, Rgba8888, paint_strips};
use leveret_core::viewer::{Control, Input};
use leveret_core::*;
use leveret_host::{HeapWorld, Session, to_rgba};
use leveret_tests::observer::Observer;
use proptest::prelude::*;

use crate::support::*;

fn is_seen(world: &HeapWorld, faction: FactionId, place: Point, radius: Fixed) -> bool {
    world
        .units()
        .iter()
        .filter(|unit| !world.settings().enemies_of(faction).contains(unit.faction))
        .any(|unit| {
            squared(unit.position, place)
                <= i128::from(
                    (world.units().kind(unit.kind).unwrap().sight() + unit.radius + radius)
                        .to_bits(),
                )
                .pow(2)
        })
}

fn sorted(ids: impl Iterator<Item = UnitId>) -> Vec<UnitId> {
    let mut ids: Vec<_> = ids.collect();
    ids.sort();
    ids
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn the_query_the_scene_and_the_feed_equal_brute_force(text in any_battle(), sight in 0..900_i32) {
        let mut world = world(&format!("kinds.k1.sight = {sight}\n{text}"));
        let map = world.settings().map();
        let mut observer = Observer::new(&world, 4000, 1 << 20);
        observer.feed = observer.feed.with_fog(BLUE);
        for _ in 0..3 {
            observer.feed.handle(Request::View(map));
            observer.update(&world);
            let expected = sorted(world.units().iter().filter(|unit| is_seen(&world, BLUE, unit.position, unit.radius)).map(|unit| unit.id));
            prop_assert_eq!(&sorted(world.units().seen_by(BLUE).map(|unit| unit.id)), &expected);
            for scene in [&world.seen_by(BLUE) as &dyn Scene, &observer.mirror] {
                let mut shown = Vec::new();
                let mut counts = [0; 3];
                let mut fog = Vec::<Rect>::new();
                scene.visit_units(map, &mut |unit| shown.push(unit.id));
                prop_assert_eq!(&sorted(shown.into_iter()), &expected);
                prop_assert!(world.settings().enemies_of(BLUE).iter().all(|enemy| scene.alive(enemy).is_none()));

                scene.visit_trees(map, &mut |_| counts[0] += 1);
                scene.visit_corpses(map, &mut |_| counts[1] += 1);
                scene.visit_shots(map, &mut |_| counts[2] += 1);
                let is_point_seen = |place: &Point| is_seen(&world, BLUE, *place, Fixed::ZERO);
                let trees = world.forest().iter().filter(|tree| is_seen(&world, BLUE, tree.position, tree.radius)).count();
                prop_assert_eq!(counts, [trees, world.corpses().map(|it| it.position).filter(is_point_seen).count(), world.shots().iter().map(|it| it.position).filter(is_point_seen).count()]);

                scene.visit_fog(map, map.max.x / 64, &mut |area| fog.push(area));
                let mut dice = Dice::new(1);
                let blur = map.max.x / 64 + length(16);
                for _ in 0..40 {
                    let [x, y] = [0; 2].map(|_| Fixed::from_bits(dice.below(map.max.x.to_bits() as u32) as i32));
                    let place = Point::new(x, y);
                    let is_fogged = fog.iter().any(|area| area.contains(Point::new(x, y)));
                    prop_assert!(is_fogged || is_seen(&world, BLUE, place, blur));
                    prop_assert!(!is_fogged || blur > 20 + sight.min(500) || !is_seen(&world, BLUE, place, -blur));
                    prop_assert_eq!(world.units().is_seen_by(BLUE, place, Fixed::ZERO), is_point_seen(&place));
                }
            }
            run(&mut world, 20);
        }
    }
}

/// The two battles differ only where blue cannot see.
fn twins() -> [String; 2] {
    [(9, 1500, false), (40, 1300, true)].map(|(count, x, open)| {
        format!(
            "fog = true\nmap = {{ width = 2000, height = 2000 }}\nvictory = [{{ hold = [1400, 1400, 1600, 1600], time = 99 }}]
            walls = [{{ from = [300, 0], to = [300, 50] }}, {{ from = [1900, 0], to = [1900, 500], gate = true, open = {open} }}]
            armies = [{{ faction = 'blue', count = 4, at = [100, 100], order = 'wait' }}, {{ faction = 'red', count = 1, at = [500, 100], order = 'wait' }},
                      {{ faction = 'red', count = {count}, at = [{x}, {x}], spacing = 10, order = 'wait' }}]
            orders = [{{ tick = 0, plant = [{x}, 900] }}]\nforest = {{ grow_count = 0 }}"
        )
    })
}

#[test]
fn what_is_hidden_changes_no_byte_that_is_sent_and_no_pixel() {
    let told = |text: &String, seen_by: Option<FactionId>| {
        let mut world = world(text);
        let mut messages = Vec::new();
        let mut block = vec![0; survey_words(world.capacity(), 99)];
        let mut room = vec![0; 1 << 16];
        for things in [99, 2] {
            let mut feed =
                seen_by.into_iter().fold(Feed::new(vec![0; feed_words(things)]), Feed::with_fog);
            feed.handle(Request::View(world.settings().map()));
            for _ in 0..10 {
                run(&mut world, 1);
                let mut survey = Survey::new(&mut block, &world).unwrap();
                messages.push(survey.minimap(seen_by, &mut room).unwrap().to_vec());
                messages.push(feed.update(&mut survey, &mut room).unwrap().to_vec());
            }
        }
        messages
    };
    let [a, b] = twins();
    assert!(told(&a, Some(BLUE)) == told(&b, Some(BLUE)) && told(&a, None) != told(&b, None));

    let frames = twins().map(|text| {
        let mut session = Session::new(scenario(&text), 640, 480).unwrap();
        let mut pixels = vec![[0; 4]; 640 * 480];
        session.step().unwrap();
        [0, 1, 2].map(|_| {
            session.paint::<Rgba8888>(&mut pixels);
            let player = session.viewer().player();
            session.handle(Input::ControlDown(Control::NextPlayer));
            (player, pixels.clone())
        })
    });
    assert!(frames[0].iter().zip(&frames[1]).map(|(a, b)| (a.0, a.1 == b.1)).eq([
        (Some(BLUE), true),
        (Some(RED), false),
        (None, false)
    ]));
}

#[test]
fn fog_has_no_seams_between_strips() {
    let world = world(&twins()[0]);
    let scene = world.seen_by(BLUE);
    let picture = Battlefield::new(
        &scene,
        &PlainTheme,
        Camera::new(Point::whole(500, 400), Fixed::lit("0.37"), 300, 200),
    );
    let mut pixels = Vec::new();
    paint_strips::<Rgba8888>(
        &picture,
        Area::new(0, 0, 300, 200),
        &mut [[0; 4]; 900],
        |_, strip| pixels.extend_from_slice(strip),
    );
    assert!(pixels == to_rgba(&picture));
}

//! Feeds and mirrors, with no transport.

use std::collections::BTreeSet;

use leveret_core::interest::*;
use leveret_core::render::{Battlefield, Camera, PlainTheme};
use leveret_core::*;
use leveret_host::{HeapWorld, to_rgba};
use leveret_tests::observer::Observer;
use proptest::prelude::*;

use crate::support::*;

/// This identifies a thing, wherever it is.
type Name = (u8, u64);
/// This is a thing's name, its place in sixteenths, and the rest of what must arrive.
type Facts = (Name, [i32; 2], String);

fn sixteenths(place: Point) -> [i32; 2] {
    [place.x.to_bits() >> 8, place.y.to_bits() >> 8]
}

fn facts(thing: Thing) -> Facts {
    let by_place = |place: Point| (sixteenths(place)[0] as u64) << 32 | sixteenths(place)[1] as u64;
    match thing {
        Thing::Unit(it) => (
            (0, it.id.to_bits()),
            sixteenths(it.position),
            format!(
                "{:?}",
                (
                    it.faction,
                    it.kind,
                    it.army,
                    it.radius,
                    it.facing,
                    it.hp,
                    it.wants,
                    it.doing,
                    it.undergoing,
                    [it.morale, it.stamina, it.mana]
                )
            ),
        ),
        Thing::Shot(it) => ((1, it.serial), sixteenths(it.position), format!("{:?}", it.badge)),
        Thing::Corpse(it) => (
            (2, by_place(it.position)),
            sixteenths(it.position),
            format!("{:?}", (it.faction, it.kind, it.facing)),
        ),
        Thing::Tree(it) => (
            (3, by_place(it.position)),
            sixteenths(it.position),
            format!(
                "{:?}",
                (it.species, it.look, it.facing, it.hp, it.age_ticks, it.radius.to_bits() >> 8)
            ),
        ),
        Thing::Hill(it) => ((5, 0), [0; 2], format!("{it:?}")),
        Thing::Obstacle(id, it) => ((4, id.index() as u64), [0; 2], format!("{it:?}")),
        _ => unreachable!(),
    }
}

/// Finds the things by brute force, with the true place of each.
fn everything(world: &HeapWorld) -> Vec<(Point, Facts)> {
    let units = world.units().iter().map(|it| (it.position, Thing::Unit(it)));
    let shots = world.shots().iter().map(|it| (it.position, Thing::Shot(it)));
    let corpses = world.corpses().map(|it| (it.position, Thing::Corpse(it)));
    let trees = world.forest().iter().map(|it| (it.position, Thing::Tree(it)));
    units
        .chain(shots)
        .chain(corpses)
        .chain(trees)
        .map(|(place, thing)| (place, facts(thing)))
        .collect()
}

fn held(mirror: &Mirror<Vec<u64>>) -> BTreeSet<Facts> {
    mirror.things().map(facts).collect()
}

fn screen(x: i32, y: i32) -> Rect {
    Rect::whole(x, y, x + 640, y + 360)
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn the_mirror_is_a_brute_force_query(text in any_battle(), path in prop::collection::vec((0..4_u64, -40..40, -40..40, 80..125_i32, any::<u8>()), 60)) {
        let mut world = world(&text);
        let mut observer = Observer::new(&world, 4000, 1 << 20);
        let mut lookout = Lookout::new();
        let mut centre = Point::default();
        let mut reach = length(100);
        let mut view = Rect::default();
        let mut known = BTreeSet::<Facts>::new();
        let mut announced = BTreeSet::<Name>::new();
        for (step, (ticks, dx, dy, zoom, jump)) in path.into_iter().enumerate() {
            run(&mut world, ticks);
            let all = everything(&world);
            centre = match all.get(usize::from(jump) % all.len().max(1)).filter(|_| step % 15 == 0) {
                Some(&(place, _)) => place,
                None => world.settings().map().clamp(Point::new(centre.x + length(dx), centre.y + length(dy))),
            };
            reach = (reach * zoom / 100).clamp(length(5), length(2000));
            let screen = Rect::around(centre, reach);
            if let Some(request @ Request::View(range)) = lookout.look(screen, &observer.mirror) {
                observer.feed.handle(request);
                view = range;
            }
            if observer.update(&world) == 0 {
                continue;
            }

            let mirror = &observer.mirror;
            let [min, max] = [view.min, view.max].map(sixteenths);
            let is_in_view = |at: [i32; 2]| (0..2).all(|axis| (min[axis]..=max[axis]).contains(&at[axis]));
            let was_known: BTreeSet<Name> = known.iter().map(|facts| facts.0).collect();
            let expected = all.iter().filter(|(place, it)| is_in_view(it.1) || was_known.contains(&it.0) && view.grown(length(32)).contains(*place));
            known = expected.map(|(_, facts)| facts.clone()).collect();
            prop_assert_eq!(&held(mirror), &known);
            prop_assert_eq!((Scene::tick(mirror), Scene::outcome(mirror), mirror.alive(BLUE)), (world.tick(), world.outcome(), Some(world.units().alive(BLUE))));

            let mut drawn = BTreeSet::new();
            mirror.visit_units(screen, &mut |unit| drawn.extend([unit.id]));
            for unit in world.units().iter().filter(|unit| Rect::around(unit.position, 2 * unit.radius).intersects(screen) && screen.intersects(world.settings().map())) {
                prop_assert!(drawn.contains(&unit.id) && mirror.unit(unit.id).is_some(), "a hole at {:?}", unit.position);
            }
            for change in mirror.changes() {
                match change {
                    // Two corpses may lie on one spot, and so share a name.
                    Change::Entered(Thing::Corpse(_)) | Change::Left(Thing::Corpse(_)) => {}
                    Change::Entered(thing) => prop_assert!(announced.insert(facts(thing).0), "{thing:?} entered twice"),
                    Change::Left(thing) => prop_assert!(announced.remove(&facts(thing).0), "{thing:?} left twice"),
                    _ => unreachable!(),
                }
            }
            prop_assert!(announced.iter().eq(known.iter().map(|facts| &facts.0).filter(|name| name.0 != 2)));
        }
    }

    #[test]
    fn rocking_by_less_than_the_slack_asks_at_most_once(start in (0..1300, 0..1600), from in (-200..200, -200..200), swing in (-89..90, -89..90_i32)) {
        let observer = Observer::new(&field(""), 1, 1024);
        let mut lookout = Lookout::new();
        lookout.look(screen(start.0 + from.0, start.1 + from.1), &observer.mirror).unwrap();
        let rocking = (0..40_i32).map(|turn| (turn % 8 - 4).abs()).map(|part| screen(start.0 + swing.0 * part / 4, start.1 + swing.1 * part / 4));
        prop_assert!(rocking.filter_map(|screen| lookout.look(screen, &observer.mirror)).count() <= 1);
    }

    #[test]
    fn damaged_messages_never_panic(which in 0..5_usize, damage in prop::collection::vec((any::<usize>(), any::<u8>()), 1..4)) {
        static MESSAGES: std::sync::LazyLock<Vec<Vec<u8>>> = std::sync::LazyLock::new(every_sort_of_message);
        for round in 0..25 {
            let mut messages = MESSAGES.clone();
            let mut mirror = Mirror::new(vec![u64::MAX; mirror_words(3000)]);
            let len = messages[which].len();
            damage.iter().for_each(|&(at, bits)| messages[which][(at >> round) % len] ^= bits);
            for message in &messages {
                let before = held(&mirror);
                prop_assert!(mirror.apply(message).is_ok() || held(&mirror) == before);
                let viewer = viewer::Viewer::new([0; 0], &mirror, 120, 100);
                to_rgba(&viewer.picture(&mirror, &PlainTheme));
            }
        }
    }
}

fn every_sort_of_message() -> Vec<Vec<u8>> {
    let mut world = world(EVERY_MECHANIC);
    run(&mut world, 120);
    let mut block = vec![0; survey_words(world.capacity(), 3000)];
    let mut feed = Feed::new(vec![0; feed_words(3000)]).with_fog(BLUE);
    let mut room = vec![0; 1 << 16];
    let mut survey = Survey::new(&mut block, &world).unwrap();
    let mut messages = vec![
        survey.welcome(&mut room).unwrap().to_vec(),
        survey.minimap(None, &mut room).unwrap().to_vec(),
    ];
    feed.handle(Request::View(world.settings().map()));
    for budget in [256, 1 << 16, 1 << 16] {
        run(&mut world, 10);
        messages.push(
            feed.update(&mut Survey::new(&mut block, &world).unwrap(), &mut room[..budget])
                .unwrap()
                .to_vec(),
        );
    }
    messages
}

#[test]
fn a_missing_update_and_another_version_are_named() {
    let messages = every_sort_of_message();
    let mut mirror = Mirror::new(vec![0; mirror_words(3000)]);
    assert_eq!(mirror.apply(&messages[3]), Err(MessageError::OutOfStep));
    assert_eq!(
        (mirror.apply(&messages[0]), mirror.apply(&messages[4])),
        (Ok(()), Err(MessageError::OutOfStep))
    );
    // This welcome's first record has one word, which is 2.
    assert_eq!(mirror.apply(&[1, 0b0011_0010]), Err(MessageError::Version(2)));
    assert_eq!(mirror.apply(&[100, 1, 2]), Ok(()), "a sort from a later release is ignored");
}

#[test]
fn zooming_and_resizing_follow_the_same_rule() {
    let observer = Observer::new(&field(""), 1, 1024);
    let mut lookout = Lookout::new().with_slack_percent(10);
    let asks = [200, 230, 170, 250, 200, 290, 250, 150, 170, 150].map(|reach| {
        lookout
            .look(Rect::around(Point::whole(1000, 1000), length(reach)), &observer.mirror)
            .is_some()
    });
    assert_eq!(asks, [true, false, false, true, false, false, false, true, false, false]);
}

#[test]
fn a_unit_that_rocks_across_the_edge_enters_once() {
    let mut world = field("armies = [{ faction = 'blue', count = 1, at = [510, 100] }]");
    let mut observer = Observer::new(&world, 10, 1024);
    let mut changes = 0;
    let mut crossings = 0;
    observer.feed.handle(Request::View(Rect::whole(0, 0, 500, 500)));
    for tick in 0..200 {
        world
            .submit(Action::Steer(
                BLUE.into(),
                Some(if tick % 10 < 5 { Angle::HALF_TURN } else { Angle::ZERO }),
            ))
            .unwrap();
        run(&mut world, 1);
        observer.update(&world);
        changes += observer.mirror.changes().count();
        crossings += usize::from(
            (unit(&world, 0).position.x > 500) != (unit(&world, 0).previous_position.x > 500),
        );
    }
    assert!(crossings > 30);
    assert_eq!(changes, 1);
}

#[test]
fn what_stands_still_is_sent_once_and_a_pan_sends_only_the_new_part() {
    let mut world = field(
        "forest = { initial = 3000, max_trees = 3000 }\narmies = [{ faction = 'blue', count = 900, at = [300, 300] }]",
    );
    let mut observer = Observer::new(&world, 4000, 1 << 16);
    run(&mut world, 30);
    observer.feed.handle(Request::View(Rect::whole(0, 0, 1000, 1000)));
    let first = observer.update(&world);
    assert_eq!(observer.update(&world), 0, "nothing is due until a tick has run");
    run(&mut world, 1);
    assert!(first > 5000 && observer.update(&world) < 16);
    observer.feed.handle(Request::View(Rect::whole(100, 0, 1100, 1000)));
    assert!((100..first / 8).contains(&observer.update(&world)));
}

#[test]
fn a_region_is_sent_once() {
    let mut world = world(built_in("skirmish"));
    let mut observer = Observer::new(&world, 4000, 1 << 16);
    let map = world.settings().map();
    observer.feed.handle(Request::Refresh(map));
    observer.update(&world);
    assert_eq!(held(&observer.mirror), everything(&world).into_iter().map(|it| it.1).collect());
    run(&mut world, 5);
    assert_eq!((observer.update(&world), Scene::tick(&observer.mirror)), (0, 0));

    observer.feed.handle(Request::View(Rect::whole(0, 0, 1, 1)));
    observer.feed.handle(Request::Refresh(map));
    observer.update(&world);
    assert_eq!(observer.mirror.things().count(), world.units().len() + world.shots().len());
    run(&mut world, 1);
    observer.update(&world);
    assert_eq!(observer.mirror.things().count(), 0);
}

#[test]
fn walls_gates_and_morale_reach_the_mirror() {
    let mut world = world(EVERY_MECHANIC);
    let mut observer = Observer::new(&world, 4000, 1 << 20);
    observer.feed.handle(Request::View(world.settings().map().grown(length(500))));
    for _ in 0..300 {
        run(&mut world, 1);
        observer.update(&world);
        let obstacles = world.terrain().iter().map(|(id, it)| facts(Thing::Obstacle(id, it)));
        assert_eq!(
            held(&observer.mirror),
            everything(&world)
                .into_iter()
                .map(|it| it.1)
                .chain(obstacles)
                .chain(world.hills().map(|it| facts(Thing::Hill(it))))
                .collect()
        );
    }
}

#[test]
fn a_view_that_is_too_wide_is_coarse_until_it_narrows() {
    let world = world(built_in("hare-war"));
    for (things, budget) in [(20_000, 8192), (2000, 1 << 20)] {
        let mut observer = Observer::new(&world, things, budget);
        let mut counted = [0; 2];
        observer.feed.handle(Request::View(world.settings().map()));
        assert!(observer.update(&world) <= budget && observer.mirror.is_coarse());
        observer.mirror.visit_crowds(world.settings().map(), &mut |crowd| {
            let inside = Rect::new(
                crowd.area.min,
                Point::new(crowd.area.max.x - Fixed::DELTA, crowd.area.max.y - Fixed::DELTA),
            );
            let truth = world.units().in_rect(inside, crowd.faction.into()).count() as u32;
            assert!(
                2 * truth <= 3 * crowd.units && 2 * crowd.units <= 3 * truth,
                "{crowd:?} has {truth}"
            );
            counted[crowd.faction.index()] += truth;
        });
        assert_eq!(counted, [5000; 2]);

        observer.feed.handle(Request::View(Rect::around(unit(&world, 0).position, length(200))));
        observer.update(&world);
        assert!(!observer.mirror.is_coarse() && observer.mirror.unit(id(0)).is_some());
    }
}

#[test]
fn the_mirror_draws_as_the_world_does() {
    let mut world = world(EVERY_MECHANIC);
    let mut observer = Observer::new(&world, 4000, 1 << 20);
    let camera = Camera::fitting(world.settings().map(), 640, 480);
    observer.feed.handle(Request::View(world.settings().map().grown(length(500))));
    for _ in 0..150 {
        run(&mut world, 1);
        observer.update(&world);
    }
    let draw = |scene: &dyn Scene| {
        to_rgba(&Battlefield::new(scene, &PlainTheme, camera).with_moment(Fixed::ONE / 2))
    };
    let unlike = |a: Vec<[u8; 4]>, b: Vec<[u8; 4]>| {
        a.iter().zip(b).filter(|(a, b)| (0..3).any(|part| a[part].abs_diff(b[part]) > 40)).count()
    };
    let here = draw(&world);
    let afar = draw(&observer.mirror);
    run(&mut world, 3);
    // Where two bodies overlap, the other may be on top.
    assert!(3 * unlike(here.clone(), afar) < unlike(here, draw(&world)));
}

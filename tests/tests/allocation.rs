//! Nothing is allocated after construction. This test is a binary of its own, since it replaces the allocator.

use leveret_core::render::*;
use leveret_core::viewer::*;
use leveret_core::*;
use leveret_tests::scenes::{quick_built_ins, run, world};

#[test]
fn a_running_world_never_allocates() {
    for known in quick_built_ins() {
        let mut built = None;
        let building = allocation_counter::measure(|| built = Some(world(known.text())));
        assert!(building.count_total > 0, "the counter counts");

        let mut world = built.unwrap();
        let blue = FactionId::new(0);
        let running = allocation_counter::measure(|| {
            world
                .submit(Action::Spawn(Army::scattered(
                    blue,
                    KindId::new(0),
                    5,
                    Rect::whole(0, 0, 99, 99),
                )))
                .unwrap();
            world.submit(Action::Remove(UnitId::from_bits(3).into())).unwrap();
            run(&mut world, 300);
            world.submit(Action::LineUp(blue.into(), Block::at(Point::whole(9, 9)))).unwrap();
            run(&mut world, 10);
            let units = world.units();
            let from = Point::whole(400, 400);
            let found = units.in_circle(from, length(300), FactionSet::ALL).count()
                + units.tied_for_nearest(from, FactionSet::ALL).count();
            std::hint::black_box((
                found,
                world.hash(),
                world.outcome(),
                world.events().count(),
                world.corpses().count(),
            ));
        });
        assert_eq!(running.count_total, 0, "{}", known.name());
    }
}

#[test]
fn commanders_and_groups_never_allocate() {
    let mut world = world(include_str!("../../xtask/scenarios/commanders.toml"));
    let playing = allocation_counter::measure(|| {
        for action in Group::new(&mut [3, 1].map(UnitId::from_bits))
            .actions(|units| Action::Order(units, Order::Hold))
        {
            world.submit(action).unwrap();
        }
        run(&mut world, 600);
    });
    assert_eq!((playing.count_total, world.units().len() < 98), (0, true));
}

#[test]
fn viewing_and_drawing_never_allocate() {
    let world = world(leveret_tests::scenes::built_in("forest"));
    let mut viewer = Viewer::new([0; 100], &world, 640, 480);
    let mut dirty = DirtyAreas::new([0; 300]);
    let mut pixels = vec![0; 640 * 480];
    let viewing = allocation_counter::measure(|| {
        for input in [
            Input::PointerAt { x: 20, y: 40 },
            Input::Press(Button::Select),
            Input::PointerAt { x: 400, y: 400 },
            Input::Release(Button::Select),
            Input::Press(Button::Secondary),
            Input::Release(Button::Secondary),
            Input::Wheel(length(16)),
        ] {
            viewer.handle(input, &world, &mut |_| {});
            viewer.pass(std::time::Duration::from_millis(100));
            let picture = viewer.picture(&world, &PlainTheme);
            for &area in dirty.find(&picture) {
                Surface::<Xrgb8888>::new(&mut pixels, picture.screen()).paint_area(&picture, area);
            }
        }
    });
    assert_eq!((viewing.count_total, viewer.selected().count()), (0, 100));
}

#[test]
fn saving_restoring_and_rolling_back_never_allocate() {
    let mut world = world(leveret_tests::scenes::built_in("forest"));
    let mut spare = world.clone();
    let mut bytes = Vec::with_capacity(8 << 20);
    let storing = allocation_counter::measure(|| {
        world.save(b"note", |more| bytes.extend_from_slice(more));
        world.step_twice(&mut spare, &BuiltIn).unwrap();
        world.restore(&Save::open(&bytes).unwrap(), &BuiltIn).unwrap();
    });
    assert_eq!((storing.count_total, world.tick()), (0, 0));
}

#[test]
fn telling_an_observer_never_allocates() {
    let mut world = world(leveret_tests::scenes::built_in("forest"));
    let mut observer = leveret_tests::observer::Observer::new(&world, 8000, 1 << 17);
    let mut bytes = 0;
    let telling = allocation_counter::measure(|| {
        for range in [
            Rect::whole(2000, 2000, 3500, 3000),
            Rect::whole(2100, 2000, 3600, 3000),
            world.settings().map(),
        ] {
            run(&mut world, 1);
            observer.feed.handle(interest::Request::View(range));
            bytes += observer.update(&world);
        }
    });
    assert_eq!((telling.count_total, bytes > 10_000), (0, true));
}

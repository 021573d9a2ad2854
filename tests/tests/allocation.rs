//! Nothing is allocated after construction. A binary of its own, since it replaces the allocator.

use leveret_core::*;
use leveret_host::BuiltInScenario;
use leveret_tests::scenes::{run, world};

#[test]
fn a_running_world_never_allocates() {
    for known in BuiltInScenario::ALL {
        let mut built = None;
        let building = allocation_counter::measure(|| built = Some(world(known.text())));
        assert!(building.count_total > 0, "the counter counts");

        let (mut world, blue) = (built.unwrap(), FactionId::new(0));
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
            let (units, from) = (world.units(), Point::whole(400, 400));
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

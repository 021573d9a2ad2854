//! Commands for any set of units.

use leveret_core::*;
use leveret_host::{HeapWorld, Recorder};
use proptest::prelude::*;

use crate::support::*;

const CROWD: &str = "rules_version = 2
    map = { width = 3000, height = 3000 }
    armies = [
      { faction = 'blue', count = 900, at = [100, 100], order = 'wait' },
      { faction = 'red', count = 100, at = [2000, 2000], order = 'wait' }]";

fn playable(text: &str) -> HeapWorld {
    scenario(text).playable_world(&BuiltIn).unwrap()
}

fn hold(ids: &mut [UnitId], issuer: Issuer) -> Vec<Command> {
    let actions = Group::new(ids).actions(|units| Action::Order(units, Order::Hold));
    actions.map(|action| Command::new(action).with_issuer(issuer)).collect()
}

fn holding(world: &HeapWorld) -> Vec<UnitId> {
    world.units().iter().filter(|unit| unit.wants == Order::Hold).map(|unit| unit.id).collect()
}

proptest! {
    #![proptest_config(seeded(32))]

    #[test]
    fn a_group_reaches_exactly_the_living_that_it_names_and_may_command(
        picks in prop::collection::vec((0..1100_u64, 0..2_u64), 0..600),
        is_player in any::<bool>(),
    ) {
        let mut world = playable(CROWD);
        // The first 300 slots get new units, of the next generation.
        (0..300).for_each(|slot| world.submit(Action::Remove(id(slot).into())).unwrap());
        let newcomers = Army::in_block(BLUE, HARE, 300, Block::at(Point::whole(1200, 100)));
        world.submit(Action::Spawn(newcomers.with_order(Order::Wait))).unwrap();
        run(&mut world, 1);

        let mut ids: Vec<_> = picks.iter().map(|(slot, generation)| id(generation << 32 | slot)).collect();
        let is_meant = |unit: &Unit| ids.contains(&unit.id) && (unit.faction == BLUE || !is_player);
        let meant: Vec<_> = world.units().iter().filter(is_meant).map(|unit| unit.id).collect();
        for command in hold(&mut ids, if is_player { Issuer::Player(BLUE) } else { Issuer::Host }) {
            world.submit(Command::from_bytes(&command.to_bytes()).unwrap()).unwrap();
        }
        let mut world = reloaded(&world, *world.capacity());
        run(&mut world, 1);
        prop_assert_eq!((holding(&world), refusals(&world)), (meant, vec![]));
    }
}

#[test]
fn a_group_that_is_not_whole_is_refused_and_spoils_no_other() {
    let mut world = playable(CROWD);
    let blue = Issuer::Player(BLUE);
    let [first, second, order] = hold(&mut [id(0), id(800)], blue)[..] else {
        panic!("it takes two rosters")
    };
    let from_host = first.with_issuer(Issuer::Host);
    for commands in [&[second, order][..], &[from_host, second, order]] {
        commands.iter().for_each(|&command| world.submit(command).unwrap());
        run(&mut world, 1);
        assert_eq!((refusals(&world), holding(&world)), (vec![Refusal::NoSuchGroup], vec![]));
    }
    world.submit(first).unwrap();
    hold(&mut [id(5)], blue).into_iter().for_each(|command| world.submit(command).unwrap());
    run(&mut world, 1);
    assert_eq!(holding(&world), [id(5)]);
}

#[test]
fn a_group_marches_through_its_waypoints_and_leaves_the_bystanders() {
    let mut world = playable(CROWD);
    let before: Vec<_> = world.units().iter().collect();
    let mut ids: Vec<_> = (0..900).step_by(9).map(id).collect();
    let goals = [Point::whole(1400, 400), Point::whole(1400, 1200)];
    for march in [March::to(goals[0]), March::to(goals[1]).queued()] {
        let march = march.with_formation(Formation::Block);
        Group::new(&mut ids)
            .actions(|units| Action::March(units, march))
            .for_each(|action| world.submit(action).unwrap());
    }
    run(&mut world, 1500);
    for (then, now) in before.iter().zip(world.units().iter()) {
        let place = if ids.contains(&now.id) { goals[1] } else { then.position };
        assert!(now.position.distance(place) < 160, "{now:?}");
    }
}

#[test]
fn an_order_to_any_3000_hares_takes_under_8_kib_of_a_recording() {
    let scenario = scenario(built_in("hare-war"));
    let mut world = scenario.playable_world(&BuiltIn).unwrap();
    let mut recorder = Recorder::new(&scenario, &world);
    recorder.take_bytes();
    let mut ids: Vec<_> = (0..5000).rev().filter(|slot| slot % 5 % 2 == 0).map(id).collect();
    for command in hold(&mut ids, Issuer::Player(BLUE)) {
        recorder.submit(&mut world, command).unwrap();
    }
    let bytes = recorder.take_bytes().len();
    assert!((1..8192).contains(&bytes), "{bytes} bytes");
    run(&mut world, 1);
    assert_eq!(holding(&world).len(), 3000);
}

use leveret_core::*;
use leveret_host::HeapWorld;
use proptest::prelude::*;

use crate::support::*;

fn two_armies(limits: &str) -> HeapWorld {
    field(&format!(
        "limits = {{ {limits} }}
         armies = [{{ faction = 'blue', count = 4, at = [100, 100], columns = 4, order = 'wait' }},
                   {{ faction = 'red', count = 4, at = [1500, 1500], order = 'wait' }}]"
    ))
}

fn hares(faction: FactionId, count: u32) -> Army {
    Army::scattered(faction, HARE, count, Rect::whole(0, 0, 2000, 2000)).with_order(Order::Wait)
}

#[test]
fn each_selection_reaches_its_units_and_no_others() {
    let cases: [(Selection, &[usize]); 4] = [
        (id(5).into(), &[5]),
        (ArmyId::new(1).into(), &[4, 5, 6, 7]),
        (BLUE.into(), &[0, 1, 2, 3]),
        (Selection::Within(BLUE, Rect::whole(120, 0, 140, 2000)), &[1, 2]),
    ];
    for (selection, slots) in cases {
        let mut world = two_armies("");
        world.submit(Action::Order(selection, Order::Hold)).unwrap();
        world.step(&BuiltIn);
        let holding: Vec<_> = world
            .units()
            .iter()
            .filter(|unit| unit.wants == Order::Hold)
            .map(|unit| unit.id.slot())
            .collect();
        assert_eq!(holding, slots);
    }
}

#[test]
fn commands_apply_by_tick_issuer_and_sequence_however_they_arrive() {
    let order = |order| Command::new(Action::Order(BLUE.into(), order)).with_tick(3);
    let in_turn = [
        order(Order::Wait).with_tick(2).with_issuer(Issuer::Player(BLUE)),
        order(Order::Guard).with_sequence(9),
        order(Order::Charge).with_issuer(Issuer::Player(BLUE)).with_sequence(1),
        order(Order::Hold).with_issuer(Issuer::Player(BLUE)).with_sequence(2),
    ];
    let mut world = two_armies("");
    [3, 1, 2, 0].into_iter().for_each(|index| world.submit(in_turn[index]).unwrap());
    assert!(world.waiting_commands().eq(in_turn));
    run(&mut world, 4);
    assert_eq!((unit(&world, 0).wants, world.waiting_commands().count()), (Order::Hold, 0));
}

#[test]
fn a_player_commands_only_their_own_units() {
    let mut world = two_armies("");
    let mut submit = |action| world.submit(Command::new(action).with_issuer(Issuer::Player(BLUE)));
    for forbidden in [
        Action::Order(RED.into(), Order::Hold),
        Action::Order(ArmyId::new(1).into(), Order::Hold),
        Action::Spawn(hares(BLUE, 1)),
        Action::Remove(BLUE.into()),
    ] {
        assert_eq!(submit(forbidden), Err(Refusal::Forbidden));
    }
    assert_eq!(submit(Action::Order(id(5).into(), Order::Hold)), Ok(()));
    world.step(&BuiltIn);
    assert_eq!((refusals(&world), unit(&world, 5).wants), (vec![Refusal::Forbidden], Order::Wait));
}

#[test]
fn a_bad_command_is_refused_with_its_cause() {
    let mut world = two_armies("commands = 1");
    world.step(&BuiltIn);
    let hold = Command::new(Action::Order(BLUE.into(), Order::Hold));
    let cases = [
        (hold.with_tick(0), Refusal::TooLate),
        (Action::Order(FactionId::new(200).into(), Order::Hold).into(), Refusal::NoSuchFaction),
        (
            Action::Order(BLUE.into(), Order::ChargeAt(FactionId::new(2))).into(),
            Refusal::NoSuchFaction,
        ),
        (Action::Remove(ArmyId::new(2).into()).into(), Refusal::NoSuchArmy),
        (Action::Spawn(hares(RED, 1).joining(ArmyId::new(0))).into(), Refusal::NoSuchArmy),
        (
            Action::Spawn(Army::in_block(RED, KindId::new(1), 1, Block::at(Point::default())))
                .into(),
            Refusal::NoSuchKind,
        ),
        (
            Action::Spawn(Army::in_block(RED, HARE, 4, Block::at(Point::whole(1990, 0)))).into(),
            Refusal::OffMap,
        ),
        (
            Action::LineUp(RED.into(), Block::at(Point::default()).with_spacing(length(-1))).into(),
            Refusal::OutOfRange,
        ),
    ];
    for (command, refusal) in cases {
        assert_eq!(world.submit(command), Err(refusal));
    }
    assert_eq!([world.submit(hold), world.submit(hold)], [Ok(()), Err(Refusal::QueueFull)]);
    world.step(&BuiltIn);
    assert_eq!(world.submit(hold), Ok(()));
}

#[test]
fn the_unit_pool_fills_overfills_empties_and_refills() {
    let mut world = two_armies("units = 40, events = 100");
    for round in 0..4 {
        let room = 40 - world.units().len() as u32;
        for count in [room + 1, room, 1] {
            world.submit(Action::Spawn(hares(BLUE, count))).unwrap();
        }
        world.step(&BuiltIn);
        assert_eq!((world.units().len(), refusals(&world)), (40, vec![Refusal::NoRoom; 2]));
        assert_eq!(
            world.events().filter(|event| matches!(event, Event::Spawned { .. })).count(),
            room as usize
        );
        let old: Vec<_> = world.units().iter().map(|unit| unit.id).collect();
        assert_eq!(old[39].generation(), round);

        world.submit(Action::Remove(BLUE.into())).unwrap();
        world.submit(Action::Remove(RED.into())).unwrap();
        world.submit(Action::Spawn(hares(RED, 20))).unwrap();
        world.step(&BuiltIn);
        assert!(
            old.iter().all(|&id| world.units().get(id).is_none()),
            "an old id names a newcomer"
        );
        assert_eq!(
            (world.units().len(), world.units().dead(BLUE), world.corpses().count()),
            (20, 0, 0)
        );
    }
}

#[test]
fn a_newcomer_in_a_targets_slot_is_not_taken_for_the_target() {
    let mut world = field(
        "armies = [{ faction = 'blue', count = 1, at = [100, 100], order = 'hold' }, { faction = 'red', count = 1, at = [122, 100], order = 'wait' }]",
    );
    run(&mut world, 3);
    world.submit(Action::Remove(id(1).into())).unwrap();
    world
        .submit(Action::Spawn(
            Army::in_block(BLUE, HARE, 1, Block::at(Point::whole(122, 100)))
                .joining(ArmyId::new(0)),
        ))
        .unwrap();
    run(&mut world, 12);
    assert_eq!((unit(&world, 0).target, unit(&world, 1 << 32 | 1).hp), (None, 10));
    assert_eq!([0, 1].map(|army| world.units().alive_in(ArmyId::new(army))), [2, 0]);
}

#[test]
fn units_due_to_arrive_keep_a_battle_undecided() {
    let mut world = two_armies("");
    world.submit(Action::Remove(RED.into())).unwrap();
    world.step(&BuiltIn);
    assert_eq!(world.outcome().unwrap().winner(), Some(BLUE));
    world.submit(Command::new(Action::Spawn(hares(RED, 1))).with_tick(50)).unwrap();
    assert_eq!(world.outcome(), None);
}

#[test]
fn full_lists_drop_hits_first_and_old_corpses_and_change_nothing() {
    let battle = |limits: &str| {
        field(&format!(
            "limits = {{ {limits} }}
             armies = [{{ faction = 'blue', count = 150, scatter = [0, 0, 400, 400] }}, {{ faction = 'red', count = 150, scatter = [0, 0, 400, 400] }}]"
        ))
    };
    let mut roomy = battle("events = 999, units = 5000");
    let mut tight = battle("events = 20, corpses = 7");
    let mut bare = battle("events = 0, corpses = 0");
    let deaths = |world: &HeapWorld| {
        world
            .events()
            .filter(|event| matches!(event, Event::Died { .. }))
            .take(20)
            .collect::<Vec<_>>()
    };
    let mut dropped = 0;
    while roomy.outcome().is_none() {
        assert!(roomy.tick() < 10_000, "the battle is undecided");
        [&mut roomy, &mut tight, &mut bare].into_iter().for_each(|world| world.step(&BuiltIn));
        assert_eq!([tight.hash(), bare.hash()], [roomy.hash(); 2]);
        assert_eq!(tight.events().len() + tight.events().dropped() as usize, roomy.events().len());
        assert_eq!(deaths(&tight), deaths(&roomy));
        assert!(
            tight.corpses().eq(roomy.corpses().skip(roomy.corpses().count().saturating_sub(7)))
        );
        dropped += tight.events().dropped();
    }
    assert!(dropped > 0 && roomy.corpses().count() > 150);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_bytes_are_no_command_or_a_harmless_one(
        commands in prop::collection::vec(prop::collection::vec(prop_oneof![6 => 0..2_u32, 2 => 0..4_u32, 2 => 0..12_u32, 1 => 0..9_000_000_u32, 1 => any::<u32>()], 2..13), 200),
    ) {
        let mut world = two_armies("commands = 200");
        for words in commands {
            let mut bytes = [0; Command::BYTES];
            for (quad, word) in bytes[16..].chunks_mut(4).zip(words) {
                quad.copy_from_slice(&word.to_le_bytes());
            }
            if let Some(command) = Command::from_bytes(&bytes) {
                prop_assert_eq!(command.to_bytes(), bytes);
                let _ = world.submit(command);
            }
        }
        run(&mut world, 10);
        prop_assert_eq!(world.units().in_rect(world.settings().map(), FactionSet::ALL).count(), world.units().len());
    }
}

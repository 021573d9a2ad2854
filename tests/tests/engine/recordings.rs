use leveret_core::viewer::{Control, Input};
use leveret_core::*;
use leveret_host::*;

use crate::support::*;

/// Returns the recording, and the hash at each tick.
fn record(
    text: &str,
    game: &dyn Game,
    ticks: u64,
    commands: &[(u64, Action)],
) -> (Vec<u8>, Vec<u64>) {
    let scenario = scenario(text);
    let mut world = scenario.world(game).unwrap();
    let mut recorder = Recorder::new(&scenario, &world);
    let mut hashes = vec![world.hash()];
    for tick in 0..=ticks {
        commands
            .iter()
            .filter(|command| command.0 == tick)
            .for_each(|command| recorder.submit(&mut world, command.1).unwrap());
        if tick < ticks {
            world.step(game);
            recorder.after_tick(&world);
            hashes.push(world.hash());
        }
    }
    (recorder.finish(&world), hashes)
}

fn open(bytes: &[u8]) -> Recording {
    Recording::from_bytes("match", bytes.to_vec()).unwrap()
}

const WAIT: Action = Action::Order(Selection::Faction(RED), Order::Wait);
const CHARGE: Action = Action::Order(Selection::Faction(RED), Order::Charge);

#[test]
fn a_recording_replays_and_seeks_either_way() {
    let (bytes, hashes) = record(
        EVERY_MECHANIC,
        &BuiltIn,
        1300,
        &[(0, WAIT), (30, CHARGE), (600, WAIT), (1300, CHARGE)],
    );
    let recording = open(&bytes);
    assert_eq!(
        (recording.ticks(), recording.is_whole(), recording.commands().count()),
        (0..=1300, true, 4)
    );
    assert_eq!(
        recording.keyframes().map(|save| save.tick()).collect::<Vec<_>>(),
        [0, 600, 1200, 1300]
    );
    let mut world = recording.replay(&BuiltIn).unwrap();
    assert_eq!(world.hash(), hashes[1300]);
    for tick in [700, 31, 30, 0, 600, 601, 1299, 9999, 599] {
        recording.seek(&mut world, tick, &BuiltIn).unwrap();
        assert_eq!(world.hash(), hashes[tick.min(1300) as usize]);
    }
}

#[test]
fn a_cut_recording_plays_to_its_last_whole_entry_and_a_damaged_one_is_refused() {
    let (bytes, hashes) = record(
        &LONE_CHEAT.replace("cheat", "melee"),
        &BuiltIn,
        20,
        &[(5, Action::Remove(BLUE.into()))],
    );
    let mut lasts = std::collections::BTreeSet::new();
    for length in 4..bytes.len() {
        match Opened::from_bytes("match", bytes[..length].to_vec()) {
            Ok(opened) => {
                let world = open(&bytes[..length]).replay(&BuiltIn).unwrap();
                assert_eq!(world.hash(), hashes[world.tick() as usize]);
                assert_eq!(
                    opened.warnings(),
                    [format!("the recording was cut off, and plays up to tick {}", world.tick())]
                );
                lasts.insert(world.tick());
            }
            Err(error) => {
                assert!(lasts.is_empty() && error.message().contains("cut short"), "{error}")
            }
        }
        let mut damaged = bytes.clone();
        damaged[length] ^= 4;
        assert!(Recording::from_bytes("match", damaged).is_err(), "{length}");
    }
    assert_eq!(lasts.len(), 21);
    assert!(!open(&[&bytes[..bytes.len() - 300], &[0; 4096]].concat()).is_whole());
}

#[test]
fn one_made_under_later_rules_is_refused_by_name() {
    let (mut bytes, _) = record(EVERY_MECHANIC, &BuiltIn, 40, &[(3, WAIT)]);
    let end = 28 + u32::from_le_bytes(bytes[12..16].try_into().unwrap()) as usize;
    bytes[40] = 77;
    reseal(&mut bytes[28..end]);
    let check = xxhash_rust::xxh64::xxh64(&bytes[28..end], 8) as u32;
    bytes[end..end + 4].copy_from_slice(&check.to_le_bytes());

    let error = Recording::from_bytes("a.replay", bytes).unwrap_err().to_string();
    assert!(error.contains("version 77 of the rules") && !error.contains("damaged"), "{error}");
}

#[test]
fn diff_names_the_first_tick_entity_and_field() {
    let recorded =
        |commands: &[_]| Opened::from(open(&record(EVERY_MECHANIC, &BuiltIn, 90, commands).0));
    let plain = recorded(&[]);
    let ordered = recorded(&[(40, Action::Order(id(85).into(), Order::Hold))]);
    assert_eq!(diff(&plain, &plain, &BuiltIn), Ok(None));
    let found = diff(&plain, &ordered, &BuiltIn).unwrap().unwrap();
    assert!(found.to_string().starts_with("tick 41, unit 85: order is charge against hold\nonly the second has this command for tick 40"), "{found}");

    let mut world = world(EVERY_MECHANIC);
    run(&mut world, 50);
    let save = Opened::from_bytes("save", scenario(EVERY_MECHANIC).save(&world)).unwrap();
    assert_eq!(diff(&save, &plain, &BuiltIn), Ok(None));
    assert_eq!(diff(&save, &ordered, &BuiltIn).unwrap().unwrap().tick, 50);
}

#[test]
fn a_desync_that_does_not_repeat_here_is_placed_by_hashes_and_keyframes() {
    let [honest, odd] =
        [u32::MAX, 25].map(|thoughts| open(&record(LONE_CHEAT, &cheat(thoughts), 60, &[]).0));
    assert!(matches!(odd.replay(&cheat(u32::MAX)), Err(ReplayError::Hash { tick: 26, .. })));
    for game in [&cheat(u32::MAX) as &dyn Game, &BuiltIn] {
        let found = diff(&honest.clone().into(), &odd.clone().into(), game).unwrap().unwrap();
        assert_eq!(
            (found.tick, found.difference.map(|difference| (difference.tick, difference.entity))),
            (26, Some((60, "unit")))
        );
    }
}

#[test]
fn a_session_saves_loads_records_and_plays() {
    fn press(session: &mut Session, controls: &[Control]) {
        controls.iter().for_each(|&control| session.handle(Input::ControlDown(control)));
    }
    let steps = |session: &mut Session, ticks| (0..ticks).for_each(|_| session.step().unwrap());
    let mut session = Session::new(scenario(EVERY_MECHANIC), 640, 480).unwrap();
    steps(&mut session, 10);
    let saved = session.world().hash();
    press(&mut session, &[Control::Save, Control::Record]);
    session.submit(WAIT).unwrap();
    steps(&mut session, 400);
    let ended = session.world().hash();
    press(&mut session, &[Control::Load]);
    assert_eq!((session.world().hash(), session.is_recording()), (saved, false));

    let parcels = session.take_parcels();
    assert_eq!(
        [&parcels[0].name, &parcels[1].name],
        ["every-mechanic-10.save", "every-mechanic-10.replay"]
    );
    session
        .open(open(
            &parcels[1..].iter().flat_map(|parcel| parcel.bytes.clone()).collect::<Vec<_>>(),
        ))
        .unwrap();
    assert!(session.submit(WAIT).is_err());
    press(&mut session, &[Control::Skip, Control::Skip]);
    assert_eq!((session.world().hash(), session.viewer().clock().is_paused()), (ended, true));
    press(&mut session, &[Control::Rewind]);
    assert_eq!(session.world().tick(), 110);
    [
        Input::PointerAt { x: 320, y: session.viewer().timeline().unwrap().y() + 2 },
        Input::Press(viewer::Button::Primary),
    ]
    .into_iter()
    .for_each(|input| session.handle(input));
    assert!((150..350).contains(&session.world().tick()), "{}", session.world().tick());
}

#[test]
fn the_kept_recording_replays() {
    let kept = open(include_bytes!("../../formats/recording-1.replay"));
    assert_eq!((kept.replay(&BuiltIn).unwrap().tick(), kept.commands().count()), (60, 1));
}

//! Files of each release that use every mechanic that it had. They are never made again.

use leveret_core::*;
use leveret_host::report::BattleLog;
use leveret_host::{Overrides, Recording, Scenario};
use leveret_tests::readers;

use crate::support::*;

/// Opens the scenario, the export, the save and the recording with this ending, and runs each to tick 400.
fn assert_one_battle(ending: &str, set: &Overrides, hash_at_400: u64) {
    let read = |format: &str, extension: &str| {
        let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/formats");
        std::fs::read(format!("{folder}/{format}-1-{ending}.{extension}")).unwrap()
    };
    let open = |bytes: &[u8]| Scenario::from_bytes("kept", bytes).unwrap();
    let text = open(&read("scenario", "toml")).with_overrides(set).unwrap();
    let export = read("export", "leveret");
    let export = Export::open(&export).unwrap();
    let recording = Recording::from_bytes("kept", read("recording", "replay")).unwrap();
    let worlds = [
        text.world(&BuiltIn).unwrap(),
        export.world(vec![0; export.capacity().words()].into(), &BuiltIn).unwrap(),
        open(&read("save", "save")).world(&BuiltIn).unwrap(),
        recording.replay(&BuiltIn).unwrap(),
    ];
    for mut world in worlds {
        let ticks = 400 - world.tick();
        run(&mut world, ticks);
        assert_eq!((world.hash(), world.settings().fog()), (hash_at_400, true));
    }
}

#[test]
fn the_files_of_version_1_of_the_rules_all_give_one_battle() {
    let set = Overrides::new().with("kinds.mage.hp", "14").with("fog", "true");
    assert_one_battle("whole", &set, 0x7c11_3ac0_49ed_4362);
}

#[test]
fn the_files_of_version_2_of_the_rules_all_give_one_battle() {
    let set = Overrides::new().with("kinds.rider.shield.hp", "14").with("fog", "true");
    assert_one_battle("rules-2", &set, 0xf24f_9597_2d1a_02eb);
}

#[test]
fn a_save_keeps_its_game_values_and_the_verdict_that_it_ran_past() {
    let bytes = include_bytes!("../../formats/save-1-past-verdict.save");
    let scenario = Scenario::from_bytes("kept", bytes).unwrap();
    let world = scenario.world(&BuiltIn).unwrap();
    let log = BattleLog::new(&scenario, &world);
    assert_eq!((log.verdict().unwrap().ticks, world.tick()), (552, 1200));
    assert_eq!(world.game_values().of(scenario.kind("herald").unwrap()).whole("cost"), Some(50));
    assert!(scenario.game_values(None).any(|entry| entry == ("title", "Kept")));
}

#[test]
fn a_servers_messages_are_still_read() {
    let mut mirror = interest::Mirror::new(vec![0; interest::mirror_words(99)]);
    readers::messages(include_bytes!("../../formats/messages-1.bin"))
        .for_each(|message| mirror.apply(message).unwrap());
    assert_eq!(
        (mirror.tick(), mirror.alive(BLUE), mirror.alive(RED), mirror.things().count()),
        (120, Some(9), None, 35)
    );
}

//! Files of the first release that use every mechanic. They are never made again.

use leveret_core::*;
use leveret_host::{Overrides, Recording, Scenario};
use leveret_tests::readers;

use crate::support::*;

const HASH_AT_400: u64 = 0x7c11_3ac0_49ed_4362;

#[test]
fn the_scenario_the_export_the_save_and_the_recording_all_give_one_battle() {
    let set = Overrides::new().with("kinds.mage.hp", "14").with("fog", "true");
    let from_text = scenario(include_str!("../../formats/scenario-1-whole.toml"))
        .with_overrides(&set)
        .unwrap()
        .world(&BuiltIn)
        .unwrap();
    let export = Export::open(include_bytes!("../../formats/export-1-whole.leveret")).unwrap();
    let exported = export.world(vec![0; export.capacity().words()].into(), &BuiltIn).unwrap();
    let saved = Scenario::from_bytes("kept", include_bytes!("../../formats/save-1-whole.save"))
        .unwrap()
        .world(&BuiltIn)
        .unwrap();
    let replayed = Recording::from_bytes(
        "kept",
        include_bytes!("../../formats/recording-1-whole.replay").into(),
    )
    .unwrap()
    .replay(&BuiltIn)
    .unwrap();
    for mut world in [from_text, exported, saved, replayed] {
        let ticks = 400 - world.tick();
        run(&mut world, ticks);
        assert_eq!((world.hash(), world.settings().fog()), (HASH_AT_400, true));
    }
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

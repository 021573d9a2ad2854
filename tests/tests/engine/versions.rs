//! The version of the rules belongs to the battle.

use leveret_core::*;
use leveret_host::{Scenario, Session};

use crate::support::*;

const MAP: &str = "map = { width = 900, height = 900 }";
const ROOM: Capacity = Capacity::new(1);

fn error_of(text: &str) -> String {
    Scenario::parse("a.toml", &format!("{MAP}\n{text}")).unwrap_err().to_string()
}

#[test]
fn version_1_is_the_default_and_says_what_to_add() {
    let unsaid = scenario(MAP);
    let [first, second] =
        [1, 2].map(|version| scenario(&format!("rules_version = {version}\n{MAP}")));
    assert_eq!(unsaid.setup(), first.setup());
    assert_eq!(Settings::new(1, 1).rules_version(), RULES_VERSION);
    assert_ne!(first.setup().fingerprint(), second.setup().fingerprint());
    assert!(first.rules_hint().is_none() && second.rules_hint().is_none());
    assert!(Session::new(unsaid, 100, 100).unwrap().notice().contains("add `rules_version = 2`"));
}

#[test]
fn a_key_of_version_2_gives_the_line_to_add() {
    for key in ["kinds.hare.leash = 0", "limits.buildings = 9"] {
        assert!(error_of(key).contains("add the line `rules_version = 2`"), "{}", error_of(key));
    }
    let kinds = [Kind::HARE.with_leash(length(9))];
    let setup = Setup::new(ROOM, Settings::new(9, 9)).with_kinds(&kinds);
    let error = World::new([0; ROOM.words()], &setup, &BuiltIn).unwrap_err();
    assert_eq!(error, SetupError::NeedsLaterRules(HARE, "leash"));
}

#[test]
fn a_later_version_is_refused_by_name_whatever_else_is_unknown() {
    assert!(
        error_of("wings = 2\nrules_version = 3")
            .contains("`rules_version` is 3, and this release reads up to 2")
    );

    let setup = |version: u32| Setup::new(ROOM, Settings::new(9, 9).with_rules_version(version));
    let newer = SetupError::NewerRules(3);
    assert_eq!(World::new([0; ROOM.words()], &setup(3), &BuiltIn).unwrap_err(), newer);
    assert!(World::new([0; ROOM.words()], &setup(0), &BuiltIn).is_err());

    let mut export = Vec::new();
    Export::write(&setup(3), |more| export.extend(more));
    assert_eq!(Export::open(&export).unwrap_err(), ExportError::Setup(newer));

    let mut save = bytes_of(&World::new([0; ROOM.words()], &setup(2), &BuiltIn).unwrap());
    assert_eq!(Save::open(&save).unwrap().rules_version(), 2);
    save[12] = 3;
    reseal(&mut save);
    assert_eq!(Save::open(&save).unwrap_err(), SaveError::Setup(newer));
}

#[test]
fn a_battle_that_no_correction_touches_differs_only_in_its_version() {
    let [first, second] = [1, 2].map(|version| {
        let mut world = world(&format!(
            "rules_version = {version}\n{MAP}
             armies = [{{ faction = 'blue', count = 30, at = [200, 400], order = 'charge' }},
                       {{ faction = 'red', count = 30, at = [600, 400], order = 'charge' }}]"
        ));
        fight(&mut world, 2000);
        world
    });
    assert_eq!(first.hash(), second.hash());
    assert!(
        first.difference(&second).unwrap().to_string().ends_with("rules_version is 1 against 2")
    );
}

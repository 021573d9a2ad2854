//! `--set` and `--kinds`.

use leveret_core::*;
use leveret_host::{InputError, Overrides, Scenario};

use crate::support::*;

const BASE: &str = "map = { width = 900, height = 900 }
    kinds.archer = { DEFENSE = 2, shot = {} }
    armies = [{ faction = 'blue', count = 4, at = [9, 9] }, { name = 'bows', faction = 'red', kind = 'archer', count = 4, at = [500, 9] }]";
const CLEAN: &str = "kind,hp,attack_period,accuracy,shot.speed,immovable\nhare,1200,0.5,,,\narcher,7,1.25,0.9,450.5,true\n";

fn print(overrides: &Overrides) -> Result<u64, InputError> {
    scenario(BASE).with_overrides(overrides).map(|scenario| scenario.setup().fingerprint())
}

fn sheet(bytes: impl AsRef<[u8]>) -> Result<u64, InputError> {
    print(&Overrides::new().with_kinds("stats.csv", bytes.as_ref())?)
}

#[test]
fn a_set_value_is_as_one_in_the_text() {
    for (key, value, from, to) in [
        ("Kinds.Archer.defence", "5", "DEFENSE = 2", "defence = 5"),
        ("kinds.archer.shot.spread", "2.5", "{}", "{ spread = 2.5 }"),
        ("kinds.hare.targeting", "weakest", "map", "kinds.hare.targeting = 'weakest'\nmap"),
        ("armies.bows.at", "[600, 70]", "[500, 9]", "[600, 70]"),
        ("armies[0].at.1", "50", "[9, 9]", "[9, 50]"),
        ("armies.red.count", "7", "count = 4, at = [500", "count = 7, at = [500"),
        ("victory", "[{ kill = 'bows' }]", "map", "victory = [{ kill = 'bows' }]\nmap"),
    ] {
        assert_eq!(
            print(&Overrides::new().with(key, value)),
            Ok(scenario(&BASE.replace(from, to)).setup().fingerprint()),
            "{key}"
        );
    }
}

#[test]
fn a_mistake_names_its_setting_and_not_the_file() {
    for (key, value, words) in [
        ("kinds.archer.atack", "1", "did you mean `attack`?"),
        ("kinds.archer.hp", "lots", "must be a number, not `lots`"),
        ("kinds.archer.speed", "1,5", "has a comma"),
        ("kinds.archer.hp", "", "must be a number"),
        ("factions.gren.colour", "#fff", "no faction named `gren`"),
        ("armies.2.count", "1", "these 2 entries"),
        ("armies.0.at", "[1, 9999]", "off the map"),
        ("archer.hp", "1", "starts with `kinds.`"),
        ("kinds.archer.range", "1", "did you mean `reach`?"),
        ("map.width.x", "1", "is one value"),
    ] {
        let said = print(&Overrides::new().with(key, value)).unwrap_err().to_string();
        assert!(said.starts_with(&format!("{key}={value}: ")) && said.contains(words), "{said}");
    }
}

#[test]
fn a_table_reads_alike_however_a_spreadsheet_saved_it() {
    let clean = sheet(CLEAN);
    let text = BASE.replace("DEFENSE = 2, shot = {}", "defence = 2, hp = 7, attack_period = 1.25, accuracy = 0.9, immovable = true, shot.speed = 450.5");
    assert_eq!(
        clean,
        Ok(scenario(&format!("kinds.hare = {{ hp = 1200, attack_period = 0.5 }}\n{text}"))
            .setup()
            .fingerprint())
    );
    for saved in [
        "\u{FEFF}Unit stats, v2;;\r\n;;\r\n\r\nKind;HP;Attack Period;ACCURACY;Shot speed;Immovable;Notes\r\nHare;1.200;0,5;;;;a; \r\n;;\r\narcher;7;1,250;90 %;450,5;TRUE;\"b;\nc\"\r\n",
        "sep=\t\nhp\tkind\tattack-period\taccuracy\tshot_speed\timmovable\n1\u{A0}200\t hare \t.5\n7.0\tarcher\t1.250\t90%\t450.5\tyes",
        ",kind,hp,attack_period,accuracy,shot.speed,immovable,# cost\r,hare,1200,\"0,5\",,,,3\r,archer,7,\"1,25\",\"0,9\",\"450,5\",1,4",
        &CLEAN.replace("1200", "\"1,200\""),
    ] {
        assert_eq!(sheet(saved), clean, "{saved}");
    }
    assert_eq!(sheet([b"Unit\xE9s\n", CLEAN.as_bytes()].concat()), clean);
    assert!(
        sheet(b"kind,hp\nli\xE8vre,1")
            .unwrap_err()
            .to_string()
            .contains("row 2, column A: this cell is not valid UTF-8")
    );
    assert_eq!(
        sheet(
            format!("\u{FEFF}{CLEAN}")
                .encode_utf16()
                .flat_map(u16::to_le_bytes)
                .collect::<Vec<_>>()
        ),
        clean
    );
}

#[test]
fn a_wrong_cell_is_named_by_row_and_column() {
    for (saved, words) in [
        (
            "Title\r\n\r\nkind,hp,notes\r\nhare,1,\"a\r\nb\"\r\n\r\narcher,0",
            "stats.csv, row 6, column B: `hp` must be from 1",
        ),
        ("\nkind;speed\nhare;1,250", "row 3, column B: `1,250` could be 1250 or"),
        ("kind;speed\nhare;1.250", "row 2, column B: `1.250` could be"),
        ("kind,speed\nhare,1 2", "row 2, column B: `1 2` is not a number"),
        ("kind,speed\nhare,#REF!", "row 2, column B: `speed` must be a number"),
        ("kind,speed,hp\nhare,1,5,\narcher,2,3", "row 2, column D: this row has more cells"),
        ("kind,atack\nhare,1", "row 1, column B: `atack` is not a key"),
        ("kind,defence,Defense\nhare,1,2", "row 1, column C: there is already a column"),
        ("kind,hp\nhare,1\nHare,2", "row 3, column A: there is already a row"),
        ("kind,hp\n,1", "row 2, column A: this row has no kind's name"),
        ("name,hp\nhare,1", "no row has a cell that says `kind`"),
        ("PK\x03\x04", "save its sheet as CSV"),
    ] {
        let said = sheet(saved).unwrap_err().to_string();
        assert!(said.contains(words), "{said}");
    }
    assert!(
        sheet((0..99).fold("kind,hp".to_owned(), |text, row| format!("{text}\nk{row},1")))
            .unwrap_err()
            .message()
            .contains("at most 32 kinds")
    );
}

#[test]
fn a_save_keeps_the_kinds_that_a_table_added() {
    let overrides = Overrides::new()
        .with_kinds("stats.csv", b"kind,hp\nwolf,")
        .unwrap()
        .with("armies.bows.kind", "wolf");
    let changed = scenario(BASE).with_overrides(&overrides).unwrap();
    let bytes = changed.save(&changed.world(&BuiltIn).unwrap());
    let saved = Scenario::from_bytes("a.save", &bytes).unwrap();
    let world = saved.world(&BuiltIn).unwrap();
    assert_eq!(saved.kind_name(unit(&world, 4).kind), "wolf");
    assert!(saved.save(&world) == bytes && saved.with_overrides(&overrides).is_err());
}

#[test]
fn an_unknown_kind_lists_each_known_one_once() {
    let set = Overrides::new().with("kinds.hare.hp", "12").with("kinds.wolf.hp", "3");
    let error = scenario(built_in("skirmish")).with_overrides(&set).unwrap_err().to_string();
    assert!(error.ends_with("choose from `badger`, `hare`"), "{error}");
}

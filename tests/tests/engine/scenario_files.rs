use leveret_core::*;
use leveret_host::{BuiltInScenario, Scenario};

use crate::support::*;

const MAP: &str = "map = { width = 500, height = 500 }\n";
const ARMY: &str = "[[armies]]\nfaction = 'blue'\ncount = 4\n";

#[test]
fn every_built_in_scenario_builds() {
    for known in BuiltInScenario::ALL {
        assert!(!world(known.text()).units().is_empty(), "{}", known.name());
    }
}

#[test]
fn a_map_alone_gives_the_defaults() {
    let plain = scenario(MAP);
    assert_eq!(
        (plain.setup().kinds(), plain.setup().settings()),
        (&[Kind::HARE][..], Settings::new(500, 500).with_factions(0))
    );
    let spelled_out = format!(
        "format = 1\nseed = 1\nticks_per_second = 30\nthink_period = 0.25\n{MAP}[kinds.hare]\nhp = 10\nattack = 2\ndefence = 1\nradius = 10
         speed = 150\nreach = 4\nsight = 500\nattack_period = 0.2\naccuracy = 1.0\ntargeting = 'nearest'\nbrain = 'melee'"
    );
    assert_eq!(scenario(&spelled_out).setup(), plain.setup());
}

#[test]
fn a_shot_or_a_forest_table_alone_gives_the_defaults() {
    let scenario = scenario(&format!("{MAP}[kinds.archer.shot]\n[forest]"));
    let setup = scenario.setup();
    assert_eq!(
        setup.kinds(),
        [Kind::HARE
            .with_shot(Missile::new(length(20)))
            .with_reach(length(300))
            .with_brain("ranged")]
    );
    assert_eq!(setup.forest(), Some(ForestSettings::new(setup.settings().map())));
    assert_eq!((setup.capacity().trees(), setup.capacity().stumps()), (30_000, 5000));
}

#[test]
fn periods_round_to_the_nearest_tick_halves_up_and_at_least_one() {
    for (seconds, ticks) in
        [("0", 1), ("0.01", 1), ("0.05", 2), ("0.15", 5), ("0.149", 4), ("2", 60)]
    {
        let scenario = scenario(&format!("{MAP}kinds.hare.attack_period = {seconds}"));
        assert_eq!(scenario.setup().kinds()[0].attack_period_ticks(), ticks, "{seconds}");
    }
    let quick = scenario(&format!("{MAP}ticks_per_second = 60")).setup().kinds()[0];
    assert_eq!((quick.speed_per_tick(), quick.attack_period_ticks()), (Fixed::lit("2.5"), 12));
}

#[test]
fn factions_are_in_order_of_first_mention() {
    let scenario = scenario(&format!(
        "{MAP}{ARMY}at = [9, 9]\n[factions.red]\ncolor = '#f80'\n[factions.blue]\ncolour = '#3B6FD4'"
    ));
    assert_eq!([BLUE, RED].map(|faction| scenario.faction_name(faction)), ["blue", "red"]);
    assert_eq!(
        [BLUE, RED].map(|faction| scenario.faction_colour(faction)),
        [Some([0x3B, 0x6F, 0xD4]), Some([0xFF, 0x88, 0])]
    );
}

#[test]
fn files_as_people_save_and_type_them_give_the_clean_result() {
    let clean = built_in("skirmish");
    let utf16 = |mark: &str, bytes: fn(u16) -> [u8; 2]| {
        format!("{mark}{clean}").encode_utf16().flat_map(bytes).collect::<Vec<_>>()
    };
    let variants = [
        format!("\u{FEFF}{}", clean.replace('\n', "\r\n")).into_bytes(),
        utf16("\u{FEFF}", u16::to_le_bytes),
        utf16("\u{FEFF}", u16::to_be_bytes),
        utf16("", u16::to_le_bytes),
        clean
            .replace("[map]", "[MAP]")
            .replace("attack_period", "Attack-Period")
            .replace("\"line_up\"", "\"Line Up\"")
            .into_bytes(),
        clean
            .replace("= 1200", "= 1_200")
            .replace("count = 60", "count = 60.0")
            .replace("= 0.8", "= \"0.8\"")
            .replace("= 800", "= 8e2")
            .into_bytes(),
        clean.replace("\"red\"", "\"紅 армия\"").into_bytes(),
    ];
    for (index, bytes) in variants.iter().enumerate() {
        assert_eq!(
            Scenario::from_bytes("saved.toml", bytes).unwrap().setup(),
            scenario(clean).setup(),
            "variant {index}"
        );
    }
}

#[test]
fn an_error_shows_the_file_the_line_and_the_fix() {
    let error =
        Scenario::parse("war.toml", &format!("{MAP}[kinds.fox]\natack = 3 # sharp")).unwrap_err();
    let expected = "\
war.toml:3:1: unknown key `atack` in `fox`
    3 | atack = 3 # sharp
      | ^^^^^
 hint: did you mean `attack`?";
    assert_eq!(error.to_string(), expected);
}

#[test]
fn each_mistake_is_named_at_its_line() {
    let at = "at = [9, 9]\n";
    let nine_factions: String = (0..9).map(|index| format!("[factions.f{index}]\n")).collect();
    let many_kinds: String = (0..33).map(|index| format!("[kinds.k{index}]\n")).collect();
    let cases = [
        ("format = 2\nwarp = 9".to_owned(), 2, "use a newer Leveret"),
        ("seed = -1".into(), 2, "from 0 to 18446744073709551615"),
        ("seed = 1\nSeed = 2".into(), 3, "given twice"),
        ("think_period = 0,25".into(), 2, "takes no comma"),
        ("think_period = '0,25'".into(), 2, "decimals or thousands"),
        ("name = “War”".into(), 2, "straight quotes"),
        ("name = War".into(), 2, "in quotes"),
        ("kinds.fox.hp = 0".into(), 2, "from 1 to 65535"),
        ("kinds.fox.hp = 2.5".into(), 2, "whole number"),
        ("kinds.fox.speed = nan".into(), 2, "from 0 to 65536"),
        ("kinds.fox.accuracy = 80".into(), 2, "from 0 to 1"),
        ("kinds.fox.radius = true".into(), 2, "must be a number, not true or false"),
        ("kinds.fox.targeting = 'weekest'".into(), 2, "did you mean `weakest`?"),
        ("kinds.fox.shot.speed = 0".into(), 2, "more than 0"),
        ("kinds.fox.shot.spred = 1".into(), 2, "did you mean `spread`?"),
        ("limits.shots = 4_000_001".into(), 2, "from 0 to 4000000"),
        ("forest.max_trees = 1_000_001".into(), 2, "from 0 to 1000000"),
        ("forest.initial = 30_001".into(), 2, "more than `max_trees`"),
        ("forest.grow_period = 0".into(), 2, "from 0.001"),
        ("forest.species = []".into(), 2, "at least one"),
        ("factions.blue.colour = 'blue'".into(), 2, "hexadecimal"),
        ("factions.blue.allies = ['gren']\nfactions.green = {}".into(), 2, "did you mean `green`?"),
        (nine_factions, 10, "at most 8 factions"),
        (many_kinds, 34, "at most 32 kinds"),
        ("[armies]\ncount = 1".into(), 2, "two brackets"),
        (ARMY.into(), 2, "needs `at` or `scatter`"),
        (format!("{ARMY}at = [490, 9]"), 5, "unit 2 of 4 would stand at (510, 9)"),
        (format!("{ARMY}at = [9, 9, 5]"), 5, "2 numbers, not 3"),
        (format!("{ARMY}scatter = [0, 0, 501, 9]"), 5, "off the map"),
        (format!("{ARMY}{at}scatter = [0, 0, 9, 9]"), 5, "cannot both"),
        (format!("{ARMY}{at}kind = 'hares'"), 6, "did you mean `hare`?"),
        (format!("{ARMY}{at}order = 'charge'\ntarget = 'blue'"), 7, "must be an enemy"),
        (format!("{ARMY}{at}{}{at}", ARMY.replace("blue", "Blue")), 7, "only in letter case"),
        (
            format!("{ARMY}{at}{}scatter = [0, 0, 9, 9]", ARMY.replace('4', "3_999_997")),
            8,
            "4,000,001 units",
        ),
        (format!("limits.units = 3\n{ARMY}{at}"), 2, "the scenario needs 4"),
        (
            format!("{ARMY}{at}name = 'van'\n[[orders]]\ntime = 1\narmy = 'vann'\norder = 'hold'"),
            9,
            "did you mean `van`?",
        ),
        (
            format!("{ARMY}{at}[[orders]]\ntime = 1\nfaction = 'blue'\norder = 'line_up'"),
            6,
            "needs `at`",
        ),
        (
            format!("{ARMY}{at}[[orders]]\ntime = 1\nfaction = 'blue'\norder = 'hold'\n{at}"),
            10,
            "does not go with",
        ),
    ];
    for (text, line, words) in cases {
        let error = Scenario::parse("bad.toml", &format!("{MAP}{text}")).expect_err(&text);
        assert!(error.to_string().contains(words) && error.place().unwrap().0 == line, "{error}");
    }
}

#[test]
fn unreadable_files_get_a_short_safe_message() {
    let message = |bytes: &[u8]| Scenario::from_bytes("bad.toml", bytes).unwrap_err().to_string();
    assert!(message(b"").contains("needs `map`"));
    assert!(
        message(b"# one\nname = 'li\xE8vre'")
            .starts_with("bad.toml:2:11: the text here is not valid UTF-8")
    );
    assert!(message(&vec![b' '; Scenario::MAX_BYTES + 1]).contains("at most 16 MiB"));
    assert!(message(format!("a = {}", "[".repeat(100_000)).as_bytes()).len() < 1000);
    assert!(message(format!("{} = 1", "k".repeat(100_000)).as_bytes()).len() < 1500);
    assert!(!message(b"\"\\u001b[2J\" = 1 # \x1b").contains('\x1b'));
}

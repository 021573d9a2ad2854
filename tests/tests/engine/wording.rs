//! Messages say what is so, and list what is wrong.

use leveret_core::*;
use leveret_host::{Artwork, Opened, Overrides, Scenario};

use crate::support::*;

const MAP: &str = "map = { width = 900, height = 900 }";

fn with_sheet(text: &str, sheet: &str) -> Result<Scenario, String> {
    let overrides = Overrides::new().with_kinds("stats.csv", sheet.as_bytes());
    overrides
        .and_then(|sheet| scenario(text).with_overrides(&sheet))
        .map_err(|error| error.to_string())
}

fn places(sheet: &str) -> Vec<String> {
    let error = with_sheet(MAP, sheet).unwrap_err();
    let places =
        error.lines().filter_map(|line| line.strip_prefix("stats.csv, ")?.split(':').next());
    let mut places: Vec<_> =
        places.map(|place| place.replace("row ", "").replace(", column ", "")).collect();
    places.sort();
    places
}

#[test]
fn a_spreadsheets_mistakes_are_listed_together() {
    assert_eq!(places("kind,hp,mana,mana period\nhare,x,y,1\nfox,0,2,1\n"), ["2B", "2C", "3B"]);
    assert_eq!(
        places("kind,hp,atack,targeting\nhare,1 2,3,best\n,4\nfox,-1\n\nfox,2\n"),
        ["1C", "2B", "2D", "3A", "4B", "6A"]
    );
    assert_eq!(places("kind,hp\nhare,1\nhare,x\n"), ["3A", "3B"]);

    let unknown = with_sheet(MAP, "kind,brain,sprite\nhare,mele,a.png\nfox,rangd,b.png").unwrap();
    for error in [unknown.check_brains(&BuiltIn).unwrap_err(), Artwork::new(&unknown).unwrap_err()]
    {
        assert_eq!(error.to_string().matches("stats.csv, row").count(), 2, "{error}");
    }
}

#[test]
fn an_unclosed_quote_is_a_mistake_and_a_closed_one_may_hold_lines() {
    for end in ["\n", "\r\n"] {
        let sheet = |rows: &str| format!("kind,hp,notes\n{rows}").replace('\n', end);
        assert_eq!(places(&sheet("hare,12,\"the common soldier\nbadger,300,hard\n")), ["2C"]);
        assert_eq!(
            places(&sheet("hare,12,\"common\nbadger,x,\"hard\"\nfox,1,\"sly")),
            ["2C", "3B", "4C"]
        );
        assert_eq!(places(&sheet("hare,12,\"\nbadger,300,\"\n")), ["2C"]);
        assert_eq!(places(&sheet("hare,12,\"common\nbadger,300,about 12\"\n")), ["2C"]);
        assert!(
            with_sheet(MAP, &sheet("hare,12,\"it is\nsmall, quick, and 1 foot tall\"")).is_ok()
        );
        assert_eq!(places("kind,\"hp\nhare,1\n"), ["1B"]);
        let sound =
            with_sheet(MAP, &sheet("hare,12,\"a \"\"common\"\"\nsoldier\" \nbadger,300,6\" tall"));
        assert_eq!(sound.unwrap().setup().kinds()[1].hp(), 300);
    }
}

#[test]
fn an_accent_names_the_same_kind_however_it_is_stored() {
    let [joined, apart] = ["li\u{e8}vre", "lie\u{300}vre"];
    for (declared, typed) in [(joined, apart), (apart, joined)] {
        let text = format!("{MAP}\nkinds.'{declared}'.hp = 1");
        let changed = with_sheet(&text, &format!("kind,hp\n{typed},7")).unwrap();
        assert_eq!(changed.setup().kinds().iter().map(Kind::hp).collect::<Vec<_>>(), [7]);
    }
    assert_eq!(places(&format!("kind,hp\n{joined},1\n{apart},2")), ["3A"]);
    let both = scenario(&format!("{MAP}\nkinds = {{ '{joined}'.hp = 1, '{apart}'.hp = 2 }}"));
    assert!(Opened::from(both).warnings()[0].starts_with("two kinds are named"));
}

#[test]
fn only_a_near_key_is_suggested() {
    let hint = |line: &str| {
        let error = Scenario::parse("it", &format!("{MAP}\n{line} = 1")).unwrap_err();
        error.hint().unwrap().to_owned()
    };
    assert!(hint("hills").starts_with("choose from"));
    assert!(hint("kinds.hare.toes").starts_with("choose from"));
    assert!(hint("kinds.hare.height").starts_with("choose from"));
    assert_eq!(hint("wals"), "did you mean `walls`?");
    assert_eq!(hint("kinds.hare.atack_peroid"), "did you mean `attack_period`?");
}

#[test]
fn a_value_of_zero_is_not_a_lack() {
    let kind = |keys: &str| Scenario::parse("it", &format!("{MAP}\nkinds.hare = {{ {keys} }}"));
    kind("mana = 0, mana_period = 2, morale = 0, rally_time = 3").unwrap().world(&BuiltIn).unwrap();
    assert_eq!(kind("mana_period = 2").unwrap_err().message(), "`mana_period` needs `mana`");
}

#[test]
fn a_difference_gives_values_as_users_know_them() {
    let difference = field("annihilation = false").difference(&field("")).unwrap();
    assert_eq!(difference.to_string(), "tick 0, settings: annihilation is 0 against 1");

    for (keys, words) in [
        ("accuracy = 0.5", "accuracy is 1 against 0.5"),
        ("targeting = 'random'", "targeting is nearest against random"),
        ("mass = 2", "mass is the default against 2"),
        ("shot.spread = 45", "shot.spread is 0 against 45"),
    ] {
        let [usual, changed] =
            ["", keys].map(|keys| field(&format!("kinds.hare = {{ shot.speed = 99, {keys} }}")));
        assert_eq!(
            usual.difference(&changed).unwrap().to_string(),
            format!("tick 0, kind 0: {words}")
        );
    }

    // Each healer casts once, at another time, so the two differ only in what they have left.
    let healed_at = |tick: u64| {
        let mut world = field(&format!(
            "think_period = 0
            kinds.hare = {{ mana = 10, mana_period = 1, skills = [{{ effect = 'heal', cost = 4, cooldown = 0 }}] }}
            armies = [{{ faction = 'blue', count = 2, at = [100, 100], order = 'hold' }}]
            orders = [{{ tick = {tick}, unit = 1, order = 'damage', amount = 1 }}]"
        ));
        run(&mut world, 60);
        world
    };
    let found = |other: u64| healed_at(5).difference(&healed_at(other)).unwrap().to_string();
    assert_eq!(found(45), "tick 60, unit 0: mana is 7 against 6");
    assert!(found(6).contains("ticks to full mana is"), "{}", found(6));
}

#[test]
fn a_save_opens_even_if_its_labels_do_not() {
    let nameless = scenario(MAP).with_overrides(&Overrides::new().with("name", "")).unwrap();
    let world = nameless.world(&BuiltIn).unwrap();
    let opened = Opened::from_bytes("it", nameless.save(&world)).unwrap();
    assert_eq!(opened.warnings(), [""; 0]);

    let mut bytes = Vec::new();
    world.save(b"LVRN, and then nonsense", |more| bytes.extend(more));
    let opened = Opened::from_bytes("it", bytes).unwrap();
    assert!(opened.warnings()[0].contains("names and pictures are left out"));
    assert_eq!(opened.scenario().world(&BuiltIn).unwrap().hash(), world.hash());
}
